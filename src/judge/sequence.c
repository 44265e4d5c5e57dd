#include "judge/sequence.h"

#include "judge/wording.h"

Sequence sequence_new(State *state)
{
    return (Sequence){.state = state};
}

static bool in_halves(const Sequence *sequence, size_t phase)
{
    return sequence->state->rules->phases[phase].in_halves;
}

/* Would that half and phase come before the last order's? */
static bool goes_back(const Sequence *sequence, Half half, size_t phase)
{
    if (sequence->line == 0)
        return false;
    if (half != sequence->half && in_halves(sequence, phase) &&
        in_halves(sequence, sequence->phase))
        return half < sequence->half;
    return phase < sequence->phase;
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
static Half half_of(Sequence *sequence, const Owner *side, size_t phase)
{
    const Owner *first = first_side(sequence->state);
    if (side != NULL && first != NULL)
        return side->team == first->team ? HALF_FIRST : HALF_SECOND;
    if (side != NULL && sequence->seen != NULL)
        return side->team == sequence->seen->team ? sequence->seen_in
                                                  : other_half(sequence->seen_in);
    const bool moves_on = goes_back(sequence, sequence->half, phase);
    const Half half = moves_on ? HALF_SECOND : sequence->half;
    if (side != NULL) {
        sequence->seen = side;
        sequence->seen_in = half;
    }
    return half;
}

/* A change of side that the two halves do not explain, but that proves no breach. */
static bool is_excused(const Sequence *sequence, const Owner *side, Half half)
{
    if (side == NULL || sequence->side == NULL || side->team == sequence->side->team ||
        !in_halves(sequence, sequence->phase))
        return false;
    const bool third_side = half == sequence->half;
    return third_side ||
           (first_side(sequence->state) == NULL && sequence->state->full_since == UINT64_MAX);
}

static const char *describe(const Sequence *sequence, size_t phase, const Owner *side,
                            bool with_side, Arena *arena)
{
    const char *name = name_spoken(arena, sequence->state->rules->phases[phase].heading.id);
    if (!with_side)
        return arena_format(arena, "the %s phase", name);
    return arena_format(arena, "the %s phase of %s", name, side ? side->name : "the other side");
}

static void accuse(const Sequence *sequence, JudgedOrder *judged, const Owner *side, Half half,
                   size_t phase)
{
    Arena *arena = judged->findings.arena;
    const bool sides_differ = half != sequence->half && in_halves(sequence, sequence->phase);
    diagnostics_add(&judged->findings, SEVERITY_ERROR, "illegal", judged->element->tag.position,
                    "this order belongs to %s, but the turn had already reached %s, at line %zu",
                    describe(sequence, phase, side, sides_differ, arena),
                    describe(sequence, sequence->phase, sequence->side, sides_differ, arena),
                    sequence->line);
    wording_quote(&sequence->state->rules->phases[sequence->phase].heading, &judged->findings);
}

/* The sequence is tested before the order is judged, when only its plan says what it is. */
static bool may_come_in_either_half(const JudgedOrder *judged)
{
    const OrderType *order =
        judged->participants.plan ? judged->participants.plan->order : judged->order;
    return order != NULL && order->any_half;
}

bool sequence_admit(void *context, JudgedOrder *judged, Value phase_value)
{
    Sequence *sequence = context;
    State *state = sequence->state;
    if (!state->in_turn || phase_value < 0 || (size_t)phase_value >= state->rules->phase_count)
        return true;
    const size_t phase = (size_t)phase_value;
    const bool halved = in_halves(sequence, phase);
    const Owner *side =
        halved && !may_come_in_either_half(judged) ? judged->participants.side : NULL;
    if (side != NULL && side->number < 0)
        side = NULL;
    const Half half = halved ? half_of(sequence, side, phase) : sequence->half;
    const bool excused = is_excused(sequence, side, half);
    const bool legal = excused || !goes_back(sequence, half, phase);
    if (!legal)
        accuse(sequence, judged, side, half, phase);

    if (excused || half != sequence->half) {
        state->half_began = state->now;
        sequence->side = NULL;
    }
    if (side != NULL)
        sequence->side = side;
    sequence->half = half;
    sequence->phase = phase;
    sequence->line = judged->element->tag.position.line;
    return legal;
}
