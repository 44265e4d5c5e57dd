#include "judge/attempt.h"

/* Stands in for an order type that the rules lack, so that its units can still be found. */
static const Role any_roles[] = {{.heading = {.id = "unit"}, .many = true},
                                 {.heading = {.id = "target"}, .many = true, .optional = true}};
static const OrderType any_order = {
    .heading = {.id = "house"}, .roles = any_roles, .role_count = 2};

Attempt attempt_new(const State *state, const OrderType *order, Arena *arena)
{
    const OrderType *type = order != NULL ? order : &any_order;
    const Attempt attempt = {
        .order = type,
        .is_known = order != NULL,
        .type = type->heading.id,
        .assume_nothing = state->assume_nothing,
        .side = VALUE_NONE,
        .roles = ARENA_NEW(arena, RoleHolders, type->role_count),
        .facts = ARENA_NEW(arena, ValueSet, type->facts.count),
        .facts_of_each = ARENA_NEW(arena, const ValueSet *, type->facts.count),
        .evidence = {.rolls = ARENA_NEW(arena, RollEvidence, type->roll_count),
                     .results = ARENA_NEW(arena, ResultClaim, type->result_count)}};
    for (size_t r = 0; r < type->role_count; r++)
        attempt.roles[r].filled = !type->roles[r].optional;
    return attempt;
}

void attempt_add_unit(Attempt *attempt, size_t role, Value unit, Arena *arena)
{
    RoleHolders *holders = &attempt->roles[role];
    *APPEND(arena, holders->units, holders->unit_count) = unit;
}

const BoardOrder *attempt_board_rules(const Attempt *attempt, const Rules *rules)
{
    if (!attempt->is_known)
        return NULL;
    const BoardOrder *board = &rules->board.orders[attempt->order - rules->orders];
    return board->present ? board : NULL;
}

/* Under rules that say nothing of boards, or outside the rules, any order may be a move. */
bool attempt_may_move(const Attempt *attempt, const State *state)
{
    const BoardOrder *rules = attempt_board_rules(attempt, state->rules);
    return (rules != NULL && rules->moves) || attempt->house ||
           (state->board != NULL && !state->rules->board.present);
}
