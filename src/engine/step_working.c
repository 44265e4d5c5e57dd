/* The steps that add up a roll's working, and compare it with the report's. */
#include "engine/run.h"

/* The report's working for a roll, where it is to be tested. */
static const RollEvidence *working_of(const Run *run, size_t roll)
{
    const RollEvidence *evidence = run_evidence(run, roll);
    if (evidence == NULL || !evidence->recorded || evidence->house || run->purpose == PURPOSE_WEIGH)
        return NULL;
    return evidence;
}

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

static void add_to(Run *run, Slot slot, Value amount)
{
    run_write(run, slot, value_add(run->frame[slot], amount));
}

void step_modifier(Run *run, const Step *step)
{
    const Value applies = run_decide(run, step->when);
    Value amount = applies == 1 ? run_value(run, step->value) : applies;
    if (amount == VALUE_NONE)
        amount = 0;

    const RollEvidence *evidence = run_evidence(run, step->index);
    const bool is_listed =
        evidence != NULL && evidence->listed != NULL && evidence->listed[step->part].times > 0;
    if (amount == 0 && !is_listed) {
        run_write(run, step->target, 0);
        return;
    }

    const RollSlots *slots = &run->plan->rolls[step->index];
    const RollEvidence *working = working_of(run, step->index);
    if (working != NULL && is_listed) {
        amount = test_listed(run, step, &working->listed[step->part], amount);
    } else if (working != NULL && amount != 0) {
        if (working->unnamed.given)
            add_to(run, slots->unnamed, amount);
        else if (working->listed != NULL && amount != VALUE_UNKNOWN &&
                 run->plan->order->rolls[step->index].complete)
            run_raise(run, FLAG_MODIFIER);
    }

    run_write(run, step->target, amount);
    if (amount == VALUE_UNKNOWN) {
        run_write(run, slots->pluses, VALUE_UNKNOWN);
        run_write(run, slots->minuses, VALUE_UNKNOWN);
    } else if (amount != 0) {
        add_to(run, amount > 0 ? slots->pluses : slots->minuses, amount > 0 ? amount : -amount);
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

void step_net(Run *run, const Step *step)
{
    const Roll *roll = &run->plan->order->rolls[step->index];
    const RollSlots *slots = &run->plan->rolls[step->index];
    const RollEvidence *evidence = run_evidence(run, step->index);
    const RollEvidence *working = working_of(run, step->index);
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

    if (working != NULL && working->unnamed.given && roll->complete) {
        const Value unnamed = run_read(run, slots->unnamed);
        const Value claimed = working->unnamed.value;
        if (unnamed != VALUE_UNKNOWN && claimed != VALUE_UNKNOWN && claimed != unnamed &&
            claimed != value_add(unnamed, working->house_unlisted))
            run_raise(run, FLAG_MODIFIER);
    }
    if (working != NULL && working->net.given && net != working->net.value) {
        run_raise(run, value_is_plain(net) ? FLAG_WORKING : FLAG_NO_ANSWER);
        if (run->purpose == PURPOSE_BELIEVE || !value_is_plain(net))
            net = working->net.value;
    }
    run_write(run, step->target, net);
}

typedef struct {
    const RollEvidence *working;
    Value net;
    Value highest;
    bool against_fits;
    bool needed_fits;
    bool unsure;
} Requiring;

/* Where any roll will do, players write "needs 1" as readily as "needs -2". */
static void offer_total(Requiring *requiring, Value total)
{
    if (!value_is_plain(total)) {
        requiring->unsure = true;
        return;
    }
    if (!value_is_plain(requiring->highest) || total > requiring->highest)
        requiring->highest = total;
    const RollEvidence *working = requiring->working;
    if (working == NULL)
        return;
    const Value needed = value_subtract(total, requiring->net);
    requiring->against_fits |= working->against.value == total;
    requiring->needed_fits |= working->needed.value == needed || !value_is_plain(needed) ||
                              (needed < 1 && working->needed.value == 1);
}

/* With three bands or more, a writer may have any of their edges in mind. */
static void offer_band_edges(Run *run, size_t result, Requiring *requiring)
{
    for (size_t i = 0; i < run->plan->order->results[result].band_count; i++) {
        const BandNodes *band = &run->plan->results[result].bands[i];
        if (run_test(run, band->when) == 0)
            continue;
        if (band->from != NULL)
            offer_total(requiring, run_value(run, band->from));
        if (band->to != NULL)
            offer_total(requiring, value_add(run_value(run, band->to), 1));
    }
}

void step_against(Run *run, const Step *step)
{
    const RollEvidence *working = working_of(run, step->index);
    Requiring requiring = {.working = working,
                           .net = run_read(run, run->plan->rolls[step->index].net),
                           .highest = VALUE_UNKNOWN};
    if (step->value != NULL)
        offer_total(&requiring, run_value(run, step->value));
    else if (step->part != NOT_FOUND)
        offer_band_edges(run, step->part, &requiring);
    run_write(run, step->target, requiring.highest);
    if (working != NULL && ((working->against.given && !requiring.against_fits) ||
                            (working->needed.given && !requiring.needed_fits))) {
        const bool sure = !requiring.unsure && value_is_plain(requiring.highest);
        run_raise(run, sure ? FLAG_WORKING : FLAG_NO_ANSWER);
    }
}
