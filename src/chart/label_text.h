/* Making a user's text fit on a chart, and keeping it text on its way through gnuplot. */
#ifndef UMPIRE_CHART_LABEL_TEXT_H
#define UMPIRE_CHART_LABEL_TEXT_H

#include "base/arena.h"

#include <stdbool.h>

typedef struct {
    const char **lines;
    size_t count;
    size_t width; /* of the widest */
} Wrapped;

/* Valid UTF-8 on one line, with no control characters. NULL becomes "". */
const char *label_clean(Arena *arena, const char *text);
/* In terminal columns. */
size_t label_width(const char *text);
/* Breaks at spaces where it can. What does not fit in `most_lines` is replaced by "...". */
Wrapped label_wrap(Arena *arena, const char *text, size_t width, size_t most_lines);
/* A gnuplot string, quotes included, that says `text` and does nothing. */
const char *label_quote(Arena *arena, const char *text, bool for_svg);

#endif
