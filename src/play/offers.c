#include "play/offers.h"

#include "base/memory.h"
#include "game/places.h"
#include "play/dealing.h"
#include "play/trial.h"

#include <stdlib.h>

/* A move is not sought past so many rings of cells in which it cannot end. */
enum { WIDEST_BARRIER = 6 };
/* Each try copies the board, so on a vast one a move that has no limit is sought only nearby: the
 * cells tried, times the cells of the board, stop at this. 128 by 128 is searched whole. */
enum { MOST_CELLS_COPIED = 128 * 128 * 128 * 128 };
enum { NEAREST_ENEMIES = 8, NEAREST_FRIENDS = 3 };

typedef struct {
    const Judge *judge;
    Offers *offers;
    size_t wanted; /* how many more */
    size_t refused;
    bool is_glance;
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

static void note_phase(Offer *offer, const Sequence *sequence)
{
    offer->has_phase = sequence->line == TRIAL_LINE;
    offer->sequence = (Sequence){.phase = sequence->phase, .half = sequence->half};
}

/* An order that leaves out its target and its cell stands for all that give them, since the judge
 * allows whatever those might be. */
static const JudgedOrder *try_vaguely(const Judge *copy, const Offer *offer, bool assume_nothing,
                                      Arena *arena)
{
    Attempt attempt =
        offer_attempt(copy->state, &(Offer){.order = offer->order, .unit = offer->unit}, arena);
    if (copy->state->board != NULL && attempt_may_move(&attempt, copy->state))
        attempt.move.to.kind = GOAL_OPEN;
    attempt.assume_nothing |= assume_nothing;
    return judge_order(copy, &attempt, arena);
}

/* The unit cannot give such an order at all. */
static bool is_hopeless(Search *search, const Offer *offer)
{
    const Judge *judge = search->judge;
    Arena *arena = &search->scratch;
    Judge copy = trial_game(judge, arena);
    const JudgedOrder *judged = try_vaguely(&copy, offer, false, arena);
    if (judged->verdict != VERDICT_ILLEGAL)
        return trial_vouches(judged, copy.state->units[offer->unit->number]);
    if (search->is_glance)
        return true;
    copy = trial_game(judge, arena);
    return try_vaguely(&copy, offer, true, arena)->verdict == VERDICT_ILLEGAL;
}

void offer_find_phase(const Judge *judge, Offer *offer)
{
    Arena arena = {0};
    const Judge copy = trial_game(judge, &arena);
    (void)try_vaguely(&copy, offer, false, &arena);
    note_phase(offer, &copy.state->sequence);
    arena_free(&arena);
}

static bool try_offer(Search *search, Offer offer)
{
    if (search->wanted == 0)
        return false;
    arena_reset(&search->scratch);
    const Judge copy = trial_game(search->judge, &search->scratch);
    const Attempt attempt = offer_attempt(copy.state, &offer, &search->scratch);
    const JudgedOrder *judged = judge_order(&copy, &attempt, &search->scratch);
    if (!trial_is_legal(judged) || trial_vouches(judged, NULL)) {
        if (search->refused++ == 0 && (offer.target != NULL || offer.to.kind != GOAL_UNSAID) &&
            is_hopeless(search, &offer))
            search->wanted = 0;
        return false;
    }

    offer.is_sure = judged->order != NULL && judged->untested_count == 0;
    note_phase(&offer, &copy.state->sequence);
    *APPEND(search->arena, search->offers->items, search->offers->count) = offer;
    search->wanted--;
    return true;
}

static void try_cells(Search *search, Offer offer)
{
    const Grid *grid = &search->judge->state->board->grid;
    const GridCell start = offer.unit->place.cell;
    const size_t most_tried = MOST_CELLS_COPIED / grid_cell_count(grid);
    size_t tried = 0;
    for (int ring = 0, barren = 0;
         barren < WIDEST_BARRIER && search->wanted > 0 && tried < most_tried; ring++) {
        barren++;
        for (int row = start.row - ring; row <= start.row + ring; row++)
            for (int column = start.column - ring; column <= start.column + ring; column++) {
                offer.to = (Goal){GOAL_CELL, {column, row}};
                if (!grid_contains(grid, offer.to.cell) ||
                    grid_distance(grid, THROUGH_CORNERS_TOO, start, offer.to.cell) != ring)
                    continue;
                tried++;
                if (try_offer(search, offer))
                    barren = 0;
            }
    }
    offer.to = (Goal){.kind = GOAL_OFF};
    (void)try_offer(search, offer);
}

bool offer_takes_cell(const State *state, const Offer *offer)
{
    const BoardOrder *rules = &state->rules->board.orders[offer->order - state->rules->orders];
    return state->board != NULL && rules->present && rules->moves &&
           offer->unit->place.where == WHERE_CELL;
}

static void try_goals(Search *search, Offer offer)
{
    if (offer_takes_cell(search->judge->state, &offer))
        try_cells(search, offer);
    else
        (void)try_offer(search, offer);
}

typedef struct {
    const Owner *unit;
    int distance; /* 0 if it is not known */
} Target;

static int compare_targets(const void *left, const void *right)
{
    const Target *a = left;
    const Target *b = right;
    return a->distance != b->distance ? a->distance - b->distance
                                      : a->unit->number - b->unit->number;
}

static void try_targets(Search *search, Offer offer)
{
    const State *state = search->judge->state;
    const UnitPlace *place = &offer.unit->place;
    Target *targets = memory_new(state->unit_count, sizeof *targets);
    for (size_t i = 0; i < state->unit_count; i++) {
        const UnitPlace *other = &state->units[i]->place;
        targets[i].unit = state->units[i];
        if (other->where == WHERE_GONE)
            targets[i].distance = 2 * GRID_SIZE_LIMIT;
        else if (place->where == WHERE_CELL && other->where == WHERE_CELL)
            targets[i].distance =
                grid_distance(&state->board->grid, THROUGH_EDGES, place->cell, other->cell);
    }
    qsort(targets, state->unit_count, sizeof *targets, compare_targets);
    size_t left[2] = {NEAREST_ENEMIES, NEAREST_FRIENDS};
    for (size_t i = 0; i < state->unit_count && search->wanted > 0; i++) {
        offer.target = targets[i].unit;
        size_t *its_left = &left[place_are_friends(offer.unit, offer.target)];
        if (offer.target == offer.unit || !offer.target->declared || *its_left == 0)
            continue;
        *its_left -= search->is_glance;
        try_goals(search, offer);
    }
    free(targets);
}

static void try_order(Search search, Offer offer)
{
    if (order_deals(offer.order))
        return;
    const size_t target = order_find_role(offer.order, "target");
    if (target == NOT_FOUND || offer.order->roles[target].optional)
        try_goals(&search, offer);
    if (target != NOT_FOUND)
        try_targets(&search, offer);
    arena_free(&search.scratch);
}

Offers offers_glance(const Judge *judge, const Owner *unit, const OrderType *order, size_t most,
                     Arena *arena)
{
    Offers offers = {0};
    try_order(
        (Search){
            .judge = judge, .offers = &offers, .wanted = most, .is_glance = true, .arena = arena},
        (Offer){.order = order, .unit = unit});
    return offers;
}

Offers offers_of_unit(const Judge *judge, const Owner *unit, Arena *arena)
{
    const Rules *rules = judge->state->rules;
    Offers offers = {0};
    for (size_t i = 0; i < rules->order_count; i++)
        try_order((Search){.judge = judge, .offers = &offers, .wanted = SIZE_MAX, .arena = arena},
                  (Offer){.order = &rules->orders[i], .unit = unit});
    return offers;
}
