/* The chance of doing that badly, or that well, over many independent rolls. */
#ifndef UMPIRE_STATS_TAIL_H
#define UMPIRE_STATS_TAIL_H

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double low;       /* that much or less */
    double high;      /* that much or more */
    bool approximate; /* the sum was too wide to work out, so these come from the normal curve */
} Tails;

typedef struct {
    int value;
    double chance;
} SumTerm;

/* A sum of independent whole-number variables. Like ones are kept once, so memory depends on how
   many kinds there are. All zeroes is an empty sum; release it with sum_free. */
typedef struct {
    uint64_t count;
    double mean;
    double variance;
    struct SumGroup *groups;
    size_t group_count;
    size_t group_capacity;
} Sum;

/* Adds one variable. Its chances come to 1; its values may repeat and come in any order. */
void sum_add(Sum *sum, const SumTerm *terms, size_t count);
/* Adds all the variables of another sum. */
void sum_merge(Sum *sum, const Sum *other);
/* Worked out term by term in doubles. A tail below 1e-40 may come out as 0. */
Tails sum_tails(const Sum *sum, int64_t actual);
void sum_free(Sum *sum);

/* Yes-or-no trials, each with its own chance. All zeroes is none; release with trials_free. */
typedef struct {
    Sum sum;        /* has their count, and the mean and variance of the successes */
    mpq_t *chances; /* kept only while exact fractions are affordable */
    size_t kept;
    size_t capacity;
    size_t bits;
} Trials;

void trials_add(Trials *trials, const mpq_t chance);
void trials_merge(Trials *trials, const Trials *other);
/* As fractions. False if there are too many trials for that: some 700 rolls of a d6. */
bool trials_exact_tails(const Trials *trials, uint64_t successes, mpq_t low, mpq_t high);
/* From the fractions where there are any, and otherwise as sum_tails. */
Tails trials_tails(const Trials *trials, uint64_t successes);
void trials_free(Trials *trials);

#endif
