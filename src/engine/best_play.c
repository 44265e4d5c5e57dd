/* Best play, by backward induction. For each thing that he may choose, the chooser explores the
 * order afresh from what he knows, as far as the next choice, which is played in the same way.
 * That exploration is told nothing of the dice that a report gives, or of what was asked, so he
 * cannot see ahead, and plays alike for every question.
 *
 * There are two players, and one's loss is the other's gain. So one figure serves for both: the
 * mean worth of the harm to the unit's enemies, less that to its own side. */
#include "base/memory.h"
#include "engine/chances.h"
#include "engine/choice.h"
#include "rules/harm.h"

/* What it costs to begin an exploration, in moves. */
enum { WORK_TO_BEGIN = 30, SLOTS_A_MOVE = 8 };

typedef struct {
    Value best;
    mpq_srcptr gain; /* to the unit's side, from here on; NULL if it is not known */
} Prospect;

/* Shared by an exploration and all those inside it, so that no position is worked out twice. */
struct Prospects {
    Arena *arena;
    const Evidence *house_modifiers;
    Tuples positions;
    Prospect *items; /* for each of those */
    size_t count;
    TupleKey key;
};

static struct Prospects *prospects_of(Run *run)
{
    if (run->prospects == NULL) {
        run->prospects = ARENA_NEW(run->arena, struct Prospects, 1);
        *run->prospects =
            (struct Prospects){.arena = run->arena,
                               .house_modifiers = evidence_without_dice(
                                   run->plan->order, run->question->evidence, run->arena),
                               .positions.arena = run->arena,
                               .key.arena = run->arena};
    }
    return run->prospects;
}

/* The choice's own value is the first of those supplied, and is left for the caller. */
static Question question_after(Run *run, size_t result, Supplied **chosen, Arena *arena)
{
    const Plan *plan = run->plan;
    const Aftermath *aftermath = plan->results[result].aftermath;
    Given *givens = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i].set = set_of(0);
    Supplied *supplied = *chosen = ARENA_NEW(arena, Supplied, 1 + aftermath->known.count);
    size_t count = 1;
    supplied->slot = plan->results[result].value;
    for (size_t i = 0; i < aftermath->known.count; i++) {
        const Slot slot = aftermath->known.items[i];
        const Value value = run_read(run, slot);
        /* A fact that was not stated may take its default from dice that are still to come. */
        if (slot < plan->input_count && value == VALUE_UNKNOWN)
            givens[slot].derived = true;
        else
            supplied[count++] = (Supplied){slot, set_of(value)};
    }
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t i = 0; i < aftermath->step_count; i++)
        steps[aftermath->steps[i]] = true;
    return (Question){.plan = plan,
                      .givens = givens,
                      .supplied = supplied,
                      .supplied_count = count,
                      .evidence = run->prospects->house_modifiers,
                      .purpose = PURPOSE_WEIGH,
                      .steps = steps,
                      .keep = aftermath->kept,
                      .prospects = run->prospects,
                      .dice = run->dice};
}

/* False if it is not known. A gap or an overlap in the rules harms nobody. */
static bool find_gain_of_row(const Run *run, const Aftermath *aftermath, const Row *row, mpq_t gain)
{
    const OrderType *order = run->plan->order;
    int64_t sum = 0;
    for (size_t i = 0; i < aftermath->stake_count; i++) {
        const Result *result = &order->results[aftermath->stakes[i]];
        const size_t victim = result_victim(result, row->kept[i]);
        if (row->kept[i] == VALUE_UNKNOWN)
            return false;
        if (victim != NOT_FOUND)
            sum += (role_is_with_unit(order, victim) ? -1 : 1) * result_worth(result, row->kept[i]);
    }
    fraction_set_whole(gain, sum);
    if (aftermath->kept.count == aftermath->stake_count)
        return true;
    const Value next = row->kept[aftermath->stake_count];
    if (next == VALUE_UNKNOWN || run->prospects->items[next].gain == NULL)
        return false;
    mpq_add(gain, gain, run->prospects->items[next].gain);
    return true;
}

/* False if it is not known, or if the budget runs out. */
static bool find_mean_gain(Run *run, const Aftermath *aftermath, Question question, mpq_t mean,
                           Arena *scratch)
{
    run->work += WORK_TO_BEGIN + (run->plan->slot_count + run->plan->step_count) / SLOTS_A_MOVE;
    if (run->work >= run->budget) {
        run->work = run->budget + 1;
        return false;
    }
    question.budget = run->budget - run->work;
    const Exploration ahead = explore(&question, scratch);
    run->work += ahead.work + 2 * ahead.row_count;
    mpq_t gain;
    mpq_t weight;
    mpq_inits(gain, weight, NULL);
    mpq_set_ui(mean, 0, 1);
    bool known = !ahead.gave_up;
    for (size_t r = 0; known && r < ahead.row_count; r++) {
        known = find_gain_of_row(run, aftermath, &ahead.rows[r], gain);
        mpq_set_z(weight, ahead.rows[r].weight);
        mpq_mul(gain, gain, weight);
        mpq_add(mean, mean, gain);
    }
    if (known) {
        mpq_set_z(weight, ahead.denominator);
        mpq_div(mean, mean, weight);
    }
    mpq_clears(gain, weight, NULL);
    return known;
}

static Prospect work_out(Run *run, size_t result, const Allowed *allowed, bool is_with_unit)
{
    Arena scratch = {0};
    Supplied *chosen = NULL;
    const Question question = question_after(run, result, &chosen, &scratch);
    Prospect prospect = {.best = allowed->values[0]};
    mpq_t best;
    mpq_t mean;
    mpq_inits(best, mean, NULL);
    bool known = true;
    for (size_t i = 0; known && i < allowed->count; i++) {
        chosen->set = set_of(allowed->values[i]);
        known = find_mean_gain(run, run->plan->results[result].aftermath, question, mean, &scratch);
        if (i == 0 || (is_with_unit ? mpq_cmp(mean, best) > 0 : mpq_cmp(mean, best) < 0)) {
            mpq_set(best, mean);
            prospect.best = allowed->values[i];
        }
    }
    if (known)
        prospect.gain = fraction_keep(best, run->prospects->arena);
    else if (allowed->count > 1)
        prospect.best = VALUE_UNKNOWN;
    mpq_clears(best, mean, NULL);
    arena_free(&scratch);
    return prospect;
}

Value best_play(Run *run, size_t result, const Allowed *allowed, Value *prospect)
{
    const ResultSlots *slots = &run->plan->results[result];
    const Value chooser = allowed->count > 1 ? run_read(run, slots->chooser) : 0;
    if (!value_is_plain(chooser))
        return *prospect = VALUE_UNKNOWN;
    const bool is_with_unit = role_is_with_unit(run->plan->order, (size_t)chooser);
    struct Prospects *prospects = prospects_of(run);
    TupleKey *key = &prospects->key;
    key->length = 0;
    key_add(key, (Value)result);
    key_add(key, is_with_unit);
    for (size_t i = 0; i < slots->aftermath->known.count; i++)
        key_add(key, run_read(run, slots->aftermath->known.items[i]));
    for (size_t i = 0; i < allowed->count; i++)
        key_add(key, allowed->values[i]);
    const size_t number = tuples_add(&prospects->positions, key->values, key->length);
    if (number == prospects->count) {
        *APPEND(prospects->arena, prospects->items, prospects->count) = (Prospect){0};
        const Prospect found = work_out(run, result, allowed, is_with_unit);
        prospects->items[number] = found;
    }
    *prospect = (Value)number;
    return prospects->items[number].best;
}
