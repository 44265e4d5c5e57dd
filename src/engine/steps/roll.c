/* <roll>: a step that decides whether it is made, and one that throws its dice. */
#include "base/memory.h"
#include "engine/dice/throw.h"
#include "engine/layout.h"
#include "engine/run.h"

#include <string.h>

static void run_made(Run *run, const Step *step)
{
    Value made = run_decide(run, step->when);
    const RollEvidence *evidence = run_evidence(run, step->index);
    if (made == 0 && evidence != NULL && run->purpose != PURPOSE_WEIGH) {
        if (evidence->recorded && !evidence->house)
            run_raise(run, FLAG_SPARE);
        made = evidence->house || (evidence->recorded && run_adopts(run));
    }
    run_write(run, step->target, made);
}

/* Late readings are left to their own steps, which learn of the dice from the fall. */
static void write_readings(Run *run, const Step *step, const Value *readings, Value otherwise)
{
    const Roll *roll = &run->plan->order->rolls[step->index];
    const RollSlots *slots = &run->plan->rolls[step->index];
    for (size_t i = 0; i < roll->reading_count; i++)
        if (!roll->readings[i].is_late)
            run_write(run, slots->readings + (Slot)i, readings ? readings[i] : otherwise);
    if (slots->fall != NO_SLOT)
        run_write(run, slots->fall, otherwise);
}

static void write_all(Run *run, const Step *step, Value value)
{
    const RollSlots *slots = &run->plan->rolls[step->index];
    run_write(run, slots->sum, value);
    run_write(run, slots->total, value);
    write_readings(run, step, NULL, value);
}

/* How a throw came out. */
typedef struct {
    const Value *outcome; /* NULL if the recorded dice cannot be */
    Value fall;
} Landing;

/* What an exploding score that has gone beyond what was followed came to is unknown. */
static const Value *within_horizons(const Handful *handful, const Value *outcome, Arena *arena)
{
    Value *held = NULL;
    for (size_t i = 0; i < outcome_width(handful); i++) {
        if (handful->horizons[i].is_exact || outcome[i] < handful->horizons[i].score)
            continue;
        if (held == NULL)
            held = memcpy(ARENA_NEW(arena, Value, outcome_width(handful)), outcome,
                          outcome_width(handful) * sizeof(Value));
        held[i] = VALUE_UNKNOWN;
    }
    return held != NULL ? held : outcome;
}

static Landing pick_landing(Run *run, const Step *step, size_t number)
{
    const Listed *listed = throw_listed(run, number);
    const size_t chosen = throw_pick(run, &listed->pool);
    if (chosen == NOT_FOUND)
        return (Landing){0};
    Landing landing = {pool_outcome(&listed->pool, chosen), VALUE_NONE};
    if (run->plan->rolls[step->index].fall != NO_SLOT)
        landing.fall = fall_name(run, number, landing.outcome);
    if (listed->hands->horizons != NULL)
        landing.outcome = within_horizons(listed->hands, landing.outcome, run->arena);
    return landing;
}

static bool are_all_known(const RollEvidence *evidence)
{
    for (size_t i = 0; i < evidence->dice_count; i++)
        if (!die_is_known(evidence->dice[i]))
            return false;
    return evidence->dice_count > 0;
}

/* Most recorded rolls are of this sort, and need no pool. */
static bool is_read_at_a_glance(const Handful *handful, const RollEvidence *evidence)
{
    if (!handful->roll->is_plain || handful->die->shares_numbers ||
        evidence->dice_count != handful->number || evidence->dice_are_sorted)
        return false;
    for (size_t i = 0; i < evidence->dice_count; i++) {
        const DieEvidence die = evidence->dice[i];
        if (die.low != die.high || die.name != NULL || die.link == THROW_THEN ||
            !die_can_show(handful->die, die))
            return false;
    }
    return true;
}

static Landing land_freely(Run *run, const Step *step, Handful *handful)
{
    handful->told = NULL;
    handful->sum.given = false;
    return pick_landing(run, step, throw_list(run, handful, 1, NULL, 0));
}

