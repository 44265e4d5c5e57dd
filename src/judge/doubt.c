#include "judge/doubt.h"

#include "game/places.h"

/* The reference by which the lone unit reads one of the unit's own attributes, or NULL. */
static const Reference *own_attribute(const OrderType *values, size_t reference)
{
    const Reference *own = &values->references[reference];
    return own->kind == REFERENCE_ATTRIBUTE && own->path == 0 ? own : NULL;
}

static size_t first_count_in(const OrderType *values, const Expr *expr)
{
    for (size_t i = 0; i < expr->operand_count; i++) {
        const size_t count = first_count_in(values, expr->operands[i]);
        if (count != NOT_FOUND)
            return count;
    }
    const bool is_count = expr->kind == EXPR_INPUT && expr->type->kind == TYPE_NUMBER;
    const Reference *own = is_count ? own_attribute(values, expr->index) : NULL;
    return own ? own->index : NOT_FOUND;
}

size_t count_behind_default(const Rules *rules, size_t attribute)
{
    if (rules->attributes[OWNER_UNIT].items[attribute].default_kind != DEFAULT_COMPUTED)
        return NOT_FOUND;
    for (size_t i = 0; i < rules->lone_unit.reference_count; i++) {
        const Reference *own = own_attribute(&rules->lone_unit, i);
        if (own != NULL && own->index == attribute && own->fallback != NULL)
            return first_count_in(&rules->lone_unit, own->fallback);
    }
    return NOT_FOUND;
}

bool is_guesswork(const State *state, const Owner *unit, size_t attribute)
{
    if (unit->kind != OWNER_UNIT || unit->attributes[attribute].origin != ORIGIN_DEFAULT)
        return false;
    const size_t count = count_behind_default(state->rules, attribute);
    return count != NOT_FOUND && state_belief(state, unit, count).certainty != CERTAINTY_KNOWN;
}

/* When a strength is set outside the rules, the number that it began from may have gone with it. */
static void doubt_source(const State *state, Owner *unit, size_t attribute)
{
    const size_t source = count_behind_default(state->rules, attribute);
    AttributeState *stored = source != NOT_FOUND ? &unit->attributes[source] : NULL;
    if (stored == NULL || stored->origin == ORIGIN_DEFAULT || stored->moment == state->now)
        return;
    stored->origin = ORIGIN_INFERRED;
    stored->possible = type_everything(state->rules->attributes[OWNER_UNIT].items[source].type);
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
        AttributeState *stored = &owner->attributes[i];
        if (stored->origin == ORIGIN_DEFAULT || stored->moment == state->now ||
            count_behind_default(state->rules, i) != attribute)
            continue;
        if (differs || (was_guessed && !set_equal(stored->likely, stored->possible)))
            state_set(state, stored, type_everything(attributes->items[i].type), ORIGIN_INFERRED,
                      line);
    }
}

void doubt_totals(const State *state, Owner *side)
{
    const Attributes *attributes = &state->rules->attributes[OWNER_SIDE];
    for (size_t i = 0; i < attributes->count; i++)
        if (attributes->items[i].total != NOT_FOUND)
            side->attributes[i].possible = type_everything(attributes->items[i].type);
}

static void doubt_attribute(const State *state, Owner *owner, size_t index, ValueSet likely,
                            size_t line)
{
    const Attribute *attribute = &state->rules->attributes[owner->kind].items[index];
    if (!attribute->written || attribute->lasts == LASTS_ORDER)
        return;
    /* What can only go up, and has, is beyond doubt. */
    if (attribute->changes == CHANGES_UP &&
        set_only(state_belief(state, owner, index).possible) == attribute->type->high)
        return;
    state_set(state, &owner->attributes[index], likely, ORIGIN_INFERRED, line);
    owner->attributes[index].possible = type_everything(attribute->type);
}

static void doubt_owner(const State *state, Owner *owner, const UnitValues *values, size_t line)
{
    for (size_t i = 0; i < state->rules->attributes[owner->kind].count; i++)
        doubt_attribute(state, owner, i, values->attributes[owner->kind][i], line);
}

static bool has_part(const Participants *participants, const Owner *unit)
{
    for (size_t r = 0; r < participants->party_count; r++)
        for (size_t i = 0; i < participants->parties[r].count; i++)
            if (participants->parties[r].units[i] == unit)
                return true;
    return false;
}

