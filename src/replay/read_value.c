#include "replay/read_value.h"

#include "base/suggestion.h"
#include "replay/read_attribute.h"

/* Names and units that are only mentioned still take memory, so there is an end to them. */
enum { MOST_MENTIONED = 100000 };

static OwnerKind kind_of(const Type *type)
{
    return type->kind == TYPE_UNIT ? OWNER_UNIT : OWNER_SIDE;
}

bool value_read(State *state, const Type *type, const char *text, bool ahead, ValueSet *set)
{
    if (!type_is_reference(type))
        return type_read(type, text, set);
    Owner *owner = type->kind == TYPE_NAME ? NULL : state_find(state, kind_of(type), text);
    const bool has_room =
        state->name_count + state->unit_count + state->side_count < MOST_MENTIONED;
    if (owner != NULL) {
        *set = set_of(owner->number);
    } else if (field_is_open(text)) {
        *set = set_of(VALUE_UNKNOWN);
    } else if (name_equal(text, "none")) {
        *set = set_of(VALUE_NONE);
    } else if (type->kind == TYPE_NAME) {
        *set = set_of(has_room ? state_number_name(state, text) : VALUE_UNKNOWN);
    } else if (ahead && has_room) {
        owner = state_add(state, kind_of(type), text);
        owner->declared = false;
        *set = set_of(owner->number);
    } else {
        return false;
    }
    return true;
}

void advise_on_value(Diagnostics *problems, const State *state, const Type *type, const char *text)
{
    if (type_is_reference(type))
        advise_on_owner(problems, state, kind_of(type), text);
    else
        diagnostics_continue(problems, "%s", type_advice(type, text, problems->arena));
}

void advise_on_owner(Diagnostics *problems, const State *state, OwnerKind kind, const char *name)
{
    const bool unit = kind == OWNER_UNIT;
    const size_t count = unit ? state->unit_count : state->side_count;
    if (count == 0) {
        diagnostics_continue(problems, "; list it first, ");
        diagnostics_advise(problems, unit ? CITED_NEW_UNIT : CITED_NEW_SIDE, name);
        return;
    }
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < count; i++) {
        const Owner *owner = (unit ? state->units : state->sides)[i];
        if (name_equal(owner->name, name)) {
            diagnostics_continue(
                problems, " as such: several share that name, so use an id like \"%s\"", owner->id);
            return;
        }
        if (!owner->declared)
            continue;
        suggestion_offer(&suggestion, owner->id);
        if (!name_equal(owner->id, owner->name))
            suggestion_offer(&suggestion, owner->name);
    }
    diagnostics_continue(problems, "%s", suggestion_text(&suggestion, problems->arena));
}

/* Sides that orders name, in a report that lists none. */
enum { MOST_UNLISTED_SIDES = 16 };

static bool lists_sides(const State *state)
{
    for (size_t i = 0; i < state->side_count; i++)
        if (state->sides[i]->line != 0)
            return true;
    return false;
}

const Owner *side_named(State *state, const char *name)
{
    const Owner *side = state_find(state, OWNER_SIDE, name);
    if (side == NULL && !lists_sides(state) && state->side_count < MOST_UNLISTED_SIDES)
        return state_add(state, OWNER_SIDE, name);
    return side;
}