/* `sum` is room for an outcome with no readings. */
static Landing land_as_told(Run *run, const Step *step, Handful *handful, Value *sum)
{
    const RollEvidence *evidence = run_evidence(run, step->index);
    const size_t lent = evidence->lent.given ? (size_t)evidence->lent.value : handful->number;
    if (handful->number < lent)
        return land_freely(run, step, handful);
    handful->sum = handful->number == lent ? evidence->sum : (Claim){0};
    handful->wants_sum |= evidence->sum.given || evidence->total.given;
    if (is_read_at_a_glance(handful, evidence)) {
        handful->wants_sum = true;
        Value *outcome =
            handful->roll->reading_count == 0 ? sum : throw_room_for_outcome(run, step->index);
        outcome_of_known(handful, evidence->dice, outcome);
        return (Landing){handful->sum.given && handful->sum.value != *outcome ? NULL : outcome, 0};
    }
    const Tellings *tellings = throw_tellings(run, handful, evidence);
    handful->wants_sum |= are_all_known(evidence) && handful->roll->again_count == 0;
    size_t fitting[MOST_TELLINGS];
    size_t count = 0;
    for (size_t i = 0; i < tellings->count; i++) {
        handful->told = tellings->items[i];
        fitting[count] = throw_list(run, handful, 1, &(Value){(Value)i},
                                    handful->told != NULL || handful->sum.given);
        count += throw_listed(run, fitting[count])->pool.count > 0;
    }
    if (count == 0)
        return (Landing){0};
    return pick_landing(run, step, fitting[handful->weighted ? 0 : run_pick(run, count)]);
}

/* Leaves the outcome as for no dice, and names the dice for the table to add. */
static Landing land_as_series(Run *run, const Step *step, const Handful *handful)
{
    const RollEvidence *evidence = run_evidence(run, step->index);
    const bool is_told = evidence != NULL &&
                         (evidence->dice_count > 0 || evidence->sum.given || evidence->total.given);
    run->way.series = is_told ? 0 : series_name(run, handful);
    run->wants_series = run->way.series != 0;
    Value *outcome = throw_room_for_outcome(run, step->index);
    return (Landing){memset(outcome, 0, outcome_width(handful) * sizeof(Value)), VALUE_NONE};
}

static void write_outcome(Run *run, const Step *step, const Handful *handful, Landing landing,
                          Value net)
{
    const RollSlots *slots = &run->plan->rolls[step->index];
    const RollEvidence *evidence = run_evidence(run, step->index);
    const Value sum = handful->wants_sum ? landing.outcome[0] : VALUE_UNKNOWN;
    Value total = value_add(sum, net);
    if (evidence != NULL && evidence->total.given && evidence->total.value != total) {
        run_raise(run, value_is_plain(total) ? FLAG_WORKING : FLAG_NO_ANSWER);
        if (run->purpose == PURPOSE_BELIEVE ||
            (!value_is_plain(total) && run->purpose != PURPOSE_WEIGH))
            total = evidence->total.value;
    }
    run_write(run, slots->sum, sum);
    run_write(run, slots->total, total);
    write_readings(run, step, landing.outcome + 1, landing.fall);
}

