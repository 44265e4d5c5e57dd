#include "fight/round_dice.h"

#include "base/memory.h"

enum { WORK_OF_A_MOVE = 180, WORK_OF_A_STEP = 400 };
enum { MOST_MOVES = 3000000 }; /* for one throw, which keeps it within the fight's memory */

/* The steps behind a slot that dice have a part in. */
static bool *chancy_behind(const Plan *plan, Slot slot, Arena *arena)
{
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    slots[slot] = true;
    plan_slice(plan, NULL, slots, steps);
    for (size_t s = 0; s < plan->step_count; s++)
        steps[s] = steps[s] && plan->steps[s].chancy;
    return steps;
}

/* For each thrown slot, the first of those with which it shares dice, however remotely. */
static size_t *find_parts(const RoundPlan *round, Arena *arena)
{
    const Plan *plan = round->plan;
    size_t *parts = ARENA_NEW(arena, size_t, round->thrown.count);
    size_t *users = ARENA_NEW(arena, size_t, plan->step_count); /* one more than the first */
    for (size_t i = 0; i < round->thrown.count; i++) {
        parts[i] = i;
        const bool *behind = chancy_behind(plan, round->thrown.items[i], arena);
        for (size_t s = 0; s < plan->step_count; s++) {
            if (!behind[s])
                continue;
            users[s] = users[s] == 0 ? i + 1 : users[s];
            const size_t a = parts[users[s] - 1];
            const size_t b = parts[i];
            for (size_t j = 0; j <= i && a != b; j++)
                if (parts[j] == a || parts[j] == b)
                    parts[j] = a < b ? a : b;
        }
    }
    return parts;
}

RoundDice round_dice_new(const RoundPlan *round, Budget *budget, Arena *arena)
{
    RoundDice dice = {.plan = round->plan, .arena = arena, .budget = budget, .keys.arena = arena};
    const size_t *parts = find_parts(round, arena);
    for (size_t first = 0; first < round->thrown.count; first++) {
        ChanceQuestion question = {.plan = round->plan, .givens = round->bout->situation.givens};
        Slot *wanted = NULL;
        for (size_t i = first; i < round->thrown.count; i++)
            if (parts[i] == first)
                *APPEND(arena, wanted, question.wanted.count) = round->thrown.items[i];
        question.wanted.items = wanted;
        if (wanted != NULL)
            *APPEND(arena, dice.parts, dice.part_count) = staging_new(&question, NULL, arena);
    }
    dice.draws = ARENA_NEW(arena, bool, dice.part_count);
    for (size_t p = 0; p < dice.part_count; p++)
        for (size_t r = 0; r < round->plan->order->roll_count; r++)
            dice.draws[p] |= round->plan->order->rolls[r].draw != NULL &&
                             dice.parts[p]->dice[round->plan->rolls[r].throw_step];
    dice.frontier = ARENA_NEW(arena, Value, round->plan->slot_count);
    dice.in_hand = ARENA_NEW(arena, const Distribution *, dice.part_count);
    dice.key = arena_new(arena, dice.part_count, sizeof(const Distribution *));
    return dice;
}

static const Distribution *weigh_part(RoundDice *dice, Staging *part, const Value *frame,
                                      const Evidence *decks)
{
    for (size_t i = 0; i < part->frontier.count; i++)
        dice->frontier[i] = frame[part->frontier.items[i]];
    const uint64_t affordable = budget_left(dice->budget) / WORK_OF_A_MOVE + 1;
    const size_t allowed = affordable < MOST_MOVES ? (size_t)affordable : MOST_MOVES;
    const size_t known = part->frontiers.count;
    const size_t distinct = part->fingerprints.count;
    Effort effort = effort_usual();
    effort.left = allowed;
    const Distribution *chances = staging_throw(part, dice->plan, decks, dice->frontier, &effort);
    if (chances == NULL && allowed == MOST_MOVES) {
        dice->refusal = effort.refusal;
        budget_give_up(dice->budget, TASK_DICE);
    }
    uint64_t work = (uint64_t)(chances != NULL ? allowed - effort.left : allowed) * WORK_OF_A_MOVE;
    if (part->frontiers.count > known) {
        work += WORK_OF_A_STEP / 10 * dice->plan->step_count;
        /* Its key is kept twice, in arrays that leave their old copies behind as they grow. */
        budget_keep(dice->budget, TASK_DICE,
                    8 * sizeof(Value) *
                        (8 + part->frontiers.starts[known + 1] - part->frontiers.starts[known]));
    }
    if (chances != NULL && effort.left < allowed)
        work += WORK_OF_A_STEP * (dice->plan->step_count + chances->count);
    if (chances != NULL && part->fingerprints.count > distinct)
        budget_keep(dice->budget, TASK_DICE,
                    chances->count * (150 + 16 * words_in(mpq_denref(chances->items[0].chance))));
    return budget_spend(dice->budget, TASK_DICE, work) ? chances : NULL;
}

