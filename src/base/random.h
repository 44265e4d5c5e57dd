/* Seeded random numbers (SplitMix64). A seed gives the same numbers on every platform. */
#ifndef UMPIRE_BASE_RANDOM_H
#define UMPIRE_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

Random random_seeded(uint64_t seed);
uint64_t random_next(Random *random);
/* From 0 to `limit` - 1, each equally likely. `limit` is at least 1. */
uint64_t random_below(Random *random, uint64_t limit);
/* From `low` to `high` inclusive, each equally likely. */
int random_between(Random *random, int low, int high);

#endif
