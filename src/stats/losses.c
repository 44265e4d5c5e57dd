/* Strength, by unit, side and turn, and the states that a side's losses bring on. */
#include "stats/counting.h"

#include <string.h>

static const State *state_of(const Census *census)
{
    return game_judge(census->game)->state;
}

static void move_strength(Strength *strength, int64_t gained, bool arrives, int64_t lost)
{
    strength->known = true;
    strength->start += arrives ? gained : 0;
    strength->now += gained;
    strength->lost += lost;
}

void losses_follow_unit(Census *census, Owner *unit, bool is_loss)
{
    UnitStats *counted = census_unit(census, unit);
    if (counted == NULL || state_of(census)->rules->strength == NOT_FOUND)
        return;
    const ValueSet set = judge_muster(game_judge(census->game), unit, &census->scratch).strength;
    const bool exact = value_is_plain(set_only(set));
    Strength *strength = &counted->strength;
    strength->uncertain = !exact;
    /* Of several strengths that it might have, the greatest claims least. */
    if (!exact && (!strength->known || set.unknown || set.mask == 0 || set.high >= strength->now))
        return;
    SideStats *side = census_side(census, unit->side);
    const bool arrives = !strength->known;
    const int64_t gained = set.high - strength->now;
    const int64_t lost = is_loss && gained < 0 ? -gained : 0;
    move_strength(strength, gained, arrives, lost);
    move_strength(&side->strength, gained, arrives, lost);
    if (lost > 0 && census->turn > 0)
        stats_turn(census->stats, side, census->turn)->lost += lost;
}

static bool is_breaking(const Attribute *attribute)
{
    return attribute->type->kind == TYPE_YES_NO && attribute->default_kind == DEFAULT_DERIVED;
}

static const ValueSet *side_attributes(Census *census, Owner *side)
{
    return judge_muster(game_judge(census->game), side, &census->scratch).attributes[OWNER_SIDE];
}

void losses_follow_sides(Census *census)
{
    const State *state = state_of(census);
    const Attributes *attributes = &state->rules->attributes[OWNER_SIDE];
    for (size_t a = 0; a < attributes->count; a++) {
        for (size_t s = 0; is_breaking(&attributes->items[a]) && s < state->side_count; s++) {
            Breaking *breaking = stats_breaking(census->stats, census_side(census, state->sides[s]),
                                                attributes->items[a].heading.id);
            if (breaking->reached == 0 &&
                set_only(side_attributes(census, state->sides[s])[a]) == 1) {
                breaking->reached = 1;
                breaking->turn = census->turn;
            }
        }
    }
}

void losses_close_turn(Census *census)
{
    for (size_t s = 0; s < census->stats->sides.count; s++) {
        SideStats *side = stats_side_at(census->stats, s);
        if (side->strength.known)
            stats_turn(census->stats, side, census->turn)->strength = side->strength.now;
    }
}

/* Would the side be in that state, were its total so much? */
static bool holds_at(Census *census, const Owner *side, size_t flag, size_t total, Value value)
{
    const State *state = state_of(census);
    const size_t count = state->rules->attributes[OWNER_SIDE].count;
    Owner twin = *side;
    twin.cells = arena_new(&census->scratch, count, sizeof *twin.cells);
    memcpy(twin.cells, side->cells, count * sizeof *twin.cells);
    memset(&twin.cells[flag], 0, sizeof *twin.cells);
    state_set(state, &twin.cells[total], set_of(value), ORIGIN_STATED, side->line);
    return set_only(side_attributes(census, &twin)[flag]) == 1;
}

/* The rule set's own expression is asked, so that the line is where the rules put it. */
static void find_limit(Census *census, Owner *side, size_t flag, size_t total)
{
    SideStats *counted = census_side(census, side);
    if (!counted->strength.known || counted->strength.start > VALUE_LIMIT ||
        side_attributes(census, side)[total].high != counted->strength.now)
        return;
    Value low = 0;
    Value high = (Value)counted->strength.start;
    if (!holds_at(census, side, flag, total, low) || holds_at(census, side, flag, total, high))
        return;
    while (high - low > 1) {
        const Value middle = low + (high - low) / 2;
        *(holds_at(census, side, flag, total, middle) ? &low : &high) = middle;
    }
    const Attribute *attribute = &state_of(census)->rules->attributes[OWNER_SIDE].items[flag];
    Breaking *breaking = stats_breaking(census->stats, counted, attribute->heading.id);
    breaking->has_limit = true;
    breaking->limit = low;
}

static void find_limits(Census *census, Owner *side)
{
    const Attributes *attributes = &state_of(census)->rules->attributes[OWNER_SIDE];
    for (size_t flag = 0; flag < attributes->count; flag++)
        for (size_t total = 0; total < attributes->count; total++)
            if (is_breaking(&attributes->items[flag]) &&
                attributes->items[total].total != NOT_FOUND && !attributes->items[total].at_start)
                find_limit(census, side, flag, total);
}

void losses_close_game(Census *census)
{
    const State *state = state_of(census);
    losses_follow_sides(census);
    if (census->turn > 0)
        losses_close_turn(census);
    for (size_t s = 0; s < state->side_count; s++)
        find_limits(census, state->sides[s]);
    for (size_t s = 0; s < census->stats->sides.count; s++) {
        SideStats *side = stats_side_at(census->stats, s);
        side->games = 1;
        for (size_t u = 0; u < side->units.count; u++)
            side->strength.uncertain |= ((UnitStats *)side->units.items[u])->strength.uncertain;
    }
}
