#include "engine/weights.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

mpz_ptr weights_at(Weights *weights, size_t index)
{
    if (index >= weights->count) {
        weights->items =
            memory_reserve(weights->items, &weights->capacity, index + 1, sizeof *weights->items);
        for (; weights->count <= index; weights->count++)
            mpz_init(&weights->items[weights->count]);
    }
    return &weights->items[index];
}

void weights_free(Weights *weights)
{
    for (size_t i = 0; i < weights->count; i++)
        mpz_clear(&weights->items[i]);
    free(weights->items);
    *weights = (Weights){0};
}

mpz_srcptr weight_keep(mpz_srcptr weight, Arena *arena)
{
    const size_t size = mpz_size(weight);
    mp_limb_t *limbs = ARENA_NEW(arena, mp_limb_t, size + 1);
    memcpy(limbs, mpz_limbs_read(weight), size * sizeof *limbs);
    mpz_ptr copy = arena_new(arena, 1, sizeof *copy);
    return mpz_roinit_n(copy, limbs, (mp_size_t)size);
}
