/* Pools of dice, held to throwing every die every way. */
#include "base/random.h"
#include "engine/dice/pool.h"
#include "support/unit.h"

#include <stdlib.h>

enum { MOST = 4, READINGS = 2, WIDTH = 1 + READINGS, MOST_OUTCOMES = 1000 };

static const Face FACES[] = {{NULL, -1, 1}, {NULL, 0, 2}, {NULL, 2, 1}, {NULL, 3, 3}, {NULL, 5, 1}};
static const Die DIE = {.faces = FACES, .face_count = 5, .sides = 8};

typedef struct {
    Roll roll;
    Reading readings[READINGS];
    Span spans[READINGS];
    DieEvidence dice[MOST];
    DieThrows told[MOST];
    Handful handful;
} Trial;

static void choose_reading(Random *random, Reading *reading, Span *span)
{
    static const ReadingKind kinds[] = {READING_COUNT, READING_COUNT, READING_HIGHEST,
                                        READING_LOWEST};
    static const FaceName five = {NULL, 5};
    static const FaceName nought = {NULL, 0};
    *reading = (Reading){.kind = kinds[random_below(random, 4)]};
    reading->always = (FaceNames){&five, random_below(random, 3) == 0};
    reading->never = (FaceNames){&nought, random_below(random, 3) == 0};
    if (reading->kind != READING_COUNT)
        reading->rank = (size_t)random_between(random, 1, MOST);
    *span = (Span){random_between(random, -1, 3), random_between(random, 0, 5)};
}

static void choose_trial(Random *random, Trial *trial)
{
    const size_t number = random_below(random, MOST + 1);
    trial->roll = (Roll){.readings = trial->readings,
                         .rival = NOT_FOUND,
                         .reading_count = random_below(random, READINGS + 1),
                         .keep_lowest = random_below(random, 2) == 0};
    for (size_t i = 0; i < READINGS; i++)
        choose_reading(random, &trial->readings[i], &trial->spans[i]);
    for (size_t i = 0; i < MOST; i++) {
        const Value face = FACES[random_below(random, 5)].value;
        trial->dice[i] = (DieEvidence){.low = face - random_between(random, 0, 3),
                                       .high = face + random_between(random, 0, 3)};
        trial->told[i] = (DieThrows){&trial->dice[i], 1};
    }
    trial->handful =
        (Handful){.roll = &trial->roll,
                  .die = &DIE,
                  .number = number,
                  .keep = random_below(random, 2) ? number : random_below(random, number + 1),
                  .spans = trial->spans,
                  .told = random_below(random, 2) ? trial->told : NULL,
                  .sum = {random_below(random, 5) == 0, 5},
                  .wants_sum = true,
                  .weighted = true};
}

static int rising(const void *a, const void *b)
{
    return *(const Value *)a - *(const Value *)b;
}

static Value read_sorted(const Trial *trial, size_t index, const Value *faces)
{
    const Reading *reading = &trial->readings[index];
    const size_t number = trial->handful.number;
    if (reading->kind != READING_COUNT && reading->rank > number)
        return VALUE_NONE;
    if (reading->kind != READING_COUNT)
        return faces[reading->kind == READING_LOWEST ? reading->rank - 1 : number - reading->rank];
    Value count = 0;
    for (size_t i = 0; i < number; i++)
        count += (faces[i] == 5 && reading->always.count > 0) ||
                 ((faces[i] != 0 || reading->never.count == 0) &&
                  faces[i] >= trial->spans[index].low && faces[i] <= trial->spans[index].high);
    return count;
}

/* The weight of fall number `fall`, which is 0 if the evidence rules it out. */
static unsigned long read_fall(const Trial *trial, size_t fall, Value *outcome)
{
    const Handful *handful = &trial->handful;
    Value faces[MOST] = {0};
    unsigned long weight = 1;
    for (size_t i = 0; i < handful->number; i++, fall /= DIE.face_count) {
        faces[i] = FACES[fall % DIE.face_count].value;
        weight *= FACES[fall % DIE.face_count].sides;
        if (handful->told && (faces[i] < trial->dice[i].low || faces[i] > trial->dice[i].high))
            return 0;
    }
    qsort(faces, handful->number, sizeof *faces, rising);
    outcome[0] = 0;
    for (size_t i = 0; i < handful->keep; i++)
        outcome[0] += faces[trial->roll.keep_lowest ? i : handful->number - 1 - i];
    for (size_t i = 0; i < trial->roll.reading_count; i++)
        outcome[1 + i] = read_sorted(trial, i, faces);
    return handful->sum.given && outcome[0] != handful->sum.value ? 0 : weight;
}

static void assert_pool_is_right(const Trial *trial, const Pool *pool)
{
    const size_t width = 1 + trial->roll.reading_count;
    unsigned long weights[MOST_OUTCOMES] = {0};
    unsigned long total = 0;
    size_t falls = 1;
    for (size_t i = 0; i < trial->handful.number; i++)
        falls *= DIE.face_count;
    for (size_t fall = 0; fall < falls; fall++) {
        Value outcome[WIDTH];
        const unsigned long weight = read_fall(trial, fall, outcome);
        if (weight == 0)
            continue;
        size_t at = 0;
        while (at < pool->count &&
               memcmp(pool->outcomes + at * width, outcome, width * sizeof(Value)) != 0)
            at++;
        assert_true(at < pool->count);
        weights[at] += weight;
        total += weight;
    }
    for (size_t i = 0; i < pool->count; i++)
        assert_int_equal(mpz_get_ui(pool->weights[i]) * total,
                         weights[i] * mpz_get_ui(pool->denominator));
}

static void every_pool_has_its_outcomes_and_weights(void **state)
{
    (void)state;
    Random random = random_seeded(1815);
    Arena arena = {0};
    for (int i = 0; i < 3000; i++) {
        Trial trial;
        choose_trial(&random, &trial);
        size_t work = 0;
        const PoolEffort effort = {&work, SIZE_MAX / 2, &arena};
        const Pool weighted = pool_list(&trial.handful, 1, effort);
        assert_pool_is_right(&trial, &weighted);
        trial.handful.weighted = false;
        const Pool plain = pool_list(&trial.handful, 1, effort);
        assert_int_equal(plain.count, weighted.count);
        arena_reset(&arena);
    }
    arena_free(&arena);
}

static void a_pool_past_its_budget_is_refused(void **state)
{
    (void)state;
    const Roll roll = {.rival = NOT_FOUND};
    Arena arena = {0};
    for (size_t keep = MOST_DICE - 1; keep <= MOST_DICE; keep++) {
        const Handful handful = {
            .roll = &roll, .die = &DIE, .number = MOST_DICE, .keep = keep, .wants_sum = true};
        size_t work = 0;
        assert_int_equal(pool_list(&handful, 1, (PoolEffort){&work, 10000, &arena}).count, 0);
        assert_true(work > 10000);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pool_has_its_outcomes_and_weights),
        cmocka_unit_test(a_pool_past_its_budget_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
