/* Chances for every legal combination of a few facts. */
#ifndef UMPIRE_ODDS_ODDS_TABLE_H
#define UMPIRE_ODDS_ODDS_TABLE_H

#include "odds/odds.h"
#include "odds/quantity.h"

/* The least and the most that other open inputs allow. Both are NULL if the rules cannot tell. */
typedef struct {
    mpq_srcptr low;
    mpq_srcptr high;
} Extent;

/* Takes in `number`, or starts from it if it is the `first`. One NULL leaves the extent untold. */
void extent_widen(Extent *extent, mpq_srcptr number, bool first);

/* Over all the cases that odds_legality() gave. */
Extent legal_extent(const Chances *legality, Arena *arena);

typedef struct {
    const Value *values; /* one for each of OddsTable.by */
    Extent *extents;     /* one for each measure */
    Extent legal;        /* the chance that the throw is legal, if OddsTable.has_illegal_throws */
} OddsRow;

typedef struct {
    const Plan *plan;
    Slots by;
    Quantity *measures;
    size_t measure_count;
    OddsRow *rows; /* in rising order */
    size_t row_count;
    bool has_illegal_throws;
} OddsTable;

/* What `chosen` leaves out, or all of it if its count is 0, is chosen to suit the table: with
 * fewer than two facts, each value of a result is a measure. NULL after adding a diagnostic. */
const OddsTable *odds_tabulate(ChanceCache *cache, const OddsQuestion *question, Slots by,
                               Quantity chosen, Diagnostics *problems);

/* The same rows, with the chance of a legal throw as their one measure, which has no results. */
OddsTable odds_table_of_legality(const OddsTable *table, Arena *arena);

/* A table of one measure by two or more facts is shown with the last fact across the top. */
typedef struct {
    const Value *across;
    size_t across_count;
    const OddsRow **lines; /* the first row of each line */
    size_t line_count;
    const Extent **cells; /* line by line; NULL where the combination is illegal */
} OddsGrid;

bool odds_table_is_grid(const OddsTable *table);
OddsGrid odds_table_grid(const OddsTable *table, Arena *arena);

#endif
