/* All that the core asks in order to draw a chart. The front end supplies this function:
 * system/drawing.c does by starting a process. */
#ifndef UMPIRE_CHART_GNUPLOT_H
#define UMPIRE_CHART_GNUPLOT_H

#include "base/text.h"

/* Adds to `output` what gnuplot prints for the script. Gives NULL, or what went wrong in words that
 * follow "gnuplot ", such as "is not installed". They may live in the arena of `output`. */
const char *gnuplot_run(const char *script, Text *output);

#endif
