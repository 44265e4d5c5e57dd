#include "engine/dice/listing.h"

enum {
    MOST_CELLS = 1 << 20,
    ADDITIONS_A_MOVE = 6 /* adding two weights costs about this much less than a move */
};

static bool are_told_alike(DieThrows a, DieThrows b)
{
    for (size_t i = 0; i < a.count && a.count == b.count; i++)
        if (a.throws[i].low != b.throws[i].low || a.throws[i].high != b.throws[i].high ||
            a.throws[i].name != b.throws[i].name)
            return false;
    return a.count == b.count;
}

/* Its `dice` are NULL if one of them cannot have fallen as the report says. */
static Hand hand_of(const Handful *handful, PoolEffort effort)
{
    const Pool **dice = ARENA_NEW(effort.arena, const Pool *, handful->number + 1);
    size_t *distinct = ARENA_NEW(effort.arena, size_t, handful->number + 1);
    size_t distinct_count = 0;
    for (size_t i = 0; i < handful->number; i++) {
        for (size_t d = 0; d < distinct_count && dice[i] == NULL; d++)
            if (handful_die(handful, distinct[d]) == handful_die(handful, i) &&
                (handful->told == NULL ||
                 are_told_alike(handful->told[distinct[d]], handful->told[i])))
                dice[i] = dice[distinct[d]];
        if (dice[i] != NULL)
            continue;
        Pool *pool = ARENA_NEW(effort.arena, Pool, 1);
        *pool = pool_of_die(handful, i, effort);
        if (pool->count == 0 || *effort.work > effort.budget)
            return (Hand){.handful = handful};
        dice[i] = pool;
        distinct[distinct_count++] = i;
    }
    return (Hand){handful, dice};
}

/* Sums and counts grow by a fixed amount with each face, so an outcome can be a place in an array
 * and a face a jump along it. */
typedef struct {
    size_t count; /* 0 if the method does not suit */
    size_t sums;  /* how many sums there may be */
    Value least;
    uint64_t moves;
} Cells;

static Value lowest_score(const Hand *hand, size_t die)
{
    return hand->handful->wants_sum ? *pool_outcome(hand->dice[die], hand->dice[die]->count - 1)
                                    : 0;
}

static Cells plan_cells(const Hand *hand)
{
    const Handful *handful = hand->handful;
    Cells cells = {.sums = 1};
    size_t faces = 0;
    for (size_t i = 0; i < handful->number; i++) {
        cells.least += lowest_score(hand, i);
        if (handful->wants_sum)
            cells.sums += (size_t)(*pool_outcome(hand->dice[i], 0) - lowest_score(hand, i));
        faces += hand->dice[i]->count;
    }
    uint64_t count = cells.sums;
    for (size_t i = 0; i < handful->roll->reading_count && count <= MOST_CELLS; i++) {
        if (handful->roll->readings[i].kind != READING_COUNT)
            return (Cells){0};
        count *= handful->number + 1;
    }
    if (handful->keep < handful->number || handful->horizons != NULL || count > MOST_CELLS)
        return (Cells){0};
    cells.count = (size_t)count;
    cells.moves = count / 2 * faces / ADDITIONS_A_MOVE;
    return cells;
}

/* Dice that are all alike, and can fall in only a few ways, are quicker dealt out. */
static bool is_quicker_dealt(const Hand *hand, uint64_t moves)
{
    const size_t number = hand->handful->number;
    for (size_t i = 1; i < number; i++)
        if (hand->dice[i] != hand->dice[0])
            return false;
    uint64_t ways = 4;
    for (size_t k = 1; number > 0 && k < hand->dice[0]->count && ways < moves; k++)
        ways = ways * (number + k) / k;
    return ways < moves;
}

static size_t jump_of(const Hand *hand, Cells cells, size_t die, size_t fall)
{
    const Handful *handful = hand->handful;
    const Value *outcome = pool_outcome(hand->dice[die], fall);
    size_t jump = handful->wants_sum ? (size_t)(outcome[0] - lowest_score(hand, die)) : 0;
    size_t stride = cells.sums;
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        jump += (size_t)outcome[1 + i] * stride;
        stride *= handful->number + 1;
    }
    return jump;
}

