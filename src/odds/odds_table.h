/* One order's chances for every legal combination of a few facts. Each function gives NULL after
 * adding a diagnostic. */
#ifndef UMPIRE_ODDS_ODDS_TABLE_H
#define UMPIRE_ODDS_ODDS_TABLE_H

#include "odds/chance_table.h"
#include "odds/odds.h"
#include "odds/quantity.h"
#include "odds/version.h"

/* Over all the cases that odds_legality() gave. */
Extent legal_extent(const Chances *legality, Arena *arena);

/* What `chosen` leaves out, or all of it if its count is 0, is chosen to suit the table: with
 * fewer than two facts, each value of a result is a measure. */
const ChanceTable *odds_tabulate(const Version *version, Quantity chosen, Diagnostics *problems);

/* The same for each version, side by side. `chosen` is of the order of the version `lead`. If its
 * count is 0, the table has every result or, by facts, a result in which the versions differ. A
 * version under which the order is illegal is told so in its remarks. */
const ChanceTable *odds_side_by_side(Versions *versions, size_t lead, Quantity chosen,
                                     Diagnostics *problems);

#endif
