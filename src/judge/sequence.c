#include "judge/sequence.h"

#include "judge/wording.h"

static bool in_halves(const State *state, size_t phase)
{
    return state->rules->phases[phase].in_halves;
}

/* Would that half and phase come before the last order's? */
static bool goes_back(const State *state, Half half, size_t phase)
{
    if (state->sequence.line == 0)
        return false;
    if (half != state->sequence.half && in_halves(state, phase) &&
        in_halves(state, state->sequence.phase))
        return half < state->sequence.half;
    return phase < state->sequence.phase;
}

/* NULL if the report does not tell. */
static const Owner *first_side(const State *state)
{
    if (state->rules->first_half == NOT_FOUND)
        return NULL;
    const Value side = set_only(state_belief(state, state->turn, state->rules->first_half).likely);
    return side >= 0 && (size_t)side < state->side_count ? state->sides[side] : NULL;
}

static Half other_half(Half half)
{
    return half == HALF_FIRST ? HALF_SECOND : HALF_FIRST;
}

/* `side` is NULL for an order that may be in either half. It stays in the half in play, unless it
 * can only be the start of the next. */
static Half half_of(State *state, const Owner *side, size_t phase)
{
    const Owner *first = first_side(state);
    if (side != NULL && first != NULL)
        return side->team == first->team ? HALF_FIRST : HALF_SECOND;
    if (side != NULL && state->sequence.seen != NULL)
        return side->team == state->sequence.seen->team ? state->sequence.seen_in
                                                        : other_half(state->sequence.seen_in);
    const bool moves_on = goes_back(state, state->sequence.half, phase);
    const Half half = moves_on ? HALF_SECOND : state->sequence.half;
    if (side != NULL) {
        state->sequence.seen = side;
        state->sequence.seen_in = half;
    }
    return half;
}

/* A change of side that the two halves do not explain, but that proves no breach. */
static bool is_excused(const State *state, const Owner *side, Half half)
{
    if (side == NULL || state->sequence.side == NULL || side->team == state->sequence.side->team ||
        !in_halves(state, state->sequence.phase))
        return false;
    const bool third_side = half == state->sequence.half;
    return third_side || (first_side(state) == NULL && state->full_since == UINT64_MAX);
}

static const char *describe(const State *state, size_t phase, const Owner *side, bool with_side,
                            Arena *arena)
{
    const char *name = name_spoken(arena, state->rules->phases[phase].heading.id);
    if (!with_side)
        return arena_format(arena, "the %s phase", name);
    return arena_format(arena, "the %s phase of %s", name, side ? side->name : "the other side");
}

static void accuse(const State *state, JudgedOrder *judged, const Owner *side, Half half,
                   size_t phase)
{
    Arena *arena = judged->findings.arena;
    const bool sides_differ =
        half != state->sequence.half && in_halves(state, state->sequence.phase);
    diagnostics_add(
        &judged->findings, SEVERITY_ERROR, "illegal", judged->position,
        "this order belongs to %s, but the turn had already reached %s",
        describe(state, phase, side, sides_differ, arena),
        describe(state, state->sequence.phase, state->sequence.side, sides_differ, arena));
    diagnostics_gloss(&judged->findings, ", ", " ");
    diagnostics_cite(&judged->findings, CITED_AT_LINE, state->sequence.line);
    wording_quote(&state->rules->phases[state->sequence.phase].heading, &judged->findings);
}

/* The sequence is tested before the order is judged, when only its plan says what it is. */
static bool may_come_in_either_half(const JudgedOrder *judged)
{
    const OrderType *order =
        judged->participants.plan ? judged->participants.plan->order : judged->order;
    return order != NULL && order->any_half;
}

bool sequence_admit(State *state, JudgedOrder *judged, Value phase_value)
{
    if (!state->in_turn || phase_value < 0 || (size_t)phase_value >= state->rules->phase_count)
        return true;
    const size_t phase = (size_t)phase_value;
    const bool halved = in_halves(state, phase);
    const Owner *side =
        halved && !may_come_in_either_half(judged) ? judged->participants.side : NULL;
    if (side != NULL && side->number < 0)
        side = NULL;
    const Half half = halved ? half_of(state, side, phase) : state->sequence.half;
    const bool excused = is_excused(state, side, half);
    const bool legal = excused || !goes_back(state, half, phase);
    if (!legal)
        accuse(state, judged, side, half, phase);

    if (excused || half != state->sequence.half) {
        state->half_began = state->now;
        state->sequence.side = NULL;
    }
    if (side != NULL)
        state->sequence.side = side;
    state->sequence.half = half;
    state->sequence.phase = phase;
    state->sequence.line = judged->position.line;
    return legal;
}
