/* One die, through its reroll and its explosions. Each round throws again whatever has not yet come
 * to rest. An explosion goes on until it adds nothing below the horizons, and from then on only the
 * faces that end it matter: so the endless sum is exact. */
#include "engine/dice/listing.h"
#include "engine/dice/told_throws.h"

#include <string.h>

/* A state is the die's outcome so far, then whether any of its throws has stood. */
typedef struct {
    const Handful *handful;
    const Die *die;
    DieThrows told;
    Span score;     /* what the report says that its throws came to */
    bool adds_on;   /* an explosion adds to this die, and is not a die of its own */
    Value furthest; /* its score is followed this far; 0 if nothing reads it */
    size_t width;
    Tally *thrown, *again, *rested;
    Value *state;
    mpz_t share;
    mpz_t sides;
} Throwing;

static bool is_scored(const Handful *handful)
{
    return handful->wants_sum || handful_has(handful, READING_HIGHEST) ||
           handful_has(handful, READING_LOWEST) || handful_has(handful, READING_RUNNING) ||
           handful->roll->rival != NOT_FOUND;
}

static void reach(Value *furthest, Value score)
{
    if (score > *furthest && score < VALUE_LIMIT)
        *furthest = score;
}

static Value furthest_score(const Throwing *throwing)
{
    const Handful *handful = throwing->handful;
    if (handful->horizons == NULL)
        return VALUE_LIMIT;
    Value furthest = handful->wants_sum ? horizon_with_slack(handful, 0) : 0;
    reach(&furthest, throwing->score.high + 1);
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        if (handful->roll->readings[i].rank > 0) {
            reach(&furthest, handful->horizons[1 + i].score);
        } else if (throwing->adds_on && handful_reads(handful, i, READING_COUNT)) {
            reach(&furthest, handful->spans[i].low);
            if (handful->spans[i].high < VALUE_LIMIT / 2)
                reach(&furthest, handful->spans[i].high + 1);
        }
    }
    return furthest;
}

static void let_stand(const Throwing *throwing, const Face *face, Value *state)
{
    const Handful *handful = throwing->handful;
    state[0] += face->value;
    if (state[0] > throwing->furthest)
        state[0] = throwing->furthest;
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        if (!handful_reads(handful, i, READING_COUNT))
            continue;
        if (throwing->adds_on && !state[throwing->width])
            state[1 + i] = count_by_face(&handful->roll->readings[i], face);
        else if (!throwing->adds_on &&
                 (handful->horizons == NULL || state[1 + i] < handful->horizons[1 + i].score))
            state[1 + i] += count_takes(handful, i, face);
    }
    state[throwing->width] = 1;
}

/* False if the report rules it out. */
static bool come_to_rest(const Throwing *throwing, Value *state)
{
    const Handful *handful = throwing->handful;
    const Value score = state[0];
    for (size_t i = 0; i < handful->roll->reading_count; i++)
        if (state[1 + i] == VALUE_UNKNOWN)
            state[1 + i] = score >= handful->spans[i].low && score <= handful->spans[i].high;
    if (!is_scored(handful))
        state[0] = 0;
    return score >= throwing->score.low && score <= throwing->score.high;
}

/* Leaves in `throwing->state` what the face makes of `before`. */
static FaceSequel show_face(Throwing *throwing, const Value *before, const Face *face, size_t round)
{
    const FaceSequel sequel = face_sequel(throwing->handful, throwing->die, face, round == 0);
    memcpy(throwing->state, before, (throwing->width + 1) * sizeof(Value));
    if (sequel != FACE_REROLLED)
        let_stand(throwing, face, throwing->state);
    return sequel;
}

static bool changes_nothing(const Throwing *throwing, const Value *before, FaceSequel sequel,
                            size_t round)
{
    return sequel == FACE_EXPLODES && round >= throwing->told.count &&
           memcmp(before, throwing->state, (throwing->width + 1) * sizeof(Value)) == 0;
}

/* Sets `share` to a state's weight for each side that leads anywhere, in whole numbers. */
static void share_out(Throwing *throwing, size_t from, size_t round)
{
    const Value *before = tuples_row(&throwing->thrown->rows, from);
    unsigned sides = throwing->die->sides;
    for (size_t f = 0; throwing->handful->horizons != NULL && f < throwing->die->face_count; f++) {
        const Face *face = &throwing->die->faces[f];
        if (changes_nothing(throwing, before, show_face(throwing, before, face, round), round))
            sides -= face->sides;
    }
    if (sides == 0)
        return;
    Tally *const all[] = {throwing->thrown, throwing->again, throwing->rested};
    if (!mpz_divisible_ui_p(tally_weight(throwing->thrown, from), (uint32_t)sides))
        for (size_t t = 0; t < 3; t++)
            for (size_t row = 0; row < all[t]->rows.count; row++)
                mpz_mul_ui(tally_weight(all[t], row), tally_weight(all[t], row), (uint32_t)sides);
    mpz_divexact_ui(throwing->share, tally_weight(throwing->thrown, from), (uint32_t)sides);
}

