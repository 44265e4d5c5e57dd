/* Charts described as plain data and drawn by gnuplot. Any string may be a user's own text, and
   any that is not wanted may be NULL. A value that is NAN is left out. Failures have the code
   "gnuplot". */
#ifndef UMPIRE_CHART_CHART_H
#define UMPIRE_CHART_CHART_H

#include "base/diagnostic.h"

typedef enum {
    CHART_BARS,            /* grouped by category; laid on their side if the names need the room */
    CHART_HORIZONTAL_BARS, /* always on their side. A NAN leaves no gap, so a series for each side
                              gives one bar a category, in its side's colour */
    CHART_LINES,
    CHART_HEAT_MAP /* chances from 0 to 1: a row for each series, a column for each category */
} ChartKind;

/* Colours are numbers: give a side its index. They can be told apart with any colour blindness. */
#define CHART_GREY SIZE_MAX

typedef struct {
    const char *name;
    size_t colour;
    const double *values;   /* Chart.count of them */
    const double *expected; /* bars: a mark across each bar, or NULL */
    const char *limit_name; /* lines: if not NULL, a dashed level line is drawn at `limit` */
    double limit;
} ChartSeries;

/* A point on a line that is worth a remark. It is numbered, and explained under the chart. */
typedef struct {
    double x;
    double y;
    const char *text;
} ChartPoint;

typedef struct {
    ChartKind kind;
    const char *title;
    const char *subtitle;
    const char *x_label; /* names the categories or `x`, whichever way the bars lie */
    const char *y_label; /* names the values; in a heat map, the rows */
    bool percent;        /* the values are chances from 0 to 1, to be shown as percentages */
    bool narrow;         /* a picture to fit a phone */
    bool tight;          /* narrower still, to fit a frame on a phone; a heat map has no key */

    size_t count;
    const char *const *categories; /* bars and heat maps */
    const double *x;               /* lines, ascending; NULL stands for 0, 1, 2... */
    const ChartSeries *series;
    size_t series_count;

    const char *expected_name; /* bars: what the key calls the series' marks */

    const char *band_name; /* lines: a shaded band, if both of its edges are given */
    const double *band_low;
    const double *band_high;
    const ChartPoint *points;
    size_t point_count;
} Chart;

typedef enum { CHART_SVG, CHART_PNG, CHART_TEXT } ChartFormat;

/* All zeroes asks for a free-standing SVG. */
typedef struct {
    ChartFormat format;
    const char *id; /* makes an SVG for use inside HTML, its ids starting with this word */
} ChartOptions;

typedef struct {
    const char *bytes; /* followed by a NUL */
    size_t length;
    size_t width; /* as it was laid out; a PNG has more pixels, to stay sharp */
} ChartImage;

bool chart_draw(const Chart *chart, const ChartOptions *options, Arena *arena, ChartImage *image,
                Diagnostics *problems);
const char *chart_script(const Chart *chart, ChartFormat format, Arena *arena);

/* From "svg", "png", "text" or "txt", or a file name with such an ending. "-" is text. */
bool chart_format_parse(const char *name, ChartFormat *format);
/* Without the dot. */
const char *chart_format_extension(ChartFormat format);
/* As "#rrggbb", so that a page can match its charts. */
const char *chart_colour(size_t colour);

#endif
