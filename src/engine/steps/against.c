/* The total that a roll must reach, compared with the report's `against` and `needed`. */
#include "engine/layout.h"
#include "engine/run.h"

typedef struct {
    Run *run;
    size_t naturals; /* the result whose naturals have a say, or NOT_FOUND */
    const RollEvidence *working;
    Value net;
    Value highest;
    Value needed; /* on the dice, for the highest */
    bool against_fits;
    bool needed_fits;
    bool unsure;
} TotalsOffered;

/* Whether a natural gives what a total of `total` or more gives. */
static bool natural_reaches(Run *run, size_t result, const Band *natural, Value total)
{
    const Result *rule = &run->plan->order->results[result];
    for (size_t i = 0; i < rule->band_count; i++) {
        const BandNodes *band = &run->plan->results[result].bands[i];
        if ((band->from != NULL || band->to != NULL) &&
            rule->bands[i].choices[0] == natural->choices[0] && run_test(run, band->when) != 0)
            return band->from != NULL && run_value(run, band->from) >= total;
    }
    return natural->natural->is_high;
}

/* To reach 5 at -3 takes an 8, but a 6 will do if a natural 6 gives the same result. At +4 it takes
 * a 1, or a 2 if a natural 1 falls short. */
static Value needed_with_naturals(Run *run, size_t result, Value total, Value needed)
{
    const Result *rule = &run->plan->order->results[result];
    for (size_t i = 0; i < rule->band_count && value_is_plain(needed); i++) {
        const Natural *natural = rule->bands[i].natural;
        if (natural == NULL || run_test(run, run->plan->results[result].bands[i].when) == 0 ||
            natural_reaches(run, result, &rule->bands[i], total) != natural->is_high)
            continue;
        if (natural->is_high && needed > natural->low)
            needed = natural->low;
        else if (!natural->is_high && needed <= natural->high)
            needed = natural->high + 1;
    }
    return needed;
}

/* Where any roll will do, players write "needs 1" as readily as "needs -2". */
static void offer_total(TotalsOffered *offered, Value total)
{
    if (!value_is_plain(total)) {
        offered->unsure = true;
        return;
    }
    const Value needed = value_subtract(total, offered->net);
    const Value in_fact =
        offered->naturals == NOT_FOUND
            ? needed
            : needed_with_naturals(offered->run, offered->naturals, total, needed);
    if (!value_is_plain(offered->highest) || total > offered->highest) {
        offered->highest = total;
        offered->needed = in_fact;
    }
    const RollEvidence *working = offered->working;
    if (working == NULL)
        return;
    offered->against_fits |= working->against.value == total;
    offered->needed_fits |= working->needed.value == needed || working->needed.value == in_fact ||
                            !value_is_plain(needed) || (needed < 1 && working->needed.value == 1);
}

/* With three bands or more, a writer may have any of their edges in mind. */
static void offer_band_edges(Run *run, size_t result, TotalsOffered *offered)
{
    for (size_t i = 0; i < run->plan->order->results[result].band_count; i++) {
        const BandNodes *band = &run->plan->results[result].bands[i];
        if (run_test(run, band->when) == 0)
            continue;
        if (band->from != NULL)
            offer_total(offered, run_value(run, band->from));
        if (band->to != NULL)
            offer_total(offered, value_add(run_value(run, band->to), 1));
    }
}

static void run_against(Run *run, const Step *step)
{
    const RollEvidence *working = run_working(run, step->index);
    const Slot needed = run->plan->rolls[step->index].needed;
    TotalsOffered offered = {.run = run,
                             .naturals = needed != NO_SLOT ? step->part : NOT_FOUND,
                             .working = working,
                             .net = run_read(run, run->plan->rolls[step->index].net),
                             .highest = VALUE_UNKNOWN,
                             .needed = VALUE_UNKNOWN};
    if (step->value != NULL)
        offer_total(&offered, run_value(run, step->value));
    else if (step->part != NOT_FOUND)
        offer_band_edges(run, step->part, &offered);
    run_write(run, step->target, offered.highest);
    if (needed != NO_SLOT)
        run_write(run, needed, offered.needed);
    if (working != NULL && ((working->against.given && !offered.against_fits) ||
                            (working->needed.given && !offered.needed_fits))) {
        const bool sure = !offered.unsure && value_is_plain(offered.highest);
        run_raise(run, sure ? FLAG_WORKING : FLAG_NO_ANSWER);
    }
}

static bool is_unclaimed(const Run *run, const Step *step)
{
    const RollEvidence *evidence = run_evidence(run, step->index);
    return run->purpose != PURPOSE_WEIGH && (evidence == NULL || evidence->house ||
                                             !(evidence->against.given || evidence->needed.given));
}

/* The total required is the rule set's own word for it, or else where the roll's bands meet, or
 * else the score that its first count asks for. */
static void lay_against(Layout *layout, size_t index)
{
    const Roll *roll = &layout->order->rolls[index];
    Step step = {.class = &step_class_against, .index = index, .part = NOT_FOUND};
    step.target = layout->rolls[index].against;
    step.value = layout_node(layout, roll->against);
    for (size_t r = layout->order->result_count; r-- > 0;)
        if (layout->order->results[r].kind == RESULT_BANDS &&
            layout->order->results[r].roll == index &&
            (step.value == NULL || layout->order->results[r].natural != NULL))
            step.part = r;
    Slot *needed = &layout->rolls[index].needed;
    const bool has_naturals = step.part != NOT_FOUND && layout->order->results[step.part].natural;
    *needed = has_naturals ? layout_slots(layout, 1, VALUE_UNFILLED) : NO_SLOT;
    step.writes = (Slots){needed, has_naturals ? 1 : 0};
    for (size_t i = 0; i < roll->reading_count && step.value == NULL && step.part == NOT_FOUND; i++)
        if (roll->readings[i].kind == READING_COUNT && roll->readings[i].faces.count == 0)
            step.value = layout_node(layout, roll->readings[i].from);
    layout_more(layout, &step, layout_slot_node(layout, layout->rolls[index].net));
    layout_add(layout, step);
}

static void lay_all(Layout *layout)
{
    for (size_t i = 0; i < layout->order->roll_count; i++)
        lay_against(layout, i);
}

const StepClass step_class_against = {
    .lay_out = lay_all, .run = run_against, .is_idle = is_unclaimed, .reads_bands = true};
