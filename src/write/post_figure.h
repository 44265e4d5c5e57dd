/* A figure as a picture for a blog. Both of these set its width. */
#ifndef UMPIRE_WRITE_POST_FIGURE_H
#define UMPIRE_WRITE_POST_FIGURE_H

#include "write/article.h"

enum { POST_SHARPNESS = 2 }; /* pixels of a file to each that is shown, for fine screens */

bool post_figure_chart(Figure *figure, ChartFormat format, Arena *arena, ChartImage *image,
                       Diagnostics *problems);
/* For one that draws itself. It adds to `svg`. */
void post_figure_map(Figure *figure, Text *svg);

#endif
