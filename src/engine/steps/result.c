/* <result>: finds a result, and compares it with the report's claim. */
#include "engine/choice.h"
#include "engine/layout.h"

/* Enough for the choices of several overlapping bands. */
enum { MOST_CHOICES = MOST_TO_CHOOSE_FROM };

typedef struct {
    Value fault; /* VALUE_GAP, VALUE_OVERLAP or VALUE_UNKNOWN; 0 if the rules have an answer */
    Value choices[MOST_CHOICES];
    size_t count;
} ResultAnswer;

static bool is_choice(const ResultAnswer *answer, Value value)
{
    for (size_t i = 0; i < answer->count; i++)
        if (answer->choices[i] == value)
            return true;
    return false;
}

static void add_choice(ResultAnswer *answer, Value value)
{
    if (value == VALUE_UNKNOWN || answer->count == MOST_CHOICES)
        answer->fault = VALUE_UNKNOWN;
    else if (!is_choice(answer, value))
        answer->choices[answer->count++] = value;
}

static Value at_most(Value a, Value b)
{
    if (a == VALUE_NONE || b == VALUE_NONE)
        return 0;
    return value_is_plain(a) && value_is_plain(b) ? a <= b : VALUE_UNKNOWN;
}

static Value band_matches(Run *run, const BandNodes *band, Value score)
{
    const Value applies = run_test(run, band->when);
    if (applies == 0)
        return 0;
    const Value high_enough = band->from ? at_most(run_value(run, band->from), score) : 1;
    if (high_enough == 0)
        return 0;
    const Value low_enough = band->to ? at_most(score, run_value(run, band->to)) : 1;
    if (low_enough == 0)
        return 0;
    return applies == 1 && high_enough == 1 && low_enough == 1 ? 1 : VALUE_UNKNOWN;
}

/* Each kind of band is tried only if none of the kind before it matches. */
typedef enum { BANDS_NATURAL, BANDS_ORDINARY, BANDS_OTHERWISE } BandKind;

static BandKind kind_of(const Band *band)
{
    return band->natural ? BANDS_NATURAL : band->otherwise ? BANDS_OTHERWISE : BANDS_ORDINARY;
}

static size_t match_bands(Run *run, size_t index, Value score, BandKind kind, ResultAnswer *answer)
{
    const Result *result = &run->plan->order->results[index];
    size_t matched = 0;
    for (size_t i = 0; i < result->band_count; i++) {
        const Band *band = &result->bands[i];
        if (kind_of(band) != kind || (kind == BANDS_NATURAL && value_is_plain(score) &&
                                      !natural_takes(band->natural, score)))
            continue;
        Value matches = band_matches(run, &run->plan->results[index].bands[i], score);
        if (kind == BANDS_NATURAL && matches == 1 && !value_is_plain(score))
            matches = VALUE_UNKNOWN;
        if (matches == VALUE_UNKNOWN)
            answer->fault = VALUE_UNKNOWN;
        for (size_t c = 0; c < band->choice_count && matches == 1; c++)
            add_choice(answer, band->choices[c]);
        matched += matches != 0;
    }
    return matched;
}

static void answer_by_bands(Run *run, const Step *step, ResultAnswer *answer)
{
    const Value score = step->value ? run_value(run, step->value) : 0;
    if (score == VALUE_NONE) {
        add_choice(answer, VALUE_NONE);
        return;
    }
    const Node *natural = run->plan->results[step->index].natural;
    size_t matched =
        natural ? match_bands(run, step->index, run_value(run, natural), BANDS_NATURAL, answer) : 0;
    if (matched == 0)
        matched = match_bands(run, step->index, score, BANDS_ORDINARY, answer);
    if (matched == 0)
        matched = match_bands(run, step->index, score, BANDS_OTHERWISE, answer);
    if (answer->fault == 0 && matched != 1)
        answer->fault = matched == 0 ? VALUE_GAP : VALUE_OVERLAP;
}

static void answer_by_choice(Run *run, const Step *step, ResultAnswer *answer)
{
    if (run->purpose == PURPOSE_WEIGH) {
        add_choice(answer, run_read(run, run->plan->results[step->index].played));
        return;
    }
    Allowed allowed;
    choice_find_allowed(run, step->index, 1, &allowed);
    if (allowed.count == 0)
        answer->fault = VALUE_UNKNOWN;
    for (size_t i = 0; i < allowed.count; i++)
        add_choice(answer, allowed.values[i]);
}

