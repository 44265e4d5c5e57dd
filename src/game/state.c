#include "game/state.h"

#include "engine/too_open.h"

static Owner *new_owner(const State *state, OwnerKind kind, Arena *arena)
{
    Owner *owner = ARENA_NEW(arena, Owner, 1);
    owner->kind = kind;
    owner->declared = true;
    owner->listed = state->now;
    owner->listed_turn = state->turn_number;
    owner->attributes = ARENA_NEW(arena, AttributeState, state->rules->attributes[kind].count);
    return owner;
}

State *state_new(const Rules *rules, Arena *arena)
{
    State *state = ARENA_NEW(arena, State, 1);
    *state = (State){.rules = rules, .arena = arena, .full_since = UINT64_MAX};
    state->too_open = ARENA_NEW(arena, TooOpen, 1);
    state->options = ARENA_NEW(arena, AttributeState, rules->options.count);
    for (size_t kind = 0; kind < OWNER_KIND_COUNT; kind++) {
        Belief *defaults = ARENA_NEW(arena, Belief, rules->attributes[kind].count);
        for (size_t i = 0; i < rules->attributes[kind].count; i++)
            defaults[i] = belief_by_default(&rules->attributes[kind].items[i]);
        state->defaults[kind] = defaults;
    }
    state->turn = new_owner(state, OWNER_TURN, arena);
    state->turn->id = "turn";
    state->turn->name = "the turn";
    return state;
}

Owner *state_add(State *state, OwnerKind kind, const char *id)
{
    Owner *owner = new_owner(state, kind, state->arena);
    owner->name = owner->id = arena_string(state->arena, id);
    if (kind == OWNER_UNIT) {
        owner->number = (Value)state->unit_count;
        name_table_add(&state->unit_names, state->arena, owner->id, state->unit_count);
        *APPEND(state->arena, state->units, state->unit_count) = owner;
    } else {
        owner->team = owner->number = (Value)state->side_count;
        name_table_add(&state->side_names, state->arena, owner->id, state->side_count);
        *APPEND(state->arena, state->sides, state->side_count) = owner;
    }
    return owner;
}

Owner *state_nameless(const State *state, OwnerKind kind, const char *name, Arena *arena)
{
    Owner *owner = new_owner(state, kind, arena);
    owner->team = owner->number = -1;
    owner->name = name;
    return owner;
}

Owner *state_find(const State *state, OwnerKind kind, const char *name)
{
    const bool unit = kind == OWNER_UNIT;
    const size_t number = name_table_find(unit ? &state->unit_names : &state->side_names, name);
    return number == NOT_FOUND ? NULL : (unit ? state->units : state->sides)[number];
}

void state_set(const State *state, AttributeState *stored, ValueSet set, Origin origin, size_t line)
{
    *stored = (AttributeState){.origin = origin,
                               .likely = set,
                               .possible = set,
                               .turn = state->turn_number,
                               .moment = state->now,
                               .line = line};
}

Value state_number_name(State *state, const char *name)
{
    size_t number = name_table_find(&state->name_numbers, name);
    if (number == NOT_FOUND) {
        number = state->name_count;
        const char *kept = arena_string(state->arena, name);
        *APPEND(state->arena, state->names, state->name_count) = kept;
        name_table_add(&state->name_numbers, state->arena, kept, number);
    }
    return (Value)number;
}

const char *state_show(const State *state, const Type *type, ValueSet set, Arena *arena)
{
    const Value value = set_only(set);
    if (type->kind == TYPE_DIE && value >= 0)
        return state->rules->dice[value].heading.id;
    if (type->kind != TYPE_DIE && !type_is_reference(type))
        return type_show_set(type, set, arena);
    if (value < 0)
        return value == VALUE_NONE ? "none" : "?";
    if (type->kind == TYPE_NAME)
        return state->names[value];
    return (type->kind == TYPE_UNIT ? state->units : state->sides)[value]->name;
}
