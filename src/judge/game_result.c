#include "judge/game_result.h"

typedef struct {
    const Attribute *defeat;
    bool is_in_doubt; /* the report does not show that it has not lost */
} Standing;

static Standing standing_of(const Judge *judge, Owner *side, Arena *scratch)
{
    const Attributes *attributes = &judge->state->rules->attributes[OWNER_SIDE];
    const ValueSet *values = NULL;
    Standing standing = {0};
    for (size_t i = 0; i < attributes->count && standing.defeat == NULL; i++) {
        if (!attributes->items[i].loses)
            continue;
        if (values == NULL)
            values = unit_values_of(judge, side, scratch).attributes[OWNER_SIDE];
        if (set_only(values[i]) == 1)
            standing.defeat = &attributes->items[i];
        standing.is_in_doubt |= !set_is_single(values[i]);
    }
    return standing;
}

const Attribute *side_defeat(const Judge *judge, Owner *side, Arena *scratch)
{
    return standing_of(judge, side, scratch).defeat;
}

GameResult game_result_by_rules(const Judge *judge, Arena *scratch)
{
    const State *state = judge->state;
    const Owner *winner = NULL;
    bool has_enemies = false;
    for (size_t s = 0; s < state->side_count; s++) {
        Owner *side = state->sides[s];
        const Standing standing = standing_of(judge, side, scratch);
        has_enemies |= side->team != state->sides[0]->team;
        if (standing.defeat != NULL)
            continue;
        if (standing.is_in_doubt || (winner != NULL && winner->team != side->team))
            return (GameResult){DECIDED_BY_NOTHING, NULL};
        winner = winner != NULL ? winner : side;
    }
    return has_enemies ? (GameResult){DECIDED_BY_RULES, winner}
                       : (GameResult){DECIDED_BY_NOTHING, NULL};
}

GameResult game_result(const Judge *judge, Arena *scratch)
{
    const State *state = judge->state;
    if (state->outcome_line == 0)
        return game_result_by_rules(judge, scratch);
    return (GameResult){DECIDED_BY_REPORT, state->winner >= 0 ? state->sides[state->winner] : NULL};
}
