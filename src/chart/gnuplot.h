/* Running gnuplot, with no shell between us. */
#ifndef UMPIRE_CHART_GNUPLOT_H
#define UMPIRE_CHART_GNUPLOT_H

#include "base/diagnostic.h"
#include "base/text.h"

/* Pipes the script to `program`, and adds what it prints to `output`. */
bool gnuplot_run(const char *program, const char *script, Text *output, Diagnostics *problems);
/* Reports that there is no chart because gnuplot did `what`. Always false. */
bool gnuplot_failed(Diagnostics *problems, const char *what);

#endif
