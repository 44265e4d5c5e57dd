#include "judge/participants.h"

#include "base/memory.h"
#include "judge/aim.h"
#include "judge/board_before.h"
#include "replay/read_attribute.h"

/* Sides that orders name, in a report that lists none. */
enum { MOST_UNLISTED_SIDES = 16 };

static bool lists_sides(const State *state)
{
    for (size_t i = 0; i < state->side_count; i++)
        if (state->sides[i]->line != 0)
            return true;
    return false;
}

static Owner *find_side(const Casting *casting)
{
    State *state = casting->judge->state;
    const char *name = field_text(casting->tag, "side");
    if (name == NULL || field_is_open(name))
        return NULL;
    Owner *side = state_find(state, OWNER_SIDE, name);
    if (side == NULL && !lists_sides(state) && state->side_count < MOST_UNLISTED_SIDES)
        side = state_add(state, OWNER_SIDE, name);
    if (side == NULL)
        field_refuse(casting->findings, "unknown", casting->tag, "side",
                     "there is no side \"%s\"%s", name,
                     state_suggest(state, OWNER_SIDE, name, casting->arena));
    return side;
}

static void enlist(const Casting *casting, Party *party, const char *role, const char *name)
{
    const State *state = casting->judge->state;
    Owner *unit = state_find(state, OWNER_UNIT, name);
    if (unit == NULL) {
        field_refuse(casting->findings, "unknown", casting->tag, role, "there is no unit \"%s\"%s",
                     name, state_suggest(state, OWNER_UNIT, name, casting->arena));
        if (state->unit_count > 0)
            diagnostics_note(
                casting->findings,
                "if it is another unit, list it first, as <unit id=\"%s\"/>, or leave it unnamed",
                name);
        return;
    }
    for (size_t i = 0; i < party->count; i++) {
        if (party->units[i] == unit) {
            field_refuse(casting->findings, "value", casting->tag, role, "%s is listed twice",
                         unit->name);
            return;
        }
    }
    *APPEND(casting->arena, party->units, party->count) = unit;
}

static void enlist_all(const Casting *casting, Party *party, const Role *role, const char *list)
{
    const char *id = role->heading.id;
    /* A unit's own name may have a comma in it. */
    Owner *only = state_find(casting->judge->state, OWNER_UNIT, list);
    if (only != NULL) {
        *APPEND(casting->arena, party->units, party->count) = only;
        return;
    }
    for (const char *name = NULL; (name = field_next_item(&list, casting->arena)) != NULL;) {
        if (party->count == 1 && !role->many) {
            field_refuse(casting->findings, "value", casting->tag, id,
                         "a %s order has just one %s; write an order for each",
                         name_spoken(casting->arena, casting->order->heading.id),
                         name_spoken(casting->arena, id));
            return;
        }
        if (party->count == MOST_IN_ROLE) {
            field_refuse(casting->findings, "value", casting->tag, id,
                         "this list is longer than the %d units that Umpire can follow",
                         MOST_IN_ROLE);
            return;
        }
        enlist(casting, party, id, name);
    }
}

static const char *stranger_name(const Casting *casting, size_t role)
{
    const char *id = casting->order->roles[role].heading.id;
    if (role == 0)
        return "the unit";
    return name_equal(id, "target")
               ? "the target"
               : arena_format(casting->arena, "the %s", name_spoken(casting->arena, id));
}

void casting_find_parties(Casting *casting)
{
    const Order *order = casting->order;
    Cast *cast = casting->cast;
    cast->parties = ARENA_NEW(casting->arena, Party, order->role_count);
    cast->side = find_side(casting);
    const size_t cell_count = casting->judge->state->rules->attributes[OWNER_UNIT].count;
    for (size_t r = 0; r < order->role_count; r++) {
        Party *party = &cast->parties[r];
        const char *list = field_text(casting->tag, order->roles[r].heading.id);
        if (list != NULL && !field_is_open(list))
            enlist_all(casting, party, &order->roles[r], list);
        for (size_t i = 0; i < party->count; i++) {
            party->units[i]->has_played = true;
            party->units[i]->doubted = 0;
            memory_prefetch(party->units[i]->cells, cell_count * sizeof(Cell));
        }
        if (party->count > 0 || (list == NULL && order->roles[r].optional))
            continue;
        Owner *stranger = state_nameless(casting->judge->state, OWNER_UNIT,
                                         stranger_name(casting, r), casting->arena);
        stranger->side = r == 0 ? cast->side : NULL;
        *APPEND(casting->arena, party->units, party->count) = stranger;
    }
    Owner *own_side = cast->parties[0].count > 0 ? cast->parties[0].units[0]->side : NULL;
    if (cast->side != NULL && own_side != NULL && cast->side->team != own_side->team)
        field_refuse(casting->findings, "value", casting->tag, "side",
                     "%s is listed under %s, not %s", cast->parties[0].units[0]->name,
                     own_side->name, cast->side->name);
    if (own_side != NULL)
        cast->side = own_side;
}

