#include "base/random.h"

#include <assert.h>

Random random_seeded(uint64_t seed)
{
    return (Random){.state = seed};
}

/* The constants are those of Steele, Lea and Flood's generator as Sebastiano Vigna gives it. */
uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

uint64_t random_below(Random *random, uint64_t limit)
{
    assert(limit > 0);
    /* Without the lowest (2^64 mod limit) values, every remainder is equally common. */
    uint64_t surplus = (UINT64_MAX - limit + 1) % limit;
    uint64_t bits = random_next(random);
    while (bits < surplus)
        bits = random_next(random);
    return bits % limit;
}

int random_between(Random *random, int low, int high)
{
    assert(low <= high);
    uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)random_below(random, choices));
}
