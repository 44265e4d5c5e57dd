#include "engine/die_by_die.h"

#include "engine/dice/throw.h"
#include "engine/run.h"

enum { FLAG_BITS = (1U << SERIES_SHIFT) - 1 };

/* In a level, what stands above a row's flags is one more than the number of its die's listing. */
typedef struct {
    Run *run;
    const RollSlots *slots;
    const RowKey *key;
    Slot *growing; /* for each value of an outcome; then the total */
    size_t width;
    Rows levels[2];
    Value *room;
    mpz_t sides; /* that all the dice's denominators go into */
    mpz_t scale;
    mpz_t weight;
} Thrower;

static Series series_of(const Run *run, const Rows *rows, size_t row)
{
    const uint32_t name = (uint32_t)*tuples_row(&rows->rows, row) >> SERIES_SHIFT;
    return name == 0 ? (Series){0} : series_named(run, name);
}

/* How many outcomes the whole series has, at most. */
static uint64_t outcomes_of(const Run *run, Series series)
{
    const Pool *die = &throw_listed(run, series.listed)->pool;
    uint64_t hands = 1;
    for (size_t k = 1; k < die->count && hands < UINT32_MAX; k++)
        hands = hands * (series.number + k) / k;
    uint64_t values = 1;
    for (size_t i = 0; i < die->width && values < UINT32_MAX; i++) {
        ValueSet all = {0};
        for (size_t f = 0; f < die->count; f++)
            all = set_union(all, set_of(pool_outcome(die, f)[i]));
        values *= series.number * (uint64_t)(all.high - all.low) + 1;
    }
    return hands < values ? hands : values;
}

static void add_weighted(Thrower *thrower, Rows *rows, Value first, mpz_srcptr a, mpz_srcptr b)
{
    const size_t known = rows->rows.count;
    const size_t to = rows_add(rows, thrower->key, first, thrower->run->frame, thrower->room);
    mpz_ptr weight = weights_at(&rows->weights, to);
    if (to == known)
        mpz_mul(weight, a, b);
    else
        mpz_addmul(weight, a, b);
}

static void add_outcome(const Thrower *thrower, const Value *outcome, bool takes_back)
{
    Value *frame = thrower->run->frame;
    for (size_t i = 0; i <= thrower->width; i++) {
        const Value amount = outcome[i < thrower->width ? i : 0];
        if (amount != 0 && value_is_plain(frame[thrower->growing[i]]))
            frame[thrower->growing[i]] += takes_back ? -amount : amount;
    }
}

/* Gives how many moves it made. */
static size_t throw_one_die(Thrower *thrower, Rows *from, size_t row, bool is_last, Rows *to)
{
    const uint32_t first = (uint32_t)rows_load(from, row, thrower->run->frame);
    const Pool *die = &throw_listed(thrower->run, (first >> SERIES_SHIFT) - 1)->pool;
    mpz_srcptr weight = weights_at(&from->weights, row);
    if (mpz_cmp(die->denominator, thrower->sides) != 0) {
        mpz_divexact(thrower->weight, thrower->sides, die->denominator);
        mpz_mul(thrower->weight, thrower->weight, weight);
        weight = thrower->weight;
    }
    for (size_t f = 0; f < die->count; f++) {
        add_outcome(thrower, pool_outcome(die, f), false);
        add_weighted(thrower, to, (Value)(is_last ? first & FLAG_BITS : first), weight,
                     die->weights[f]);
        add_outcome(thrower, pool_outcome(die, f), true);
    }
    /* These weights are only ever multiplied by small numbers. */
    return die->count * (1 + row_key_cost(thrower->key) + weight_cost(weight) / 4);
}

/* False if a key is unknown, since then it may hide how its row grows. */
static bool join_level(Thrower *thrower, Rows *waiting, size_t row, Rows *level)
{
    Run *run = thrower->run;
    const Series series = series_of(run, waiting, row);
    uint32_t first = (uint32_t)rows_load(waiting, row, run->frame) & FLAG_BITS;
    if (series.number > 0)
        first |= (uint32_t)(series.listed + 1) << SERIES_SHIFT;
    add_weighted(thrower, level, (Value)first, weights_at(&waiting->weights, row), thrower->scale);
    const Value *key = row_key_of(thrower->key, 0, run->frame);
    for (size_t i = row_key_sums_start(thrower->key); i < row_key_length(thrower->key); i++)
        if (key[i] == VALUE_UNKNOWN && series.number > 0)
            return false;
    return true;
}

