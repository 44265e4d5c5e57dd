/* Turns, and how far back the record is unbroken. */
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"

#include <string.h>

static void start_afresh(Replay *replay)
{
    State *state = replay->state;
    const size_t count = state->rules->attributes[OWNER_TURN].count;
    if (count > 0)
        memset(state->turn->attributes, 0, count * sizeof(AttributeState));
    state->turn_began = state->now;
    state->half_began = state->now;
    state->sequence = (Sequence){0};
}

/* Other turns, with orders of their own, may lie between the last one and this. */
static bool leaves_gap(const Replay *replay, Claim number)
{
    const State *state = replay->state;
    return number.given && (number.value > state->turn_number + 1 ||
                            (replay->turns.any && number.value < state->turn_number));
}

/* For a turn that has every order. */
static uint64_t unbroken_since(const Replay *replay, Claim number)
{
    const State *state = replay->state;
    const Turns *turns = &replay->turns;
    if (leaves_gap(replay, number))
        return state->now;
    if (state->full_since != UINT64_MAX)
        return state->full_since;
    if (!turns->any)
        return number.given && number.value == 1 && replay->state->last_order == 0 ? 0 : state->now;
    const bool follows_on = turns->full_since != UINT64_MAX &&
                            replay->state->last_order < turns->ended && number.given &&
                            number.value == state->turn_number + 1;
    return follows_on ? turns->full_since : state->now;
}

/* A rule set reads the turn's number by declaring an attribute of that name. */
static void tell_number(State *state)
{
    const Value number = state->turn_number;
    const Attributes *attributes = &state->rules->attributes[OWNER_TURN];
    for (size_t i = 0; i < attributes->count; i++) {
        const Type *type = attributes->items[i].type;
        if (name_equal(attributes->items[i].heading.id, "number") && type->kind == TYPE_NUMBER &&
            number >= type->low && number <= type->high)
            state_set(state, &state->turn->attributes[i], set_of(number), ORIGIN_STATED,
                      state->turn->line);
    }
}

static void warn_of_number(Replay *replay, const XmlTag *tag, Value number)
{
    const State *state = replay->state;
    diagnostics_add(&replay->findings, SEVERITY_WARNING, "turn",
                    xml_attribute_position(tag->position, "number"), "turn %d comes after turn %d",
                    number, state->turn_number);
    diagnostics_note(&replay->findings, "%s",
                     number == state->turn_number
                         ? "they are judged as two turns"
                         : "a jump in the numbers is taken for turns left out, so a mistyped "
                           "number can hide a mistake");
}

void turn_begin(Replay *replay, const XmlTag *tag)
{
    State *state = replay->state;
    Diagnostics *problems = &replay->findings;
    const Claim number = field_number(tag, "number", problems);
    const bool full = field_choice(tag, "record", RECORD_NAMES, replay->heading.full, problems);
    state->full_since = full ? unbroken_since(replay, number) : UINT64_MAX;
    if (leaves_gap(replay, number))
        state->turn_ended = state->turns_skipped = state->now;
    if (number.given && replay->turns.any && number.value <= state->turn_number)
        warn_of_number(replay, tag, number.value);
    state->turn_number = number.given ? number.value : state->turn_number + 1;
    replay->turns.any = true;
    replay->state->assume_nothing =
        field_choice(tag, "assume", ASSUME_NAMES, replay->assume_nothing, problems) ||
        replay->overrides.assume_nothing;
    start_afresh(replay);
    replay->initiative = (Initiative){0};
    state->in_turn = true;
    state->turn->line = tag->position.line;
    tell_number(state);
    stated_set_all(replay, state->turn, stated_read(replay, tag, OWNER_TURN, false), tag);
}

void turn_end(Replay *replay)
{
    State *state = replay->state;
    replay->turns.full_since = state->full_since;
    replay->turns.ended = state->now;
    state->turn_ended = state->now;
    if (!replay->heading.full)
        state->full_since = UINT64_MAX;
    else if (state->full_since == UINT64_MAX)
        state->full_since = state->now;
    replay->state->assume_nothing = replay->assume_nothing;
    start_afresh(replay);
    state->in_turn = false;
}
