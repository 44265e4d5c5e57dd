/* <outcome>: the writer's word on who won. It is taken on trust. */
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"

static bool means_nobody(const char *word)
{
    return name_equal(word, "none") || name_equal(word, "draw") || name_equal(word, "neither") ||
           name_equal(word, "nobody");
}

void outcome_read(Replay *replay, const XmlTag *tag)
{
    State *state = replay->state;
    if (state->outcome_line != 0) {
        field_refuse(&replay->findings, "format", tag, NULL, "the game already has an outcome, ");
        diagnostics_cite(&replay->findings, CITED_AT_LINE, state->outcome_line);
        return;
    }
    const char *name = field_text(tag, "winner");
    const Owner *winner = name != NULL ? state_find(state, OWNER_SIDE, name) : NULL;
    if (winner == NULL && name != NULL && !means_nobody(name)) {
        winner = roster_side_of(replay, tag, "winner");
        if (winner == NULL)
            return;
    }
    state->outcome_line = tag->position.line;
    state->winner = winner != NULL ? winner->number : VALUE_NONE;
}

void outcome_warn_of_later_play(Replay *replay, const XmlTag *tag)
{
    if (replay->state->outcome_line == 0 || replay->went_on)
        return;
    replay->went_on = true;
    diagnostics_add(&replay->findings, SEVERITY_WARNING, "outcome", tag->position,
                    "play goes on here, but the game's outcome was given ");
    diagnostics_cite(&replay->findings, CITED_AT_LINE, replay->state->outcome_line);
}
