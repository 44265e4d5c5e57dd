/* Inside the pool: what its three ways of listing share. */
#ifndef UMPIRE_ENGINE_DICE_LISTING_H
#define UMPIRE_ENGINE_DICE_LISTING_H

#include "engine/dice/pool.h"
#include "engine/tuples.h"
#include "engine/weights.h"

/* Rows of values, each with a weight unless `weighted` is false. */
typedef struct {
    Tuples rows;
    Weights weights;
    bool weighted;
} Tally;

/* Adds `a` times `b` to the row's weight. `b` may be NULL for 1. */
void tally_add(Tally *tally, const Value *row, size_t width, mpz_srcptr a, mpz_srcptr b);
/* NULL if it is not weighted. The address holds until the next row is added. */
mpz_ptr tally_weight(Tally *tally, size_t row);
void tally_free(Tally *tally);
/* The first `width` values of its rows, taken in `order`, or as they came if that is NULL. */
Pool tally_pool(Tally *tally, size_t width, const size_t *order, Arena *arena);

/* A handful, and the pool of each of its dice. Dice that are alike share one. */
typedef struct {
    const Handful *handful;
    const Pool **dice;
} Hand;

static inline bool pool_spend(PoolEffort effort, uint64_t moves)
{
    *effort.work += moves > effort.budget ? effort.budget + 1 : (size_t)moves;
    return *effort.work <= effort.budget;
}

/* The most that a sum or a die's score need be, while dice with negative faces may yet lower it. */
Value horizon_with_slack(const Handful *handful, size_t column);

/* Deals the faces out from the highest down, as ranks and pairs need. */
Pool pool_deal(const Hand *hands, size_t hand_count, PoolEffort effort);
/* Takes the dice in the order listed, as running readings need. */
Pool pool_in_turn(Hand hand, PoolEffort effort);

#endif
