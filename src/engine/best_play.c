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
#include "engine/relevance.h"
#include "rules/harm.h"

/* What it costs, in moves, to begin an exploration and to add up its rows. */
enum { WORK_TO_BEGIN = 30, WORK_A_ROW = 3, SLOTS_A_MOVE = 8 };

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
    Tuples courses;       /* a choice, a value of it, and what then still matters of the position */
    mpq_srcptr *gains;    /* for each of those; NULL if it is not known */
    const bool **matters; /* for each result and value, a mark for each slot; NULL until needed */
};

static struct Prospects *prospects_of(Run *run)
{
    if (run->prospects == NULL) {
        run->prospects = ARENA_NEW(run->arena, struct Prospects, 1);
        *run->prospects = (struct Prospects){
            .arena = run->arena,
            .house_modifiers =
                evidence_without_dice(run->plan->order, run->question->evidence, run->arena),
            .positions.arena = run->arena,
            .key.arena = run->arena,
            .courses.arena = run->arena,
            .matters = ARENA_NEW(run->arena, const bool *,
                                 run->plan->order->result_count *(MOST_TO_CHOOSE_FROM + 1))};
    }
    return run->prospects;
}

static Question question_after(Run *run, size_t result, Value chosen, Arena *arena)
{
    const Plan *plan = run->plan;
    const Aftermath *aftermath = plan->results[result].aftermath;
    Given *givens = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i].set = set_of(0);
    Supplied *supplied = ARENA_NEW(arena, Supplied, 1 + aftermath->known.count);
    size_t count = 1;
    supplied[0] = (Supplied){plan->results[result].value, set_of(chosen)};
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
                      .budget = run->budget - run->work,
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

/* NULL if it is not known, or if the budget runs out. */
static mpq_srcptr explore_for_gain(Run *run, size_t result, Value chosen)
{
    run->work += WORK_TO_BEGIN + (run->plan->slot_count + run->plan->step_count) / SLOTS_A_MOVE;
    if (run->work >= run->budget) {
        run->work = run->budget + 1;
        return NULL;
    }
    Arena scratch = {0};
    const Question question = question_after(run, result, chosen, &scratch);
    const Exploration ahead = explore(&question, &scratch);
    run->work += ahead.work;
    mpq_t mean;
    mpq_t gain;
    mpq_t weight;
    mpq_inits(mean, gain, weight, NULL);
    bool known = !ahead.gave_up;
    for (size_t r = 0; known && r < ahead.row_count; r++) {
        known = find_gain_of_row(run, run->plan->results[result].aftermath, &ahead.rows[r], gain);
        mpq_set_z(weight, ahead.rows[r].weight);
        mpq_mul(gain, gain, weight);
        mpq_add(mean, mean, gain);
        run->work += WORK_A_ROW * (1 + weight_cost(mpq_numref(mean)));
    }
    if (known) {
        mpq_set_z(weight, ahead.denominator);
        mpq_div(mean, mean, weight);
    }
    mpq_srcptr kept = known ? fraction_keep(mean, run->prospects->arena) : NULL;
    mpq_clears(mean, gain, weight, NULL);
    arena_free(&scratch);
    return kept;
}

/* A mark for each slot that the rest of the order can read once this value is chosen. After a whole
 * roll is thrown again, say, the first throw no longer matters. */
static const bool *slots_that_matter(Run *run, size_t result, Value chosen)
{
    const Plan *plan = run->plan;
    const Aftermath *aftermath = plan->results[result].aftermath;
    Arena *arena = run->prospects->arena;
    const size_t place = chosen == VALUE_NONE
                             ? MOST_TO_CHOOSE_FROM
                             : (size_t)(chosen - plan->order->results[result].type->low);
    const bool **marks = &run->prospects->matters[result * (MOST_TO_CHOOSE_FROM + 1) + place];
    if (*marks != NULL)
        return *marks;
    Given *open = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        open[i].set = set_of(VALUE_UNKNOWN);
    /* The next choice has a prospect, and so reads all that it goes by, even if it is not made. */
    const Slots wanted =
        aftermath->kept.count > aftermath->stake_count
            ? slots_join(aftermath->kept, plan->steps[aftermath->steps[0]].reads, arena)
            : aftermath->kept;
    const Supplied supplied = {plan->results[result].value, set_of(chosen)};
    const ChanceQuestion question = {
        .plan = plan, .givens = open, .wanted = wanted, .supplied = &supplied, .supplied_count = 1};
    bool *read = relevant_inputs(&question, arena);
    /* Whether a default is worked out varies from one position to another. */
    for (size_t i = 0; i < aftermath->step_count; i++)
        if (plan->steps[aftermath->steps[i]].class->is_default)
            slots_mark(aftermath->known, read);
    run->work += plan->step_count;
    return *marks = read;
}

static mpq_srcptr gain_of_choosing(Run *run, size_t result, Value chosen)
{
    struct Prospects *prospects = run->prospects;
    const Slots known = run->plan->results[result].aftermath->known;
    const bool *matters = slots_that_matter(run, result, chosen);
    TupleKey *key = &prospects->key;
    key->length = 0;
    key_add(key, (Value)result);
    key_add(key, chosen);
    for (size_t i = 0; i < known.count; i++)
        if (matters[known.items[i]])
            key_add(key, run_read(run, known.items[i]));
    size_t count = prospects->courses.count;
    const size_t number = tuples_add(&prospects->courses, key->values, key->length);
    if (number == count) {
        *APPEND(prospects->arena, prospects->gains, count) = NULL;
        mpq_srcptr gain = explore_for_gain(run, result, chosen);
        prospects->gains[number] = gain;
    }
    run->work++;
    return prospects->gains[number];
}

static Prospect work_out(Run *run, size_t result, const Allowed *allowed, bool is_with_unit)
{
    Prospect best = {0};
    for (size_t i = 0; i < allowed->count; i++) {
        mpq_srcptr gain = gain_of_choosing(run, result, allowed->values[i]);
        if (gain == NULL)
            return (Prospect){.best = allowed->count > 1 ? VALUE_UNKNOWN : allowed->values[0]};
        if (i == 0 || (is_with_unit ? mpq_cmp(gain, best.gain) > 0 : mpq_cmp(gain, best.gain) < 0))
            best = (Prospect){allowed->values[i], gain};
    }
    return best;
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

Question question_with_foresight(const Question *question, Arena *arena)
{
    const Plan *plan = question->plan;
    Question foreseen = *question;
    if (question->purpose != PURPOSE_WEIGH || !order_has_choice(plan->order))
        return foreseen;
    const bool *asked = question->steps ? question->steps : plan->resolving;
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t s = 0; s < plan->step_count; s++) {
        const Step *step = &plan->steps[s];
        steps[s] = steps[s] || asked[s];
        const Aftermath *aftermath =
            steps[s] && step->class->plays ? plan->results[step->index].aftermath : NULL;
        if (aftermath == NULL)
            continue;
        for (size_t i = 0; i < aftermath->step_count; i++)
            steps[aftermath->steps[i]] = true;
        foreseen.keep = slots_join(foreseen.keep, aftermath->kept, arena);
    }
    foreseen.steps = steps;
    return foreseen;
}
