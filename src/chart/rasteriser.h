/* All that the core asks in order to turn an SVG into a PNG. The front end supplies this function:
 * system/drawing.c does by starting rsvg-convert. */
#ifndef UMPIRE_CHART_RASTERISER_H
#define UMPIRE_CHART_RASTERISER_H

#include "base/text.h"

/* Adds to `output` a PNG that is `width` pixels wide, on white. Gives NULL, or what went wrong, as
 * gnuplot_run() does. */
const char *rasteriser_run(const char *svg, size_t width, Text *output);

#endif
