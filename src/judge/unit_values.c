/* A unit on its own, outside any order. */
#include "judge/explain/illegal.h"
#include "judge/participants.h"

static void list_beliefs(const State *state, const Owner *owner, ValueSet *sets)
{
    for (size_t i = 0; i < state->rules->attributes[owner->kind].count; i++)
        sets[i] = state_belief(state, owner, i).likely;
}

static void find_breach(const Fit *fit, UnitValues *values)
{
    for (size_t s = 0; s < fit->plan->first_consequence && values->broken == NULL; s++) {
        if (fit->found.seen[s] != SEEN_FAIL)
            continue;
        const Step *step = &fit->plan->steps[s];
        values->broken = &fit->plan->order->requires[step->index];
        values->complaint = explain_requirement(fit, step, 0);
    }
}

UnitValues unit_values_of(const Judge *judge, Owner *owner, Arena *arena)
{
    const State *state = judge->state;
    const Rules *rules = state->rules;
    Owner *unit = owner;
    if (owner->kind == OWNER_SIDE) {
        unit = state_nameless(state, OWNER_UNIT, "the unit", arena);
        unit->side = owner;
    }
    Party party = {&unit, 1};
    Participants participants = {.parties = &party, .side = unit->side};
    participants_believe(&(Judging){.judge = judge,
                                    .state = judge->state,
                                    .order = &rules->lone_unit,
                                    .participants = &participants,
                                    .assume_nothing = state->assume_nothing,
                                    .arena = arena});
    UnitValues values = {0};
    for (size_t kind = 0; kind < OWNER_KIND_COUNT; kind++)
        values.attributes[kind] = ARENA_NEW(arena, ValueSet, rules->attributes[kind].count + 1);
    list_beliefs(state, unit, values.attributes[OWNER_UNIT]);
    list_beliefs(state, unit->side ? unit->side : state_nameless(state, OWNER_SIDE, "", arena),
                 values.attributes[OWNER_SIDE]);
    list_beliefs(state, state->turn, values.attributes[OWNER_TURN]);

    Fit fit = fit_open(state, &participants, NULL, arena);
    fit_find_legal(&fit);
    if (fit.found.gave_up)
        return values;
    const Marginals marginals = exploration_marginals(&fit.found, NULL, arena);
    for (size_t i = 0; i < participants.plan->input_count; i++) {
        const Input *input = &participants.plan->inputs[i];
        if (input->kind != REFERENCE_ATTRIBUTE)
            continue;
        const Owner *whose = participants.owners[input->owner];
        if (whose != NULL && (whose == unit || whose == unit->side || whose == state->turn))
            values.attributes[whose->kind][input->index] = fit_input(&fit, marginals, i);
    }
    if (rules->strength != NOT_FOUND)
        values.strength = marginals_get(marginals, participants.plan->lets[rules->strength]);
    ValueSet *chits = ARENA_NEW(arena, ValueSet, rules->deck_count + 1);
    for (size_t i = 0; i < rules->deck_count; i++)
        if (rules->decks[i].per_unit)
            chits[i] = marginals_get(marginals, participants.plan->lets[rules->decks[i].chits]);
    values.chits = chits;
    find_breach(&fit, &values);
    return values;
}
