#include "judge/out_of_play.h"

#include "judge/board_before.h"
#include "judge/doubt.h"
#include "judge/only_if.h"

/* How far from its value an attribute is tried, in search of one that gives some strength. */
enum { FURTHEST_REVIVAL = 64 };

/* The least change that would give a destroyed unit some strength again. */
typedef struct {
    size_t attribute; /* NOT_FOUND unless the unit is destroyed */
    Value value;
} Revival;

static bool has_strength_with(const Judge *judge, Owner *unit, Revival trial, Arena *arena)
{
    AttributeState *stored = &unit->attributes[trial.attribute];
    const AttributeState kept = *stored;
    state_set(judge->state, stored, set_of(trial.value), ORIGIN_PLAYED, kept.line);
    const ValueSet strength = unit_values_of(judge, unit, arena).strength;
    *stored = kept;
    return !strength.unknown && strength.high > 0;
}

/* One that could never have had any strength, such as a leader who counts for nothing, is not
 * destroyed. */
static Revival revival_of(const Judge *judge, Owner *unit, Arena *arena)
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

bool unit_has_fallen(const Judge *judge, Owner *unit, Arena *arena)
{
    return revival_of(judge, unit, arena).attribute != NOT_FOUND;
}

/* It is somewhere on the board, but nobody has said where. */
static void bring_back(const Judging *judging, Owner *unit)
{
    if (unit->place.where != WHERE_GONE)
        return;
    place_lose(judging->state, unit, (Leeway){0}, judging->position.line);
    place_forget_facing(unit);
}

/* The players went on as if it were alive. Says so in a note to the newest finding. */
static void revive(const Judging *judging, Owner *unit, Revival revival)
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
        diagnostics_note_for_writer(judging->findings,
                                    "if it has come on, give it a move, or a <change> "
                                    "that says where it is");
    } else {
        only_if_add_since(
            judged, state,
            arena_format(judging->arena, "%s had come on to the board since", unit->name),
            place->turn, place->line);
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

/* NULL unless the input is an attribute of a named unit, and more than its default. */
static Owner *unit_with_state(const Fit *fit, size_t input)
{
    const Input *about = &fit->plan->inputs[input];
    if (about->kind != REFERENCE_ATTRIBUTE)
        return NULL;
    Owner *owner = fit->participants->owners[about->owner];
    const bool has_state = owner->attributes[about->index].origin != ORIGIN_DEFAULT &&
                           fit->participants->beliefs[input].origin != ORIGIN_DEFAULT;
    return owner->kind == OWNER_UNIT && owner->id != NULL && has_state ? owner : NULL;
}

static bool is_target(const Judging *judging, const Owner *unit)
{
    const size_t role = order_find_role(judging->order, "target");
    for (size_t i = 0; role != NOT_FOUND && i < judging->participants->parties[role].count; i++)
        if (judging->participants->parties[role].units[i] == unit)
            return true;
    return false;
}

/* False unless the requirement failed because a unit is destroyed. Being shot at revives nobody. */
static bool give_up_losses(const Judging *judging, const Fit *fit, const bool *sources)
{
    bool any = false;
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        Owner *unit = sources[i] ? unit_with_state(fit, i) : NULL;
        if (unit == NULL)
            continue;
        const Revival revival = revival_of(judging->judge, unit, judging->arena);
        if (revival.attribute != fit->plan->inputs[i].index)
            continue;
        if (!is_target(judging, unit))
            revive(judging, unit, revival);
        /* The players' count of their army's losses may differ from ours by this unit. */
        if (unit->side != NULL)
            doubt_totals(fit->state, unit->side);
        any = true;
    }
    return any;
}

/* Then the order itself is at fault, as in a move too far, and not the players' idea of the unit
 * that was given it. */
static bool reads_particulars(const Judging *judging, const Fit *fit, const bool *sources)
{
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        const Owner *unit = sources[i] ? unit_with_state(fit, i) : NULL;
        if ((unit != NULL && is_target(judging, unit)) ||
            (sources[i] && fit->plan->inputs[i].kind == REFERENCE_FACT &&
             fit->participants->beliefs[i].certainty == CERTAINTY_KNOWN))
            return true;
    }
    return false;
}

/* Players do not lose track of what a unit is, or of what it has done this turn. */
static bool is_easily_forgotten(const Attribute *attribute, const Belief *belief)
{
    return attribute->written && attribute->lasts == LASTS_UNTIL_CHANGED &&
           (attribute->default_kind != DEFAULT_VALUE ||
            set_only(belief->likely) != attribute->default_value);
}

/* Of all that the requirement reads, what was set last is only likely from now on. */
static bool give_up_latest(const Fit *fit, bool *sources, bool is_invariant)
{
    const Plan *plan = fit->plan;
    const Belief *beliefs = fit->participants->beliefs;
    size_t latest = 0;
    for (size_t i = 0; i < plan->input_count; i++) {
        sources[i] = sources[i] && unit_with_state(fit, i) != NULL &&
                     (is_invariant || is_easily_forgotten(plan->inputs[i].attribute, &beliefs[i]));
        if (sources[i] && beliefs[i].line > latest)
            latest = beliefs[i].line;
    }
    bool any = false;
    for (size_t i = 0; i < plan->input_count; i++) {
        if (!sources[i] || beliefs[i].line != latest)
            continue;
        const Input *input = &plan->inputs[i];
        AttributeState *stored = &fit->participants->owners[input->owner]->attributes[input->index];
        stored->origin = ORIGIN_INFERRED;
        stored->possible = type_everything(input->attribute->type);
        any = true;
    }
    return any;
}

bool obstacles_give_up(const Judging *judging, const Fit *fit)
{
    const Plan *plan = fit->plan;
    /* Losses come last, so that a unit which has been revived is not then put in doubt. */
    bool *losses = ARENA_NEW(fit->arena, bool, plan->slot_count);
    bool changed = false;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (fit->found.seen[s] != SEEN_FAIL)
            continue;
        const Step *step = &plan->steps[s];
        const bool is_invariant = plan->order->requires[step->index].invariant;
        bool *sources = ARENA_NEW(fit->arena, bool, plan->slot_count);
        fit_mark_sources(fit, step, false, sources);
        for (size_t i = 0; i < plan->input_count; i++)
            losses[i] = losses[i] || sources[i];
        if (is_invariant || !reads_particulars(judging, fit, sources))
            changed |= give_up_latest(fit, sources, is_invariant);
    }
    return give_up_losses(judging, fit, losses) || changed;
}
