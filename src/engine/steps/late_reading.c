/* A reading that cannot be taken as its dice are thrown, because it needs another roll that needs
 * them, or pairs them off with one. The throw settles only what can be read at once. This step then
 * lists the same dice again with one more reading, and keeps the outcomes that agree so far. */
#include "engine/dice/throw.h"
#include "engine/layout.h"
#include "engine/run.h"

#include <string.h>

/* Its `more`. The rival's fall is NULL unless this step is the first to pair the two. */
enum { LATE_FALL, LATE_RIVAL_FALL, LATE_FROM, LATE_TO };
/* Its `writes`. */
enum { LATE_READING, LATE_NEXT_FALL };

static void write_reading(Run *run, const Step *step, Value reading, Value fall)
{
    run_write(run, step->target, reading);
    run_write(run, step->writes.items[LATE_NEXT_FALL], fall);
}

/* Gives how many hands there are, and the listings that they come from. */
static size_t gather_hands(const Run *run, const Value falls[2], Handful *hands, Value *source)
{
    size_t count = 0;
    for (size_t f = 0; f < 2 && falls[f] != VALUE_NONE; f++) {
        const Listed *listed = fall_listed(run, falls[f]);
        source[f] = (Value)(listed - throw_listed(run, 0));
        for (size_t h = 0; h < listed->hand_count && count < 2; h++)
            hands[count++] = listed->hands[h];
    }
    return count;
}

/* False if the count's edges are unknown. The hand is given arrays of its own. */
static bool open_reading(Run *run, const Step *step, Handful *hand, Arena *scratch)
{
    const Roll *roll = hand->roll;
    Span *spans = ARENA_NEW(scratch, Span, roll->reading_count + roll->again_count);
    bool *unread = ARENA_NEW(scratch, bool, roll->reading_count);
    hand->spans =
        memcpy(spans, hand->spans, (roll->reading_count + roll->again_count) * sizeof(Span));
    hand->unread = memcpy(unread, hand->unread, roll->reading_count * sizeof(bool));
    unread[step->part] = false;
    return throw_span(run, step->more[LATE_FROM], step->more[LATE_TO], hand->net,
                      &spans[step->part]);
}

static void read_from(Run *run, const Step *step, const Value falls[2], Arena *scratch)
{
    const Roll *roll = &run->plan->order->rolls[step->index];
    Handful hands[2] = {{0}};
    Value source[] = {VALUE_NONE, VALUE_NONE};
    const size_t hand_count = gather_hands(run, falls, hands, source);
    const size_t own = hands[0].roll == roll ? 0 : 1;
    if (own >= hand_count || !open_reading(run, step, &hands[own], scratch)) {
        write_reading(run, step, VALUE_UNKNOWN, falls[1] == VALUE_NONE ? falls[0] : VALUE_UNKNOWN);
        return;
    }
    const size_t column = (own == 0 ? 0 : outcome_width(hands)) + 1 + step->part;
    const size_t listed = throw_list(run, hands, hand_count, source, 2);
    const Pool *pool = fall_narrow(run, listed, falls, column);
    const size_t chosen = throw_pick(run, pool);
    if (chosen == NOT_FOUND) {
        run_raise(run, FLAG_DICE); /* only the budget can have left it no way */
        write_reading(run, step, VALUE_UNKNOWN, VALUE_UNKNOWN);
        return;
    }
    const Value *outcome = pool_outcome(pool, chosen);
    write_reading(run, step, outcome[column], fall_name(run, listed, outcome));
}

static void run_late_reading(Run *run, const Step *step)
{
    const Node *rival = step->more[LATE_RIVAL_FALL];
    const Value made = run_test(run, step->when);
    Value falls[] = {run_value(run, step->more[LATE_FALL]), VALUE_NONE};
    if (rival != NULL)
        falls[1] = run_value(run, rival);
    /* A roll that is not made leaves its rival's dice to be read alone, with nothing to beat. */
    if (made == 0) {
        write_reading(run, step, VALUE_NONE, rival != NULL ? falls[1] : falls[0]);
    } else if (made != 1 || !value_is_plain(falls[0]) || falls[1] == VALUE_UNKNOWN) {
        write_reading(run, step, VALUE_UNKNOWN, VALUE_UNKNOWN);
    } else {
        Arena scratch = {0};
        read_from(run, step, falls, &scratch);
        arena_free(&scratch);
    }
}

static const StepClass late_reading_class = {.run = run_late_reading};

void layout_late_reading(Layout *layout, size_t roll, size_t reading)
{
    RollProgress *own = &layout->progress[roll];
    if (!first_time(&own->readings[reading]))
        return;
    const Reading *rule = &layout->order->rolls[roll].readings[reading];
    const size_t rival = layout->order->rolls[roll].rival;
    const Node *from = layout_node(layout, rule->from);
    const Node *to = layout_node(layout, rule->to);
    const bool pairs_them = rule->kind == READING_PAIRS && !own->paired;
    if (pairs_them) {
        layout_throw(layout, rival);
        own->paired = layout->progress[rival].paired = true;
    }
    Step step = {.class = &late_reading_class, .index = roll, .part = reading};
    step.target = layout->rolls[roll].readings + (Slot)reading;
    step.when = layout_slot_node(layout, layout->rolls[roll].made);
    layout_more(layout, &step, layout_slot_node(layout, own->fall));
    layout_more(layout, &step,
                pairs_them ? layout_slot_node(layout, layout->progress[rival].fall) : NULL);
    layout_more(layout, &step, from);
    layout_more(layout, &step, to);
    own->fall = layout_slots(layout, 1, VALUE_UNFILLED);
    if (own->paired)
        layout->progress[rival].fall = own->fall;
    step.writes = (Slots){&own->fall, 1};
    layout_add(layout, step);
}
