#include "chart/kinds.h"

#include <math.h>

enum {
    MOST_SAMPLES = 2000, /* more than there are pixels to tell them apart */
    MOST_DOTTED = 25     /* with no more points than this, each gets a dot */
};

static const char *const BAND_COLOUR = "#dde1e6";

typedef struct {
    Canvas *canvas;
    const Chart *chart;
    Axis x;
    Axis y;
} LineChart;

static double x_at(const Chart *chart, size_t index)
{
    return chart->x != NULL ? chart->x[index] : (double)index;
}

static bool has_band(const Chart *chart)
{
    return chart->band_low != NULL && chart->band_high != NULL;
}

static bool has_limit(const ChartSeries *series)
{
    return series->limit_name != NULL && isfinite(series->limit);
}

/* It runs from the first point to the last, not out to round numbers. */
static Axis x_axis(const Chart *chart)
{
    double first = chart->count > 0 && isfinite(x_at(chart, 0)) ? x_at(chart, 0) : 0;
    Axis axis = {.low = first, .high = first};
    for (size_t i = 0; i < chart->count; i++)
        axis_include(&axis, (double[]){x_at(chart, i)}, 1);
    for (size_t i = 0; i < chart->point_count; i++)
        axis_include(&axis, &chart->points[i].x, 1);
    Axis rounded = axis;
    axis_round(&rounded, axis.high < 1000 ? 12 : 8);
    if (axis.high <= axis.low)
        return rounded;
    axis.step = rounded.step;
    return axis;
}

static Axis y_axis(const Chart *chart)
{
    Axis axis = {.percent = chart->percent};
    for (size_t i = 0; i < chart->series_count; i++) {
        axis_include(&axis, chart->series[i].values, chart->count);
        if (has_limit(&chart->series[i]))
            axis_include(&axis, &chart->series[i].limit, 1);
    }
    axis_include(&axis, chart->band_low, chart->count);
    axis_include(&axis, chart->band_high, chart->count);
    for (size_t i = 0; i < chart->point_count; i++)
        axis_include(&axis, &chart->points[i].y, 1);
    axis_round(&axis, 7);
    return axis;
}

static char limit_symbol(size_t index)
{
    return index % 2 == 0 ? '-' : '~';
}

/* Gives `count` after the last point, which is never skipped. */
static size_t next_sample(const Chart *chart, size_t index)
{
    size_t next = index + 1 + chart->count / MOST_SAMPLES;
    return next >= chart->count && index + 1 < chart->count ? chart->count - 1 : next;
}

/* A terminal's own lines all look alike, so there we fill each stretch with symbols. */
static void add_stretch(const LineChart *lines, const double from[3], const double to[3])
{
    const Area *area = &lines->canvas->area;
    double across = (to[0] - from[0]) / (lines->x.high - lines->x.low) * (area->right - area->left);
    double up = (to[1] - from[1]) / (lines->y.high - lines->y.low) * (area->bottom - area->top);
    int pieces = lines->canvas->is_text ? (int)fmax(1, ceil(fmax(across, fabs(up)))) : 1;
    for (int i = 1; i <= pieces; i++) {
        double row[3];
        for (int k = 0; k < 3; k++)
            row[k] = i == pieces ? to[k] : from[k] + (to[k] - from[k]) * i / pieces;
        canvas_row(lines->canvas, row, 3);
    }
}

/* Rows of x and two values; a line gives its one value twice. */
static void plot_curve(const LineChart *lines, const double *first, const double *second,
                       const char *style)
{
    const Chart *chart = lines->chart;
    bool started = false;
    bool joined = false;
    double last[3] = {0};
    for (size_t i = 0; i < chart->count; i = next_sample(chart, i)) {
        double here[3] = {x_at(chart, i), first[i], second[i]};
        if (!isfinite(here[0] + here[1] + here[2])) {
            if (joined)
                canvas_row(lines->canvas, NULL, 0);
            joined = false;
            continue;
        }
        if (!started)
            canvas_plot(lines->canvas, "%s", style);
        add_stretch(lines, joined ? last : here, here);
        for (int k = 0; k < 3; k++)
            last[k] = here[k];
        started = joined = true;
    }
}

static void plot_band(const LineChart *lines)
{
    const Chart *chart = lines->chart;
    if (lines->canvas->is_text) {
        plot_curve(lines, chart->band_low, chart->band_low, "with points pointtype \".\"");
        plot_curve(lines, chart->band_high, chart->band_high, "with points pointtype \".\"");
        return;
    }
    plot_curve(lines, chart->band_low, chart->band_high,
               arena_format(lines->canvas->arena,
                            "using 1:2:3 with filledcurves fillstyle solid noborder "
                            "linecolor rgb \"%s\"",
                            BAND_COLOUR));
}

