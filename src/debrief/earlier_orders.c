#include "debrief/earlier_orders.h"

#include <stdlib.h>

void earlier_orders_add(EarlierOrders *orders, const JudgedOrder *judged, int turn,
                        const char *entry, const char *headline)
{
    *APPEND(orders->arena, orders->items, orders->count) = (EarlierOrder){
        judged->position.line, name_spoken(orders->arena, judged->type), turn, entry, headline};
}

static int compare_lines(const void *citation, const void *order)
{
    const size_t wanted = ((const Citation *)citation)->line;
    const size_t line = ((const EarlierOrder *)order)->line;
    return (wanted > line) - (wanted < line);
}

/* NULL unless just one order starts on the cited line. */
static const EarlierOrder *find(const EarlierOrders *orders, const Citation *citation)
{
    if (orders->count == 0 || citation->line == 0)
        return NULL;
    const EarlierOrder *order =
        bsearch(citation, orders->items, orders->count, sizeof *order, compare_lines);
    const bool is_shared =
        order != NULL &&
        ((order > orders->items && order[-1].line == order->line) ||
         (order + 1 < orders->items + orders->count && order[1].line == order->line));
    return is_shared ? NULL : order;
}

const EarlierOrder *earlier_orders_cited(const EarlierOrders *orders, const Diagnostic *finding)
{
    const EarlierOrder *order = NULL;
    for (size_t i = 0; order == NULL && i < finding->citation_count; i++)
        order = find(orders, &finding->citations[i]);
    return order;
}

typedef struct {
    const EarlierOrders *orders;
    int turn;
    Arena *arena;
} Naming;

static const char *name_order(void *context, const Citation *citation)
{
    const Naming *naming = context;
    const EarlierOrder *order = find(naming->orders, citation);
    if (order == NULL)
        return NULL;
    if (citation->kind != CITED_AT_LINE)
        return order->turn > 0 ? arena_format(naming->arena, "the %s order of turn %d", order->type,
                                              order->turn)
                               : arena_format(naming->arena, "an earlier %s order", order->type);
    return order->turn == naming->turn || order->turn <= 0
               ? "earlier"
               : arena_format(naming->arena, "in turn %d", order->turn);
}

Diagnostic earlier_orders_reword(const EarlierOrders *orders, const Diagnostic *finding, int turn,
                                 Arena *arena)
{
    return diagnostic_reworded(finding, name_order, &(Naming){orders, turn, arena}, arena);
}
