#include "fight/round.h"

#include "base/memory.h"
#include "engine/arithmetic.h"

#include <stdlib.h>

enum { OVER = -1 }; /* starts the key of an ending */
enum { WORK_OF_A_NODE = 6, WORK_OF_A_POSITION = 130, WORK_OF_BLAMING_A_STEP = 400 };

static size_t key_length(const RoundPlan *round)
{
    return 1 + round->held_count + round->card_count;
}

Rounds *rounds_new(const RoundPlan *round, const bool *open, Budget *budget, Arena *arena)
{
    const Plan *plan = round->plan;
    Rounds *rounds = ARENA_NEW(arena, Rounds, 1);
    *rounds = (Rounds){.round = round,
                       .arena = arena,
                       .budget = budget,
                       .run = known_run_new(plan, arena),
                       .dice = round_dice_new(round, budget, arena),
                       .decks = round_decks_new(round, arena),
                       .endings = {.round = round, .arena = arena},
                       .cache = chance_cache_new(),
                       .open = open,
                       .untested = ARENA_NEW(arena, bool, plan->step_count),
                       .missing = NO_SLOT,
                       .key = ARENA_NEW(arena, Value, key_length(round)),
                       .began = ARENA_NEW(arena, Value, plan->slot_count),
                       .before = ARENA_NEW(arena, Value, plan->slot_count),
                       .after = ARENA_NEW(arena, Value, plan->slot_count)};
    memcpy(rounds->began, plan->initial, plan->slot_count * sizeof(Value));
    for (size_t i = 0; i < plan->input_count; i++)
        rounds->began[i] = given_as_held(&round->bout->situation.givens[i]);
    return rounds;
}

void rounds_free(Rounds *rounds)
{
    tuples_free(&rounds->positions);
    tuples_free(&rounds->endings.keys);
    free(rounds->standings);
    round_decks_free(rounds->decks);
    chance_cache_free(rounds->cache);
}

static size_t number_position(Rounds *rounds, const Value *key, size_t length, Standing standing)
{
    enum { BYTES_OF_A_STANDING = 16 };
    const size_t count = rounds->positions.count;
    const size_t number = tuples_add(&rounds->positions, key, length);
    if (number == count) {
        rounds->standings = memory_reserve(rounds->standings, &rounds->standing_capacity, count + 1,
                                           sizeof standing);
        rounds->standings[number] = standing;
        budget_keep(rounds->budget, TASK_POSITIONS,
                    (length + 8) * sizeof(Value) + BYTES_OF_A_STANDING);
    }
    return number;
}

static size_t number_end(Rounds *rounds, Standing standing)
{
    const Value key[] = {OVER, (Value)standing.ending, standing.left[0], standing.left[1]};
    return number_position(rounds, key, COUNT_OF(key), standing);
}

static void copy_frame(const Rounds *rounds, Value *to, const Value *from)
{
    memcpy(to, from, rounds->round->plan->slot_count * sizeof *to);
}

static size_t run_steps(Rounds *rounds, StepOrder steps, Value *frame)
{
    const Plan *plan = rounds->round->plan;
    budget_spend(rounds->budget, TASK_POSITIONS,
                 WORK_OF_A_NODE * (steps.count * (plan->node_count / plan->step_count + 1)) +
                     plan->slot_count / 8);
    return known_run(rounds->run, steps, frame, rounds->untested);
}

/* Steps the numbers of dice down, the last first. False after the lowest of all. */
static bool choose_fewer(Rounds *rounds)
{
    const RoundPlan *round = rounds->round;
    const Given *givens = round->bout->situation.givens;
    for (size_t i = round->chosen.count; i-- > 0;) {
        const ValueSet set = givens[round->chosen.items[i]].set;
        Value *number = &rounds->began[round->chosen.items[i]];
        while (--*number >= set.low)
            if (set_has(set, *number))
                return true;
        *number = set.high;
    }
    return false;
}

/* Tests the requirements on `began`, and leaves what they worked out in `before`. */
static bool is_legal(Rounds *rounds)
{
    const RoundPlan *round = rounds->round;
    for (size_t i = 0; i < round->chosen.count; i++)
        rounds->began[round->chosen.items[i]] =
            round->bout->situation.givens[round->chosen.items[i]].set.high;
    do {
        copy_frame(rounds, rounds->before, rounds->began);
        rounds->broken = run_steps(rounds, round->tests, rounds->before);
    } while (rounds->broken != NOT_FOUND && !rounds->budget->exhausted && choose_fewer(rounds));
    return rounds->broken == NOT_FOUND;
}