/* Works in place from the top down, since no jump goes backwards. */
static void add_die(const Pool *die, const size_t *jumps, size_t reach, bool *reached,
                    mpz_ptr weights, mpz_ptr moving)
{
    for (size_t cell = reach + 1; cell-- > 0;) {
        if (!reached[cell])
            continue;
        reached[cell] = false;
        if (weights != NULL) {
            mpz_swap(moving, &weights[cell]);
            mpz_set_ui(&weights[cell], 0);
        }
        for (size_t f = 0; f < die->count; f++) {
            reached[cell + jumps[f]] = true;
            if (weights != NULL)
                mpz_addmul(&weights[cell + jumps[f]], moving, die->weights[f]);
        }
    }
}

static Pool list_cells(const Handful *handful, Cells cells, const bool *reached, mpz_srcptr weights,
                       Arena *arena)
{
    const size_t width = outcome_width(handful);
    size_t count = 0;
    for (size_t cell = 0; cell < cells.count; cell++)
        count += reached[cell];
    Value *outcome = ARENA_NEW(arena, Value, count * width);
    Pool pool = {.outcomes = outcome, .width = width};
    mpz_t total;
    mpz_init(total);
    if (weights != NULL)
        pool.weights = ARENA_NEW(arena, mpz_srcptr, count);
    for (size_t cell = 0; cell < cells.count; cell++) {
        if (!reached[cell])
            continue;
        *outcome++ = cells.least + (Value)(cell % cells.sums);
        for (size_t i = 1, rest = cell / cells.sums; i < width; i++, rest /= handful->number + 1)
            *outcome++ = (Value)(rest % (handful->number + 1));
        if (weights != NULL) {
            pool.weights[pool.count] = weight_keep(&weights[cell], arena);
            mpz_add(total, total, &weights[cell]);
        }
        pool.count++;
    }
    if (weights != NULL)
        pool.denominator = weight_keep(total, arena);
    mpz_clear(total);
    return pool;
}

static Pool add_up(const Hand *hand, Cells cells, PoolEffort effort)
{
    const Handful *handful = hand->handful;
    if (!pool_spend(effort, cells.moves))
        return (Pool){0};
    bool *reached = ARENA_NEW(effort.arena, bool, cells.count);
    reached[0] = true;
    Weights weights = {0};
    mpz_ptr moving = handful->weighted ? weights_at(&weights, cells.count) : NULL;
    if (handful->weighted)
        mpz_set_ui(&weights.items[0], 1);
    size_t *jumps = NULL;
    for (size_t i = 0, reach = 0, longest = 0; i < handful->number; i++, reach += longest) {
        if (i == 0 || hand->dice[i] != hand->dice[i - 1]) {
            jumps = ARENA_NEW(effort.arena, size_t, hand->dice[i]->count);
            longest = 0;
            for (size_t f = 0; f < hand->dice[i]->count; f++) {
                jumps[f] = jump_of(hand, cells, i, f);
                longest = jumps[f] > longest ? jumps[f] : longest;
            }
        }
        add_die(hand->dice[i], jumps, reach, reached, weights.items, moving);
    }
    const Pool pool = list_cells(handful, cells, reached, weights.items, effort.arena);
    weights_free(&weights);
    return pool;
}

static Pool list_hands(const Hand *hands, size_t hand_count, PoolEffort effort)
{
    if (handful_has(hands->handful, READING_RUNNING))
        return pool_in_turn(*hands, effort);
    const Cells cells = hand_count == 1 ? plan_cells(hands) : (Cells){0};
    return cells.count > 0 && !is_quicker_dealt(hands, cells.moves)
               ? add_up(hands, cells, effort)
               : pool_deal(hands, hand_count, effort);
}

static Pool with_sum(const Pool *pool, size_t column, Value sum, Arena *arena)
{
    bool *marks = ARENA_NEW(arena, bool, pool->count + 1);
    for (size_t i = 0; i < pool->count; i++)
        marks[i] = pool_outcome(pool, i)[column] == sum;
    return pool_part(pool, marks, arena);
}

Pool pool_list(const Handful *hands, size_t hand_count, PoolEffort effort)
{
    Hand thrown[2] = {{0}};
    for (size_t h = 0; h < hand_count; h++)
        if ((thrown[h] = hand_of(&hands[h], effort)).dice == NULL)
            return (Pool){0};
    Pool pool = list_hands(thrown, hand_count, effort);
    for (size_t h = 0; h < hand_count; h++)
        if (hands[h].sum.given)
            pool = with_sum(&pool, h == 0 ? 0 : outcome_width(hands), hands[h].sum.value,
                            effort.arena);
    return pool;
}
