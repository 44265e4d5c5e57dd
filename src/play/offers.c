#include "play/offers.h"

#include "play/dealing.h"
#include "play/trial.h"

/* A move is not sought past so many rings of cells in which it cannot end. */
enum { WIDEST_BARRIER = 8 };

typedef struct {
    const Judge *judge;
    Offers *offers;
    size_t wanted; /* how many more */
    Arena *arena;
    Arena scratch;
} Search;

Attempt offer_attempt(const State *state, const Offer *offer, Arena *arena)
{
    Attempt attempt = attempt_new(state, offer->order, arena);
    attempt.position.line = TRIAL_LINE;
    attempt_add_unit(&attempt, 0, offer->unit->number, arena);
    if (offer->target != NULL) {
        const size_t role = order_find_role(offer->order, "target");
        attempt.roles[role].filled = true;
        attempt_add_unit(&attempt, role, offer->target->number, arena);
    }
    attempt.move.to = offer->to;
    return attempt;
}

static bool try_offer(Search *search, Offer offer)
{
    if (search->wanted == 0)
        return false;
    arena_reset(&search->scratch);
    const Judge copy = trial_game(search->judge, &search->scratch);
    const Attempt attempt = offer_attempt(copy.state, &offer, &search->scratch);
    const JudgedOrder *judged = judge_order(&copy, &attempt, &search->scratch);
    if (!trial_is_open(judged))
        return false;
    const Sequence *sequence = &copy.state->sequence;
    offer.is_sure = judged->order != NULL && judged->untested_count == 0;
    offer.has_phase = sequence->line == TRIAL_LINE;
    offer.sequence = (Sequence){.phase = sequence->phase, .half = sequence->half};
    *APPEND(search->arena, search->offers->items, search->offers->count) = offer;
    search->wanted--;
    return true;
}

/* False if it is illegal wherever it goes. */
static bool may_move_at_all(Search *search, const Offer *offer)
{
    arena_reset(&search->scratch);
    const Judge copy = trial_game(search->judge, &search->scratch);
    Attempt attempt = offer_attempt(copy.state, offer, &search->scratch);
    attempt.move.to.kind = GOAL_OPEN;
    attempt.assume_nothing = true;
    return judge_order(&copy, &attempt, &search->scratch)->verdict != VERDICT_ILLEGAL;
}

static void try_cells(Search *search, Offer offer)
{
    const Grid *grid = &search->judge->state->board->grid;
    const GridCell start = offer.unit->place.cell;
    for (int ring = 0, barren = 0; barren < WIDEST_BARRIER && search->wanted > 0; ring++) {
        barren++;
        for (int row = start.row - ring; row <= start.row + ring; row++)
            for (int column = start.column - ring; column <= start.column + ring; column++) {
                offer.to = (Goal){GOAL_CELL, {column, row}};
                if (grid_contains(grid, offer.to.cell) &&
                    grid_distance(grid, THROUGH_CORNERS_TOO, start, offer.to.cell) == ring &&
                    try_offer(search, offer))
                    barren = 0;
            }
    }
    offer.to = (Goal){.kind = GOAL_OFF};
    (void)try_offer(search, offer);
}

static void try_goals(Search *search, Offer offer)
{
    const State *state = search->judge->state;
    const BoardOrder *rules = &state->rules->board.orders[offer.order - state->rules->orders];
    if (state->board == NULL || !rules->present || !rules->moves ||
        offer.unit->place.where != WHERE_CELL)
        (void)try_offer(search, offer);
    else if (search->wanted > 0 && may_move_at_all(search, &offer))
        try_cells(search, offer);
}

void offers_add(Offers *offers, const Judge *judge, const Owner *unit, const OrderType *order,
                size_t most, Arena *arena)
{
    const State *state = judge->state;
    if (order_deals(order))
        return;
    Search search = {.judge = judge, .offers = offers, .wanted = most, .arena = arena};
    const size_t target = order_find_role(order, "target");
    if (target == NOT_FOUND || order->roles[target].optional)
        try_goals(&search, (Offer){.order = order, .unit = unit});
    for (size_t i = 0; target != NOT_FOUND && i < state->unit_count; i++)
        if (state->units[i] != unit && state->units[i]->declared)
            try_goals(&search, (Offer){.order = order, .unit = unit, .target = state->units[i]});
    arena_free(&search.scratch);
}

Offers offers_of_unit(const Judge *judge, const Owner *unit, Arena *arena)
{
    const Rules *rules = judge->state->rules;
    Offers offers = {0};
    for (size_t i = 0; i < rules->order_count; i++)
        offers_add(&offers, judge, unit, &rules->orders[i], SIZE_MAX, arena);
    return offers;
}
