#include "chart/chart.h"

#include "base/memory.h"
#include "chart/gnuplot.h"
#include "chart/kinds.h"
#include "chart/png.h"
#include "chart/svg.h"

#include <string.h>
#include <strings.h>

enum { NARROW_WIDTH = 420, TIGHT_WIDTH = 350 }; /* in pixels */

const char *chart_colour(size_t colour)
{
    /* From Okabe and Ito's palette. */
    static const char *const palette[] = {"#0072b2", "#d55e00", "#009e73",
                                          "#cc79a7", "#e69f00", "#56b4e9"};
    return colour == CHART_GREY ? "#b4b9bf" : palette[colour % COUNT_OF(palette)];
}

const char *chart_format_extension(ChartFormat format)
{
    static const char *const extensions[] = {"svg", "png", "txt"};
    return extensions[format];
}

bool chart_format_parse(const char *name, ChartFormat *format)
{
    const char *dot = strrchr(name, '.');
    const char *ending = dot != NULL ? dot + 1 : name;
    if (strcmp(name, "-") == 0 || strcasecmp(ending, "text") == 0)
        ending = "txt";
    for (int i = CHART_SVG; i <= CHART_TEXT; i++) {
        if (strcasecmp(ending, chart_format_extension((ChartFormat)i)) == 0) {
            *format = (ChartFormat)i;
            return true;
        }
    }
    return false;
}

static Canvas lay_out(const Chart *chart, ChartFormat format, Arena *arena)
{
    Canvas canvas = canvas_new(format, arena);
    if ((chart->narrow || chart->tight) && !canvas.is_text)
        canvas.width = chart->tight ? TIGHT_WIDTH : NARROW_WIDTH;
    switch (chart->kind) {
    case CHART_BARS:
    case CHART_HORIZONTAL_BARS:
        bars_draw(&canvas, chart);
        break;
    case CHART_LINES:
        lines_draw(&canvas, chart);
        break;
    case CHART_HEAT_MAP:
        heat_map_draw(&canvas, chart);
        break;
    }
    return canvas;
}

const char *chart_script(const Chart *chart, ChartFormat format, Arena *arena)
{
    Canvas canvas = lay_out(chart, format, arena);
    return canvas_script(&canvas);
}

static bool is_complete(const Text *drawn, ChartFormat format)
{
    if (format == CHART_PNG)
        return png_is_complete(drawn);
    return format == CHART_TEXT || strstr(text_string(drawn), "</svg>") != NULL;
}

/* gnuplot may start with a form feed, pads its lines, and leaves empty ones above and below. */
static const char *trim_lines(Arena *arena, const char *text)
{
    Text trimmed = text_new(arena);
    size_t blank_lines = 0;
    for (text += strspn(text, "\f"); *text != '\0';) {
        size_t length = strcspn(text, "\n");
        size_t kept = length;
        while (kept > 0 && text[kept - 1] == ' ')
            kept--;
        if (kept > 0) {
            for (; blank_lines > 0; blank_lines--)
                text_separate(&trimmed, "\n");
            text_format(&trimmed, "%.*s\n", (int)kept, text);
        } else {
            blank_lines++;
        }
        text += length + (text[length] == '\n' ? 1 : 0);
    }
    return text_string(&trimmed);
}

static ChartImage finish(const Chart *chart, const ChartOptions *options, const Text *drawn)
{
    if (options->format == CHART_PNG)
        return (ChartImage){.bytes = drawn->bytes, .length = drawn->length};
    const char *text = options->format == CHART_SVG
                           ? svg_tidy(drawn->arena, text_string(drawn), chart->title, options->id)
                           : trim_lines(drawn->arena, text_string(drawn));
    return (ChartImage){.bytes = text, .length = strlen(text)};
}

bool chart_draw(const Chart *chart, const ChartOptions *options, Arena *arena, ChartImage *image,
                Diagnostics *problems)
{
    Arena scratch = {0};
    Text drawn = text_new(&scratch);
    Canvas canvas = lay_out(chart, options->format, &scratch);
    const char *fault = gnuplot_run(canvas_script(&canvas), &drawn);
    if (fault == NULL && !is_complete(&drawn, options->format))
        fault = "stopped before the picture was finished";
    if (fault != NULL) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "gnuplot", (Position){0},
                        "cannot draw the chart: gnuplot %s", fault);
        diagnostics_note(problems,
                         "charts need gnuplot 5.4 or later: \"sudo apt install "
                         "gnuplot-nox\" on Debian or Ubuntu, \"brew install gnuplot\" on a Mac");
    }
    *image = fault == NULL ? finish(chart, options, &drawn) : (ChartImage){.bytes = ""};
    image->width = (size_t)canvas.width;
    image->bytes = arena_copy(arena, image->bytes, image->length);
    arena_free(&scratch);
    return fault == NULL;
}
