#include "judge/explain/house.h"

#include "base/text.h"
#include "judge/explain/fix.h"

#include <string.h>

/* Each is a search of its own. */
enum { MOST_TRIES = 24 };

typedef struct {
    const Fit *fit;
    const StandingModifier *standing;
    bool *lifted; /* for each roll: the modifier is taken off it */
    size_t tries;
} Suspicion;

/* Whether the roll was given the modifier without listing it. A listed one has its own amount. */
static bool is_put_on(const Suspicion *suspicion, const StandingModifier *standing, size_t roll)
{
    const OrderType *order = suspicion->fit->plan->order;
    const RollEvidence *evidence = &suspicion->fit->evidence->rolls[roll];
    if (!standing_applies(standing, order, &order->rolls[roll]))
        return false;
    for (size_t i = evidence->own_house_count; i < evidence->house_modifier_count; i++)
        if (evidence->house_modifiers[i].name == standing->modifier.name)
            return true;
    return false;
}

/* What the rolls of that name were given in all: it may have been set for each roll apart. */
static Value amount_on(const Suspicion *suspicion, size_t roll)
{
    const State *state = suspicion->fit->state;
    Value amount = 0;
    for (const StandingModifier *standing = state->standing;
         standing < END_OF(state->standing, state->standing_count); standing++)
        if (name_equal(standing->modifier.name, suspicion->standing->modifier.name) &&
            is_put_on(suspicion, standing, roll))
            modifiers_add(&amount, standing->modifier.value);
    return amount;
}

static bool fits_without(Suspicion *suspicion)
{
    const Fit *fit = suspicion->fit;
    const size_t count = fit->plan->order->roll_count;
    if (suspicion->tries++ >= MOST_TRIES)
        return false;
    Evidence evidence = *fit->evidence;
    evidence.rolls = ARENA_NEW(fit->arena, RollEvidence, count);
    for (size_t r = 0; r < count; r++) {
        evidence.rolls[r] = fit->evidence->rolls[r];
        const Value amount = suspicion->lifted[r] ? amount_on(suspicion, r) : 0;
        modifiers_add(&evidence.rolls[r].house_total, -amount);
        modifiers_add(&evidence.rolls[r].house_unlisted, -amount);
    }
    Fit without = fit_open(fit->state, fit->participants, &evidence, fit->arena);
    without.budget = QUICK_BUDGET;
    fit_evidence(&without);
    return !without.found.gave_up && !without.found.illegal && !without.only_breaches &&
           !without.wrong && !without.slip;
}

/* Lifts it from one roll alone, or else from the last two, the last three and so on: players who
 * mean it for the first rolls of an order leave it off those that follow. */
static bool find_rolls(Suspicion *suspicion)
{
    const size_t count = suspicion->fit->plan->order->roll_count;
    memset(suspicion->lifted, 0, count * sizeof *suspicion->lifted);
    for (size_t r = 0; r < count; r++) {
        suspicion->lifted[r] = amount_on(suspicion, r) != 0;
        if (suspicion->lifted[r] && fits_without(suspicion))
            return true;
        suspicion->lifted[r] = false;
    }
    size_t lifted = 0;
    for (size_t r = count; r-- > 0;) {
        suspicion->lifted[r] = amount_on(suspicion, r) != 0;
        if (suspicion->lifted[r] && ++lifted > 1 && fits_without(suspicion))
            return true;
    }
    return false;
}

static void note_cause(Suspicion *suspicion, Diagnostics *findings)
{
    const OrderType *order = suspicion->fit->plan->order;
    Arena *arena = suspicion->fit->arena;
    const char **names = NULL;
    size_t count = 0;
    for (size_t r = 0; r < order->roll_count; r++)
        if (suspicion->lifted[r] && suspicion->fit->evidence->rolls[r].present)
            *APPEND(arena, names, count) = name_spoken(arena, order->rolls[r].heading.id);
    Text rolls = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&rolls, i, count, " and ");
        text_add(&rolls, names[i]);
    }
    diagnostics_note(findings, "the likely cause is the house modifier %s: the order is right if ",
                     name_spoken(arena, suspicion->standing->modifier.name));
    if (count == 0)
        diagnostics_continue(findings, "that is left off");
    else
        diagnostics_continue(findings, "that is left off the %s roll%s", text_string(&rolls),
                             plural(count));
    diagnostics_note(findings,
                     "a house modifier counts on every roll, unless it is limited to some");
}

void explain_house_modifier(const Fit *fit, JudgedOrder *judged)
{
    const State *state = fit->state;
    if (state->standing_count == 0 || judged->findings.count == 0 ||
        state->faulty_orders >= MOST_ORDERS_WITH_FIXES)
        return;
    Suspicion suspicion = {fit, NULL, ARENA_NEW(fit->arena, bool, fit->plan->order->roll_count + 1),
                           0};
    NameTable tried = {0};
    for (size_t i = 0; i < state->standing_count && suspicion.tries < MOST_TRIES; i++) {
        suspicion.standing = &state->standing[i];
        if (name_table_find(&tried, suspicion.standing->modifier.name) != NOT_FOUND)
            continue;
        name_table_add(&tried, fit->arena, suspicion.standing->modifier.name, i);
        if (find_rolls(&suspicion)) {
            note_cause(&suspicion, &judged->findings);
            return;
        }
    }
}
