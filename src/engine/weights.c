#include "engine/weights.h"

#include "base/memory.h"

#include <stdbool.h>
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

void fraction_set_whole(mpq_t fraction, int64_t whole)
{
    const uint64_t size = whole < 0 ? 0 - (uint64_t)whole : (uint64_t)whole;
    mpz_import(mpq_numref(fraction), 1, 1, sizeof size, 0, 0, &size);
    mpz_set_ui(mpq_denref(fraction), 1);
    if (whole < 0)
        mpq_neg(fraction, fraction);
}

static void keep_limbs(mpz_ptr kept, mpz_srcptr integer, Arena *arena)
{
    const size_t size = mpz_size(integer);
    mp_limb_t *limbs = ARENA_NEW(arena, mp_limb_t, size + 1);
    memcpy(limbs, mpz_limbs_read(integer), size * sizeof *limbs);
    mpz_roinit_n(kept, limbs, (mp_size_t)size * mpz_sgn(integer));
}

mpz_srcptr weight_keep(mpz_srcptr weight, Arena *arena)
{
    mpz_ptr kept = arena_new(arena, 1, sizeof *kept);
    keep_limbs(kept, weight, arena);
    return kept;
}

mpq_srcptr fraction_keep(mpq_srcptr fraction, Arena *arena)
{
    mpq_ptr kept = arena_new(arena, 1, sizeof(mpq_t));
    keep_limbs(mpq_numref(kept), mpq_numref(fraction), arena);
    keep_limbs(mpq_denref(kept), mpq_denref(fraction), arena);
    return kept;
}

/* GMP's own count may be one too many, and not alike in every version. */
size_t integer_digits(mpz_srcptr integer)
{
    const size_t digits = mpz_sizeinbase(integer, 10);
    mpz_t least;
    mpz_init(least);
    mpz_ui_pow_ui(least, 10, (uint32_t)digits - 1);
    const bool too_many = digits > 1 && mpz_cmpabs(integer, least) < 0;
    mpz_clear(least);
    return too_many ? digits - 1 : digits;
}

const char *integer_text(mpz_srcptr integer, Arena *arena)
{
    return mpz_get_str(ARENA_NEW(arena, char, mpz_sizeinbase(integer, 10) + 2), 10, integer);
}

const char *fraction_text(mpq_srcptr fraction, Arena *arena)
{
    const size_t digits =
        mpz_sizeinbase(mpq_numref(fraction), 10) + mpz_sizeinbase(mpq_denref(fraction), 10);
    return mpq_get_str(ARENA_NEW(arena, char, digits + 3), 10, fraction);
}