static Standing standing_after(const Rounds *rounds, bool swapped)
{
    Standing standing = {.ending = NOT_FOUND};
    for (size_t role = 0; role < 2; role++) {
        const Value strength = rounds->after[rounds->round->strengths[role]];
        standing.left[role ^ swapped] =
            !value_is_plain(strength) ? VALUE_UNKNOWN : (strength > 0 ? strength : 0);
    }
    return standing;
}

/* `began` is NULL before the first round. An open input is noted as missing. */
static Untold blame(Rounds *rounds, Slot slot, const Value *began, bool swapped)
{
    const UntoldQuestion question = {rounds->round, rounds->open, swapped, began, rounds->after};
    const Untold cause = untold_cause(&question, slot, rounds->cache);
    budget_spend(rounds->budget, TASK_POSITIONS,
                 WORK_OF_BLAMING_A_STEP * rounds->round->plan->step_count);
    if (cause.kind == UNTOLD_OPEN && rounds->missing == NO_SLOT)
        rounds->missing = (Slot)cause.index;
    return cause;
}

/* NOT_FOUND if the fight goes on. */
static size_t find_ending(Rounds *rounds, bool swapped)
{
    const RoundPlan *round = rounds->round;
    const Value *after = rounds->after;
    Slot unknown = NO_SLOT;
    for (size_t i = 0; i < round->ending_count; i++)
        if (after[round->endings[i].when] == VALUE_UNKNOWN)
            unknown = round->endings[i].when;
    for (size_t role = 2; role-- > 0;)
        if (!value_is_plain(after[round->strengths[role]]))
            unknown = round->strengths[role];
    if (unknown == NO_SLOT) {
        const size_t decided = ending_decided(&rounds->endings, after, swapped);
        const Slot until = round->untils[swapped];
        if (decided != NOT_FOUND || until == NO_SLOT)
            return decided;
        if (after[until] != VALUE_UNKNOWN)
            return after[until] == 1 ? ending_plain(&rounds->endings, END_UNTIL) : NOT_FOUND;
        unknown = until;
    }
    return ending_untold(&rounds->endings, blame(rounds, unknown, rounds->began, swapped));
}

/* An attribute that has just become unknown may never be read again, so that alone stops nothing.
 * But if the fault is the rules' or an open input's, it could not be traced in a later round. */
static size_t find_lost_track(Rounds *rounds, const Value *next, bool swapped)
{
    const RoundPlan *round = rounds->round;
    for (size_t i = 0; i < round->held_count; i++) {
        const Held *held = &round->held[i];
        if (next[i] != VALUE_UNKNOWN || rounds->began[held->slot] == VALUE_UNKNOWN ||
            held->carry != CARRY_KEEP)
            continue;
        const Untold cause = blame(rounds, held->slot, rounds->began, swapped);
        if (cause.kind != UNTOLD_FORGOTTEN)
            return ending_untold(&rounds->endings, cause);
    }
    return NOT_FOUND;
}

/* Runs the consequences. What is worked out goes back to being unfilled, unless they set it. */
static void carry_out(Rounds *rounds, Value *next)
{
    const RoundPlan *round = rounds->round;
    Value *after = rounds->after;
    run_steps(rounds, round->consequences, after);
    for (size_t i = 0; i < round->held_count; i++) {
        const Held *held = &round->held[i];
        const Slot written = round->plan->inputs[held->slot].written;
        if (written == NO_SLOT || after[written] == WRITTEN_NOT)
            next[i] = rounds->began[held->slot];
        else if (after[written] == WRITTEN_RESET && held->fresh == VALUE_UNFILLED)
            next[i] = VALUE_UNFILLED;
        else
            next[i] = after[held->slot];
        /* A fact that is worked out from the dice stays as they fell. */
        if (next[i] != VALUE_UNFILLED || !held->is_thrown)
            after[held->slot] = next[i];
    }
}

static void begin_next_turn(Rounds *rounds, Value *next)
{
    const RoundPlan *round = rounds->round;
    for (size_t i = 0; i < round->held_count; i++) {
        const Held *held = &round->held[i];
        if (held->carry == CARRY_RENEW)
            next[i] = held->fresh;
        else if (held->carry == CARRY_COUNT)
            next[i] = value_within(round->plan->inputs[held->slot].attribute->type,
                                   value_add(next[i], 1));
    }
    if (!round->bout->limits.alternate)
        return;
    for (size_t i = 0; i < round->held_count; i++)
        rounds->after[round->held[i].mirror] = next[i];
    for (size_t i = 0; i < round->held_count; i++)
        next[i] = rounds->after[round->held[i].slot];
}

