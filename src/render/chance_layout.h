/* A table of chances in two dimensions: lines with their keys, and columns with their headings. */
#ifndef UMPIRE_RENDER_CHANCE_LAYOUT_H
#define UMPIRE_RENDER_CHANCE_LAYOUT_H

#include "odds/chance_table.h"

typedef enum { ACROSS_MEASURES, ACROSS_LAST_FACT, ACROSS_VERSIONS } Across;

typedef struct {
    const char **keys;
    const ChanceCell **cells;     /* NULL where it is illegal */
    const ChanceMeasure *measure; /* of all its cells; NULL if the measures run across */
} LayoutLine;

/* What does not run across is a key: the version, then the facts, then the measure. A version or a
 * measure is left out if there is only one and something else is a key. */
typedef struct {
    const char **key_names; /* "" for the version and the measure */
    size_t key_count;
    const char **headings;
    size_t column_count;
    LayoutLine *lines;
    size_t line_count;
} ChanceLayout;

ChanceLayout chance_layout(const ChanceTable *table, Across across, Arena *arena);

#endif
