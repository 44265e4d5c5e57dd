/* Turns, and how far back the record is unbroken. */
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"

#include <string.h>

static void start_afresh(Game *game)
{
    State *state = game->state;
    const size_t count = state->rules->attributes[OWNER_TURN].count;
    if (count > 0)
        memset(state->turn->cells, 0, count * sizeof(Cell));
    state->turn_began = state->now;
    state->half_began = state->now;
    game->sequence = sequence_new(state);
}

/* Other turns, with orders of their own, may lie between the last one and this. */
static bool leaves_gap(const Game *game, Claim number)
{
    const State *state = game->state;
    return number.given && (number.value > state->turn_number + 1 ||
                            (game->turns.any && number.value < state->turn_number));
}

/* For a turn that has every order. */
static uint64_t unbroken_since(const Game *game, Claim number)
{
    const State *state = game->state;
    const Turns *turns = &game->turns;
    if (leaves_gap(game, number))
        return state->now;
    if (state->full_since != UINT64_MAX)
        return state->full_since;
    if (!turns->any)
        return number.given && number.value == 1 && game->last_order == 0 ? 0 : state->now;
    const bool follows_on = turns->full_since != UINT64_MAX && game->last_order < turns->ended &&
                            number.given && number.value == state->turn_number + 1;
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
            state_set(state, &state->turn->cells[i], set_of(number), ORIGIN_STATED,
                      state->turn->line);
    }
}

static void warn_of_number(Game *game, const XmlTag *tag, Value number)
{
    const State *state = game->state;
    diagnostics_add(&game->findings, SEVERITY_WARNING, "turn",
                    xml_attribute_position(tag->position, "number"), "turn %d comes after turn %d",
                    number, state->turn_number);
    diagnostics_note(&game->findings, "%s",
                     number == state->turn_number
                         ? "they are judged as two turns"
                         : "a jump in the numbers is taken for turns left out, so a mistyped "
                           "number can hide a mistake");
}

void turn_begin(Game *game, const XmlTag *tag)
{
    State *state = game->state;
    Diagnostics *problems = &game->findings;
    const Claim number = field_number(tag, "number", problems);
    const bool full = field_choice(tag, "record", RECORD_NAMES, game->heading.full, problems);
    state->full_since = full ? unbroken_since(game, number) : UINT64_MAX;
    if (leaves_gap(game, number))
        state->turn_ended = state->now;
    if (number.given && game->turns.any && number.value <= state->turn_number)
        warn_of_number(game, tag, number.value);
    state->turn_number = number.given ? number.value : state->turn_number + 1;
    game->turns.any = true;
    game->judge.assume_nothing =
        field_choice(tag, "assume", ASSUME_NAMES, game->assume_nothing, problems) ||
        game->overrides.assume_nothing;
    start_afresh(game);
    game->initiative = (Initiative){0};
    state->in_turn = true;
    state->turn->line = tag->position.line;
    tell_number(state);
    stated_set_all(game, state->turn, stated_read(game, tag, OWNER_TURN, false), tag);
}

void turn_end(Game *game)
{
    State *state = game->state;
    game->turns.full_since = state->full_since;
    game->turns.ended = state->now;
    state->turn_ended = state->now;
    if (!game->heading.full)
        state->full_since = UINT64_MAX;
    else if (state->full_since == UINT64_MAX)
        state->full_since = state->now;
    game->judge.assume_nothing = game->assume_nothing;
    start_afresh(game);
    state->in_turn = false;
}