static void find_answer(Run *run, const Step *step, Value arises, ResultAnswer *answer)
{
    answer->fault = 0;
    answer->count = 0;
    answer->choices[0] = VALUE_UNKNOWN;
    const ResultKind kind = run->plan->order->results[step->index].kind;
    if (arises == 0)
        add_choice(answer, VALUE_NONE);
    else if (arises == VALUE_UNKNOWN || kind == RESULT_REPORTED)
        answer->fault = VALUE_UNKNOWN;
    else if (kind == RESULT_FORMULA)
        add_choice(answer, run_value(run, step->value));
    else if (kind == RESULT_CHOICE)
        answer_by_choice(run, step, answer);
    else
        answer_by_bands(run, step, answer);
}

static bool its_roll_is_recorded(const Run *run, const Result *result)
{
    const RollEvidence *evidence =
        result->roll == NOT_FOUND ? NULL : run_evidence(run, result->roll);
    return evidence != NULL && evidence->recorded;
}

static void run_result(Run *run, const Step *step)
{
    const Result *result = &run->plan->order->results[step->index];
    const Slot computed = run->plan->results[step->index].computed;
    const Evidence *evidence = run->question->evidence;
    const ResultClaim *claim = evidence ? &evidence->results[step->index] : NULL;
    const bool claimed = claim != NULL && claim->given;
    ResultAnswer answer;
    find_answer(run, step, run_decide(run, step->when), &answer);
    if (run->purpose == PURPOSE_WEIGH) {
        const Value usual = answer.fault != 0 ? answer.fault : answer.choices[0];
        run_write(run, computed, usual);
        run_write(run, step->target, usual);
        return;
    }

    const bool anything_goes = answer.fault == VALUE_GAP || answer.fault == VALUE_UNKNOWN;
    if (answer.fault != 0 && (claimed || its_roll_is_recorded(run, result)))
        run_raise(run, FLAG_NO_ANSWER);
    if (answer.fault == VALUE_GAP || answer.fault == VALUE_OVERLAP)
        run_raise(run, FLAG_RULES);

    const bool agrees = claimed && (anything_goes || is_choice(&answer, claim->value));
    Value value = VALUE_UNKNOWN;
    if (agrees)
        value = claim->value;
    else if (!anything_goes)
        value = answer.choices[run_pick(run, answer.count)];
    const bool is_taken_as_told = agrees && result->kind == RESULT_REPORTED;
    run_write(run, computed, answer.fault != 0 && !is_taken_as_told ? answer.fault : value);
    if (claimed && !agrees) {
        run_raise(run, FLAG_RESULT);
        value = run_adopts(run) ? claim->value : value;
    }
    run_write(run, step->target, value);
}

Slot layout_result(Layout *layout, size_t result)
{
    ResultSlots *slots = &layout->results[result];
    if (!first_time(&layout->resulted[result]))
        return slots->value;
    slots->value = layout_slots(layout, 1, VALUE_UNFILLED);
    slots->computed = layout_slots(layout, 1, VALUE_UNFILLED);
    const Result *rule = &layout->order->results[result];
    size_t *members = layout_leave_loops(layout);
    Step step = {.class = &step_class_result, .index = result, .part = result};
    step.target = slots->value;
    step.writes = (Slots){&slots->computed, 1};
    step.when = layout_node(layout, rule->when);
    step.value = layout_node(layout, rule->value);
    slots->natural = layout_node(layout, rule->natural);
    if (slots->natural != NULL)
        layout_more(layout, &step, slots->natural);
    BandNodes *bands = ARENA_NEW(layout->arena, BandNodes, rule->band_count);
    for (size_t i = 0; i < rule->band_count; i++) {
        bands[i].when = layout_node(layout, rule->bands[i].when);
        bands[i].from = layout_node(layout, rule->bands[i].from);
        bands[i].to = layout_node(layout, rule->bands[i].to);
    }
    slots->bands = bands;
    if (rule->kind == RESULT_CHOICE)
        layout_choice(layout, &step);
    layout->members = members;
    slots->step = layout_add(layout, step);
    return slots->value;
}

static void prepare_results(Layout *layout)
{
    const size_t count = layout->order->result_count;
    layout->plan->results = layout->results = ARENA_NEW(layout->arena, ResultSlots, count);
    layout->resulted = ARENA_NEW(layout->arena, bool, count);
}

static void lay_results(Layout *layout)
{
    for (size_t i = 0; i < layout->order->result_count; i++)
        layout_result(layout, i);
}

const StepClass step_class_result = {.prepare = prepare_results,
                                     .lay_out = lay_results,
                                     .run = run_result,
                                     .can_be_claimed = true,
                                     .reads_bands = true};
