#include "engine/dice/listing.h"

#include <string.h>

void tally_add(Tally *tally, const Value *row, size_t width, mpz_srcptr a, mpz_srcptr b)
{
    const size_t known = tally->rows.count;
    const size_t number = tuples_add(&tally->rows, row, width);
    if (!tally->weighted)
        return;
    mpz_ptr weight = weights_at(&tally->weights, number);
    if (number == known)
        mpz_set_ui(weight, 0);
    if (b != NULL)
        mpz_addmul(weight, a, b);
    else
        mpz_add(weight, weight, a);
}

mpz_ptr tally_weight(Tally *tally, size_t row)
{
    return tally->weighted ? weights_at(&tally->weights, row) : NULL;
}

void tally_free(Tally *tally)
{
    if (tally->rows.arena == NULL)
        tuples_free(&tally->rows);
    weights_free(&tally->weights);
}

static mpz_srcptr sum_of(mpz_srcptr *weights, size_t count, Arena *arena)
{
    mpz_t total;
    mpz_init(total);
    for (size_t i = 0; i < count; i++)
        mpz_add(total, total, weights[i]);
    mpz_srcptr kept = weight_keep(total, arena);
    mpz_clear(total);
    return kept;
}

Pool tally_pool(Tally *tally, size_t width, const size_t *order, Arena *arena)
{
    const size_t count = tally->rows.count;
    Value *outcomes = ARENA_NEW(arena, Value, count * width + 1);
    Pool pool = {.outcomes = outcomes, .width = width, .count = count};
    if (tally->weighted)
        pool.weights = ARENA_NEW(arena, mpz_srcptr, count + 1);
    for (size_t i = 0; i < count; i++) {
        const size_t row = order != NULL ? order[i] : i;
        memcpy(outcomes + i * width, tuples_row(&tally->rows, row), width * sizeof(Value));
        if (tally->weighted)
            pool.weights[i] = weight_keep(tally_weight(tally, row), arena);
    }
    if (tally->weighted)
        pool.denominator = sum_of(pool.weights, count, arena);
    return pool;
}

Pool pool_part(const Pool *pool, const bool *marks, Arena *arena)
{
    size_t count = 0;
    for (size_t i = 0; i < pool->count; i++)
        count += marks[i];
    Value *outcomes = ARENA_NEW(arena, Value, count * pool->width + 1);
    Pool part = {.outcomes = outcomes, .width = pool->width};
    if (pool->weights != NULL)
        part.weights = ARENA_NEW(arena, mpz_srcptr, count + 1);
    for (size_t i = 0; i < pool->count; i++) {
        if (!marks[i])
            continue;
        memcpy(outcomes + part.count * pool->width, pool_outcome(pool, i),
               pool->width * sizeof(Value));
        if (pool->weights != NULL)
            part.weights[part.count] = pool->weights[i];
        part.count++;
    }
    if (pool->weights != NULL)
        part.denominator = sum_of(part.weights, count, arena);
    return part;
}

Value horizon_with_slack(const Handful *handful, size_t column)
{
    Value lowest = handful->die->faces[0].value;
    for (size_t k = 0; k < handful->roll->with_count; k++)
        if (handful->with[k].die->faces[0].value < lowest)
            lowest = handful->with[k].die->faces[0].value;
    return handful->horizons[column].score - (lowest < 0 ? lowest * (Value)handful->number : 0);
}
