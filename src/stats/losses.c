/* Strength, by unit, side and turn, and the states that a side's losses bring on. */
#include "stats/counting.h"

#include <string.h>

static const State *state_of(const GameCount *game_count)
{
    return replay_judge(game_count->replay)->state;
}

static void move_strength(Strength *strength, int64_t gained, bool arrives, int64_t lost)
{
    strength->known = true;
    strength->start += arrives ? gained : 0;
    strength->now += gained;
    strength->lost += lost;
}

void losses_follow_unit(GameCount *game_count, Owner *unit, bool is_loss)
{
    UnitStats *counted = game_count_unit(game_count, unit);
    if (counted == NULL || state_of(game_count)->rules->strength == NOT_FOUND)
        return;
    const ValueSet set =
        unit_values_of(replay_judge(game_count->replay), unit, &game_count->scratch).strength;
    const bool exact = value_is_plain(set_only(set));
    Strength *strength = &counted->strength;
    strength->uncertain = !exact;
    /* Of several strengths that it might have, the greatest claims least. */
    if (!exact && (!strength->known || set.unknown || set.mask == 0 || set.high >= strength->now))
        return;
    SideStats *side = game_count_side(game_count, unit->side);
    const bool arrives = !strength->known;
    const int64_t gained = set.high - strength->now;
    const int64_t lost = is_loss && gained < 0 ? -gained : 0;
    move_strength(strength, gained, arrives, lost);
    move_strength(&side->strength, gained, arrives, lost);
    if (lost > 0 && game_count->turn > 0)
        stats_turn(game_count->stats, side, game_count->turn)->lost += lost;
}

static bool is_breaking(const Attribute *attribute)
{
    return attribute->type->kind == TYPE_YES_NO && attribute->default_kind == DEFAULT_DERIVED;
}

static const ValueSet *side_attributes(GameCount *game_count, Owner *side)
{
    return unit_values_of(replay_judge(game_count->replay), side, &game_count->scratch)
        .attributes[OWNER_SIDE];
}

void losses_follow_sides(GameCount *game_count)
{
    const State *state = state_of(game_count);
    const Attributes *attributes = &state->rules->attributes[OWNER_SIDE];
    for (size_t a = 0; a < attributes->count; a++) {
        for (size_t s = 0; is_breaking(&attributes->items[a]) && s < state->side_count; s++) {
            Breaking *breaking =
                stats_breaking(game_count->stats, game_count_side(game_count, state->sides[s]),
                               attributes->items[a].heading.id);
            if (breaking->reached == 0 &&
                set_only(side_attributes(game_count, state->sides[s])[a]) == 1) {
                breaking->reached = 1;
                breaking->turn = game_count->turn;
            }
        }
    }
}

void losses_close_turn(GameCount *game_count)
{
    for (size_t s = 0; s < game_count->stats->sides.count; s++) {
        SideStats *side = stats_side_at(game_count->stats, s);
        if (side->strength.known)
            stats_turn(game_count->stats, side, game_count->turn)->strength = side->strength.now;
    }
}

/* Would the side be in that state, were its total so much? */
static bool holds_at(GameCount *game_count, const Owner *side, size_t flag, size_t total,
                     Value value)
{
    const State *state = state_of(game_count);
    const size_t count = state->rules->attributes[OWNER_SIDE].count;
    Owner twin = *side;
    twin.attributes = arena_new(&game_count->scratch, count, sizeof *twin.attributes);
    memcpy(twin.attributes, side->attributes, count * sizeof *twin.attributes);
    memset(&twin.attributes[flag], 0, sizeof *twin.attributes);
    state_set(state, &twin.attributes[total], set_of(value), ORIGIN_STATED, side->line);
    return set_only(side_attributes(game_count, &twin)[flag]) == 1;
}

/* The rule set's own expression is asked, so that the line is where the rules put it. */
static void find_limit(GameCount *game_count, Owner *side, size_t flag, size_t total)
{
    SideStats *counted = game_count_side(game_count, side);
    if (!counted->strength.known || counted->strength.start > VALUE_LIMIT ||
        side_attributes(game_count, side)[total].high != counted->strength.now)
        return;
    Value low = 0;
    Value high = (Value)counted->strength.start;
    if (!holds_at(game_count, side, flag, total, low) ||
        holds_at(game_count, side, flag, total, high))
        return;
    while (high - low > 1) {
        const Value middle = low + (high - low) / 2;
        *(holds_at(game_count, side, flag, total, middle) ? &low : &high) = middle;
    }
    const Attribute *attribute = &state_of(game_count)->rules->attributes[OWNER_SIDE].items[flag];
    Breaking *breaking = stats_breaking(game_count->stats, counted, attribute->heading.id);
    breaking->has_limit = true;
    breaking->limit = low;
}

void losses_close_game(GameCount *game_count)
{
    const State *state = state_of(game_count);
    losses_follow_sides(game_count);
    if (game_count->turn > 0)
        losses_close_turn(game_count);
    const Attributes *attributes = &state->rules->attributes[OWNER_SIDE];
    for (size_t s = 0; s < state->side_count; s++)
        for (size_t flag = 0; flag < attributes->count; flag++)
            for (size_t total = 0; total < attributes->count; total++)
                if (is_breaking(&attributes->items[flag]) &&
                    attributes->items[total].total != NOT_FOUND &&
                    !attributes->items[total].at_start)
                    find_limit(game_count, state->sides[s], flag, total);
    for (size_t s = 0; s < game_count->stats->sides.count; s++) {
        SideStats *side = stats_side_at(game_count->stats, s);
        side->games = 1;
        for (size_t u = 0; u < side->units.count; u++)
            side->strength.uncertain |= ((UnitStats *)side->units.items[u])->strength.uncertain;
    }
}
