#include "chart/kinds.h"

#include "base/memory.h"

#include <math.h>

/* Chances in between are shades of one pale blue, so that the two extremes stand apart from them
   in hue and in lightness, and have a word as well. */
enum { NEVER = 0xf5a623, ALWAYS = 0x1b1b2f, UNLIKELY = 0xf1f7fc, LIKELY = 0x5ba3d4 };
enum { MOST_NAME_LINES = 4 };

typedef struct {
    Canvas *canvas;
    const Chart *chart;
    double name_room;
    double names_end;
    double cell_width;
    double cell_height;
} HeatMap;

static unsigned shade(double chance)
{
    if (chance <= 0 || chance >= 1)
        return chance <= 0 ? NEVER : ALWAYS;
    unsigned colour = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        double from = (UNLIKELY >> shift) & 0xff;
        double to = (LIKELY >> shift) & 0xff;
        colour |= (unsigned)llround(from + (to - from) * chance) << shift;
    }
    return colour;
}

static const char *cell_text(const Canvas *canvas, double chance)
{
    if (!isfinite(chance))
        return canvas->is_text ? "-" : u8"\u2013";
    if (chance <= 0)
        return canvas->is_text ? "NEVER" : "never";
    if (chance >= 1)
        return canvas->is_text ? "ALWAYS" : "always";
    return canvas_value(canvas, chance, true);
}

static Wrapped wrap(const Canvas *canvas, const char *text, double room)
{
    return label_wrap(canvas->arena, text, (size_t)(room / canvas->letter + 0.01), MOST_NAME_LINES);
}

static const char *column_name(const Chart *chart, size_t column)
{
    return chart->categories != NULL ? chart->categories[column] : NULL;
}

static double width_of(const Canvas *canvas, Wrapped text)
{
    return (double)text.width * canvas->letter;
}

/* A table with many columns widens the canvas rather than lose its figures. */
static HeatMap measure(Canvas *canvas, const Chart *chart)
{
    HeatMap map = {.canvas = canvas, .chart = chart, .name_room = 24 * canvas->letter};
    double names =
        width_of(canvas, wrap(canvas, chart->y_label, (chart->tight ? 7 : 14) * canvas->letter));
    double contents = (chart->tight ? 4 : 6) * canvas->letter;
    size_t lines = 1;
    for (size_t row = 0; row < chart->series_count; row++) {
        Wrapped name = wrap(canvas, chart->series[row].name, map.name_room);
        names = fmax(names, width_of(canvas, name));
        lines = name.count > lines ? name.count : lines;
        for (size_t i = 0; i < chart->count; i++)
            contents =
                fmax(contents,
                     canvas_text_width(canvas, cell_text(canvas, chart->series[row].values[i])));
    }
    for (size_t i = 0; i < chart->count; i++)
        contents = fmax(contents,
                        width_of(canvas, wrap(canvas, column_name(chart, i), 12 * canvas->letter)));
    map.names_end = canvas->margin + names;
    double columns = fmax(1, (double)chart->count);
    double around = map.names_end + canvas_either(canvas, 10, 2) + canvas->margin;
    double roomy = fmin(floor((canvas->width - around) / columns), canvas_either(canvas, 150, 10));
    map.cell_width = fmax(contents + canvas_either(canvas, chart->tight ? 8 : 12, 1), roomy);
    map.cell_height = (double)lines * canvas->line + canvas_either(canvas, lines > 1 ? 10 : 24, 0);
    canvas->width = fmax(canvas->width, around + columns * map.cell_width);
    return map;
}

static double middle_of(const HeatMap *map, size_t column)
{
    return map->canvas->area.left + ((double)column + 0.5) * map->cell_width;
}

static void draw_row(const HeatMap *map, size_t index)
{
    Canvas *canvas = map->canvas;
    const ChartSeries *row = &map->chart->series[index];
    double top = canvas->area.top + (double)index * map->cell_height;
    Wrapped name = wrap(canvas, row->name, map->name_room);
    canvas_lines(canvas, map->names_end,
                 top + floor((map->cell_height - (double)name.count * canvas->line) / 2),
                 ALIGN_RIGHT, PEN_PLAIN, name);
    for (size_t i = 0; i < map->chart->count; i++) {
        double chance = row->values[i];
        Pen pen = chance <= 0 ? PEN_BOLD : chance >= 1 ? PEN_REVERSED : PEN_PLAIN;
        canvas_label(canvas, middle_of(map, i), top + map->cell_height / 2 - 0.1, ALIGN_CENTRE, pen,
                     cell_text(canvas, chance));
        if (canvas->is_text || !isfinite(chance))
            continue;
        if (canvas->block_count == 0)
            canvas_plot(canvas,
                        "using 1:2:(%g):(%g):3 with boxxyerror fillstyle solid noborder "
                        "linecolor rgb variable",
                        0.5 - 1 / map->cell_width, 0.5 - 1 / map->cell_height);
        canvas_row(canvas, (double[]){(double)i + 0.5, (double)index + 0.5, shade(chance)}, 3);
    }
}

void heat_map_draw(Canvas *canvas, const Chart *chart)
{
    HeatMap map = measure(canvas, chart);
    double columns = fmax(1, (double)chart->count);
    double rows = fmax(1, (double)chart->series_count);
    canvas_heading(canvas, chart);
    if (!canvas->is_text && !chart->tight) {
        static const struct {
            double chance;
            const char *name;
        } entries[] = {{0, "exactly 0"}, {0.2, "unlikely"}, {0.9, "likely"}, {1, "exactly 100%"}};
        for (size_t i = 0; i < COUNT_OF(entries); i++)
            canvas_key(canvas, SWATCH_BOX,
                       arena_format(canvas->arena, "#%06x", shade(entries[i].chance)), ' ',
                       entries[i].name);
        canvas_end_key(canvas);
    }
    canvas->area.left = map.names_end + canvas_either(canvas, 10, 2);
    canvas->area.right = canvas->area.left + columns * map.cell_width;
    canvas_caption(canvas, chart->x_label);

    /* The names of the columns, and beside them what the rows are, all resting on one line. */
    Wrapped corner = wrap(canvas, chart->y_label, map.names_end - canvas->margin);
    Wrapped *names = ARENA_NEW(canvas->arena, Wrapped, chart->count);
    size_t lines = corner.count;
    for (size_t i = 0; i < chart->count; i++) {
        names[i] = wrap(canvas, column_name(chart, i), map.cell_width - canvas->letter);
        lines = names[i].count > lines ? names[i].count : lines;
    }
    canvas->y += (double)lines * canvas->line + canvas_either(canvas, 4, 0);
    canvas_lines(canvas, map.names_end, canvas->y - (double)corner.count * canvas->line,
                 ALIGN_RIGHT, PEN_QUIET, corner);
    for (size_t i = 0; i < chart->count; i++)
        canvas_lines(canvas, middle_of(&map, i), canvas->y - (double)names[i].count * canvas->line,
                     ALIGN_CENTRE, PEN_PLAIN, names[i]);
    canvas->y += canvas_either(canvas, 5, 1);

    canvas_area(canvas, canvas->area.left, canvas->area.right, rows * map.cell_height);
    text_format(&canvas->settings, "set xrange [0:%g]\nset yrange [%g:0]\n", columns, rows);
    for (size_t i = 0; i < chart->series_count; i++)
        draw_row(&map, i);
}
