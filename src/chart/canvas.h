/* A gnuplot script under construction, laid out from the top down.

   We place every word ourselves, in pixels or terminal cells from the top left, because gnuplot
   neither wraps long names nor keeps them apart. It draws the numbered axes and the data. */
#ifndef UMPIRE_CHART_CANVAS_H
#define UMPIRE_CHART_CANVAS_H

#include "base/text.h"
#include "chart/axis.h"
#include "chart/chart.h"
#include "chart/label_text.h"

typedef struct {
    double left;
    double right;
    double top;
    double bottom;
} Area;

typedef struct {
    Arena *arena;
    ChartFormat format;
    bool is_text;
    double letter; /* a generous width for one character */
    double line;   /* the height of a line of text */
    double margin;
    double width;
    double y;     /* how far down it is filled */
    double key_x; /* where the key's next entry goes; 0 before the first */
    Area area;    /* inside the axes */
    Text settings;
    Text data;
    Text plots;
    size_t block_count;
} Canvas;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
typedef enum { PEN_PLAIN, PEN_TITLE, PEN_QUIET, PEN_SMALL, PEN_BOLD, PEN_REVERSED, PEN_UPWARD } Pen;
typedef enum { SWATCH_BOX, SWATCH_LINE, SWATCH_DASHES } Swatch;

#define CANVAS_INK "#222222"

Canvas canvas_new(ChartFormat format, Arena *arena);
/* The first measure in a picture, the second on a terminal. */
double canvas_either(const Canvas *canvas, double pixels, double cells);
/* The character that stands for a colour on a terminal. */
char canvas_symbol(size_t colour);
double canvas_text_width(const Canvas *canvas, const char *text);

/* `y` is the middle of the text. */
void canvas_label(Canvas *canvas, double x, double y, Align align, Pen pen, const char *text);
/* `y` is the top of the first line. */
void canvas_lines(Canvas *canvas, double x, double y, Align align, Pen pen, Wrapped text);
/* Across the whole width, below what is there. */
void canvas_paragraph(Canvas *canvas, Pen pen, const char *text);
void canvas_heading(Canvas *canvas, const Chart *chart);
/* Adds an entry to the key, unless `name` is NULL. A terminal shows `symbol` for the swatch. */
void canvas_key(Canvas *canvas, Swatch swatch, const char *colour, char symbol, const char *name);
void canvas_end_key(Canvas *canvas);

/* Takes the next `height` for the data, between these two distances from the left edge. */
void canvas_area(Canvas *canvas, double left, double right, double height);
/* The same, with a numbered and named axis up its left side. */
void canvas_area_with_axis(Canvas *canvas, const Axis *axis, const char *name);
/* `which` is 'x' or 'y'. */
void canvas_axis(Canvas *canvas, char which, const Axis *axis);
/* Centred under the area, below what is there. */
void canvas_caption(Canvas *canvas, const char *text);

/* Starts a block of data, to be drawn `with` that style, in the order of these calls. Add rows of
   numbers, at least one, with canvas_row. */
void canvas_plot(Canvas *canvas, const char *style, ...) PRINTF_LIKE(2, 3);
void canvas_row(Canvas *canvas, const double *numbers, size_t count);
/* A dashed line between two points of the data. */
void canvas_dashes(Canvas *canvas, const char *colour, char symbol, const double ends[4]);
const char *canvas_script(Canvas *canvas);

/* A value as it is written on a chart. */
const char *canvas_value(const Canvas *canvas, double value, bool percent);

#endif
