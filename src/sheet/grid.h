/* Expressions worked out for every value of the one or two things that they read. */
#ifndef UMPIRE_SHEET_GRID_H
#define UMPIRE_SHEET_GRID_H

#include "sheet/english.h"

/* Values of a key for which everything comes out the same. */
typedef struct {
    Value *values;
    size_t count;
} Alike;

typedef struct {
    const Expr *key; /* NULL if there is none; it then has one group */
    Alike *groups;
    size_t group_count;
} GridAxis;

typedef struct {
    const Scene *scene;
    GridAxis axes[2];
} Grid;

/* Goes by `keys`, and tells their values apart as far as `exprs` do, which may hold NULLs. False
 * if there are no keys, more than two, or too many values to try. */
bool grid_make(Grid *grid, const Scene *scene, Exprs keys, Exprs exprs);
/* The same by all that one expression reads. False too unless that settles it everywhere. */
bool grid_of_value(Grid *grid, const Scene *scene, const Expr *expr);
/* Adds what a grid would have to go by: all that it reads, but for numbers that are not public. */
void grid_add_keys(Exprs *keys, const Scene *scene, const Expr *expr);

const Expr *grid_at(const Grid *grid, const Expr *expr, size_t first, size_t second);
/* "Target's quality". */
const char *grid_key_title(const Grid *grid, size_t axis);
/* "elite", "1–3". */
const char *grid_label(const Grid *grid, size_t axis, size_t group);
/* That the first key has one of these values. */
const Expr *grid_condition(const Grid *grid, const Alike *alike);

#endif
