/* Fitting gnuplot's SVG for publication. */
#ifndef UMPIRE_CHART_SVG_H
#define UMPIRE_CHART_SVG_H

#include "base/arena.h"

/* Gives it our title, and drops the tooltips that name gnuplot's internals. With an `id`, makes it
   fit to stand in a page beside others: no XML declaration, and that word before all its ids. */
const char *svg_tidy(Arena *arena, const char *svg, const char *title, const char *id);

#endif