/* Multiplies the ways so far by those of one more part. */
static void join_part(Throw *thrown, const Distribution *part, Arena *scratch, Arena *arena)
{
    mpz_t common;
    mpz_t product;
    mpz_init_set_ui(common, 1);
    mpz_init(product);
    for (size_t i = 0; i < part->count; i++)
        mpz_lcm(common, common, mpq_denref(part->items[i].chance));
    mpz_srcptr *weights = ARENA_NEW(arena, mpz_srcptr, thrown->count * part->count);
    for (size_t i = 0; i < part->count; i++) {
        mpz_divexact(product, common, mpq_denref(part->items[i].chance));
        mpz_mul(product, product, mpq_numref(part->items[i].chance));
        mpz_srcptr own = weight_keep(product, scratch);
        for (size_t way = 0; way < thrown->count; way++) {
            mpz_mul(product, thrown->weights[way], own);
            weights[way * part->count + i] = weight_keep(product, arena);
        }
    }
    mpz_mul(product, thrown->total, common);
    *thrown =
        (Throw){thrown->parts, thrown->count * part->count, weights, weight_keep(product, arena)};
    mpz_clears(common, product, NULL);
}

static Throw *join_parts(RoundDice *dice)
{
    enum { WORK_OF_A_WEIGHT = 60, BYTES_OF_A_WEIGHT = 48 };
    uint64_t count = 1;
    uint64_t words = 1;
    for (size_t p = 0; p < dice->part_count && count < UINT32_MAX; p++) {
        count *= dice->in_hand[p]->count;
        words += words_in(mpq_denref(dice->in_hand[p]->items[0].chance));
    }
    if (count > dice->most_ways)
        dice->most_ways = count < UINT32_MAX ? (size_t)count : UINT32_MAX;
    if (!budget_keep(dice->budget, TASK_POSITIONS, count * (BYTES_OF_A_WEIGHT + 8 * words)) ||
        !budget_spend(dice->budget, TASK_POSITIONS, count * (WORK_OF_A_WEIGHT + words * words)))
        return NULL;
    Arena *arena = dice->arena;
    mpz_t number;
    mpz_init_set_ui(number, 1);
    mpz_srcptr *one = ARENA_NEW(arena, mpz_srcptr, 1);
    *one = weight_keep(number, arena);
    mpz_clear(number);
    Throw *thrown = ARENA_NEW(arena, Throw, 1);
    *thrown = (Throw){ARENA_NEW(arena, const Distribution *, dice->part_count), 1, one, *one};
    Arena scratch = {0};
    for (size_t p = 0; p < dice->part_count; p++) {
        thrown->parts[p] = dice->in_hand[p];
        join_part(thrown, thrown->parts[p], &scratch, p + 1 == dice->part_count ? arena : &scratch);
    }
    arena_free(&scratch);
    return thrown;
}

const Throw *round_dice_weigh(RoundDice *dice, const Value *frame, const Evidence *decks)
{
    for (size_t p = 0; p < dice->part_count; p++) {
        dice->in_hand[p] = weigh_part(dice, dice->parts[p], frame, dice->draws[p] ? decks : NULL);
        if (dice->in_hand[p] == NULL)
            return NULL;
    }
    /* Equal distributions share an address, so the addresses serve as a key. */
    const size_t bytes = dice->part_count * sizeof(const Distribution *);
    memcpy(dice->key, (const void *)dice->in_hand, bytes);
    size_t count = dice->keys.count;
    const size_t number = tuples_add(&dice->keys, dice->key, bytes / sizeof(Value));
    if (number == count)
        *APPEND(dice->arena, dice->known, count) = join_parts(dice);
    return dice->known[number];
}

void round_dice_fill(const RoundDice *dice, const Throw *thrown, size_t way, Value *frame)
{
    for (size_t p = dice->part_count; p-- > 0;) {
        const Distribution *part = thrown->parts[p];
        const Value *values = part->items[way % part->count].values;
        way /= part->count;
        for (size_t c = 0; c < part->width; c++)
            frame[dice->parts[p]->wanted.items[c]] = values[c];
    }
}
