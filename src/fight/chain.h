/* Where a Markov chain comes to rest, exactly. It knows positions only by number.
 *
 * Every chance is a whole number over one common denominator, which grows only when a division
 * would not come out. So the only greatest common divisors taken are with short numbers. */
#ifndef UMPIRE_FIGHT_CHAIN_H
#define UMPIRE_FIGHT_CHAIN_H

#include "base/arena.h"
#include "fight/budget.h"

/* The ways on from a position. With none, the chain rests there. */
typedef struct {
    size_t count;
    const uint32_t *to; /* may have repeats */
    const mpz_srcptr *weights;
    mpz_srcptr total; /* of the weights */
} Ways;

typedef struct {
    void *context;
    /* It may number more positions. False to give up. */
    bool (*follow)(void *context, size_t position, Ways *ways);
    /* A resting position, to stand for some that lead only to one another. */
    size_t (*never_left)(void *context, const uint32_t *positions, size_t count);
} ChainSource;

typedef struct {
    size_t position;
    mpz_srcptr weight;
} Rest;

typedef struct {
    Rest *rests;
    size_t rest_count;
    mpz_srcptr moves; /* the mean number made before it rests, over the denominator too */
    mpz_srcptr denominator;
} ChainAnswer;

typedef struct Chain Chain;

Chain *chain_new(ChainSource source, Budget *budget);
void chain_free(Chain *chain);
/* With `most_moves` above 0, whatever is still moving after so many rests where it is. False if the
 * source gave up or the budget ran out, and the chain is then of no more use. */
bool chain_solve(Chain *chain, size_t start, size_t most_moves, ChainAnswer *answer, Arena *arena);

/* How far it had got, for telling why it was too large. */
typedef struct {
    size_t largest_circle; /* in positions */
    size_t digits;         /* of the denominator */
} ChainSize;

ChainSize chain_size(const Chain *chain);

#endif