static size_t number_owner(Cast *cast, Owner *owner)
{
    if (owner == NULL)
        return NOT_FOUND;
    size_t number = 0;
    while (number < cast->owner_count && cast->owners[number] != owner)
        number++;
    if (number == cast->owner_count)
        cast->owners[cast->owner_count++] = owner;
    owner->doubted = 0;
    return number;
}

static Owner *follow(const Casting *casting, const Path *path, Owner *from)
{
    const State *state = casting->judge->state;
    if (from == NULL)
        return NULL;
    if (path->kind == PATH_LINK) {
        const Value link = set_only(state_belief(state, from, path->attribute).likely);
        return link < 0 ? NULL : (path->owner == OWNER_UNIT ? state->units : state->sides)[link];
    }
    if (from->side != NULL)
        return from->side;
    Owner *side = state_nameless(state, OWNER_SIDE, "its side", casting->arena);
    if (from->id == NULL)
        from->side = side;
    return side;
}

static const Plan *choose_plan(const Casting *casting)
{
    const Order *order = casting->order;
    Cast *cast = casting->cast;
    size_t *sizes = ARENA_NEW(casting->arena, size_t, order->role_count);
    for (size_t r = 0; r < order->role_count; r++)
        sizes[r] = cast->parties[r].count;
    const size_t entry_count = shape_path_start(order, sizes, order->path_count);
    size_t *entries = ARENA_NEW(casting->arena, size_t, entry_count + 1);
    cast->owners = ARENA_NEW(casting->arena, Owner *, entry_count + 1);
    cast->owner_count = 0;

    size_t next = 0;
    for (size_t p = 0; p < order->path_count; p++) {
        const Path *path = &order->paths[p];
        for (size_t i = 0; i < (path->role == NOT_FOUND ? 1 : sizes[path->role]); i++) {
            Owner *owner = casting->judge->state->turn;
            if (path->kind == PATH_ROLE) {
                owner = cast->parties[path->role].units[i];
            } else if (path->kind != PATH_TURN) {
                const size_t from = entries[shape_path_start(order, sizes, path->parent) + i];
                owner = follow(casting, path, from == NOT_FOUND ? NULL : cast->owners[from]);
            }
            entries[next++] = number_owner(cast, owner);
        }
    }
    return planner_plan(casting->judge->planner, order, &(Shape){sizes, entries, entry_count});
}

static inline void be_certain(Belief *belief, ValueSet set, Origin origin)
{
    belief->certainty = set_is_single(set) ? CERTAINTY_KNOWN : CERTAINTY_OPEN;
    belief->origin = origin;
    belief->derived = false;
    belief->likely = set;
    belief->possible = set;
}

static void believe_in(const Casting *casting, const Input *input, Belief *belief)
{
    const State *state = casting->judge->state;
    const ReferenceKind kind = input->kind;
    const size_t index = input->index;
    if (kind == REFERENCE_OPTION) {
        state_believe_option(state, index, belief);
    } else if (kind == REFERENCE_FACT && set_is_empty(casting->facts[index])) {
        believe_default(input->attribute, belief);
    } else if (kind == REFERENCE_FACT) {
        be_certain(belief, casting->facts[index], ORIGIN_STATED);
    } else {
        const Owner *owner = casting->cast->owners[input->owner];
        if (kind == REFERENCE_ATTRIBUTE)
            state_believe(state, owner, input, belief);
        else if (kind == REFERENCE_NAMED)
            be_certain(belief, set_of(owner->id != NULL), ORIGIN_DEFAULT);
        else if (owner->id == NULL)
            be_certain(belief, set_of(VALUE_UNKNOWN), ORIGIN_DEFAULT);
        else
            be_certain(belief, set_of(kind == REFERENCE_TEAM ? owner->team : owner->number),
                       ORIGIN_STATED);
    }
}

static void mark_stale(const State *state, const Cast *cast)
{
    for (size_t i = 0; i < cast->plan->input_count; i++) {
        const Input *input = &cast->plan->inputs[i];
        cast->beliefs[i].stale =
            input->kind == REFERENCE_ATTRIBUTE && cast->beliefs[i].certainty != CERTAINTY_KNOWN &&
            state_attribute_is_stale(state, cast->owners[input->owner], input->index);
    }
}

void casting_finish(Casting *casting)
{
    const Plan *plan = choose_plan(casting);
    Belief *beliefs = ARENA_NEW(casting->arena, Belief, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++) {
        Belief *belief = &beliefs[i];
        believe_in(casting, &plan->inputs[i], belief);
        if (casting->assume_nothing && belief->certainty == CERTAINTY_ASSUMED &&
            belief->origin == ORIGIN_DEFAULT && plan->inputs[i].kind != REFERENCE_OPTION)
            be_certain(belief, belief->possible, ORIGIN_DEFAULT);
    }
    casting->cast->plan = plan;
    casting->cast->beliefs = beliefs;
    if (state_has_gaps(casting->judge->state))
        mark_stale(casting->judge->state, casting->cast);
    if (casting->judge->state->board != NULL)
        survey_fill(casting);
    aim_fill(casting);
}
