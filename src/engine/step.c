/* The steps that involve no dice, and the choice among all steps. */
#include "engine/run.h"

static Value within_type(const Type *type, Value value)
{
    if (type_is_reference(type))
        return value;
    if (!value_is_plain(value))
        return VALUE_UNKNOWN;
    return value < type->low ? type->low : value > type->high ? type->high : value;
}

static void step_derive(Run *run, const Step *step)
{
    const Given *given = &run->question->givens[step->target];
    const Type *type = run->plan->inputs[step->target].attribute->type;
    Value value = within_type(type, run_value(run, step->value));
    if (given->loose) {
        const size_t count = set_count(given->set);
        const Value other =
            count > WIDEST_OPEN ? VALUE_UNKNOWN : set_member(given->set, run_pick(run, count));
        run->way.cost += other == value ? 0 : COST_CHANGE;
        value = other;
    }
    run_write(run, step->target, value);
}

static void step_let(Run *run, const Step *step)
{
    run_write(run, step->target,
              step->decides ? run_decide(run, step->value) : run_value(run, step->value));
}

static void step_require(Run *run, const Step *step)
{
    const Value applies = run_test(run, step->when);
    if (applies == 0) {
        run->way.seen = SEEN_NOT_APPLYING;
        return;
    }
    const Value holds = run_test(run, step->value);
    if (run->plan->order->requires[step->index].only_note)
        run->way.seen = holds == 0 && applies == 1 ? SEEN_NOTED : SEEN_NOT_APPLYING;
    else if (holds == 1)
        run->way.seen = SEEN_PASS;
    else
        run->way.seen = holds == 0 && applies == 1 ? SEEN_FAIL : SEEN_UNKNOWN;
}

static void step_write(Run *run, const Step *step)
{
    const Value applies = run_decide(run, step->when);
    if (applies == 0)
        return;
    const Input *input = &run->plan->inputs[step->target];
    Value value = VALUE_UNKNOWN;
    if (applies == 1 && step->part == EFFECT_SET)
        value = within_type(input->attribute->type, run_value(run, step->value));
    if (applies == 1 && step->part == EFFECT_RESET &&
        input->attribute->default_kind == DEFAULT_VALUE)
        value = input->attribute->default_value;
    run_write(run, step->target, value);
    run_write(run, input->written, step->part == EFFECT_RESET ? WRITTEN_RESET : WRITTEN_SET);
}

void (*const step_runners[])(Run *run, const Step *step) = {
    [STEP_DERIVE] = step_derive,   [STEP_LET] = step_let,           [STEP_MADE] = step_made,
    [STEP_REQUIRE] = step_require, [STEP_MODIFIER] = step_modifier, [STEP_NET] = step_net,
    [STEP_THROW] = step_throw,     [STEP_AGAINST] = step_against,   [STEP_RESULT] = step_result,
    [STEP_WRITE] = step_write};
