#include "stats/fairness.h"

#include "base/memory.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_ROLLS = 5,
    ROLLS_A_FACE_FOR_CHI_SQUARE = 10,
    EXACT_STEP_BUDGET = 200000000 /* enough for a d20 at five rolls a face */
};

double fairness_chi_square_tail(double chi_square, size_t degrees)
{
    if (chi_square <= 0 || degrees == 0)
        return 1;
    double half = chi_square / 2;
    bool odd = degrees % 2 == 1;
    double tail = odd ? erfc(sqrt(half)) : exp(-half);
    for (size_t lower = odd ? 1 : 2; lower < degrees; lower += 2) {
        double shape = (double)lower / 2;
        tail += exp(shape * log(half) - half - lgamma(shape + 1));
    }
    return fmin(tail, 1);
}

/* `sides` is NULL for a die whose faces are equally likely. */
static Fairness measure(const uint64_t *counts, const unsigned *sides, size_t faces,
                        uint64_t all_sides)
{
    Fairness fairness = {.method = FAIRNESS_TOO_FEW, .p = 1};
    for (size_t i = 0; i < faces; i++)
        fairness.rolls += counts[i];
    for (size_t i = 0; i < faces && fairness.rolls > 0; i++) {
        const double expected = (double)fairness.rolls * (sides ? sides[i] : 1) / (double)all_sides;
        const double excess = (double)counts[i] - expected;
        fairness.chi_square += excess * excess / expected;
    }
    return fairness;
}

/* For a given number of rolls, chi-square rises with the number of pairs of rolls that match.
   That is a small whole number, so its distribution can be built up one face at a time. */
static size_t pairs_among(size_t rolls)
{
    return rolls * (rolls - 1) / 2;
}

static double binomial_chance(size_t taken, size_t of, size_t faces_left)
{
    if (faces_left == 1)
        return taken == of ? 1 : 0;
    double chance = 1 / (double)faces_left;
    double yes = (double)taken;
    double no = (double)(of - taken);
    return exp(lgamma(yes + no + 1) - lgamma(yes + 1) - lgamma(no + 1) + yes * log(chance) +
               no * log1p(-chance));
}

static double exact_tail(size_t rolls, size_t faces, size_t observed)
{
    if (observed == 0)
        return 1;
    size_t size = (rolls + 1) * observed;
    /* Indexed by [rolls not yet given a face][pairs so far, while below `observed`]. */
    double *now = memory_new(size, sizeof(double));
    double *next = memory_new(size, sizeof(double));
    double tail = 0; /* the chance of having reached `observed` pairs */
    now[rolls * observed] = 1;
    for (size_t faces_left = faces; faces_left > 0; faces_left--) {
        for (size_t left = 0; left <= rolls; left++) {
            const double *from = &now[left * observed];
            size_t staying = observed;
            double reaching = 0;
            for (size_t taken = 0; taken <= left; taken++) {
                size_t added = pairs_among(taken);
                while (staying > 0 && staying + added > observed)
                    reaching += from[--staying];
                double chance = binomial_chance(taken, left, faces_left);
                tail += reaching * chance;
                double *to = &next[(left - taken) * observed];
                for (size_t pairs = 0; pairs < staying; pairs++)
                    to[pairs + added] += from[pairs] * chance;
            }
        }
        memcpy(now, next, size * sizeof(double));
        memset(next, 0, size * sizeof(double));
    }
    free(now);
    free(next);
    return fmin(tail, 1);
}

static bool try_exact(const uint64_t *counts, size_t faces, Fairness *fairness)
{
    size_t pairs = 0;
    for (size_t i = 0; i < faces; i++)
        pairs += pairs_among((size_t)counts[i]);
    double rolls = (double)fairness->rolls;
    double steps_a_row = (double)pairs * sqrt((double)pairs) + rolls;
    if ((double)faces * rolls * steps_a_row > EXACT_STEP_BUDGET)
        return false;
    fairness->method = FAIRNESS_EXACT;
    fairness->p = exact_tail((size_t)fairness->rolls, faces, pairs);
    return true;
}

Fairness fairness_test(const uint64_t *counts, size_t faces)
{
    Fairness fairness = measure(counts, NULL, faces, faces);
    if (fairness.rolls < faces || fairness.rolls < FEWEST_ROLLS)
        return fairness;
    if (fairness.rolls < ROLLS_A_FACE_FOR_CHI_SQUARE * faces && try_exact(counts, faces, &fairness))
        return fairness;
    fairness.method = FAIRNESS_CHI_SQUARE;
    fairness.p = fairness_chi_square_tail(fairness.chi_square, faces - 1);
    return fairness;
}

Fairness fairness_test_weighted(const uint64_t *counts, const unsigned *sides, size_t faces)
{
    uint64_t all_sides = 0;
    bool even = true;
    for (size_t i = 0; i < faces; i++) {
        all_sides += sides[i];
        even = even && sides[i] == sides[0];
    }
    if (even)
        return fairness_test(counts, faces);
    Fairness fairness = measure(counts, sides, faces, all_sides);
    if (fairness.rolls >= FEWEST_ROLLS * all_sides) {
        fairness.method = FAIRNESS_CHI_SQUARE;
        fairness.p = fairness_chi_square_tail(fairness.chi_square, faces - 1);
    }
    return fairness;
}
