#include "judge/out_of_play.h"

#include "judge/board_before.h"
#include "judge/doubt.h"
#include "judge/only_if.h"

/* How far from its value an attribute is tried, in search of one that gives some strength. */
enum { FURTHEST_REVIVAL = 64 };

static bool has_strength_with(const Judge *judge, Owner *unit, Revival trial, Arena *arena)
{
    AttributeState *stored = &unit->attributes[trial.attribute];
    const AttributeState kept = *stored;
    state_set(judge->state, stored, set_of(trial.value), ORIGIN_PLAYED, kept.line);
    const ValueSet strength = unit_values_of(judge, unit, arena).strength;
    *stored = kept;
    return !strength.unknown && strength.high > 0;
}

Revival revival_of(const Judge *judge, Owner *unit, Arena *arena)
{
    const State *state = judge->state;
    const Attributes *attributes = &state->rules->attributes[OWNER_UNIT];
    if (unit->id == NULL || state->rules->strength == NOT_FOUND ||
        set_only(unit_values_of(judge, unit, arena).strength) != 0)
        return (Revival){NOT_FOUND, 0};
    for (Value distance = 1; distance <= FURTHEST_REVIVAL; distance++) {
        for (size_t i = 0; i < attributes->count; i++) {
            const Type *type = attributes->items[i].type;
            const AttributeState *stored = &unit->attributes[i];
            if (stored->origin == ORIGIN_DEFAULT ||
                !attribute_follows_play(&attributes->items[i]) || attributes->items[i].automatic ||
                type_is_reference(type))
                continue;
            const Revival above = {i, stored->likely.high + distance};
            const Revival below = {i, stored->likely.low - distance};
            if (above.value <= type->high && has_strength_with(judge, unit, above, arena))
                return above;
            if (below.value >= type->low && has_strength_with(judge, unit, below, arena))
                return below;
        }
    }
    return (Revival){NOT_FOUND, 0};
}

/* It is somewhere on the board, but nobody has said where. */
static void bring_back(const Judging *judging, Owner *unit)
{
    if (unit->place.where != WHERE_GONE)
        return;
    place_lose(judging->state, unit, (Leeway){0}, judging->position.line);
    place_forget_facing(unit);
}

void revive(const Judging *judging, Owner *unit, Revival revival)
{
    const State *state = judging->state;
    const Attribute *attribute = &state->rules->attributes[OWNER_UNIT].items[revival.attribute];
    const ValueSet value = set_of(revival.value);
    state_set(state, &unit->attributes[revival.attribute], value, ORIGIN_PLAYED,
              judging->position.line);
    bring_back(judging, unit);
    if (attribute->type->kind == TYPE_NUMBER)
        diagnostics_note(judging->findings, "the replay goes on as if %s had %s %d", unit->name,
                         name_spoken(judging->arena, attribute->heading.id), revival.value);
    else
        diagnostics_note(judging->findings, "the replay goes on as if %s were still in play",
                         unit->name);
}

static void accuse(const Judging *judging, const Owner *unit, bool is_target, const char *how,
                   size_t since)
{
    diagnostics_add(judging->findings, SEVERITY_ERROR, "illegal", judging->position, "%s %s since ",
                    unit->name, how);
    diagnostics_cite(judging->findings, CITED_LINE, since);
    diagnostics_continue(judging->findings, ", so it cannot %s", is_target ? "be a target" : "act");
}

static bool check_destroyed(const Judging *judging, JudgedOrder *judged, Owner *unit,
                            Revival revival, bool is_target)
{
    const State *state = judging->state;
    const Rules *rules = state->rules;
    const Belief belief = state_belief(state, unit, revival.attribute);
    const bool is_sure = !set_has(belief.possible, revival.value);
    if (!is_sure && rules->board.present)
        bring_back(judging, unit);
    if (is_target ? rules->tests_targets_strength : rules->tests_actors_strength)
        return true;
    if (unit->side != NULL)
        doubt_totals(state, unit->side);
    if (is_sure) {
        accuse(judging, unit, is_target, "has had no strength left", belief.line);
        if (!is_target)
            revive(judging, unit, revival);
        return false;
    }
    only_if_add(judged, arena_format(judging->arena, "%s had some strength left", unit->name));
    AttributeState *stored = &unit->attributes[revival.attribute];
    state_set(state, stored, set_of(revival.value), ORIGIN_INFERRED, judging->position.line);
    stored->possible = belief.possible;
    return true;
}

/* Rules that say nothing of boards do not say which orders are moves, but moves throw no dice. */
static bool may_come_on(const Judging *judging)
{
    const BoardOrder *rules = judging->board_rules;
    return (rules != NULL && rules->moves) ||
           judging->participants->view->move.to.kind != GOAL_UNSAID ||
           (!judging->state->rules->board.present && judging->order->roll_count == 0);
}

static bool check_off_board(const Judging *judging, JudgedOrder *judged, Owner *unit,
                            bool is_target)
{
    const State *state = judging->state;
    const UnitPlace *place = &unit->place;
    const bool is_sure = place_is_fresh(state, place->moment) && !place->doubtful;
    if (is_sure) {
        accuse(judging, unit, is_target, "has been off the board", place->line);
        diagnostics_note(judging->findings, "if it has come on, give it a move, or a <change> "
                                            "that says where it is");
    } else {
        only_if_add(judged,
                    arena_format(judging->arena, "%s had come on to the board since %s", unit->name,
                                 only_if_when(state, place->turn, place->line, judging->arena)));
    }
    if (!is_sure || !is_target)
        bring_back(judging, unit);
    return !is_sure;
}

/* No order that is left out can bring back a unit that was surely destroyed. */
static void keep_destroyed(const Judging *judging, Owner *unit)
{
    const State *state = judging->state;
    for (size_t i = 0; i < state->rules->attributes[OWNER_UNIT].count; i++) {
        AttributeState *stored = &unit->attributes[i];
        if (state->rules->counts_strength[i] && stored->origin == ORIGIN_PLAYED &&
            stored->moment < state->full_since && set_is_single(stored->possible) &&
            revival_of(judging->judge, unit, judging->arena).attribute == i)
            stored->moment = state->now;
    }
}

bool out_of_play_check(const Judging *judging, JudgedOrder *judged)
{
    const Rules *rules = judging->state->rules;
    const bool rules_test_all = rules->tests_actors_strength && rules->tests_targets_strength;
    bool legal = true;
    for (size_t r = 0; r < judging->order->role_count; r++) {
        const Party *party = &judging->participants->parties[r];
        for (size_t i = 0; i < party->count; i++) {
            Owner *unit = party->units[i];
            if (judging->state->full_since != 0)
                keep_destroyed(judging, unit);
            if (rules_test_all && unit->place.where != WHERE_GONE)
                continue;
            const bool is_target = role_is_target(&judging->order->roles[r]);
            const Revival revival = revival_of(judging->judge, unit, judging->arena);
            if (revival.attribute != NOT_FOUND)
                legal &= check_destroyed(judging, judged, unit, revival, is_target);
            else if (unit->place.sent_off && !(r == 0 && may_come_on(judging)))
                legal &= check_off_board(judging, judged, unit, is_target);
        }
    }
    return legal;
}