static const char *series_style(const LineChart *lines, size_t index)
{
    const Chart *chart = lines->chart;
    Arena *arena = lines->canvas->arena;
    size_t colour = chart->series[index].colour;
    if (lines->canvas->is_text)
        return arena_format(arena, "with points pointtype \"%c\"", canvas_symbol(colour));
    bool dotted = chart->count <= MOST_DOTTED;
    /* The first is the wider, so that it still shows where another runs on top of it. */
    bool wide = index == 0 && chart->series_count > 1 && dotted;
    return arena_format(arena, "with %s linewidth %g linecolor rgb \"%s\"",
                        dotted ? "linespoints pointtype 7 pointsize 0.7" : "lines", wide ? 4 : 2.2,
                        chart_colour(colour));
}

/* Equal limits take turns along their line, so that neither hides the other. */
static void plot_limit(const LineChart *lines, size_t index)
{
    const ChartSeries *series = lines->chart->series;
    size_t before = 0;
    size_t sharing = 0;
    for (size_t i = 0; i < lines->chart->series_count; i++) {
        if (has_limit(&series[i]) && fabs(series[i].limit - series[index].limit) < 1e-9) {
            before += i < index ? 1 : 0;
            sharing++;
        }
    }
    size_t pieces = sharing > 1 ? 12 * sharing : 1;
    double width = (lines->x.high - lines->x.low) / (double)pieces;
    for (size_t i = 0; i < pieces; i++) {
        double from = lines->x.low + (double)i * width;
        if (sharing < 2 || i % sharing == before)
            canvas_dashes(lines->canvas, chart_colour(series[index].colour), limit_symbol(index),
                          (double[]){from, series[index].limit, from + width, series[index].limit});
    }
}

static void mark_points(const LineChart *lines)
{
    Canvas *canvas = lines->canvas;
    const Area *area = &canvas->area;
    size_t number = 0;
    for (size_t i = 0; i < lines->chart->point_count; i++) {
        const ChartPoint *point = &lines->chart->points[i];
        if (!isfinite(point->x + point->y))
            continue;
        if (number++ == 0)
            canvas->y += canvas_either(canvas, 10, 1);
        double x = area->left + axis_share(&lines->x, point->x) * (area->right - area->left);
        double y = area->bottom - axis_share(&lines->y, point->y) * (area->bottom - area->top);
        if (!canvas->is_text)
            text_format(&canvas->settings,
                        "set label \"\" at screen X(%.1f), Y(%.1f) front point pointtype 7 "
                        "pointsize 2 linecolor rgb \"%s\"\n",
                        x, y, CANVAS_INK);
        canvas_label(canvas, x, y, ALIGN_CENTRE, PEN_REVERSED,
                     arena_format(canvas->arena, canvas->is_text ? "(%zu)" : "%zu", number));
        canvas_paragraph(canvas, PEN_PLAIN,
                         arena_format(canvas->arena, "(%zu) %s", number,
                                      label_clean(canvas->arena, point->text)));
    }
}

void lines_draw(Canvas *canvas, const Chart *chart)
{
    LineChart lines = {canvas, chart, x_axis(chart), y_axis(chart)};
    canvas_heading(canvas, chart);

    for (size_t i = 0; i < chart->series_count; i++) {
        const ChartSeries *series = &chart->series[i];
        const char *colour = chart_colour(series->colour);
        canvas_key(canvas, SWATCH_LINE, colour, canvas_symbol(series->colour), series->name);
        if (has_limit(series))
            canvas_key(canvas, SWATCH_DASHES, colour, limit_symbol(i), series->limit_name);
    }
    if (has_band(chart))
        canvas_key(canvas, SWATCH_BOX, BAND_COLOUR, '.', chart->band_name);
    canvas_end_key(canvas);

    canvas_area_with_axis(canvas, &lines.y, chart->y_label);
    canvas_axis(canvas, 'x', &lines.x);
    text_add(&canvas->settings, canvas->is_text ? "set border 3 back\n"
                                                : "set border 1 back linecolor rgb \"#555555\"\n");
    canvas->y += canvas_either(canvas, 37, 3);
    canvas_caption(canvas, chart->x_label);
    if (has_band(chart))
        plot_band(&lines);
    if (!canvas->is_text) {
        canvas_plot(canvas, "with lines linecolor rgb \"#555555\"");
        canvas_row(canvas, (double[]){lines.x.low, 0}, 2);
        canvas_row(canvas, (double[]){lines.x.high, 0}, 2);
    }
    for (size_t i = 0; i < chart->series_count; i++)
        if (has_limit(&chart->series[i]))
            plot_limit(&lines, i);
    for (size_t i = 0; i < chart->series_count; i++)
        plot_curve(&lines, chart->series[i].values, chart->series[i].values,
                   series_style(&lines, i));
    mark_points(&lines);
}
