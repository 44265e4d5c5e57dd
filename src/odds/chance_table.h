/* Exact chances and means, for each case of a few facts and under one or more versions of the
 * rules. It is in words, so that the tables of different rule sets can be joined. */
#ifndef UMPIRE_ODDS_CHANCE_TABLE_H
#define UMPIRE_ODDS_CHANCE_TABLE_H

#include "base/diagnostic.h"
#include "engine/plan.h"

#include <gmp.h>

/* The least and the most that other open inputs allow. Both are NULL if the rules cannot tell. */
typedef struct {
    mpq_srcptr low;
    mpq_srcptr high;
} Extent;

/* Takes in `number`, or starts from it if it is the `first`. One NULL leaves the extent untold. */
void extent_widen(Extent *extent, mpq_srcptr number, bool first);

typedef struct {
    const char *name; /* as it is typed */
    bool is_number;
} ChanceFact;

/* A value of a fact. */
typedef struct {
    const char *word;
    Value rank; /* a number itself, or else the word's place */
} ChanceKey;

typedef struct {
    const char *label; /* "defender hit" */
    bool is_mean;
    const char *if_untold; /* what an untold extent means, if not that the rules cannot tell */
    /* Where a table has every value that something can take, they share its name as their family.
     * A value that only another version has is then known to have no chance. */
    const char *family; /* may be NULL */
    ChanceKey value;    /* within the family */
    bool is_minor;      /* not worth showing, unless it is in another version */
} ChanceMeasure;

typedef enum {
    CELL_ILLEGAL,
    CELL_ABSENT, /* this version of the rules has no such result */
    CELL_FILLED
} CellKind;

typedef struct {
    CellKind kind;
    Extent extent;
} ChanceCell;

typedef struct {
    const ChanceKey *keys; /* one for each fact */
    ChanceCell *cells;     /* see chance_cell() */
} ChanceRow;

typedef struct ChanceTable {
    const char *title;
    const ChanceFact *facts;
    size_t fact_count;
    const ChanceMeasure *measures;
    size_t measure_count;
    const char *const *versions; /* their names; NULL unless it has been joined */
    size_t version_count;
    ChanceRow *rows; /* in rising order */
    size_t row_count;
    bool lacks_fractions;               /* for people, it has percentages alone */
    const char *played;                 /* how the players' choices were made; may be NULL */
    const struct ChanceTable *legality; /* the chance of a legal throw, unless that is always 1 */
} ChanceTable;

static inline ChanceCell *chance_cell(const ChanceTable *table, size_t row, size_t measure,
                                      size_t version)
{
    return &table->rows[row].cells[measure * table->version_count + version];
}

/* For one version, by these inputs of its plan. Give it its title and measures, and then rows. */
ChanceTable *chance_table_new(const Plan *plan, Slots by, Arena *arena);
/* `values` has one for each of `by`. Gives the row's cells, one for each measure, yet to be told.
 */
ChanceCell *chance_table_add_row(ChanceTable *table, const Plan *plan, Slots by,
                                 const Value *values, Arena *arena);

/* With only some of its measures. */
ChanceTable chance_table_select(const ChanceTable *table, const bool *wanted, Arena *arena);

/* One version's part of a table side by side. */
typedef struct {
    const char *name;
    const ChanceTable *table; /* NULL if it has no answer, and then every cell is `lack` */
    CellKind lack;
} ChancePart;

/* Matches facts, values and measures by their words. A table that lacks one of the `facts` holds
 * for every value of it. At least one part has a table. NULL after adding a diagnostic. */
ChanceTable *chance_tables_join(const ChancePart *parts, size_t count, const char *const *facts,
                                size_t fact_count, Diagnostics *problems);

/* Does it hold one number? `cell` may be NULL. */
bool cell_is_settled(const ChanceCell *cell);
bool chance_cells_equal(const ChanceCell *a, const ChanceCell *b);

#endif