static void run_throw(Run *run, const Step *step)
{
    const RollSlots *slots = &run->plan->rolls[step->index];
    const RollEvidence *evidence = run_evidence(run, step->index);
    const Value made = run_read(run, slots->made);
    if (made != 1 || (evidence != NULL && evidence->house)) {
        run_write(run, slots->number, VALUE_NONE);
        run_write(run, slots->die, VALUE_NONE);
        write_all(run, step, made == 0 ? VALUE_NONE : VALUE_UNKNOWN);
        return;
    }
    const Value net = run_read(run, slots->net);
    Handful handful;
    Thrown thrown;
    const bool described = throw_describe(run, step, net, &thrown, &handful);
    if (evidence != NULL && evidence->recorded && (!described || !slots->is_read))
        run_raise(run, FLAG_NO_ANSWER);
    Value sum = 0;
    Landing landing = {0};
    if (described && run->wants_series)
        landing = land_as_series(run, step, &handful);
    else if (described)
        landing = evidence != NULL ? land_as_told(run, step, &handful, &sum)
                                   : land_freely(run, step, &handful);
    if (described && landing.outcome == NULL) {
        run_raise(run, FLAG_DICE);
        if (handful.weighted)
            landing = land_freely(run, step, &handful);
    }
    run_write(run, slots->number, thrown.number);
    run_write(run, slots->die, thrown.die);
    if (landing.outcome != NULL)
        write_outcome(run, step, &handful, landing, net);
    else
        write_all(run, step, VALUE_UNKNOWN);
}

static const StepClass made_class = {.run = run_made, .is_condition = true};

static void lay_made(Layout *layout, size_t index)
{
    if (!first_time(&layout->progress[index].made))
        return;
    Step step = {.class = &made_class, .index = index, .target = layout->rolls[index].made};
    step.when = layout_node(layout, layout->order->rolls[index].when);
    layout->rolls[index].made_step = layout_add(layout, step);
}

/* The nodes of a throw's `more` from THROW_READINGS on, and the slots that its readings fill. */
static void lay_readings(Layout *layout, const Roll *roll, const RollSlots *slots, Step *step)
{
    for (size_t i = 0; i < roll->reading_count; i++) {
        const Reading *reading = &roll->readings[i];
        const bool runs = reading->kind == READING_RUNNING;
        const Expr *const both[] = {runs ? reading->start : reading->from,
                                    runs ? reading->next : reading->to};
        for (size_t k = 0; k < 2; k++)
            layout_more(layout, step, reading->is_late ? NULL : layout_node(layout, both[k]));
        const Slot written[] = {slots->readings + (Slot)i, slots->die_in_hand};
        if (!reading->is_late)
            step->writes = slots_join(step->writes, (Slots){written, runs ? 2 : 1}, layout->arena);
    }
    for (size_t k = 0; k < roll->with_count; k++) {
        layout_more(layout, step, layout_node(layout, roll->with[k].number));
        layout_more(layout, step, layout_node(layout, roll->with[k].die));
    }
    for (size_t i = 0; i < roll->again_count; i++) {
        layout_more(layout, step, layout_node(layout, roll->agains[i].when));
        layout_more(layout, step, layout_node(layout, roll->agains[i].from));
        layout_more(layout, step, layout_node(layout, roll->agains[i].to));
    }
}

void layout_throw(Layout *layout, size_t index)
{
    if (!first_time(&layout->progress[index].thrown))
        return;
    lay_made(layout, index);
    layout_net(layout, index);
    const Roll *roll = &layout->order->rolls[index];
    if (roll->draw != NULL) {
        layout_draw(layout, index);
        return;
    }
    RollSlots *slots = &layout->rolls[index];
    Step step = {.class = &step_class_roll, .index = index, .target = slots->total};
    step.when = layout_slot_node(layout, slots->made);
    slots->number_node = layout_node(layout, roll->number);
    slots->die_node = layout_node(layout, roll->die);
    layout_more(layout, &step, slots->number_node);
    layout_more(layout, &step, slots->die_node);
    layout_more(layout, &step, layout_node(layout, roll->keep));
    layout_more(layout, &step, layout_slot_node(layout, slots->net));
    const Slot dice[] = {slots->number, slots->die, slots->sum, slots->fall};
    step.writes = (Slots){dice, COUNT_OF(dice) - (slots->fall == NO_SLOT)};
    lay_readings(layout, roll, slots, &step);
    slots->throw_step = layout_add(layout, step);
}

