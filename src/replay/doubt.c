#include "replay/doubt.h"

#include "replay/places.h"

/* The reference by which the muster reads one of the unit's own attributes, or NULL. */
static const Reference *own_attribute(const Order *muster, size_t reference)
{
    const Reference *own = &muster->references[reference];
    return own->kind == REFERENCE_ATTRIBUTE && own->path == 0 ? own : NULL;
}

static size_t first_count_in(const Order *muster, const Expr *expr)
{
    for (size_t i = 0; i < expr->operand_count; i++) {
        const size_t count = first_count_in(muster, expr->operands[i]);
        if (count != NOT_FOUND)
            return count;
    }
    const bool is_count = expr->kind == EXPR_INPUT && expr->type->kind == TYPE_NUMBER;
    const Reference *own = is_count ? own_attribute(muster, expr->index) : NULL;
    return own ? own->index : NOT_FOUND;
}

size_t count_behind_default(const Rules *rules, size_t attribute)
{
    if (rules->attributes[OWNER_UNIT].items[attribute].default_kind != DEFAULT_COMPUTED)
        return NOT_FOUND;
    for (size_t i = 0; i < rules->muster.reference_count; i++) {
        const Reference *own = own_attribute(&rules->muster, i);
        if (own != NULL && own->index == attribute && own->fallback != NULL)
            return first_count_in(&rules->muster, own->fallback);
    }
    return NOT_FOUND;
}

bool is_guesswork(const State *state, const Owner *unit, size_t attribute)
{
    if (unit->kind != OWNER_UNIT || unit->cells[attribute].origin != ORIGIN_DEFAULT)
        return false;
    const size_t count = count_behind_default(state->rules, attribute);
    return count != NOT_FOUND && state_belief(state, unit, count).certainty != CERTAINTY_KNOWN;
}

/* When a strength is set outside the rules, the number that it began from may have gone with it. */
static void doubt_source(const State *state, Owner *unit, size_t attribute)
{
    const size_t source = count_behind_default(state->rules, attribute);
    Cell *cell = source != NOT_FOUND ? &unit->cells[source] : NULL;
    if (cell == NULL || cell->origin == ORIGIN_DEFAULT || cell->moment == state->now)
        return;
    cell->origin = ORIGIN_INFERRED;
    cell->possible = type_everything(state->rules->attributes[OWNER_UNIT].items[source].type);
}

void doubt_dependents(const State *state, Owner *owner, size_t attribute, ValueSet set, size_t line)
{
    const Attributes *attributes = &state->rules->attributes[owner->kind];
    if (owner->kind != OWNER_UNIT || attributes->items[attribute].type->kind != TYPE_NUMBER)
        return;
    const Belief was = state_belief(state, owner, attribute);
    const bool differs = set_is_empty(set_intersection(was.likely, set));
    if (differs)
        doubt_source(state, owner, attribute);
    const bool was_guessed = was.origin == ORIGIN_DEFAULT || was.origin == ORIGIN_INFERRED;
    for (size_t i = 0; i < attributes->count; i++) {
        Cell *cell = &owner->cells[i];
        if (cell->origin == ORIGIN_DEFAULT || cell->moment == state->now ||
            count_behind_default(state->rules, i) != attribute)
            continue;
        if (differs || (was_guessed && !set_equal(cell->likely, cell->possible)))
            state_set(state, cell, type_everything(attributes->items[i].type), ORIGIN_INFERRED,
                      line);
    }
}

void doubt_totals(const State *state, Owner *side)
{
    const Attributes *attributes = &state->rules->attributes[OWNER_SIDE];
    for (size_t i = 0; i < attributes->count; i++)
        if (attributes->items[i].total != NOT_FOUND)
            side->cells[i].possible = type_everything(attributes->items[i].type);
}

static void doubt_cell(const State *state, Owner *owner, size_t index, ValueSet likely, size_t line)
{
    const Attribute *attribute = &state->rules->attributes[owner->kind].items[index];
    if (!attribute->written || attribute->lasts == LASTS_ORDER)
        return;
    /* What can only go up, and has, is beyond doubt. */
    if (attribute->changes == CHANGES_UP &&
        set_only(state_belief(state, owner, index).possible) == attribute->type->high)
        return;
    state_set(state, &owner->cells[index], likely, ORIGIN_INFERRED, line);
    owner->cells[index].possible = type_everything(attribute->type);
}

static void doubt_owner(const State *state, Owner *owner, const Muster *muster, size_t line)
{
    for (size_t i = 0; i < state->rules->attributes[owner->kind].count; i++)
        doubt_cell(state, owner, i, muster->attributes[owner->kind][i], line);
}

static bool has_part(const Cast *cast, const Owner *unit)
{
    for (size_t r = 0; r < cast->party_count; r++)
        for (size_t i = 0; i < cast->parties[r].count; i++)
            if (cast->parties[r].units[i] == unit)
                return true;
    return false;
}

