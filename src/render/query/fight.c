#include "render/query/fight.h"

static bool open_bouts(FightQuery *fight)
{
    Query *query = &fight->query;
    Versions *versions = &query->versions;
    fight->bouts = ARENA_NEW(query->arena, Bout *, versions->count);
    fight->fights = ARENA_NEW(query->arena, const Fights *, versions->count);
    for (size_t v = 0; v < versions->count; v++) {
        Version *version = &versions->items[v];
        fight->bouts[v] =
            bout_open(&version->variant, query->order, fight->limits, &query->problems);
        if (fight->bouts[v] == NULL) {
            versions_blame(versions, version, &query->problems);
            return false;
        }
        version->situation = fight->bouts[v]->situation;
    }
    return versions_state(versions, &query->problems);
}

static bool work_out(void *context, size_t index, Diagnostics *problems)
{
    FightQuery *fight = context;
    Version *version = &fight->query.versions.items[index];
    fight->bouts[index]->situation = version->situation;
    bout_settle_defaults(fight->bouts[index], problems->arena);
    fight->fights[index] = fights_work_out(fight->bouts[index], version->by, problems);
    if (fight->fights[index] != NULL)
        version->by = fight->fights[index]->by;
    return fight->fights[index] != NULL;
}

static const ChanceTable *tabulate(FightQuery *fight)
{
    Query *query = &fight->query;
    Arena *arena = query->arena;
    const ChanceTable **tables = ARENA_NEW(arena, const ChanceTable *, query->versions.count);
    for (size_t v = 0; v < query->versions.count; v++)
        tables[v] = fight->fights[v] != NULL ? fights_table(fight->fights[v], arena) : NULL;
    return query->versions.count == 1 ? tables[0]
                                      : versions_join(&query->versions, tables, &query->problems);
}

bool fight_query_solve(FightQuery *fight)
{
    Query *query = &fight->query;
    if (open_bouts(fight) && versions_ask(&query->versions, work_out, fight, &query->problems))
        fight->table = tabulate(fight);
    return fight->table != NULL;
}

void fight_query_close(FightQuery *fight)
{
    for (size_t v = 0; fight->bouts != NULL && v < fight->query.versions.count; v++)
        bout_close(fight->bouts[v]);
}

bool fight_query_is_one_fight(const FightQuery *fight)
{
    return fight->table->version_count == 1 && fight->table->fact_count == 0;
}

const char *fight_query_describe(const FightQuery *fight, bool spoken)
{
    return fight_describe(&fight->limits, query_describe(&fight->query, spoken),
                          fight->query.arena);
}

void fight_query_tell(const FightQuery *fight, Article *article, Medium medium)
{
    const bool is_post = medium != FOR_TERMINAL;
    const char *description = fight_query_describe(fight, is_post);
    if (fight_query_is_one_fight(fight))
        fight_tell(article, fight->fights[0], description);
    else
        fights_table_tell(article, fight->table, description, medium);
    query_tell_versions(&fight->query, article, is_post);
    fights_tell_assumptions(article, &fight->query.versions, fight->fights, is_post);
}
