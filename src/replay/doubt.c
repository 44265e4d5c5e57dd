#include "replay/doubt.h"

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

static void doubt_owner(const State *state, Owner *owner, const ValueSet *likely, size_t line)
{
    const Attributes *attributes = &state->rules->attributes[owner->kind];
    for (size_t i = 0; i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (!attribute->written || attribute->lasts == LASTS_ORDER)
            continue;
        /* What can only go up, and has, is beyond doubt. */
        const Belief belief = state_belief(state, owner, i);
        if (attribute->changes == CHANGES_UP && set_only(belief.possible) == attribute->type->high)
            continue;
        state_set(state, &owner->cells[i], likely[i], ORIGIN_INFERRED, line);
        owner->cells[i].possible = type_everything(attribute->type);
    }
}

void doubt_unit(const Judge *judge, Owner *unit, size_t line, Arena *arena)
{
    if (unit->id == NULL)
        return;
    const Muster muster = judge_muster(judge, unit, arena);
    doubt_owner(judge->state, unit, muster.attributes[OWNER_UNIT], line);
    if (unit->side != NULL)
        doubt_owner(judge->state, unit->side, muster.attributes[OWNER_SIDE], line);
}
