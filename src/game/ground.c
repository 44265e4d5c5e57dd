#include "game/ground.h"

#include <limits.h>

/* `ground` has a bit for each kind. */
static const TerrainRule *next_kind(const State *state, uint32_t ground, size_t *next)
{
    const BoardRules *rules = &state->rules->board;
    for (; ground != 0 && *next < rules->terrain_count; ++*next)
        if ((ground >> *next & 1U) != 0)
            return &rules->terrains[(*next)++];
    return NULL;
}

const TerrainRule *board_next_terrain(const State *state, GridCell cell, size_t *next)
{
    return next_kind(state, board_ground(state->board, cell), next);
}

int board_height(const State *state, GridCell cell)
{
    int height = 0;
    size_t next = 0;
    for (const TerrainRule *rule = NULL; (rule = board_next_terrain(state, cell, &next)) != NULL;)
        height = rule->height > height ? rule->height : height;
    return height;
}

/* Of several kinds, the worst counts. Along a road only the road does, and across one only the
 * rest. */
GroundStep board_step(const State *state, GridCell from, GridCell to)
{
    const BoardRules *rules = &state->rules->board;
    const uint32_t ground = board_ground(state->board, to);
    const uint32_t shared = ground & board_ground(state->board, from);
    const uint32_t counted =
        (shared & rules->roads) != 0 ? shared & rules->roads : ground & ~rules->roads;
    GroundStep step = {.going = GOING_FREE, .limit = INT_MAX};
    size_t next = 0;
    for (const TerrainRule *rule = NULL; (rule = next_kind(state, counted, &next)) != NULL;) {
        step.going = rule->going > step.going ? rule->going : step.going;
        step.cost = rule->cost > step.cost ? rule->cost : step.cost;
        step.limit = rule->limit != 0 && rule->limit < step.limit ? rule->limit : step.limit;
        if (rule->going != GOING_FREE || rule->limit != 0 || rule->cost > rules->open_cost)
            step.hindrance = rule;
    }
    step.cost = step.cost != 0 ? step.cost : rules->open_cost;
    next = 0;
    for (const TerrainRule *rule = NULL; (rule = next_kind(state, shared, &next)) != NULL;)
        step.bonus = rule->bonus > step.bonus ? rule->bonus : step.bonus;
    return step;
}

bool board_bars(const State *state, GridCell cell)
{
    return board_step(state, cell, cell).going == GOING_BARRED;
}
