/* umpire fight: one order repeated between two units until it is settled. */
#include "render/fight.h"
#include "base/memory.h"
#include "cli/query.h"

enum { MOST_ROUNDS = 10000 };

typedef struct {
    Query query;
    BoutLimits limits;
    Bout **bouts;          /* these two have one for each version */
    const Fights **fights; /* NULL where none can begin */
} FightRequest;

static bool open_bouts(FightRequest *request)
{
    Query *query = &request->query;
    Versions *versions = &query->versions;
    request->bouts = ARENA_NEW(query->call->arena, Bout *, versions->count);
    request->fights = ARENA_NEW(query->call->arena, const Fights *, versions->count);
    for (size_t v = 0; v < versions->count; v++) {
        Version *version = &versions->items[v];
        request->bouts[v] = bout_open(&version->variant, query->call->arguments[1], request->limits,
                                      &query->problems);
        if (request->bouts[v] == NULL) {
            versions_blame(versions, version, &query->problems);
            return false;
        }
        version->situation = request->bouts[v]->situation;
    }
    return versions_state(versions, &query->problems);
}

static bool work_out(void *context, size_t index, Diagnostics *problems)
{
    FightRequest *request = context;
    Version *version = &request->query.versions.items[index];
    request->bouts[index]->situation = version->situation;
    bout_settle_defaults(request->bouts[index], problems->arena);
    request->fights[index] = fights_work_out(request->bouts[index], version->by, problems);
    if (request->fights[index] != NULL)
        version->by = request->fights[index]->by;
    return request->fights[index] != NULL;
}

static const ChanceTable *tabulate(FightRequest *request)
{
    Query *query = &request->query;
    Arena *arena = query->call->arena;
    const ChanceTable **tables = ARENA_NEW(arena, const ChanceTable *, query->versions.count);
    for (size_t v = 0; v < query->versions.count; v++)
        tables[v] = request->fights[v] != NULL ? fights_table(request->fights[v], arena) : NULL;
    return query->versions.count == 1 ? tables[0]
                                      : versions_join(&query->versions, tables, &query->problems);
}

static const char *describe(const FightRequest *request, bool spoken)
{
    return fight_describe(&request->limits, query_describe(&request->query, spoken),
                          request->query.call->arena);
}

static bool is_one_fight(const ChanceTable *table)
{
    return table->version_count == 1 && table->fact_count == 0;
}

static bool draw(FightRequest *request, const ChanceTable *table)
{
    Arena *arena = request->query.call->arena;
    const char *subtitle = describe(request, false);
    const Chart chart = is_one_fight(table)
                            ? endings_chart(request->fights[0]->items, subtitle, arena)
                            : fights_table_chart(table, subtitle, arena);
    return query_draw(&request->query, &chart);
}

static void tell(const FightRequest *request, const ChanceTable *table)
{
    const Query *query = &request->query;
    const bool is_post = form_is_post(query->form);
    const char *description = describe(request, is_post);
    Article article = query_article(query, "A fight to the finish", description);
    if (is_one_fight(table))
        fight_tell(&article, request->fights[0], description);
    else
        fights_table_tell(&article, table, description, query_medium(query));
    query_tell_versions(query, &article, is_post);
    fights_tell_assumptions(&article, &query->versions, request->fights);
    post_write(query->call, &article, query->form);
}

static bool answer(FightRequest *request)
{
    Query *query = &request->query;
    Call *call = query->call;
    if (!versions_ask(&query->versions, work_out, request, &query->problems))
        return false;
    const ChanceTable *table = tabulate(request);
    if (table == NULL || (call_flag(call, "chart") != NULL && !draw(request, table)))
        return false;
    if (query->form == FORM_CSV)
        chance_table_csv(call->out, table, call->arena);
    else if (query->form != FORM_JSON)
        tell(request, table);
    for (size_t v = 0; v < query->versions.count && query->form == FORM_JSON; v++)
        if (request->fights[v] != NULL)
            fights_json(call->out, request->fights[v], query_version_name(query, v));
    return true;
}

static Status run(Call *call)
{
    int rounds = 0;
    if (!call_number(call, "rounds", 1, MOST_ROUNDS, &rounds))
        return STATUS_TROUBLE;
    FightRequest request = {.limits = {.alternate = call_flag(call, "alternate") != NULL,
                                       .rounds = (size_t)rounds,
                                       .until = call_flag(call, "until")}};
    const bool answered =
        query_open(&request.query, call) && open_bouts(&request) && answer(&request);
    for (size_t v = 0; request.bouts != NULL && v < request.query.versions.count; v++)
        bout_close(request.bouts[v]);
    return query_close(&request.query, answered);
}

static const Flag FLAGS[] = {
    {.name = "alternate", .help = "Swap the two roles each round"},
    {.name = "rounds", .value = "N", .help = "Stop after so many rounds"},
    {.name = "until",
     .value = "EXPRESSION",
     .help = "Stop after a round that leaves this true",
     .if_twice = "Join them with \"or\""},
    QUERY_FLAGS,
};

const Command fight_command = {
    .name = "fight",
    .usage = "RULES ORDER [FACT=VALUE...]",
    .summary = "Give the exact chances of a fight to the finish",
    .description =
        "Repeats an order between the same two units, a turn a round, and gives the chance of each "
        "ending, the mean number of rounds and the losses to expect. It ends when a unit has no "
        "strength left, the order is no longer legal, or the rule set says that it is over.\n"
        "A unit's attributes say how it starts. Other facts hold in every round.",
    .examples = "umpire fight club.xml attack unit.size=3 target.size=5\n"
                "umpire fight club.xml attack --alternate --until \"unit.size is 1\"\n"
                "umpire fight club.xml attack --by unit.size,target.size --chart fight.svg\n"
                "umpire fight club.xml attack --against house.xml -o post.md",
    .least_arguments = 2,
    .most_arguments = ANY_NUMBER,
    .missing = "a rule set and one of its orders, which \"umpire rules\" lists",
    .shared = TAKES_OPTION | TAKES_FRAGMENT | TAKES_COLOR | TAKES_OUTPUT,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
