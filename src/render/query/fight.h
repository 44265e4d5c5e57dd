/* The fights that a query asks for. */
#ifndef UMPIRE_RENDER_QUERY_FIGHT_H
#define UMPIRE_RENDER_QUERY_FIGHT_H

#include "render/fight.h"
#include "render/query/query.h"

enum { MOST_FIGHT_ROUNDS = 10000 };

typedef struct {
    Query query;
    BoutLimits limits;
    Bout **bouts;             /* these two have one for each version */
    const Fights **fights;    /* NULL where none can begin */
    const ChanceTable *table; /* of them all */
} FightQuery;

/* After query_load(). False after adding a problem. Either way, finish with fight_query_close(),
 * before the query is freed. */
bool fight_query_solve(FightQuery *fight);
void fight_query_close(FightQuery *fight);
bool fight_query_is_one_fight(const FightQuery *fight);
const char *fight_query_describe(const FightQuery *fight, bool spoken);
/* The answer, what its columns stand for, and what was assumed. */
void fight_query_tell(const FightQuery *fight, Article *article, Medium medium);

#endif
