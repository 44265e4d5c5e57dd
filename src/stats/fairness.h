/* Whether a die's faces came up as evenly as a fair die's would. */
#ifndef UMPIRE_STATS_FAIRNESS_H
#define UMPIRE_STATS_FAIRNESS_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    FAIRNESS_TOO_FEW,   /* fewer rolls than faces, or than five: too few to say, and `p` is 1 */
    FAIRNESS_EXACT,     /* the multinomial test, with outcomes ranked by their chi-square */
    FAIRNESS_CHI_SQUARE /* from ten rolls a face; sooner if the faces are too many to count out */
} FairnessMethod;

typedef struct {
    FairnessMethod method;
    uint64_t rolls;
    double chi_square; /* on one degree of freedom fewer than there are faces */
    double p;          /* the chance that a fair die would look at least this uneven */
} Fairness;

/* `counts` says how often each face came up. */
Fairness fairness_test(const uint64_t *counts, size_t faces);
/* For a die that shows face i on `sides[i]` of its sides. If those differ there is no exact test,
   and each side needs five rolls. */
Fairness fairness_test_weighted(const uint64_t *counts, const unsigned *sides, size_t faces);
/* The chance of a chi-square of at least this much. */
double fairness_chi_square_tail(double chi_square, size_t degrees);

#endif
