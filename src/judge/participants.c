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

static Owner *find_side(const Judging *judging)
{
    State *state = judging->judge->state;
    const char *name = field_text(judging->tag, "side");
    if (name == NULL || field_is_open(name))
        return NULL;
    Owner *side = state_find(state, OWNER_SIDE, name);
    if (side == NULL && !lists_sides(state) && state->side_count < MOST_UNLISTED_SIDES)
        side = state_add(state, OWNER_SIDE, name);
    if (side == NULL)
        field_refuse(judging->findings, "unknown", judging->tag, "side",
                     "there is no side \"%s\"%s", name,
                     state_suggest(state, OWNER_SIDE, name, judging->arena));
    return side;
}

static void enlist(const Judging *judging, Party *party, const char *role, const char *name)
{
    const State *state = judging->judge->state;
    Owner *unit = state_find(state, OWNER_UNIT, name);
    if (unit == NULL) {
        field_refuse(judging->findings, "unknown", judging->tag, role, "there is no unit \"%s\"%s",
                     name, state_suggest(state, OWNER_UNIT, name, judging->arena));
        if (state->unit_count > 0)
            diagnostics_note(
                judging->findings,
                "if it is another unit, list it first, as <unit id=\"%s\"/>, or leave it unnamed",
                name);
        return;
    }
    for (size_t i = 0; i < party->count; i++) {
        if (party->units[i] == unit) {
            field_refuse(judging->findings, "value", judging->tag, role, "%s is listed twice",
                         unit->name);
            return;
        }
    }
    *APPEND(judging->arena, party->units, party->count) = unit;
}

static void enlist_all(const Judging *judging, Party *party, const Role *role, const char *list)
{
    const char *id = role->heading.id;
    /* A unit's own name may have a comma in it. */
    Owner *only = state_find(judging->judge->state, OWNER_UNIT, list);
    if (only != NULL) {
        *APPEND(judging->arena, party->units, party->count) = only;
        return;
    }
    for (const char *name = NULL; (name = field_next_item(&list, judging->arena)) != NULL;) {
        if (party->count == 1 && !role->many) {
            field_refuse(judging->findings, "value", judging->tag, id,
                         "a %s order has just one %s; write an order for each",
                         name_spoken(judging->arena, judging->order->heading.id),
                         name_spoken(judging->arena, id));
            return;
        }
        if (party->count == MOST_IN_ROLE) {
            field_refuse(judging->findings, "value", judging->tag, id,
                         "this list is longer than the %d units that Umpire can follow",
                         MOST_IN_ROLE);
            return;
        }
        enlist(judging, party, id, name);
    }
}

static const char *nameless_name(const Judging *judging, size_t role)
{
    const char *id = judging->order->roles[role].heading.id;
    if (role == 0)
        return "the unit";
    return name_equal(id, "target")
               ? "the target"
               : arena_format(judging->arena, "the %s", name_spoken(judging->arena, id));
}

void read_parties(Judging *judging)
{
    const OrderType *order = judging->order;
    Participants *participants = judging->participants;
    participants->parties = ARENA_NEW(judging->arena, Party, order->role_count);
    participants->side = find_side(judging);
    const size_t cell_count = judging->judge->state->rules->attributes[OWNER_UNIT].count;
    for (size_t r = 0; r < order->role_count; r++) {
        Party *party = &participants->parties[r];
        const char *list = field_text(judging->tag, order->roles[r].heading.id);
        if (list != NULL && !field_is_open(list))
            enlist_all(judging, party, &order->roles[r], list);
        for (size_t i = 0; i < party->count; i++) {
            party->units[i]->has_played = true;
            party->units[i]->doubted = 0;
            memory_prefetch(party->units[i]->attributes, cell_count * sizeof(AttributeState));
        }
        if (party->count > 0 || (list == NULL && order->roles[r].optional))
            continue;
        Owner *nameless = state_nameless(judging->judge->state, OWNER_UNIT,
                                         nameless_name(judging, r), judging->arena);
        nameless->side = r == 0 ? participants->side : NULL;
        *APPEND(judging->arena, party->units, party->count) = nameless;
    }
    Owner *own_side =
        participants->parties[0].count > 0 ? participants->parties[0].units[0]->side : NULL;
    if (participants->side != NULL && own_side != NULL &&
        participants->side->team != own_side->team)
        field_refuse(judging->findings, "value", judging->tag, "side",
                     "%s is listed under %s, not %s", participants->parties[0].units[0]->name,
                     own_side->name, participants->side->name);
    if (own_side != NULL)
        participants->side = own_side;
}