static bool could_be_meant(const Cast *cast, const Owner *vague, const Owner *listed)
{
    if (vague->id != NULL)
        return vague == listed;
    const bool sides_known = vague->side != NULL && vague->side->id != NULL && listed->side != NULL;
    return !(sides_known && vague->side->team != listed->side->team) && !has_part(cast, listed);
}

static bool is_summed(const Rules *rules, size_t attribute)
{
    for (size_t i = 0; i < rules->attributes[OWNER_SIDE].count; i++)
        if (rules->attributes[OWNER_SIDE].items[i].total == attribute)
            return true;
    return false;
}

/* An excerpt doubts most things anyway. */
static bool is_followed_on_roster(const State *state, OwnerKind kind, const Attribute *attribute)
{
    return (kind == OWNER_UNIT ? state->unit_count : state->side_count) > 0 && attribute->written &&
           (state->full_since != UINT64_MAX || attribute->changes == CHANGES_BETWEEN_TURNS);
}

void doubt_places(const State *state, const Cast *cast, const Owner *stranger)
{
    for (size_t i = 0; state->board != NULL && i < state->unit_count; i++)
        if (could_be_meant(cast, stranger, state->units[i]))
            place_doubt(state->units[i]);
}

void doubt_aims(const State *state, const Cast *cast, const Owner *stranger)
{
    for (size_t i = 0; i < state->unit_count; i++)
        if (could_be_meant(cast, stranger, state->units[i]))
            state->units[i]->place.aim = (Aim){.moment = state->now};
}

/* The order may have changed this attribute of whoever `vague` is. */
static void doubt_roster(const State *state, const Cast *cast, const Owner *vague, size_t attribute,
                         size_t line)
{
    const bool is_unit = vague->kind == OWNER_UNIT;
    if (!is_followed_on_roster(state, vague->kind,
                               &state->rules->attributes[vague->kind].items[attribute]))
        return;
    for (size_t i = 0; i < (is_unit ? state->unit_count : state->side_count); i++) {
        Owner *listed = (is_unit ? state->units : state->sides)[i];
        if (!could_be_meant(cast, vague, listed))
            continue;
        doubt_cell(state, listed, attribute, state_belief(state, listed, attribute).likely, line);
        /* A later word on which unit it was would move the total a second time. */
        if (listed->side != NULL && is_summed(state->rules, attribute))
            doubt_totals(state, listed->side);
    }
    /* It may have been the end of that unit. */
    if (is_unit)
        doubt_places(state, cast, vague);
}

static bool is_of_stranger(const State *state, const Cast *cast, const Input *input)
{
    return input->written != NO_SLOT && cast->owners[input->owner]->id == NULL &&
           is_followed_on_roster(state, cast->owners[input->owner]->kind, input->attribute);
}

bool has_stranger(const State *state, const Cast *cast)
{
    for (size_t i = 0; state->unit_count + state->side_count > 0 && i < cast->plan->input_count;
         i++)
        if (is_of_stranger(state, cast, &cast->plan->inputs[i]))
            return true;
    return false;
}

static bool may_have_changed(const Plan *plan, size_t owner, Marginals after)
{
    for (const Input *input = plan->inputs; input < plan->inputs + plan->input_count; input++)
        if (input->written != NO_SLOT && input->owner == owner &&
            set_only(marginals_get(after, input->written)) != WRITTEN_NOT)
            return true;
    return false;
}

/* Which of a stranger's attributes change rests on mere defaults, so if one does, any may. */
void doubt_strangers(const State *state, const Cast *cast, Marginals after, size_t line)
{
    const Plan *plan = cast->plan;
    bool any = false;
    for (size_t i = 0; i < cast->owner_count; i++)
        any = any || cast->owners[i]->id == NULL;
    for (size_t i = 0; any && i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        if (is_of_stranger(state, cast, input) && may_have_changed(plan, input->owner, after))
            doubt_roster(state, cast, cast->owners[input->owner], input->index, line);
    }
}

void doubt_unit(const Judge *judge, const Cast *cast, Owner *unit, size_t line, Arena *arena)
{
    const State *state = judge->state;
    if (unit->id == NULL) {
        for (size_t i = 0; i < state->rules->attributes[OWNER_UNIT].count; i++)
            doubt_roster(state, cast, unit, i, line);
        const Owner *side = unit->side ? unit->side : state_nameless(state, OWNER_SIDE, "", arena);
        for (size_t i = 0; i < state->rules->attributes[OWNER_SIDE].count; i++)
            doubt_roster(state, cast, side, i, line);
        return;
    }
    const Muster muster = judge_muster(judge, unit, arena);
    doubt_owner(state, unit, &muster, line);
    if (unit->side != NULL)
        doubt_owner(state, unit->side, &muster, line);
}
