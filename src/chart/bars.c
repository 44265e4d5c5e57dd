#include "chart/kinds.h"

#include <math.h>
#include <string.h>

enum {
    MOST_NAME_LINES = 4,
    MOST_ROWS = 40 /* with more categories than this, upright bars name only some of them */
};

/* `from` and `to` are its edges across the categories, in canvas units from the area's corner. */
typedef struct {
    const ChartSeries *series;
    size_t category;
    double from;
    double to;
} Bar;

typedef struct {
    Canvas *canvas;
    const Chart *chart;
    bool sideways;
    Axis axis;
    double span; /* of all the categories */
    Bar *bars;
    size_t count;
} Bars;

static double value_of(const Bar *bar)
{
    return bar->series->values[bar->category];
}

static double mark_of(const Bar *bar)
{
    return bar->series->expected != NULL ? bar->series->expected[bar->category] : (double)NAN;
}

/* Where its figure goes: at its end, or past its mark if that is within `room` of the axis. */
static double end_of(const Bars *bars, const Bar *bar, double room)
{
    double end = fmax(0, value_of(bar));
    return mark_of(bar) - end < room * (bars->axis.high - bars->axis.low) ? fmax(end, mark_of(bar))
                                                                          : end;
}

static const char *figure_of(const Bars *bars, const Bar *bar)
{
    return canvas_value(bars->canvas, value_of(bar), bars->chart->percent);
}

static double widest_figure(const Bars *bars)
{
    double widest = 0;
    for (size_t s = 0; s < bars->chart->series_count; s++)
        for (size_t i = 0; i < bars->chart->count; i++) {
            Bar bar = {.series = &bars->chart->series[s], .category = i};
            if (isfinite(value_of(&bar)))
                widest = fmax(widest, canvas_text_width(bars->canvas, figure_of(bars, &bar)));
        }
    return widest;
}

static size_t bars_in(const Chart *chart, size_t category)
{
    size_t count = 0;
    for (size_t i = 0; i < chart->series_count; i++)
        count += isfinite(chart->series[i].values[category]) ? 1 : 0;
    return count;
}

static void place_group(Bars *bars, size_t category, double from, double thickness)
{
    for (size_t i = 0; i < bars->chart->series_count; i++) {
        const ChartSeries *series = &bars->chart->series[i];
        if (!isfinite(series->values[category]))
            continue;
        *APPEND(bars->canvas->arena, bars->bars, bars->count) =
            (Bar){series, category, from, from + thickness};
        from += thickness;
    }
}

static Wrapped category_name(const Canvas *canvas, const Chart *chart, size_t index, double room,
                             size_t most_lines)
{
    const char *name = chart->categories != NULL ? chart->categories[index] : NULL;
    return label_wrap(canvas->arena, name, (size_t)(room / canvas->letter), most_lines);
}

static double widest_name(const Canvas *canvas, const Chart *chart, double room)
{
    size_t widest = 0;
    for (size_t i = 0; i < chart->count; i++) {
        size_t width = category_name(canvas, chart, i, room, MOST_NAME_LINES).width;
        widest = width > widest ? width : widest;
    }
    return (double)widest * canvas->letter;
}

static void lay_out_upright(Bars *bars)
{
    Canvas *canvas = bars->canvas;
    const Chart *chart = bars->chart;
    canvas->y += 12; /* for the figure on the tallest bar */
    canvas_area_with_axis(canvas, &bars->axis, chart->y_label);
    bars->span = canvas->area.right - canvas->area.left;
    double slot = bars->span / fmax(1, (double)chart->count);
    double thickness = fmin(72, 0.8 * slot / fmax(1, (double)chart->series_count));
    double room = canvas->width / 5;
    Axis named = {.high = fmax(1, ceil((widest_name(canvas, chart, room) + 6) / slot))};
    axis_round(&named, 1);
    size_t lines = 0;
    for (size_t i = 0; i < chart->count; i++) {
        double middle = ((double)i + 0.5) * slot;
        place_group(bars, i, middle - thickness * (double)bars_in(chart, i) / 2, thickness);
        if (i % (size_t)named.step != 0)
            continue;
        Wrapped name = category_name(canvas, chart, i, room, 2);
        canvas_lines(canvas, canvas->area.left + middle, canvas->y + 6, ALIGN_CENTRE, PEN_PLAIN,
                     name);
        lines = name.count > lines ? name.count : lines;
    }
    canvas->y += 12 + (double)lines * canvas->line;
    canvas_caption(canvas, chart->x_label);
    text_format(&canvas->settings, "set xrange [0:%g]\n", bars->span);
}