static void throw_state(Throwing *throwing, size_t from, size_t round)
{
    const Value *before = tuples_row(&throwing->thrown->rows, from);
    if (throwing->handful->weighted)
        share_out(throwing, from, round);
    for (size_t f = 0; f < throwing->die->face_count; f++) {
        const Face *face = &throwing->die->faces[f];
        if (round < throwing->told.count && !face_fits(face, throwing->told.throws[round]))
            continue;
        const FaceSequel sequel = show_face(throwing, before, face, round);
        if (throwing->handful->weighted)
            mpz_set_ui(throwing->sides, (uint32_t)face->sides);
        if (sequel != FACE_STANDS && !changes_nothing(throwing, before, sequel, round))
            tally_add(throwing->again, throwing->state, throwing->width + 1, throwing->share,
                      throwing->sides);
        else if (sequel == FACE_STANDS && round + 1 >= throwing->told.count &&
                 come_to_rest(throwing, throwing->state))
            tally_add(throwing->rested, throwing->state, throwing->width, throwing->share,
                      throwing->sides);
    }
}

/* Small weights make for small weights in every pool that they go into. */
static void cancel_down(Tally *tally, mpz_ptr common)
{
    mpz_set_ui(common, 0);
    for (size_t row = 0; row < tally->rows.count; row++)
        mpz_gcd(common, common, tally_weight(tally, row));
    for (size_t row = 0; row < tally->rows.count; row++)
        mpz_divexact(tally_weight(tally, row), tally_weight(tally, row), common);
}

/* By insertion from the last, since they come to rest very nearly in rising order. */
static const size_t *falling_order(const Tuples *rows, Arena *arena)
{
    size_t *order = ARENA_NEW(arena, size_t, rows->count + 1);
    for (size_t placed = 0; placed < rows->count; placed++) {
        const size_t row = rows->count - 1 - placed;
        size_t at = placed;
        for (; at > 0 && tuples_row(rows, order[at - 1])[0] < tuples_row(rows, row)[0]; at--)
            order[at] = order[at - 1];
        order[at] = row;
    }
    return order;
}

Pool pool_of_die(const Handful *handful, size_t index, PoolEffort effort)
{
    const Tally empty = {.rows.arena = effort.arena, .weighted = handful->weighted};
    Tally tallies[] = {empty, empty, empty};
    Throwing throwing = {.handful = handful,
                         .die = handful_die(handful, index),
                         .told = handful->told != NULL ? handful->told[index] : (DieThrows){0},
                         .score = {-VALUE_LIMIT, VALUE_LIMIT},
                         .adds_on = handful->roll->explosion == EXPLOSION_ADDS_ON,
                         .width = outcome_width(handful),
                         .thrown = &tallies[0],
                         .again = &tallies[1],
                         .rested = &tallies[2],
                         .state = ARENA_NEW(effort.arena, Value, outcome_width(handful) + 1)};
    if (handful->told != NULL && told_is_total(handful, throwing.die, throwing.told)) {
        throwing.score = (Span){throwing.told.throws->low, throwing.told.throws->high};
        throwing.told.count = 0;
    }
    throwing.furthest = furthest_score(&throwing);
    mpz_inits(throwing.share, throwing.sides, NULL);
    if (handful->weighted)
        mpz_set_ui(throwing.share, 1);
    tally_add(throwing.thrown, throwing.state, throwing.width + 1, throwing.share, NULL);
    for (size_t round = 0; throwing.thrown->rows.count > 0; round++) {
        const size_t states = throwing.thrown->rows.count;
        const size_t to_scale = handful->weighted ? throwing.rested->rows.count : 0;
        if (!pool_spend(effort, (uint64_t)states * (throwing.die->face_count + to_scale) / 4))
            break;
        for (size_t from = 0; from < states; from++)
            throw_state(&throwing, from, round);
        Tally *done = throwing.thrown;
        throwing.thrown = throwing.again;
        throwing.again = done;
        tuples_clear(&done->rows);
    }
    if (handful->weighted)
        cancel_down(throwing.rested, throwing.share);
    const Pool pool = tally_pool(throwing.rested, throwing.width,
                                 falling_order(&throwing.rested->rows, effort.arena), effort.arena);
    for (size_t t = 0; t < 3; t++)
        tally_free(&tallies[t]);
    mpz_clears(throwing.share, throwing.sides, NULL);
    return pool;
}
