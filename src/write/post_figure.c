#include "write/post_figure.h"

#include <inttypes.h>
#include <string.h>

/* A blog's column is narrow, and a picture shrunk to fit it could not be read. */
bool post_figure_chart(Figure *figure, ChartFormat format, Arena *arena, ChartImage *image,
                       Diagnostics *problems)
{
    Chart chart = figure->chart;
    chart.narrow = true;
    if (!chart_draw(&chart, &(ChartOptions){.format = format}, arena, image, problems))
        return false;
    figure->width = image->width + image->width / 4; /* its words are then as large as a blog's */
    return true;
}

/* At two thirds of its size, a map's names are as large as a blog's small print. */
static size_t shown_width(const char *svg)
{
    enum { WIDEST = 700 };
    const char *given = strstr(svg, " width=\"");
    const uintmax_t width =
        given != NULL ? strtoumax(given + strlen(" width=\""), NULL, 10) * 2 / 3 : 0;
    return width > 0 && width < WIDEST ? (size_t)width : WIDEST;
}

void post_figure_map(Figure *figure, Text *svg)
{
    Writer writer = writer_into(svg);
    figure->draw(figure->drawn, &writer);
    figure->width = shown_width(text_string(svg));
}
