/* umpire odds: exact chances for one situation, or a table of them. */
#include "render/odds.h"
#include "base/memory.h"
#include "cli/question.h"
#include "rules/load/load.h"

typedef struct {
    Call *call;
    Diagnostics problems;
    ChanceCache *cache;
    Situation situation;
    Slots by;
    Quantity measure;
} OddsRequest;

static bool read_question(OddsRequest *request, const Rules *rules, Planner *planner)
{
    const Call *call = request->call;
    Variant variant;
    if (!variant_read(&variant, rules, call->overrides.options, call->overrides.option_count,
                      &request->problems))
        return false;
    const OrderType *order = variant_order(&variant, call->arguments[1], &request->problems);
    if (order == NULL)
        return false;
    const Plan *plan =
        situation_plan(planner, order, call->arguments + 2, call->argument_count - 2, call->arena);
    request->situation = situation_new(&variant, plan, call->arena);

    if (!question_read(call, &request->situation, &request->by, &request->problems))
        return false;
    const char *results = question_list(call, "result");
    if (results != NULL && !measure_read(&request->measure, order, results, &request->problems))
        return false;

    situation_make_legal(&request->situation, call->arena);
    if (!request->situation.plan->too_large)
        givens_list_wide(request->situation.plan, request->situation.givens, call->arena);
    return true;
}

static const char *describe(const OddsRequest *request)
{
    return question_describe(&request->situation, request->by, request->call->arena);
}

static bool draw(OddsRequest *request, const OddsTable *table)
{
    const Chart chart = odds_table_chart(table, describe(request), request->call->arena);
    return question_draw(request->call, &chart, &request->problems);
}

static bool has_values(const Quantity *measure)
{
    for (size_t i = 0; i < measure->count; i++)
        if (!set_is_empty(measure->sets[i]))
            return true;
    return false;
}

static bool answer(OddsRequest *request)
{
    const Call *call = request->call;
    const bool json = call->json;
    const bool text = call_flag(call, "format") == NULL || call_flag_is(call, "format", "text");
    /* Every result of one case, as against a table of some results over many. */
    const bool whole = json || (text && request->by.count == 0 && !has_values(&request->measure));
    const char *chart = call_flag(call, "chart");
    const OddsQuestion question = {.plan = request->situation.plan,
                                   .givens = request->situation.givens,
                                   .together = request->measure.results,
                                   .together_count = request->measure.count,
                                   /* Scripts may read any result from the JSON. */
                                   .only_together = !json && request->measure.count > 0};
    Odds *odds = whole ? odds_work_out(request->cache, &question, &request->problems) : NULL;
    if (whole && (odds == NULL ||
                  (json && !odds_align(request->cache, odds, request->by, &request->problems))))
        return false;
    const OddsTable *table = NULL;
    if (!whole || chart != NULL) {
        table = odds_tabulate(request->cache, &question, request->by, request->measure,
                              &request->problems);
        if (table == NULL || (chart != NULL && !draw(request, table)))
            return false;
    }
    if (text)
        writer_wrap(call->out, STYLE_PLAIN, describe(request), 0, 2);
    if (json)
        odds_json(call->out, odds);
    else if (whole)
        odds_write(call->out, odds, call->arena);
    else if (text)
        odds_table_write(call->out, table, call->arena);
    else if (call_flag_is(call, "format", "csv"))
        odds_table_csv(call->out, table, call->arena);
    else
        odds_table_markdown(call->out, table, call->arena);
    return true;
}

static Status run(Call *call)
{
    OddsRequest request = {.call = call, .problems = {.arena = call->arena}};
    Rules *rules = rules_load(call->arguments[0], NULL, (Position){0}, &request.problems);
    if (rules == NULL)
        return call_fail(call, &request.problems);
    request.problems = (Diagnostics){.arena = call->arena};
    Planner *planner = planner_new(rules);
    request.cache = chance_cache_new();
    const bool answered = read_question(&request, rules, planner) && answer(&request);
    chance_cache_free(request.cache);
    planner_free(planner);
    rules_free(rules);
    return answered ? STATUS_FINE : call_fail(call, &request.problems);
}

static const Flag FLAGS[] = {
    {.name = "by",
     .value = "FACT[,FACT]",
     .help = "Make a table over the values of these facts",
     .repeats = true},
    {.name = "result",
     .value = "NAME[=VALUE],...",
     .help = "What to show or draw; several are taken together",
     .repeats = true},
    {.name = "chart", .value = "FILE", .help = "Also draw it, as .svg, .png or .txt"},
    {.name = "format", .value = "text|json|markdown|csv", .help = "How to print it"},
};

const Command odds_command = {
    .name = "odds",
    .usage = "RULES ORDER [FACT=VALUE...]",
    .summary = "Give the exact chances of an order",
    .description =
        "Gives the chance of every result, with the modifiers that apply and the scores needed. "
        "Facts are written as in a report, and the rest keep their defaults. A value may be a "
        "range such as 1-3, or ? for any.",
    .examples = "umpire odds club.xml attack unit.size=3\n"
                "umpire odds club.xml attack --by unit.size,target.size --chart odds.svg",
    .least_arguments = 2,
    .most_arguments = ANY_NUMBER,
    .missing = "a rule set and one of its orders, which \"umpire rules\" lists",
    .shared = TAKES_OPTION | TAKES_COLOR | TAKES_OUTPUT,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
