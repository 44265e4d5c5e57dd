/* Every way that a handful of dice can fall, told apart only by what the rules read of them. */
#ifndef UMPIRE_ENGINE_DICE_POOL_H
#define UMPIRE_ENGINE_DICE_POOL_H

#include "engine/dice/handful.h"

#include <gmp.h>

typedef struct {
    const Value *outcomes;
    size_t width; /* of each */
    size_t count; /* 0 if the evidence cannot be */
    mpz_srcptr *weights;
    mpz_srcptr denominator; /* the sum of the weights */
} Pool;

/* Listing adds its cost to `*work`, and stops once that passes `budget`. */
typedef struct {
    size_t *work;
    size_t budget;
    Arena *arena;
} PoolEffort;

/* Of one handful, or of two whose dice are paired off. The second's outcome then follows the
 * first's. */
Pool pool_list(const Handful *hands, size_t hand_count, PoolEffort effort);

/* Of the handful's die `index` alone, in falling order. Its score stands in place of the sum. */
Pool pool_of_die(const Handful *handful, size_t index, PoolEffort effort);

/* The outcomes that are marked. */
Pool pool_part(const Pool *pool, const bool *marks, Arena *arena);

static inline const Value *pool_outcome(const Pool *pool, size_t index)
{
    return pool->outcomes + index * pool->width;
}

#endif
