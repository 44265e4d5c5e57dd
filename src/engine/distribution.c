#include "engine/distribution.h"

#include <stdlib.h>

/* One way to reach some values. qsort() takes no context, so each carries the width. */
typedef struct {
    const Value *values;
    size_t width;
    mpz_srcptr weight;
} Share;

int values_compare(const Value *a, const Value *b, size_t width)
{
    for (size_t i = 0; i < width; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

const Value *values_keep(const Value *values, size_t width, Arena *arena)
{
    Value *kept = ARENA_NEW(arena, Value, width);
    for (size_t i = 0; i < width; i++)
        kept[i] = values[i];
    return kept;
}

static int compare_shares(const void *left, const void *right)
{
    const Share *a = left;
    const Share *b = right;
    return values_compare(a->values, b->values, a->width);
}

/* Adds up the shares that are alike, and divides by the sum of them all. */
static const Distribution *gather(Share *shares, size_t count, size_t width, Arena *arena)
{
    qsort(shares, count, sizeof *shares, compare_shares);
    Chance *items = ARENA_NEW(arena, Chance, count);
    Distribution *distribution = ARENA_NEW(arena, Distribution, 1);
    *distribution = (Distribution){.width = width, .items = items};
    mpz_t whole;
    mpq_t chance;
    mpz_init(whole);
    mpq_init(chance);
    for (size_t i = 0; i < count; i++)
        mpz_add(whole, whole, shares[i].weight);
    for (size_t i = 0; i < count;) {
        const Share *first = &shares[i];
        mpz_set_ui(mpq_numref(chance), 0);
        mpz_set(mpq_denref(chance), whole);
        for (; i < count && compare_shares(first, &shares[i]) == 0; i++)
            mpz_add(mpq_numref(chance), mpq_numref(chance), shares[i].weight);
        mpq_canonicalize(chance);
        items[distribution->count++] =
            (Chance){values_keep(first->values, width, arena), fraction_keep(chance, arena)};
    }
    mpq_clear(chance);
    mpz_clear(whole);
    return distribution;
}

const Distribution *distribution_from(const Exploration *exploration, size_t width, Arena *arena)
{
    Arena scratch = {0};
    Share *shares = ARENA_NEW(&scratch, Share, exploration->row_count);
    size_t count = 0;
    for (size_t i = 0; i < exploration->row_count; i++) {
        const Row *row = &exploration->rows[i];
        if ((row->flags & FLAG_DICE) == 0 && mpz_sgn(row->weight) > 0)
            shares[count++] = (Share){row->kept, width, row->weight};
    }
    const Distribution *distribution = gather(shares, count, width, arena);
    arena_free(&scratch);
    return distribution;
}

const Distribution *distribution_project(const Distribution *joint, const size_t *columns,
                                         size_t width, Arena *arena)
{
    Arena scratch = {0};
    Share *shares = ARENA_NEW(&scratch, Share, joint->count);
    mpz_t common;
    mpz_t weight;
    mpz_init_set_ui(common, 1);
    mpz_init(weight);
    for (size_t i = 0; i < joint->count; i++)
        mpz_lcm(common, common, mpq_denref(joint->items[i].chance));
    for (size_t i = 0; i < joint->count; i++) {
        const Chance *item = &joint->items[i];
        Value *values = ARENA_NEW(&scratch, Value, width);
        for (size_t c = 0; c < width; c++)
            values[c] = item->values[columns[c]];
        mpz_divexact(weight, common, mpq_denref(item->chance));
        mpz_mul(weight, weight, mpq_numref(item->chance));
        shares[i] = (Share){values, width, weight_keep(weight, &scratch)};
    }
    const Distribution *projection = gather(shares, joint->count, width, arena);
    mpz_clears(common, weight, NULL);
    arena_free(&scratch);
    return projection;
}

const Distribution *distribution_keep(const Distribution *distribution, Arena *arena)
{
    Chance *items = ARENA_NEW(arena, Chance, distribution->count);
    for (size_t i = 0; i < distribution->count; i++)
        items[i] = (Chance){values_keep(distribution->items[i].values, distribution->width, arena),
                            fraction_keep(distribution->items[i].chance, arena)};
    Distribution *kept = ARENA_NEW(arena, Distribution, 1);
    *kept = (Distribution){distribution->width, items, distribution->count};
    return kept;
}

bool distribution_equal(const Distribution *a, const Distribution *b)
{
    if (a == b)
        return true;
    if (a->width != b->width || a->count != b->count)
        return false;
    for (size_t i = 0; i < a->count; i++)
        if (values_compare(a->items[i].values, b->items[i].values, a->width) != 0 ||
            !mpq_equal(a->items[i].chance, b->items[i].chance))
            return false;
    return true;
}

bool distribution_has(const Distribution *distribution, size_t column, Value value)
{
    for (size_t i = 0; i < distribution->count; i++)
        if (distribution->items[i].values[column] == value)
            return true;
    return false;
}

void distribution_chance(const Distribution *distribution, size_t column, Value value, mpq_t chance)
{
    mpq_set_ui(chance, 0, 1);
    for (size_t i = 0; i < distribution->count; i++)
        if (distribution->items[i].values[column] == value)
            mpq_add(chance, chance, distribution->items[i].chance);
}

void distribution_mean(const Distribution *distribution, size_t column, mpq_t mean)
{
    mpq_t part;
    mpq_init(part);
    mpq_set_ui(mean, 0, 1);
    for (size_t i = 0; i < distribution->count; i++) {
        const Chance *item = &distribution->items[i];
        if (!value_is_plain(item->values[column]))
            continue;
        fraction_set_whole(part, item->values[column]);
        mpq_mul(part, part, item->chance);
        mpq_add(mean, mean, part);
    }
    mpq_clear(part);
}
