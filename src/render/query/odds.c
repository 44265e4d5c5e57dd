#include "render/query/odds.h"

static const OrderType *order_of(const OddsQuery *odds, size_t version)
{
    return odds->query.versions.items[version].situation.plan->order;
}

bool odds_query_measure(OddsQuery *odds, const char *results)
{
    Query *query = &odds->query;
    for (; odds->lead < query->versions.count; odds->lead++)
        if (quantity_read(&odds->measure, order_of(odds, odds->lead), results,
                          &(Diagnostics){.arena = query->arena}))
            return true;
    return quantity_read(&odds->measure, order_of(odds, 0), results, &query->problems);
}

bool odds_query_is_one_case(const OddsQuery *odds)
{
    for (size_t i = 0; i < odds->measure.count; i++)
        if (!set_is_empty(odds->measure.sets[i]))
            return false;
    return odds->query.versions.count == 1 && odds->query.versions.by_count == 0;
}

Odds *odds_query_work_out(const OddsQuery *odds, size_t version, bool all, Diagnostics *problems)
{
    const Version *asked = &odds->query.versions.items[version];
    Quantity own;
    if (!quantity_translate(&own, order_of(odds, version), &odds->measure,
                            order_of(odds, odds->lead), problems->arena))
        own = (Quantity){0};
    const OddsQuestion question = {.plan = asked->situation.plan,
                                   .givens = asked->situation.givens,
                                   .together = own.results,
                                   .together_count = own.count,
                                   .only_together = !all && own.count > 0};
    return odds_work_out(asked->cache, &question, problems);
}

const ChanceTable *odds_query_tabulate(OddsQuery *odds, bool all)
{
    Query *query = &odds->query;
    Versions *versions = &query->versions;
    if (versions->count > 1)
        return odds_side_by_side(versions, odds->lead, odds->measure, &query->problems);
    const ChanceTable *whole = NULL;
    if (all && versions->by_count == 0)
        whole =
            odds_side_by_side(versions, 0, odds->measure, &(Diagnostics){.arena = query->arena});
    return whole != NULL ? whole : odds_tabulate(versions->items, odds->measure, &query->problems);
}