/* The rows that wait, as lists by their number of dice: each entry is one more than a row. */
typedef struct {
    size_t *heads;
    size_t *links;
    size_t most;
    uint64_t outcomes; /* of throwing for each row */
} Waiting;

static Waiting sort_rows(Thrower *thrower, const Rows *rows, Arena *arena)
{
    Waiting waiting = {.heads = ARENA_NEW(arena, size_t, MOST_DICE + 1),
                       .links = ARENA_NEW(arena, size_t, rows->rows.count + 1)};
    for (size_t row = 0; row < rows->rows.count; row++) {
        const Series series = series_of(thrower->run, rows, row);
        waiting.links[row] = waiting.heads[series.number];
        waiting.heads[series.number] = row + 1;
        waiting.outcomes += series.number > 0 ? outcomes_of(thrower->run, series) : 1;
        if (series.number > waiting.most)
            waiting.most = series.number;
        if (series.number > 0)
            mpz_lcm(thrower->sides, thrower->sides,
                    throw_listed(thrower->run, series.listed)->pool.denominator);
    }
    return waiting;
}

/* Leaves the rows in levels[0]. False if it takes more than `allowed`. */
static bool throw_all(Thrower *thrower, Rows *rows, const Waiting *waiting, uint64_t allowed,
                      size_t *work)
{
    for (size_t left = waiting->most;; left--) {
        Rows *level = &thrower->levels[left % 2];
        Rows *below = &thrower->levels[1 - left % 2];
        for (size_t entry = waiting->heads[left]; entry != 0; entry = waiting->links[entry - 1])
            if (!join_level(thrower, rows, entry - 1, level))
                return false;
        if (left == 0)
            return true;
        rows_clear(below);
        for (size_t row = 0; row < level->rows.count; row++) {
            *work += throw_one_die(thrower, level, row, left == 1, below);
            if (*work > allowed || below->rows.count > MOST_ROWS / 4)
                return false;
        }
        mpz_mul(thrower->scale, thrower->scale, thrower->sides);
    }
}

bool rows_throw_die_by_die(Run *run, const Step *step, RowFuture future, Rows *rows,
                           mpz_ptr denominator)
{
    Arena scratch = {0};
    const Rows empty = {.columns = rows->columns, .column_count = rows->column_count};
    Thrower thrower = {.run = run,
                       .slots = &run->plan->rolls[step->index],
                       .width = 1 + run->plan->order->rolls[step->index].reading_count,
                       .levels = {empty, empty},
                       .room = ARENA_NEW(&scratch, Value, 1 + rows->column_count)};
    thrower.growing = ARENA_NEW(&scratch, Slot, thrower.width + 1);
    for (size_t i = 0; i < thrower.width; i++)
        thrower.growing[i] = i == 0 ? thrower.slots->sum : thrower.slots->readings + (Slot)i - 1;
    thrower.growing[thrower.width] = thrower.slots->total;
    future.growing = (Slots){thrower.growing, thrower.width + 1};
    thrower.key = row_key_new(&future, &scratch);
    mpz_init_set_ui(thrower.sides, 1);
    mpz_init_set_ui(thrower.scale, 1);
    mpz_init(thrower.weight);

    const Waiting waiting = sort_rows(&thrower, rows, &scratch);
    const size_t left = run->budget - run->work;
    const bool is_only_hope = waiting.outcomes > left;
    size_t work = 0;
    const bool done =
        throw_all(&thrower, rows, &waiting, is_only_hope ? left : waiting.outcomes / 2, &work);
    /* A failed try is free, so that it never spoils a question that could be answered. */
    if (done || is_only_hope)
        run->work += done ? work : left + 1;
    if (done) {
        const Rows thrown = thrower.levels[0];
        thrower.levels[0] = *rows;
        *rows = thrown;
        mpz_mul(denominator, denominator, thrower.scale);
    }
    rows_free(&thrower.levels[0]);
    rows_free(&thrower.levels[1]);
    mpz_clears(thrower.sides, thrower.scale, thrower.weight, NULL);
    arena_free(&scratch);
    return done;
}
