/* Every way that a handful of dice can fall, told apart only by what the rules read of them. */
#ifndef UMPIRE_ENGINE_POOL_H
#define UMPIRE_ENGINE_POOL_H

#include "engine/evidence.h"

#include <gmp.h>

/* The natural faces that a count takes in. */
typedef struct {
    Value low;
    Value high;
} Span;

typedef struct {
    const Roll *roll;
    const Die *die;
    size_t number;
    size_t keep;             /* at most `number` */
    const Span *spans;       /* one for each of the roll's readings */
    const DieEvidence *dice; /* `number` of them, or NULL */
    Claim sum;               /* only the falls with this sum */
    bool wants_sum;          /* otherwise it is given as 0 */
    bool weighted;
} Handful;

typedef struct {
    const Value *outcomes; /* for each: the sum, then the readings */
    size_t count;          /* 0 if the evidence cannot be */
    mpz_srcptr *weights;
    mpz_srcptr denominator; /* the sum of the weights */
} Pool;

/* Adds its cost to `*work`. False if that would pass `budget`. */
bool pool_list(const Handful *handful, Pool *pool, size_t *work, size_t budget, Arena *arena);

/* The one outcome of dice that are all known. */
void pool_read_known(const Handful *handful, Value *outcome);

bool die_can_show(const Die *die, DieEvidence evidence);

#endif
