/* <choice>: a step that plays it when weighing. The result's own step comes next, and takes what
 * was played; when judging, that step tries all that is allowed. */
#include "engine/choice.h"
#include "engine/layout.h"
#include "engine/weights.h"

static bool allows(const Allowed *allowed, Value value)
{
    for (size_t i = 0; i < allowed->count; i++)
        if (allowed->values[i] == value)
            return true;
    return false;
}

/* False if the rules cannot tell. A bound that is none allows nothing, as in a band. */
static bool add_allowed(Run *run, const Band *band, const BandNodes *nodes, Allowed *allowed)
{
    const Value applies = run_test(run, nodes->when);
    if (applies != 1)
        return applies == 0;
    const Value low = nodes->from != NULL ? run_value(run, nodes->from) : -VALUE_LIMIT;
    const Value high = nodes->to != NULL ? run_value(run, nodes->to) : VALUE_LIMIT;
    if (!value_is_plain(low) || !value_is_plain(high))
        return low == VALUE_NONE || high == VALUE_NONE;
    for (size_t i = 0; i < band->choice_count; i++) {
        const Value value = band->choices[i];
        if (value >= low && value <= high && !allows(allowed, value))
            allowed->values[allowed->count++] = value;
    }
    return true;
}

void choice_find_allowed(Run *run, size_t result, Value arises, Allowed *allowed)
{
    const Result *rule = &run->plan->order->results[result];
    bool known = arises != VALUE_UNKNOWN;
    allowed->count = 0;
    for (size_t i = 0; known && arises == 1 && i < rule->band_count; i++)
        known = add_allowed(run, &rule->bands[i], &run->plan->results[result].bands[i], allowed);
    if (!known)
        allowed->count = 0;
    else if (allowed->count == 0)
        allowed->values[allowed->count++] = VALUE_NONE;
}

static Value play_at_random(Run *run, const Allowed *allowed)
{
    if (run->small_numbers == NULL) {
        run->small_numbers = ARENA_NEW(run->arena, mpz_srcptr, MOST_TO_CHOOSE_FROM + 1);
        mpz_t number;
        mpz_init(number);
        for (size_t i = 0; i <= MOST_TO_CHOOSE_FROM; i++, mpz_add_ui(number, number, 1))
            run->small_numbers[i] = weight_keep(number, run->arena);
        mpz_clear(number);
    }
    run->way.weight = run->small_numbers[1];
    run->way.denominator = run->small_numbers[allowed->count];
    return allowed->values[run_pick(run, allowed->count)];
}

static Value play(Run *run, const Step *step, const Allowed *allowed, Value *prospect)
{
    const Evidence *evidence = run->question->evidence;
    const ResultClaim *claim = evidence != NULL ? &evidence->results[step->index] : NULL;
    const bool is_best = run->plan->results[step->index].aftermath != NULL;
    /* An earlier chooser who looks ahead needs the prospect even of a forced choice. */
    const bool is_foreseen = is_best && run->question->prospects != NULL;
    if (allowed->count == 0)
        return VALUE_UNKNOWN;
    if (allowed->count == 1 && !is_foreseen)
        return allowed->values[0];
    if (claim != NULL && claim->held && allows(allowed, claim->value))
        return claim->value;
    if (run->plan->chooses_at_random)
        return play_at_random(run, allowed);
    if (!is_best) {
        const Value usual = step->value != NULL ? run_value(run, step->value) : VALUE_NONE;
        return usual == VALUE_UNKNOWN || allows(allowed, usual) ? usual : allowed->values[0];
    }
    /* Looking ahead is left to the table of rows, where nothing is tried only to be undone. */
    if (run->straight)
        return (Value)run_pick(run, 2);
    return best_play(run, step->index, allowed, prospect);
}

static void run_play(Run *run, const Step *step)
{
    Allowed allowed;
    choice_find_allowed(run, step->index, run_test(run, step->when), &allowed);
    Value prospect = VALUE_UNKNOWN;
    run_write(run, step->target, play(run, step, &allowed, &prospect));
    run_write(run, run->plan->results[step->index].prospect, prospect);
}

static bool is_judging(const Run *run, const Step *step)
{
    (void)step;
    return run->purpose != PURPOSE_WEIGH;
}

static const StepClass play_class = {
    .run = run_play, .is_idle = is_judging, .plays = true, .reads_bands = true};

void layout_choice(Layout *layout, Step *result)
{
    const Result *rule = &layout->order->results[result->index];
    ResultSlots *slots = &layout->results[result->index];
    slots->chooser = layout_slots(layout, 1, VALUE_UNFILLED);
    slots->played = layout_slots(layout, 1, VALUE_UNKNOWN);
    slots->prospect = layout_slots(layout, 1, VALUE_UNKNOWN);
    layout_add(layout, step_let(slots->chooser, layout_node(layout, rule->chooser)));
    Step step = {.class = &play_class,
                 .target = slots->played,
                 .index = result->index,
                 .part = result->index,
                 .when = result->when,
                 .value = layout_node(layout, rule->usual),
                 .writes = {&slots->prospect, 1}};
    layout_more(layout, &step, layout_slot_node(layout, slots->chooser));
    layout_add(layout, step);
    layout_more(layout, result, layout_slot_node(layout, slots->played));
}
