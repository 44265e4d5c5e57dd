#include "judge/participants.h"

#include "judge/aim.h"
#include "judge/board_before.h"

void participants_find(const Judging *judging)
{
    const State *state = judging->state;
    const Attempt *attempt = judging->attempt;
    const OrderType *order = attempt->order;
    Arena *arena = judging->arena;
    Participants *participants = judging->participants;
    participants->parties = ARENA_NEW(arena, Party, order->role_count);
    participants->party_count = order->role_count;
    participants->side = attempt->side >= 0 ? state->sides[attempt->side] : NULL;
    for (size_t r = 0; r < order->role_count; r++) {
        const RoleHolders *holders = &attempt->roles[r];
        Party *party = &participants->parties[r];
        party->units = ARENA_NEW(arena, Owner *, holders->unit_count + 1);
        for (; party->count < holders->unit_count; party->count++) {
            party->units[party->count] = state->units[holders->units[party->count]];
            party->units[party->count]->has_played = true;
        }
        if (party->count > 0 || !holders->filled)
            continue;
        const char *role = order->roles[r].heading.id;
        const char *name = r == 0 ? "the unit"
                           : name_equal(role, "target")
                               ? "the target"
                               : arena_format(arena, "the %s", name_spoken(arena, role));
        party->units[party->count++] = state_nameless(state, OWNER_UNIT, name, arena);
        party->units[0]->side = r == 0 ? participants->side : NULL;
    }
    const Party *actors = &participants->parties[0];
    for (size_t i = 0; i < actors->count; i++) {
        Owner *unit = actors->units[i];
        unit->orders_given =
            (unit->acted > state->turn_began ? unit->orders_given : 0) |
            (attempt->is_known ? order_bit((size_t)(order - state->rules->orders)) : 0);
        unit->acted = state->now;
    }
    if (actors->count > 0 && actors->units[0]->side != NULL)
        participants->side = actors->units[0]->side;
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
    return number;
}

static Owner *follow(const Judging *judging, const Path *path, Owner *from)
{
    const State *state = judging->state;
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
            Owner *owner = judging->state->turn;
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
    const State *state = judging->state;
    const ReferenceKind kind = input->kind;
    const size_t index = input->index;
    if (kind == REFERENCE_OPTION) {
        state_believe_option(state, index, belief);
    } else if (kind == REFERENCE_FACT && set_is_empty(judging->facts[index])) {
        believe_default(input->attribute, belief);
    } else if (kind == REFERENCE_FACT) {
        be_certain(belief, judging_fact(judging, index, input->place), ORIGIN_STATED);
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
    /* A full record knows so much that no two orders are alike. */
    judging->participants->memo =
        state_has_gaps(judging->state) ? planner_memo(judging->judge->planner) : NULL;
    judging->participants->beliefs = beliefs;
    if (state_has_gaps(judging->state))
        mark_stale(judging->state, judging->participants);
    if (judging->state->board != NULL)
        board_fill_beliefs(judging);
    aim_fill(judging);
}
