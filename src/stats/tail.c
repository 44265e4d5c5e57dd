/* The tails of yes-or-no trials as exact fractions. */
#include "stats/tail.h"

#include "base/memory.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* In the product of the denominators. The work grows as the cube of this. */
enum { MOST_EXACT_BITS = 2048 };

/* mpq_get_d rounds towards zero, which would make 1/10 a shade under 0.1. */
static double to_double(const mpq_t chance)
{
    if (mpz_sizeinbase(mpq_denref(chance), 2) > DBL_MANT_DIG)
        return mpq_get_d(chance);
    return mpz_get_d(mpq_numref(chance)) / mpz_get_d(mpq_denref(chance));
}

static void keep(Trials *trials, const mpq_t chance)
{
    if (trials->bits > MOST_EXACT_BITS)
        return;
    trials->bits += mpz_sizeinbase(mpq_denref(chance), 2);
    trials->chances =
        memory_reserve(trials->chances, &trials->capacity, trials->kept + 1, sizeof(mpq_t));
    mpq_init(trials->chances[trials->kept]);
    mpq_set(trials->chances[trials->kept++], chance);
}

void trials_add(Trials *trials, const mpq_t chance)
{
    double yes = to_double(chance);
    sum_add(&trials->sum, (SumTerm[]){{0, 1 - yes}, {1, yes}}, 2);
    keep(trials, chance);
}

void trials_merge(Trials *trials, const Trials *other)
{
    sum_merge(&trials->sum, &other->sum);
    for (size_t i = 0; i < other->kept; i++)
        keep(trials, other->chances[i]);
}

void trials_free(Trials *trials)
{
    sum_free(&trials->sum);
    for (size_t i = 0; i < trials->kept; i++)
        mpq_clear(trials->chances[i]);
    free(trials->chances);
    *trials = (Trials){0};
}

static void share_of(mpq_t share, mpz_t *ways, size_t count, uint64_t first, uint64_t last)
{
    mpz_set_ui(mpq_numref(share), 0);
    mpz_set_ui(mpq_denref(share), 0);
    for (size_t k = 0; k < count; k++) {
        mpz_add(mpq_denref(share), mpq_denref(share), ways[k]);
        if (k >= first && k <= last)
            mpz_add(mpq_numref(share), mpq_numref(share), ways[k]);
    }
    mpq_canonicalize(share);
}

bool trials_exact_tails(const Trials *trials, uint64_t successes, mpq_t low, mpq_t high)
{
    if (trials->bits > MOST_EXACT_BITS)
        return false;
    size_t count = trials->kept + 1;
    mpz_t *ways = memory_new(count, sizeof(mpz_t));
    for (size_t k = 0; k < count; k++)
        mpz_init_set_ui(ways[k], (uint32_t)(k == 0));
    /* `ways[k]` is the weight of k successes in the `done` trials so far. */
    for (size_t done = 0; done < trials->kept; done++) {
        mpq_srcptr chance = trials->chances[done];
        mpz_t failing;
        mpz_init(failing);
        mpz_sub(failing, mpq_denref(chance), mpq_numref(chance));
        for (size_t k = done + 1; k > 0; k--) {
            mpz_addmul(ways[k], ways[k - 1], mpq_numref(chance));
            mpz_mul(ways[k - 1], ways[k - 1], failing);
        }
        mpz_clear(failing);
    }
    share_of(low, ways, count, 0, successes);
    share_of(high, ways, count, successes, UINT64_MAX);
    for (size_t k = 0; k < count; k++)
        mpz_clear(ways[k]);
    free(ways);
    return true;
}

Tails trials_tails(const Trials *trials, uint64_t successes)
{
    mpq_t low;
    mpq_t high;
    mpq_inits(low, high, NULL);
    Tails tails = trials_exact_tails(trials, successes, low, high)
                      ? (Tails){to_double(low), to_double(high), false}
                      : sum_tails(&trials->sum, (int64_t)successes);
    mpq_clears(low, high, NULL);
    return tails;
}
