/* Exact numbers: a growing array of weights, constant copies that need no freeing, and digits. */
#ifndef UMPIRE_ENGINE_WEIGHTS_H
#define UMPIRE_ENGINE_WEIGHTS_H

#include "base/arena.h"

#include <gmp.h>
#include <stdint.h>

/* All zeroes is an empty array. */
typedef struct {
    mpz_ptr items;
    size_t count; /* how many have been initialised */
    size_t capacity;
} Weights;

/* Item `index`, which is zero if it has never been used. The address holds until the next call. */
mpz_ptr weights_at(Weights *weights, size_t index);
void weights_free(Weights *weights);

/* GMP takes whole numbers in a type that has only 32 bits on some machines. */
void fraction_set_whole(mpq_t fraction, int64_t whole);

/* How many moves more it costs to work with a number this large. It goes by bits, so that the same
 * questions are too large on every machine. */
static inline size_t weight_cost(mpz_srcptr weight)
{
    enum { WORDS_A_MOVE = 8 };
    return (mpz_size(weight) * GMP_NUMB_BITS + 63) / 64 / WORDS_A_MOVE;
}

/* A read-only copy of a number that is not negative. */
mpz_srcptr weight_keep(mpz_srcptr weight, Arena *arena);

/* A copy that lives in the arena, and must not be changed or cleared. */
mpq_srcptr fraction_keep(mpq_srcptr fraction, Arena *arena);
/* In decimal, without the sign. */
size_t integer_digits(mpz_srcptr integer);
const char *integer_text(mpz_srcptr integer, Arena *arena);
/* "1/6", "1", "0". */
const char *fraction_text(mpq_srcptr fraction, Arena *arena);

#endif
