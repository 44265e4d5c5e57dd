/* All that the core asks in order to turn an SVG into a PNG. The front end supplies this function:
 * system/drawing.c does by starting rsvg-convert. */
#ifndef UMPIRE_CHART_RASTERISER_H
#define UMPIRE_CHART_RASTERISER_H

#include "base/text.h"

/* Adds to `output` a PNG on white, as large as fits so many pixels. Gives NULL, or what went wrong,
 * as gnuplot_run() does. */
const char *rasteriser_run(const char *svg, size_t width, size_t height, Text *output);

#endif
