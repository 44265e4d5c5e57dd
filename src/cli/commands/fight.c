/* umpire fight: one order repeated between two units until it is settled. */
#include "render/query/fight.h"
#include "base/memory.h"
#include "cli/query.h"

static bool draw(FightQuery *fight, Call *call)
{
    const char *subtitle = fight_query_describe(fight, false);
    const Chart chart = fight_query_is_one_fight(fight)
                            ? endings_chart(fight->fights[0]->items, subtitle, call->arena)
                            : fights_table_chart(fight->table, subtitle, call->arena);
    return query_draw(&fight->query, call, &chart);
}

static void tell(const FightQuery *fight, Call *call, OutputForm form)
{
    const char *description = fight_query_describe(fight, form_is_post(form));
    Article article = query_article(call, form, "A fight to the finish", description);
    fight_query_tell(fight, &article, query_medium(form));
    post_write(call, &article, form);
}

static bool answer(FightQuery *fight, Call *call)
{
    const Query *query = &fight->query;
    const OutputForm form = post_form(call, FORM_TEXT);
    if (!fight_query_solve(fight) || (call_flag(call, "chart") != NULL && !draw(fight, call)))
        return false;
    if (form == FORM_CSV)
        chance_table_csv(call->out, fight->table, call->arena);
    else if (form != FORM_JSON)
        tell(fight, call, form);
    for (size_t v = 0; v < query->versions.count && form == FORM_JSON; v++)
        if (fight->fights[v] != NULL)
            fights_json(call->out, fight->fights[v], query_version_name(query, v));
    return true;
}

static Status run(Call *call)
{
    int rounds = 0;
    if (!call_number(call, "rounds", 1, MOST_FIGHT_ROUNDS, &rounds))
        return STATUS_TROUBLE;
    FightQuery fight = {.limits = {.alternate = call_flag(call, "alternate") != NULL,
                                   .rounds = (size_t)rounds,
                                   .until = call_flag(call, "until")}};
    const bool answered = query_open(&fight.query, call) && answer(&fight, call);
    fight_query_close(&fight);
    return query_close(&fight.query, call, answered);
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