static void lay_out_sideways(Bars *bars)
{
    Canvas *canvas = bars->canvas;
    const Chart *chart = bars->chart;
    double room = canvas->width * 0.36;
    double names_end = canvas->margin + widest_name(canvas, chart, room);
    double thickness = canvas_either(canvas, chart->series_count > 1 ? 14 : 20, 1);
    double gap = canvas_either(canvas, 12, chart->series_count > 1 ? 1 : 0);
    canvas_paragraph(canvas, PEN_QUIET, chart->x_label);
    for (size_t i = 0; i < chart->count; i++) {
        Wrapped name = category_name(canvas, chart, i, room, MOST_NAME_LINES);
        double name_height = (double)name.count * canvas->line;
        double group_height = (double)bars_in(chart, i) * thickness;
        double height = fmax(name_height, group_height);
        double top = bars->span + floor(gap / 2);
        canvas_lines(canvas, names_end, canvas->y + top + floor((height - name_height) / 2),
                     ALIGN_RIGHT, PEN_PLAIN, name);
        place_group(bars, i, top + floor((height - group_height) / 2), thickness);
        bars->span += height + gap;
    }
    bars->span = fmax(bars->span, 2 * canvas->line);
    double figures = fmin(widest_figure(bars), canvas->width / 4) + canvas_either(canvas, 24, 3);
    canvas_area(canvas, names_end + canvas_either(canvas, 10, 1), canvas->width - figures,
                bars->span);
    canvas_axis(canvas, 'x', &bars->axis);
    canvas->y += canvas_either(canvas, 37, 3);
    canvas_caption(canvas, chart->y_label);
    text_format(&canvas->settings, "set yrange [%g:0]\n%s\n", bars->span,
                canvas->is_text ? "set border 1" : "set grid xtics");
}

/* Two corners, each given as a place across the categories and a value. */
static void add_corners(const Bars *bars, double from, double low, double to, double high)
{
    canvas_row(bars->canvas,
               bars->sideways ? (double[]){low, from, high, to} : (double[]){from, low, to, high},
               4);
}

static void plot_series(const Bars *bars, const ChartSeries *series)
{
    bool started = false;
    for (size_t i = 0; i < bars->count; i++) {
        const Bar *bar = &bars->bars[i];
        if (bar->series != series)
            continue;
        if (!started)
            canvas_plot(bars->canvas,
                        "using 1:2:1:3:2:4 with boxxyerror fillstyle solid noborder "
                        "linecolor rgb \"%s\"",
                        chart_colour(series->colour));
        started = true;
        double inset = fmin(1, (bar->to - bar->from) / 20);
        add_corners(bars, bar->from + inset, 0, bar->to - inset, value_of(bar));
    }
}

static void plot_rules(const Bars *bars)
{
    const char *style = "using 1:2:($3-$1):($4-$2) with vectors nohead";
    canvas_plot(bars->canvas, "%s linecolor rgb \"#555555\"", style);
    add_corners(bars, 0, 0, bars->span, 0);
    bool started = false;
    for (size_t i = 0; i < bars->count; i++) {
        const Bar *bar = &bars->bars[i];
        if (!isfinite(mark_of(bar)))
            continue;
        if (!started)
            canvas_plot(bars->canvas, "%s linewidth 2.5 linecolor rgb \"%s\"", style, CANVAS_INK);
        started = true;
        add_corners(bars, bar->from, mark_of(bar), bar->to, mark_of(bar));
    }
}

static double x_of(const Bars *bars, double value)
{
    const Area *area = &bars->canvas->area;
    return area->left + axis_share(&bars->axis, value) * (area->right - area->left);
}