static bool could_be_meant(const Participants *participants, const Owner *vague,
                           const Owner *listed)
{
    if (vague->id != NULL)
        return vague == listed;
    const bool sides_known = vague->side != NULL && vague->side->id != NULL && listed->side != NULL;
    return !(sides_known && vague->side->team != listed->side->team) &&
           !has_part(participants, listed);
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

void doubt_places(const State *state, const Participants *participants, const Owner *nameless)
{
    for (size_t i = 0; state->board != NULL && i < state->unit_count; i++)
        if (could_be_meant(participants, nameless, state->units[i]))
            place_doubt(state->units[i]);
}

void doubt_aims(const State *state, const Participants *participants, const Owner *nameless)
{
    for (size_t i = 0; i < state->unit_count; i++)
        if (could_be_meant(participants, nameless, state->units[i]))
            state->units[i]->aim = (Aim){.moment = state->now};
}

/* The attributes that one order may have changed of a nameless unit or side. */
typedef struct {
    size_t *attributes;
    size_t count;
    bool summed; /* one of them is part of a side's total */
} Doubts;

static bool may_write(const Plan *plan, size_t owner, size_t attribute)
{
    for (size_t i = 0; i < plan->writable.count; i++) {
        const Input *input = &plan->inputs[plan->writable.items[i]];
        if (input->owner == owner && input->index == attribute)
            return true;
    }
    return false;
}

/* `owner` is the nameless unit's number in the plan. Without a plan, anything may have changed. */
static Doubts doubts_of(const State *state, OwnerKind kind, const Plan *plan, size_t owner,
                        Arena *arena)
{
    const Attributes *attributes = &state->rules->attributes[kind];
    Doubts doubts = {0};
    for (size_t i = 0; i < attributes->count; i++) {
        if (!is_followed_on_roster(state, kind, &attributes->items[i]) ||
            (plan != NULL && !may_write(plan, owner, i)))
            continue;
        *APPEND(arena, doubts.attributes, doubts.count) = i;
        doubts.summed |= kind == OWNER_UNIT && is_summed(state->rules, i);
    }
    return doubts;
}

static void doubt_attributes(const State *state, Owner *owner, Doubts doubts, size_t line)
{
    for (size_t d = 0; d < doubts.count; d++) {
        const size_t index = doubts.attributes[d];
        const AttributeState *stored = &owner->attributes[index];
        /* A long roster is mostly in doubt already, from the last such order. */
        if (stored->origin != ORIGIN_INFERRED || stored->moment < state->half_began ||
            !set_equal(stored->possible, state->defaults[owner->kind][index].possible))
            doubt_attribute(state, owner, index, state_belief(state, owner, index).likely, line);
    }
}

static void doubt_sides(const State *state, const Participants *participants, const Owner *vague,
                        Doubts doubts, size_t line)
{
    for (size_t i = 0; i < state->side_count; i++)
        if (could_be_meant(participants, vague, state->sides[i]))
            doubt_attributes(state, state->sides[i], doubts, line);
}

static void doubt_units(const State *state, const Participants *participants, const Owner *vague,
                        Doubts doubts, size_t line)
{
    const Owner *totalled = NULL;
    for (size_t i = 0; doubts.count > 0 && i < state->unit_count; i++) {
        Owner *unit = state->units[i];
        if (!could_be_meant(participants, vague, unit))
            continue;
        doubt_attributes(state, unit, doubts, line);
        /* A later word on which unit it was would move the total a second time. */
        if (doubts.summed && unit->side != NULL && unit->side != totalled) {
            doubt_totals(state, unit->side);
            totalled = unit->side;
        }
        /* It may have been the end of that unit. */
        if (state->board != NULL)
            place_doubt(unit);
    }
}

bool has_nameless(const State *state, const Participants *participants)
{
    const Plan *plan = participants->plan;
    for (size_t i = 0; i < plan->writable.count; i++) {
        const Input *input = &plan->inputs[plan->writable.items[i]];
        const Owner *owner = participants->owners[input->owner];
        if (owner->id == NULL && is_followed_on_roster(state, owner->kind, input->attribute))
            return true;
    }
    return false;
}

static bool may_have_changed(const Plan *plan, size_t owner, const ValueSet *writes)
{
    for (size_t i = 0; i < plan->writable.count; i++) {
        const Input *input = &plan->inputs[plan->writable.items[i]];
        if (input->owner == owner && !set_is_empty(writes[i]))
            return true;
    }
    return false;
}

/* Which of a nameless unit's attributes change rests on mere defaults, so if one does, any may. */
void doubt_nameless(const State *state, const Participants *participants, const ValueSet *writes,
                    size_t line, Arena *arena)
{
    const Plan *plan = participants->plan;
    for (size_t i = 0; i < participants->owner_count; i++) {
        const Owner *owner = participants->owners[i];
        if (owner->id != NULL || !may_have_changed(plan, i, writes))
            continue;
        const Doubts doubts = doubts_of(state, owner->kind, plan, i, arena);
        (owner->kind == OWNER_UNIT ? doubt_units : doubt_sides)(state, participants, owner, doubts,
                                                                line);
    }
}

void doubt_unit(const Judge *judge, const Participants *participants, Owner *unit, size_t line,
                Arena *arena)
{
    const State *state = judge->state;
    if (unit->id == NULL) {
        doubt_units(state, participants, unit, doubts_of(state, OWNER_UNIT, NULL, 0, arena), line);
        const Owner *side = unit->side ? unit->side : state_nameless(state, OWNER_SIDE, "", arena);
        doubt_sides(state, participants, side, doubts_of(state, OWNER_SIDE, NULL, 0, arena), line);
        return;
    }
    const UnitValues values = unit_values_of(judge, unit, arena);
    doubt_owner(state, unit, &values, line);
    if (unit->side != NULL)
        doubt_owner(state, unit->side, &values, line);
}
