/* A debrief's reader has no file in front of him, so a finding names an earlier order by its turn,
 * and not by its line. */
#ifndef UMPIRE_DEBRIEF_EARLIER_ORDERS_H
#define UMPIRE_DEBRIEF_EARLIER_ORDERS_H

#include "judge/judged.h"

typedef struct {
    size_t line;
    const char *type;
    int turn;
    const char *entry; /* its id and its headline; NULL if it is not told */
    const char *headline;
} EarlierOrder;

/* Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    EarlierOrder *items;
    size_t count;
} EarlierOrders;

/* Keeps `entry` and `headline`, not copies. */
void earlier_orders_add(EarlierOrders *orders, const JudgedOrder *judged, int turn,
                        const char *entry, const char *headline);
/* The first that the finding cites, or NULL. */
const EarlierOrder *earlier_orders_cited(const EarlierOrders *orders, const Diagnostic *finding);
/* `turn` is the finding's own. */
Diagnostic earlier_orders_reword(const EarlierOrders *orders, const Diagnostic *finding, int turn,
                                 Arena *arena);

#endif
