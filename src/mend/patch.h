/* Changes to elements, as the least changes to their text. Comments, the layout of what stays, and
 * another program's attributes are kept. */
#ifndef UMPIRE_MEND_PATCH_H
#define UMPIRE_MEND_PATCH_H

#include "mend/listing.h"

/* Start one with the first three. No element may be changed twice. */
typedef struct {
    const ReportText *report_text;
    const Listing *listing;
    Arena *arena;
    struct Piece *pieces;
    size_t count;
} Patch;

/* Makes an element say what `entry`, which is of the same kind, says. */
void patch_change(Patch *patch, const Written *old, const Entry *entry);
/* Puts an entry of another kind in its place. */
void patch_replace(Patch *patch, const Written *old, const Entry *entry);
/* These add the entry and those after it. Call the first before changing `next`. */
void patch_add_before(Patch *patch, const Written *next, const Entry *entry);
void patch_add_after(Patch *patch, const Written *last, const Entry *entry);
/* The entries inside it stay. Those of a side or turn join the one before, if there is one. */
void patch_remove(Patch *patch, const Listed *listed);

/* All of it as one. Its `added` is NULL if nothing changes. */
Splice patch_splice(Patch *patch);

#endif
