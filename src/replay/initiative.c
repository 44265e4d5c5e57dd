/* The dice that decide which side goes first in a turn. */
#include "base/english.h"
#include "replay/replay_parts.h"
#include "xml/tag.h"

/* False if these dice are not one more of two sides' plain throws. */
static bool add_dice(Initiative *initiative, const LooseRoll *roll)
{
    if (roll->side == NULL)
        return false;
    const size_t which = initiative->sides[0] != NULL && initiative->sides[0] != roll->side;
    if (initiative->sides[which] != NULL && initiative->sides[which] != roll->side)
        return false;
    initiative->sides[which] = roll->side;
    for (size_t i = 0; i < roll->dice_count; i++) {
        if (roll->dice[i].low != roll->dice[i].high ||
            initiative->counts[which] == MOST_INITIATIVE_DICE)
            return false;
        initiative->dice[which][initiative->counts[which]++] = roll->dice[i].low;
    }
    return true;
}

static size_t team_count(const State *state)
{
    size_t count = 0;
    for (size_t i = 0; i < state->side_count; i++)
        count += state->sides[i]->team == (Value)i;
    return count;
}

static void decide(Replay *replay, const XmlTag *tag, size_t winner, size_t pair)
{
    State *state = replay->state;
    const Initiative *initiative = &replay->initiative;
    const Owner *side = initiative->sides[winner];
    AttributeState *stored = &state->turn->attributes[state->rules->first_half];
    const Value first = stored->origin == ORIGIN_STATED ? set_only(stored->likely) : VALUE_UNKNOWN;
    if (first < 0) {
        state_set(state, stored, set_of(side->number), ORIGIN_PLAYED, tag->position.line);
    } else if (state->sides[first]->team != side->team) {
        diagnostics_add(&replay->findings, SEVERITY_ERROR, "illegal", tag->position,
                        "%s won the %s by %d to %d, but the turn has %s going first",
                        english_side(side->name, &replay->scratch),
                        name_spoken(&replay->scratch, state->rules->board.initiative),
                        initiative->dice[winner][pair], initiative->dice[1 - winner][pair],
                        english_side(state->sides[first]->name, &replay->scratch));
        diagnostics_note(&replay->findings,
                         "the higher die goes first; the turn stands as it was played");
    }
}

void initiative_roll(Replay *replay, const XmlTag *tag, const LooseRoll *roll)
{
    const State *state = replay->state;
    const char *name = state->rules->board.initiative;
    if (name == NULL || roll->name == NULL || !state->in_turn ||
        state->rules->first_half == NOT_FOUND || !name_equal(roll->name, name))
        return;
    Initiative *initiative = &replay->initiative;
    /* Once a die has been left out as impossible, the rest no longer pair up. */
    initiative->closed =
        initiative->closed || replay->findings.count > 0 || !add_dice(initiative, roll);
    const size_t count = initiative->counts[0];
    if (initiative->closed || count != initiative->counts[1])
        return;
    size_t pair = 0;
    while (pair < count && initiative->dice[0][pair] == initiative->dice[1][pair])
        pair++;
    initiative->closed = pair < count;
    /* Allies who each throw, or a third army, make it more than one die against another. */
    if (pair + 1 == count && state->side_count == 2 && team_count(state) == 2)
        decide(replay, tag, initiative->dice[1][pair] > initiative->dice[0][pair], pair);
}

bool replay_has_initiative_dice(const Replay *replay)
{
    return replay->initiative.sides[0] != NULL || replay->initiative.closed;
}
