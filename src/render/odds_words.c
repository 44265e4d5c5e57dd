/* The names and figures that every form of the odds has in common. */
#include "odds/situation.h"
#include "render/odds.h"
#include "write/chance.h"

#include <string.h>

const char *odds_alignments(size_t left, size_t right, Arena *arena)
{
    char *alignments = ARENA_NEW(arena, char, left + right + 1);
    memset(alignments, 'r', left + right);
    return memset(alignments, 'l', left);
}

const char *odds_fact_name(const Plan *plan, Slot input, Arena *arena)
{
    return input_label(&plan->inputs[input], arena);
}

const char *odds_fact_value(const Plan *plan, Slot input, Value value, Arena *arena)
{
    return type_show(plan->inputs[input].attribute->type, value, arena);
}

const char *odds_result_value(const Result *result, Value value, Arena *arena)
{
    return value == VALUE_UNKNOWN ? "unknown" : type_show(result->type, value, arena);
}

const char *odds_value_name(const Result *result, Value value, Arena *arena)
{
    if (value == VALUE_NONE)
        return result->roll != NOT_FOUND ? "not rolled" : "none";
    return name_spoken(arena, odds_result_value(result, value, arena));
}

const char *odds_choice_text(const Odds *odds, size_t result, Arena *arena)
{
    static const char *const ways[] = {
        [PLAYED_BEST] = "and plays for the best worth",
        [PLAYED_USUAL] = "as the rule set says is usual",
        [PLAYED_FIRST] = "and takes the first allowed, since nothing with a worth hangs on it"};
    const OrderType *order = odds->question.plan->order;
    if (order->results[result].kind != RESULT_CHOICE)
        return "";
    const ChoiceWorking *working = &odds->choices[result];
    const char *who = value_is_plain(working->chooser)
                          ? name_spoken(arena, order->roles[working->chooser].heading.id)
                          : "player";
    return arena_format(arena, "the %s chooses, %s", who, ways[working->how]);
}

const char *odds_measure_text(const Quantity *measure, mpq_srcptr number, Arena *arena)
{
    if (number == NULL)
        return "?";
    return measure_is_mean(measure) ? mean_text(number, arena) : chance_percent(number, arena);
}

static const char *share_text(mpq_srcptr share, Arena *arena)
{
    const char *fraction = chance_fraction(share, SHORT_FRACTION, arena);
    return strchr(fraction, '/') != NULL ? fraction : chance_percent(share, arena);
}

const char *odds_legal_text(Extent legal, Arena *arena)
{
    if (legal.low == NULL)
        return "not legal on every throw";
    if (mpq_equal(legal.low, legal.high))
        return arena_format(arena, "legal on %s of throws", share_text(legal.low, arena));
    return arena_format(arena, "legal on %s to %s of throws", share_text(legal.low, arena),
                        share_text(legal.high, arena));
}
