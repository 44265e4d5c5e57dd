/* <modifier>: a step for each of a roll's modifiers, and one for their net. Both compare what they
 * find with the report's working. */
#include "base/memory.h"
#include "engine/layout.h"
#include "engine/run.h"

/* Gives the amount to go on with, which is the report's where the rules do not know it. */
static Value test_listed(Run *run, const Step *step, const ListedModifier *listed, Value amount)
{
    const Value most_times = step->more[0] ? run_value(run, step->more[0]) : VALUE_UNKNOWN;
    const bool claims_nothing = !listed->unvalued && listed->value == 0;
    bool fits = claims_nothing || !value_is_plain(most_times) || (Value)listed->times <= most_times;
    if (amount == VALUE_UNKNOWN)
        amount = listed->unvalued ? amount : listed->value;
    else
        fits = fits && (listed->unvalued ? amount != 0 : amount == listed->value);
    if (!fits)
        run_raise(run, FLAG_MODIFIER);
    return amount;
}

static void run_modifier(Run *run, const Step *step)
{
    const Value applies = run_decide(run, step->when);
    Value amount = applies == 1 ? run_value(run, step->value) : applies;
    if (amount == VALUE_NONE)
        amount = 0;

    const RollSlots *slots = &run->plan->rolls[step->index];
    const RollEvidence *working = run_working(run, step->index);
    if (working != NULL && working->listed != NULL && working->listed[step->part].times > 0) {
        amount = test_listed(run, step, &working->listed[step->part], amount);
    } else if (working != NULL && amount != 0) {
        if (working->unnamed.given)
            run_add(run, slots->unnamed, amount);
        else if (working->listed != NULL && amount != VALUE_UNKNOWN &&
                 run->plan->order->rolls[step->index].complete)
            run_raise(run, FLAG_MODIFIER);
    }

    run_write(run, step->target, amount);
    if (amount == VALUE_UNKNOWN) {
        run_write(run, slots->pluses, VALUE_UNKNOWN);
        run_write(run, slots->minuses, VALUE_UNKNOWN);
    } else if (amount != 0) {
        run_add(run, amount > 0 ? slots->pluses : slots->minuses, amount > 0 ? amount : -amount);
    }
}

/* What the report's own list comes to, or VALUE_UNKNOWN if there is none or it has blanks. */
static Value listed_sum(const Roll *roll, const RollEvidence *working)
{
    if (working == NULL || (working->listed == NULL && !working->unnamed.given))
        return VALUE_UNKNOWN;
    if (working->unnamed.given && working->house_unlisted != 0)
        return VALUE_UNKNOWN;
    Value sum = value_add(working->unlisted, working->unnamed.given ? working->unnamed.value : 0);
    for (size_t i = 0; i < roll->modifier_count && working->listed != NULL; i++)
        sum =
            value_add(sum, working->listed[i].unvalued ? VALUE_UNKNOWN : working->listed[i].value);
    return sum;
}

static Value within_caps(Run *run, const RollSlots *slots, Value net)
{
    if (!value_is_plain(net))
        return net;
    const Value least = slots->least_net ? run_value(run, slots->least_net) : VALUE_NONE;
    const Value most = slots->most_net ? run_value(run, slots->most_net) : VALUE_NONE;
    if (least == VALUE_UNKNOWN || most == VALUE_UNKNOWN)
        return VALUE_UNKNOWN;
    if (value_is_plain(least) && net < least)
        net = least;
    return value_is_plain(most) && net > most ? most : net;
}

/* Players write the net, or a lump sum of modifiers, either before a cap or after it. */
static bool is_either(Value claimed, Value uncapped, Value cut)
{
    return claimed == uncapped || claimed == value_subtract(uncapped, cut);
}

static void run_net(Run *run, const Step *step)
{
    const Roll *roll = &run->plan->order->rolls[step->index];
    const RollSlots *slots = &run->plan->rolls[step->index];
    const RollEvidence *evidence = run_evidence(run, step->index);
    const RollEvidence *working = run_working(run, step->index);
    Value net = step->value
                    ? run_value(run, step->value)
                    : value_subtract(run_read(run, slots->pluses), run_read(run, slots->minuses));
    if (!roll->complete)
        net = step->value ? VALUE_UNKNOWN : listed_sum(roll, working);
    else if (run->purpose == PURPOSE_BELIEVE && step->value == NULL &&
             listed_sum(roll, working) != VALUE_UNKNOWN)
        net = listed_sum(roll, working);
    if (evidence != NULL)
        net = value_add(net, evidence->house_total);
    const Value uncapped = net;
    net = within_caps(run, slots, net);
    const Value cut = value_is_plain(net) ? uncapped - net : 0;

    if (working != NULL && working->unnamed.given && roll->complete) {
        const Value unnamed = run_read(run, slots->unnamed);
        const Value claimed = working->unnamed.value;
        if (unnamed != VALUE_UNKNOWN && claimed != VALUE_UNKNOWN &&
            !is_either(claimed, unnamed, cut) &&
            !is_either(claimed, value_add(unnamed, working->house_unlisted), cut))
            run_raise(run, net == uncapped || value_is_plain(net) ? FLAG_MODIFIER : FLAG_NO_ANSWER);
    }
    if (working != NULL && working->net.given && !is_either(working->net.value, uncapped, cut)) {
        run_raise(run, value_is_plain(net) ? FLAG_WORKING : FLAG_NO_ANSWER);
        if (run->purpose == PURPOSE_BELIEVE || !value_is_plain(net))
            net = within_caps(run, slots, working->net.value);
    }
    run_write(run, step->target, net);
}

static const StepClass modifier_class = {.run = run_modifier, .adds_up = true};
static const StepClass net_class = {.run = run_net};

void layout_modifiers(Layout *layout, size_t roll)
{
    if (!first_time(&layout->progress[roll].tallied))
        return;
    const RollSlots *slots = &layout->rolls[roll];
    const Slot sums[] = {slots->pluses, slots->minuses, slots->unnamed};
    for (size_t m = 0; m < layout->order->rolls[roll].modifier_count; m++) {
        const Modifier *modifier = &layout->order->rolls[roll].modifiers[m];
        Step step = {.class = &modifier_class, .index = roll, .part = m};
        step.target = slots->modifiers + (Slot)m;
        step.writes = (Slots){sums, COUNT_OF(sums)};
        step.when = layout_node(layout, modifier->when);
        step.value = layout_node(layout, modifier->add);
        layout_more(layout, &step, layout_node(layout, modifier->times));
        layout_add(layout, step);
    }
}

void layout_net(Layout *layout, size_t roll)
{
    if (!first_time(&layout->progress[roll].netted))
        return;
    layout_modifiers(layout, roll);
    RollSlots *slots = &layout->rolls[roll];
    Step step = {.class = &net_class, .index = roll, .target = slots->net};
    step.value = layout_node(layout, layout->order->rolls[roll].bonus);
    slots->least_net = layout_node(layout, layout->order->rolls[roll].least_net);
    slots->most_net = layout_node(layout, layout->order->rolls[roll].most_net);
    layout_more(layout, &step, slots->least_net);
    layout_more(layout, &step, slots->most_net);
    const Slot sums[] = {slots->pluses, slots->minuses, slots->unnamed};
    for (size_t i = 0; i < COUNT_OF(sums); i++)
        layout_more(layout, &step, layout_slot_node(layout, sums[i]));
    slots->net_step = layout_add(layout, step);
}
