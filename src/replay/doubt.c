#include "replay/doubt.h"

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
