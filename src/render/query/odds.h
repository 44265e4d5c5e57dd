/* The odds that a query asks for. */
#ifndef UMPIRE_RENDER_QUERY_ODDS_H
#define UMPIRE_RENDER_QUERY_ODDS_H

#include "odds/odds_table.h"
#include "render/query/query.h"

typedef struct {
    Query query;
    Quantity measure; /* what is to be tabulated; its count is 0 if that is left to us */
    size_t lead;      /* the first version that has that result */
} OddsQuery;

/* After versions_open(). `results` is as quantity_read() takes it. False after adding a problem. */
bool odds_query_measure(OddsQuery *odds, const char *results);
/* Is it about one situation, and no particular value of a result? */
bool odds_query_is_one_case(const OddsQuery *odds);
/* Unless `all` are wanted, only the results of the measure are worked out. */
Odds *odds_query_work_out(const OddsQuery *odds, size_t version, bool all, Diagnostics *problems);
/* With no facts to go by, `all` asks for every result, as a table side by side has; but if some are
 * too large to work out, it makes do with one. NULL after adding a problem. */
const ChanceTable *odds_query_tabulate(OddsQuery *odds, bool all);

#endif