Slot layout_roll_part(Layout *layout, size_t roll, RollPart part, size_t reading)
{
    const RollSlots *slots = &layout->rolls[roll];
    size_t *members = layout_leave_loops(layout);
    Slot slot = NO_SLOT;
    switch (part) {
    case ROLL_MADE:
        lay_made(layout, roll);
        slot = slots->made;
        break;
    case ROLL_PLUSES:
    case ROLL_MINUSES:
        layout_modifiers(layout, roll);
        slot = part == ROLL_PLUSES ? slots->pluses : slots->minuses;
        break;
    case ROLL_NET:
        layout_net(layout, roll);
        slot = slots->net;
        break;
    case ROLL_SUM:
    case ROLL_TOTAL:
        layout_throw(layout, roll);
        slot = part == ROLL_SUM ? slots->sum : slots->total;
        break;
    case ROLL_READING:
        layout_throw(layout, roll);
        if (layout->order->rolls[roll].readings[reading].is_late)
            layout_late_reading(layout, roll, reading);
        slot = slots->readings + (Slot)reading;
        break;
    case ROLL_DIE_IN_HAND:
        slot = slots->die_in_hand;
        break;
    case ROLL_SO_FAR:
        slot = slots->readings + (Slot)reading;
        break;
    }
    layout->members = members;
    return slot;
}

static void prepare_readings(Layout *layout, size_t index)
{
    const Roll *roll = &layout->order->rolls[index];
    RollSlots *slots = &layout->rolls[index];
    slots->readings = layout_slots(layout, roll->reading_count, VALUE_UNFILLED);
    slots->fall = slots->die_in_hand = NO_SLOT;
    bool is_read_late = roll->rival != NOT_FOUND;
    for (size_t i = 0; i < roll->reading_count; i++) {
        is_read_late = is_read_late || roll->readings[i].is_late;
        if (roll->readings[i].kind == READING_RUNNING && slots->die_in_hand == NO_SLOT)
            slots->die_in_hand = layout_slots(layout, 1, VALUE_UNFILLED);
    }
    if (is_read_late)
        slots->fall = layout_slots(layout, 1, VALUE_UNFILLED);
    layout->progress[index].fall = slots->fall;
    layout->progress[index].readings = ARENA_NEW(layout->arena, bool, roll->reading_count + 1);
}

static void prepare_rolls(Layout *layout)
{
    const OrderType *order = layout->order;
    layout->plan->rolls = layout->rolls = ARENA_NEW(layout->arena, RollSlots, order->roll_count);
    layout->progress = ARENA_NEW(layout->arena, RollProgress, order->roll_count);
    for (size_t r = 0; r < order->roll_count; r++) {
        RollSlots *slots = &layout->rolls[r];
        slots->made = layout_slots(layout, 1, VALUE_UNFILLED);
        slots->pluses = layout_slots(layout, 1, 0);
        slots->minuses = layout_slots(layout, 1, 0);
        slots->unnamed = layout_slots(layout, 1, 0);
        Slot *const rest[] = {&slots->net, &slots->number, &slots->die,
                              &slots->sum, &slots->total,  &slots->against};
        for (size_t i = 0; i < COUNT_OF(rest); i++)
            *rest[i] = layout_slots(layout, 1, VALUE_UNFILLED);
        slots->modifiers = layout_slots(layout, order->rolls[r].modifier_count, VALUE_UNFILLED);
        prepare_readings(layout, r);
    }
}

static void lay_rolls(Layout *layout)
{
    for (size_t i = 0; i < layout->order->roll_count; i++) {
        layout_throw(layout, i);
        if (layout->order->rolls[i].result != NOT_FOUND)
            layout_result(layout, layout->order->rolls[i].result);
    }
    for (size_t i = 0; i < layout->order->roll_count; i++)
        for (size_t k = 0; k < layout->order->rolls[i].reading_count; k++)
            layout_roll_part(layout, i, ROLL_READING, k);
}

const StepClass step_class_roll = {.prepare = prepare_rolls,
                                   .lay_out = lay_rolls,
                                   .run = run_throw,
                                   .is_random = true,
                                   .gives_series = true};
