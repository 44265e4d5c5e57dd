#include "judge/obstacle.h"

#include "judge/doubt.h"
#include "judge/out_of_play.h"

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