static size_t number_owner(Participants *participants, Owner *owner)
{
    if (owner == NULL)
        return NOT_FOUND;
    size_t number = 0;
    while (number < participants->owner_count && participants->owners[number] != owner)
        number++;
    if (number == participants->owner_count)
        participants->owners[participants->owner_count++] = owner;
    owner->doubted = 0;
    return number;
}

static Owner *follow(const Judging *judging, const Path *path, Owner *from)
{
    const State *state = judging->judge->state;
    if (from == NULL)
        return NULL;
    if (path->kind == PATH_LINK) {
        const Value link = set_only(state_belief(state, from, path->attribute).likely);
        return link < 0 ? NULL : (path->owner == OWNER_UNIT ? state->units : state->sides)[link];
    }
    if (from->side != NULL)
        return from->side;
    Owner *side = state_nameless(state, OWNER_SIDE, "its side", judging->arena);
    if (from->id == NULL)
        from->side = side;
    return side;
}

static const Plan *choose_plan(const Judging *judging)
{
    const OrderType *order = judging->order;
    Participants *participants = judging->participants;
    size_t *sizes = ARENA_NEW(judging->arena, size_t, order->role_count);
    for (size_t r = 0; r < order->role_count; r++)
        sizes[r] = participants->parties[r].count;
    const size_t entry_count = shape_path_start(order, sizes, order->path_count);
    size_t *entries = ARENA_NEW(judging->arena, size_t, entry_count + 1);
    participants->owners = ARENA_NEW(judging->arena, Owner *, entry_count + 1);
    participants->owner_count = 0;

    size_t next = 0;
    for (size_t p = 0; p < order->path_count; p++) {
        const Path *path = &order->paths[p];
        for (size_t i = 0; i < (path->role == NOT_FOUND ? 1 : sizes[path->role]); i++) {
            Owner *owner = judging->judge->state->turn;
            if (path->kind == PATH_ROLE) {
                owner = participants->parties[path->role].units[i];
            } else if (path->kind != PATH_TURN) {
                const size_t from = entries[shape_path_start(order, sizes, path->parent) + i];
                owner =
                    follow(judging, path, from == NOT_FOUND ? NULL : participants->owners[from]);
            }
            entries[next++] = number_owner(participants, owner);
        }
    }
    return planner_plan(judging->judge->planner, order, &(Shape){sizes, entries, entry_count});
}

static inline void be_certain(Belief *belief, ValueSet set, Origin origin)
{
    belief->certainty = set_is_single(set) ? CERTAINTY_KNOWN : CERTAINTY_OPEN;
    belief->origin = origin;
    belief->derived = false;
    belief->likely = set;
    belief->possible = set;
}

static void believe_in(const Judging *judging, const Input *input, Belief *belief)
{
    const State *state = judging->judge->state;
    const ReferenceKind kind = input->kind;
    const size_t index = input->index;
    if (kind == REFERENCE_OPTION) {
        state_believe_option(state, index, belief);
    } else if (kind == REFERENCE_FACT && set_is_empty(judging->facts[index])) {
        believe_default(input->attribute, belief);
    } else if (kind == REFERENCE_FACT) {
        be_certain(belief, judging->facts[index], ORIGIN_STATED);
    } else {
        const Owner *owner = judging->participants->owners[input->owner];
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

static void mark_stale(const State *state, const Participants *participants)
{
    for (size_t i = 0; i < participants->plan->input_count; i++) {
        const Input *input = &participants->plan->inputs[i];
        participants->beliefs[i].stale =
            input->kind == REFERENCE_ATTRIBUTE &&
            participants->beliefs[i].certainty != CERTAINTY_KNOWN &&
            state_attribute_is_stale(state, participants->owners[input->owner], input->index);
    }
}

void participants_believe(Judging *judging)
{
    const Plan *plan = choose_plan(judging);
    Belief *beliefs = ARENA_NEW(judging->arena, Belief, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++) {
        Belief *belief = &beliefs[i];
        believe_in(judging, &plan->inputs[i], belief);
        if (judging->assume_nothing && belief->certainty == CERTAINTY_ASSUMED &&
            belief->origin == ORIGIN_DEFAULT && plan->inputs[i].kind != REFERENCE_OPTION)
            be_certain(belief, belief->possible, ORIGIN_DEFAULT);
    }
    judging->participants->plan = plan;
    judging->participants->beliefs = beliefs;
    if (state_has_gaps(judging->judge->state))
        mark_stale(judging->judge->state, judging->participants);
    if (judging->judge->state->board != NULL)
        board_fill_beliefs(judging);
    aim_fill(judging);
}
