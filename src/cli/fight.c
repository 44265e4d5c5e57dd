/* umpire fight: one order repeated between two units until it is settled. */
#include "render/fight.h"
#include "base/memory.h"
#include "cli/post.h"
#include "cli/question.h"
#include "rules/load/load.h"

enum { MOST_ROUNDS = 10000 };

static bool answer(Call *call, Bout *bout, Diagnostics *problems)
{
    Slots by = {0};
    if (!question_read(call, &bout->situation, &by, problems))
        return false;
    situation_make_legal(&bout->situation, call->arena);
    const Fights *fights = fights_work_out(bout, by, problems);
    if (fights == NULL)
        return false;
    const char *situation = question_describe(&bout->situation, fights->by, call->arena);
    const char *title = fights_title(fights, situation, call->arena);
    if (call_flag(call, "chart") != NULL) {
        const Chart chart = fights_chart(fights, title, call->arena);
        if (!question_draw(call, &chart, problems))
            return false;
    }
    const OutputForm form = post_form(call, FORM_TEXT);
    if (form == FORM_JSON) {
        fights_json(call->out, fights);
    } else if (form == FORM_CSV) {
        fights_csv(call->out, fights);
    } else {
        Article article = {.arena = call->arena};
        fights_tell(&article, fights, title);
        post_write(call, &article, form);
    }
    return true;
}

static Status run(Call *call)
{
    int rounds = 0;
    if (!call_number(call, "rounds", 1, MOST_ROUNDS, &rounds))
        return STATUS_TROUBLE;
    const BoutLimits limits = {.alternate = call_flag(call, "alternate") != NULL,
                               .rounds = (size_t)rounds,
                               .until = call_flag(call, "until")};
    Diagnostics problems = {.arena = call->arena};
    Rules *rules = rules_load(call->arguments[0], NULL, (Position){0}, &problems);
    if (rules == NULL)
        return call_fail(call, &problems);
    problems = (Diagnostics){.arena = call->arena};
    Variant variant;
    Bout *bout = NULL;
    if (variant_read(&variant, rules, call->overrides.options, call->overrides.option_count,
                     &problems))
        bout = bout_open(&variant, call->arguments[1], limits, &problems);
    const bool answered = bout != NULL && answer(call, bout, &problems);
    bout_close(bout);
    rules_free(rules);
    return answered ? STATUS_FINE : call_fail(call, &problems);
}

static const Flag FLAGS[] = {
    {.name = "alternate", .help = "Swap the two roles each round"},
    {.name = "rounds", .value = "N", .help = "Stop after so many rounds"},
    {.name = "until",
     .value = "EXPRESSION",
     .help = "Stop after a round that leaves this true",
     .if_twice = "Join them with \"or\""},
    {.name = "by",
     .value = "FACT[,FACT]",
     .help = "Make a table over the values of these facts",
     .repeats = true},
    {.name = "chart", .value = "FILE", .help = "Also draw it, as .svg, .png or .txt"},
    {.name = "format", .value = "text|json|markdown|html|csv", .help = "How to print it"},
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
                "umpire fight club.xml attack --by unit.size,target.size --chart fight.svg",
    .least_arguments = 2,
    .most_arguments = ANY_NUMBER,
    .missing = "a rule set and one of its orders, which \"umpire rules\" lists",
    .shared = TAKES_OPTION | TAKES_FRAGMENT | TAKES_COLOR | TAKES_OUTPUT,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