/* From the dice in `after` to the position that they lead to. */
static size_t finish_round(Rounds *rounds, bool swapped)
{
    const RoundPlan *round = rounds->round;
    Value *next = rounds->key + 1;
    carry_out(rounds, next);
    run_steps(rounds, round->verdict, rounds->after);
    Standing standing = standing_after(rounds, swapped);
    standing.ending = find_ending(rounds, swapped);
    if (standing.ending == NOT_FOUND)
        standing.ending = find_lost_track(rounds, next, swapped);
    if (standing.ending == NOT_FOUND) {
        const Slot unknown =
            round_decks_after(rounds->decks, rounds->after, next + round->held_count);
        if (unknown != NO_SLOT)
            standing.ending =
                ending_untold(&rounds->endings, blame(rounds, unknown, rounds->began, swapped));
    }
    if (standing.ending != NOT_FOUND)
        return number_end(rounds, standing);
    begin_next_turn(rounds, next);
    rounds->key[0] = round->bout->limits.alternate && !swapped;
    return number_position(rounds, rounds->key, key_length(round), standing);
}

static bool follow(void *context, size_t position, Ways *ways)
{
    Rounds *rounds = context;
    const RoundPlan *round = rounds->round;
    *ways = (Ways){0};
    if (rounds->standings[position].ending != NOT_FOUND)
        return true;
    const Value *key = tuples_row(&rounds->positions, position);
    const bool swapped = key[0] == 1;
    for (size_t i = 0; i < round->held_count; i++)
        rounds->began[round->held[i].slot] = key[1 + i];
    if (!is_legal(rounds)) {
        rounds->standings[position].ending =
            ending_illegal(&rounds->endings, rounds->broken, rounds->before, swapped);
        return true;
    }
    run_steps(rounds, round->facts, rounds->before);
    const Evidence *decks =
        round_decks_before(rounds->decks, key + 1 + round->held_count, rounds->before);
    const Throw *thrown = round_dice_weigh(&rounds->dice, rounds->before, decks);
    if (thrown == NULL ||
        !budget_keep(rounds->budget, TASK_POSITIONS, thrown->count * sizeof(uint32_t)))
        return false;
    uint32_t *to = ARENA_NEW(rounds->arena, uint32_t, thrown->count);
    for (size_t way = 0; way < thrown->count; way++) {
        copy_frame(rounds, rounds->after, rounds->before);
        round_dice_fill(&rounds->dice, thrown, way, rounds->after);
        to[way] = (uint32_t)finish_round(rounds, swapped);
        if (!budget_spend(rounds->budget, TASK_POSITIONS,
                          WORK_OF_A_POSITION + WORK_OF_A_NODE * key_length(round)) ||
            rounds->missing != NO_SLOT)
            return false;
    }
    *ways = (Ways){thrown->count, to, thrown->weights, thrown->total};
    return true;
}

/* A strength that keeps changing has no last value. */
static size_t never_left(void *context, const uint32_t *positions, size_t count)
{
    Rounds *rounds = context;
    Standing standing = rounds->standings[positions[0]];
    for (size_t i = 1; i < count; i++)
        for (size_t fighter = 0; fighter < 2; fighter++)
            if (rounds->standings[positions[i]].left[fighter] != standing.left[fighter])
                standing.left[fighter] = VALUE_UNKNOWN;
    standing.ending = ending_plain(&rounds->endings, END_NEVER);
    return number_end(rounds, standing);
}

ChainSource rounds_source(Rounds *rounds)
{
    return (ChainSource){rounds, follow, never_left};
}

Start rounds_start(Rounds *rounds, const Value *inputs, size_t *position)
{
    const RoundPlan *round = rounds->round;
    memcpy(rounds->began, inputs, round->plan->input_count * sizeof *inputs);
    if (!is_legal(rounds))
        return START_ILLEGAL;
    copy_frame(rounds, rounds->after, rounds->began);
    run_steps(rounds, round->verdict, rounds->after);
    const Standing standing = standing_after(rounds, false);
    memset(rounds->key, 0, key_length(round) * sizeof *rounds->key);
    for (size_t i = 0; i < round->held_count; i++)
        rounds->key[1 + i] = inputs[round->held[i].slot];
    *position = number_position(rounds, rounds->key, key_length(round), standing);
    for (size_t role = 0; role < 2; role++)
        if (standing.left[role] == VALUE_UNKNOWN) {
            blame(rounds, round->strengths[role], NULL, false);
            return START_UNTOLD;
        }
    return standing.left[0] == 0 || standing.left[1] == 0 ? START_NO_STRENGTH : START_FINE;
}
