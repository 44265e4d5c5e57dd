/* A unit on its own, outside any order. */
#include "judge/explain_illegal.h"
#include "judge/participants.h"

static void list_beliefs(const State *state, const Owner *owner, ValueSet *sets)
{
    for (size_t i = 0; i < state->rules->attributes[owner->kind].count; i++)
        sets[i] = state_belief(state, owner, i).likely;
}

static void find_breach(const Inquiry *inquiry, Muster *muster)
{
    for (size_t s = 0; s < inquiry->plan->first_consequence && muster->broken == NULL; s++) {
        if (inquiry->found.seen[s] != SEEN_FAIL)
            continue;
        const Step *step = &inquiry->plan->steps[s];
        muster->broken = &inquiry->plan->order->requires[step->index];
        muster->complaint = breach_message(inquiry, step, 0);
    }
}

Muster judge_muster(const Judge *judge, Owner *owner, Arena *arena)
{
    const State *state = judge->state;
    const Rules *rules = state->rules;
    Owner *unit = owner;
    if (owner->kind == OWNER_SIDE) {
        unit = state_nameless(state, OWNER_UNIT, "the unit", arena);
        unit->side = owner;
    }
    Party party = {&unit, 1};
    Cast cast = {.parties = &party, .side = unit->side};
    casting_finish(&(Casting){.judge = judge,
                              .order = &rules->muster,
                              .cast = &cast,
                              .assume_nothing = judge->assume_nothing,
                              .arena = arena});
    Muster muster = {0};
    for (size_t kind = 0; kind < OWNER_KIND_COUNT; kind++)
        muster.attributes[kind] = ARENA_NEW(arena, ValueSet, rules->attributes[kind].count + 1);
    list_beliefs(state, unit, muster.attributes[OWNER_UNIT]);
    list_beliefs(state, unit->side ? unit->side : state_nameless(state, OWNER_SIDE, "", arena),
                 muster.attributes[OWNER_SIDE]);
    list_beliefs(state, state->turn, muster.attributes[OWNER_TURN]);

    Inquiry inquiry = inquiry_open(state, &cast, NULL, arena);
    inquiry_find_legal(&inquiry);
    if (inquiry.found.gave_up)
        return muster;
    const Marginals marginals = exploration_marginals(&inquiry.found, NULL, arena);
    for (size_t i = 0; i < cast.plan->input_count; i++) {
        const Input *input = &cast.plan->inputs[i];
        if (input->kind != REFERENCE_ATTRIBUTE)
            continue;
        const Owner *whose = cast.owners[input->owner];
        if (whose != NULL && (whose == unit || whose == unit->side || whose == state->turn))
            muster.attributes[whose->kind][input->index] = inquiry_input(&inquiry, marginals, i);
    }
    if (rules->strength != NOT_FOUND)
        muster.strength = marginals_get(marginals, cast.plan->lets[rules->strength]);
    find_breach(&inquiry, &muster);
    return muster;
}