static void write_figures(const Bars *bars)
{
    Canvas *canvas = bars->canvas;
    const Area *area = &canvas->area;
    double widest = widest_figure(bars);
    for (size_t i = 0; i < bars->count; i++) {
        const Bar *bar = &bars->bars[i];
        double middle = (bar->from + bar->to) / 2;
        double end = end_of(bars, bar,
                            bars->sideways ? (widest + 5) / (area->right - area->left)
                                           : canvas->line / (area->bottom - area->top));
        double rise = axis_share(&bars->axis, end) * (area->bottom - area->top);
        if (bars->sideways)
            canvas_label(canvas, x_of(bars, end) + 5, area->top + middle, ALIGN_LEFT, PEN_SMALL,
                         figure_of(bars, bar));
        else if (widest <= bar->to - bar->from)
            canvas_label(canvas, area->left + middle, area->bottom - rise - 10, ALIGN_CENTRE,
                         PEN_SMALL, figure_of(bars, bar));
    }
}

static size_t column_of(const Bars *bars, double value)
{
    return (size_t)llround(x_of(bars, value) - bars->canvas->area.left);
}

/* A terminal cannot fill a box, so there a bar is a row of characters. */
static void type_bar(const Bars *bars, const Bar *bar)
{
    Canvas *canvas = bars->canvas;
    size_t length = column_of(bars, end_of(bars, bar, 2)) + 1;
    char *row = arena_new(canvas->arena, length + 1, 1);
    memset(row, ' ', length);
    size_t start = column_of(bars, fmin(0, value_of(bar)));
    size_t end = column_of(bars, fmax(0, value_of(bar)));
    if (fabs(value_of(bar)) > 0)
        memset(row + start, canvas_symbol(bar->series->colour), end - start + 1);
    if (isfinite(mark_of(bar)))
        row[column_of(bars, mark_of(bar))] = '|';
    canvas_label(canvas, canvas->area.left, canvas->area.top + bar->from, ALIGN_LEFT, PEN_PLAIN,
                 arena_format(canvas->arena, "%s %s", row, figure_of(bars, bar)));
}

static bool lies_sideways(const Canvas *canvas, const Chart *chart)
{
    if (chart->kind == CHART_HORIZONTAL_BARS || canvas->is_text)
        return true;
    double name = widest_name(canvas, chart, canvas->width);
    return chart->count <= MOST_ROWS &&
           (name > canvas->width / 5 || (name + 6) * (double)chart->count > canvas->width - 120);
}

void bars_draw(Canvas *canvas, const Chart *chart)
{
    Axis axis = {.percent = chart->percent};
    for (size_t i = 0; i < chart->series_count; i++)
        axis_include(&axis, chart->series[i].values, chart->count);
    /* Counts keep whole ticks, though what is expected of them is not whole. */
    const bool fractional = axis.fractional;
    for (size_t i = 0; i < chart->series_count; i++)
        axis_include(&axis, chart->series[i].expected, chart->count);
    axis.fractional = fractional;
    axis_round(&axis, 6);
    Bars bars = {
        .canvas = canvas, .chart = chart, .sideways = lies_sideways(canvas, chart), .axis = axis};

    canvas_heading(canvas, chart);

    for (size_t i = 0; i < chart->series_count; i++) {
        const ChartSeries *series = &chart->series[i];
        canvas_key(canvas, SWATCH_BOX, chart_colour(series->colour), canvas_symbol(series->colour),
                   series->name);
    }
    canvas_key(canvas, SWATCH_LINE, CANVAS_INK, '|', chart->expected_name);
    canvas_end_key(canvas);

    if (bars.sideways)
        lay_out_sideways(&bars);
    else
        lay_out_upright(&bars);
    if (canvas->is_text) {
        for (size_t i = 0; i < bars.count; i++)
            type_bar(&bars, &bars.bars[i]);
        return;
    }
    for (size_t i = 0; i < chart->series_count; i++)
        plot_series(&bars, &chart->series[i]);
    plot_rules(&bars);
    write_figures(&bars);
}
