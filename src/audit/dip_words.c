/* A dip in words and figures. */
#include "audit/dips.h"
#include "base/memory.h"
#include "rules/harm.h"

enum { LONGEST_FRACTION = 9 };

/* Each point of an input stands for the values up to the next. */
static Value value_at(const DipSearch *search, size_t place, bool is_last_of_run)
{
    const size_t point = search->places[place];
    return is_last_of_run && search->number->kind == FEATURE_INPUT
               ? search->points.items[point + 1] - 1
               : search->points.items[point];
}

static const Value *situation_on_line(const DipSearch *search, const Value *example, Value value)
{
    Space *space = search->survey->space;
    Diagram set =
        diagram_within(space->diagrams, search->survey->searched, where_number_is(search, value));
    for (Slot i = 0; i < space->plan->input_count; i++)
        if (search->held[i])
            set = diagram_within(space->diagrams, set,
                                 diagram_range(space->diagrams, i, example[i], example[i]));
    return set != NOWHERE ? diagram_lowest(space->diagrams, set, &space->arena) : NULL;
}

/* NULL if it is too long to be read, or to be found. */
static const char *fraction_at(const DipSearch *search, const Value *situation, size_t bar)
{
    Arena *arena = &search->survey->space->arena;
    const Distribution *chances =
        situation != NULL ? survey_exactly(search->survey, situation, arena) : NULL;
    if (chances == NULL)
        return NULL;
    size_t worst = bar;
    while (has_worse(search, worst))
        worst++;
    mpq_t sum;
    mpq_init(sum);
    for (size_t i = 0; i < chances->count; i++) {
        const size_t place = values_place(search->values, chances->items[i].values[0]);
        if (place != NOT_FOUND && search->bar_of[place] >= bar && search->bar_of[place] <= worst)
            mpq_add(sum, sum, chances->items[i].chance);
    }
    const char *text = fraction_text(sum, arena);
    mpq_clear(sum);
    return strlen(text) <= LONGEST_FRACTION ? text : NULL;
}

static bool are_apart(double a, double b, double by)
{
    return a - b > by || b - a > by;
}

static int digits_to_tell_apart(const double percentages[3])
{
    static const double steps[] = {0.2, 0.02, 0.002, 0.0002};
    size_t i = 0;
    while (i < COUNT_OF(steps) && !(are_apart(percentages[0], percentages[1], steps[i]) &&
                                    are_apart(percentages[1], percentages[2], steps[i])))
        i++;
    return 1 + (int)i;
}

/* Fractions with large terms are hard to compare, so those have a percentage too. */
void text_add_turn(Text *text, const DipSearch *search, Turn turn, const Value *example)
{
    Auditor *auditor = search->auditor;
    const Effort task = auditor->space->effort;
    auditor_open_purse(auditor, PURSE_WORDS);
    double chances[3];
    const char *fractions[3];
    Value values[3];
    bool are_plain = true;
    bool have_fractions = true;
    for (size_t i = 0; i < 3; i++) {
        values[i] = value_at(search, turn.places[i], i == 0);
        chances[i] = 100 * chance_at(search, turn.places[i], turn.bar);
        fractions[i] = fraction_at(search, situation_on_line(search, example, values[i]), turn.bar);
        have_fractions = have_fractions && fractions[i] != NULL;
        are_plain = are_plain && have_fractions && strlen(fractions[i]) <= strlen("5/6");
    }
    auditor_close_purse(auditor, PURSE_WORDS);
    auditor->space->effort = task;
    const int digits = digits_to_tell_apart(chances);
    for (size_t i = 0; i < 3; i++) {
        text_list_separator(text, i, 3, " and ");
        if (have_fractions)
            text_add(text, fractions[i]);
        if (!are_plain)
            text_format(text, have_fractions ? " (%.*f%%)" : "%.*f%%", digits, chances[i]);
        text_format(text,
                    search->number->kind == FEATURE_NET && values[i] > 0 ? " at +%d" : " at %d",
                    values[i]);
    }
}

void text_add_bar(Text *text, const DipSearch *search, size_t index)
{
    Arena *arena = text->arena;
    const Result *result = search->result;
    const Bar *bar = &search->bars[index];
    const Role *roles = search->auditor->plan->order->roles;
    const Outcome *outcome = result_outcome(result, bar->value);
    const char *name = name_spoken(arena, result->heading.id);
    if (outcome == NULL || outcome->harms == NOT_FOUND) {
        text_format(text, "\"%s\" is %d or %s", name, bar->value, bar->value > 0 ? "more" : "less");
        return;
    }
    const size_t role = result->about != NOT_FOUND ? result->about : bar->victim;
    if (outcome->heading.text != NULL)
        text_format(text, "the %s is %s", name_spoken(arena, roles[role].heading.id),
                    outcome->heading.text);
    else
        text_format(text, "\"%s\" is \"%s\"", name, type_show(result->type, bar->value, arena));
    size_t sharing = 0;
    for (size_t i = 0; i < search->values.count; i++)
        sharing += search->bar_of[i] == index;
    if (has_worse(search, index) || sharing > 1)
        text_add(text, bar->weight < 0 ? " or better" : " or worse");
}
