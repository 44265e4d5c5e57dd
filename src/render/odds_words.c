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

const char *odds_choice_text(const Odds *odds, size_t result, Arena *arena)
{
    const OrderType *order = odds->question.plan->order;
    if (order->results[result].kind != RESULT_CHOICE)
        return "";
    const ChoiceWorking *working = &odds->choices[result];
    const char *who = value_is_plain(working->chooser)
                          ? name_spoken(arena, order->roles[working->chooser].heading.id)
                          : "player";
    return arena_format(arena, "the %s chooses %s", who, played_words(working->how));
}

const char *odds_measure_text(const Quantity *measure, mpq_srcptr number, Arena *arena)
{
    if (number == NULL)
        return "?";
    return quantity_is_mean(measure) ? mean_text(number, arena) : chance_percent(number, arena);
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

void setting_add(Text *text, XmlAttribute setting, bool spoken)
{
    text_separate(text, ", ");
    const char *name = fact_spoken(setting.name, text->arena);
    const char *value = setting.value;
    if (!spoken)
        text_format(text, "%s=%s", setting.name, value);
    else if (name_equal(value, "yes"))
        text_add(text, name);
    else if (name_equal(value, "no"))
        text_format(text, strchr(setting.name, '.') != NULL ? "%s: no" : "no %s", name);
    else
        text_format(text, "%s %s", name,
                    *value == '?'        ? "unknown"
                    : strchr(value, '_') ? name_spoken(text->arena, value)
                                         : value);
}

const char *settings_text(const XmlAttribute *settings, size_t count, bool spoken, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++)
        setting_add(&text, settings[i], spoken);
    return text_string(&text);
}
