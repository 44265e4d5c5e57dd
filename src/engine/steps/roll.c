/* <roll>: a step that decides whether it is made, and one that throws its dice. */
#include "base/memory.h"
#include "engine/layout.h"
#include "engine/run.h"

/* A throw's `more`: these, then `from` and `to` for each reading. */
enum { THROW_NUMBER, THROW_DIE, THROW_KEEP, THROW_NET, THROW_READINGS };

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

static void write_all(Run *run, const Step *step, Value value)
{
    const RollSlots *slots = &run->plan->rolls[step->index];
    run_write(run, slots->sum, value);
    run_write(run, slots->total, value);
    for (size_t i = 0; i < run->plan->order->rolls[step->index].reading_count; i++)
        run_write(run, slots->readings + (Slot)i, value);
}

enum { KEY_NUMBER, KEY_DIE, KEY_KEEP, KEY_USES_EVIDENCE, KEY_SPANS };

static PoolCache *cache_of(Run *run, size_t roll)
{
    if (run->pool_caches == NULL)
        run->pool_caches = ARENA_NEW(run->arena, PoolCache, run->plan->order->roll_count);
    PoolCache *cache = &run->pool_caches[roll];
    if (cache->key == NULL) {
        const size_t readings = run->plan->order->rolls[roll].reading_count;
        cache->keys.arena = run->arena;
        cache->key = ARENA_NEW(run->arena, Value, KEY_SPANS + 2 * readings);
        cache->spans = ARENA_NEW(run->arena, Span, readings);
        cache->outcome = ARENA_NEW(run->arena, Value, 1 + readings);
    }
    return cache;
}

/* NULL if the budget has run out. */
static const Pool *pool_for(Run *run, size_t roll, const Handful *handful)
{
    PoolCache *cache = cache_of(run, roll);
    const size_t readings = handful->roll->reading_count;
    cache->key[KEY_NUMBER] = (Value)handful->number;
    cache->key[KEY_DIE] = (Value)(handful->die - run->plan->rules->dice);
    cache->key[KEY_KEEP] = (Value)handful->keep;
    cache->key[KEY_USES_EVIDENCE] = handful->dice != NULL || handful->sum.given;
    for (size_t i = 0; i < readings; i++) {
        cache->key[KEY_SPANS + 2 * i] = handful->spans[i].low;
        cache->key[KEY_SPANS + 2 * i + 1] = handful->spans[i].high;
    }
    const size_t number = tuples_add(&cache->keys, cache->key, KEY_SPANS + 2 * readings);
    if (number == cache->pool_count) {
        Pool *pool = APPEND(run->arena, cache->pools, cache->pool_count);
        pool_list(handful, pool, &run->work, run->budget, run->arena);
    }
    return run->work > run->budget ? NULL : &cache->pools[number];
}

static bool read_edge(Run *run, const Node *edge, Value net, Value *face)
{
    if (edge != NULL)
        *face = value_subtract(run_value(run, edge), net);
    return value_is_plain(*face);
}

typedef struct {
    Value number;
    Value die;
} Thrown;

/* False if something that it needs is unknown. */
static bool describe_throw(Run *run, const Step *step, Value net, Thrown *thrown, Handful *handful)
{
    const RollSlots *slots = &run->plan->rolls[step->index];
    const Roll *roll = &run->plan->order->rolls[step->index];
    Value number = run_value(run, step->more[THROW_NUMBER]);
    if (number == VALUE_NONE || (value_is_plain(number) && number < 0))
        number = 0;
    const Value die = run_value(run, step->more[THROW_DIE]);
    const Value keep = step->more[THROW_KEEP] ? run_value(run, step->more[THROW_KEEP]) : number;
    *thrown = (Thrown){number, die};
    if (!value_is_plain(number) || number > MOST_DICE || !value_is_plain(die) ||
        !value_is_plain(keep))
        return false;

    *handful = (Handful){.roll = roll,
                         .die = &run->plan->rules->dice[die],
                         .number = (size_t)number,
                         .keep = (size_t)(keep < 0        ? 0
                                          : keep < number ? keep
                                                          : number),
                         .wants_sum = slots->sum_is_read || roll->reading_count == 0,
                         .weighted = run->purpose == PURPOSE_WEIGH};
    if (roll->reading_count == 0)
        return true;
    Span *spans = cache_of(run, step->index)->spans;
    handful->spans = spans;
    for (size_t i = 0; i < roll->reading_count; i++) {
        const Node *const *edges = &step->more[THROW_READINGS + 2 * i];
        const Value added = roll->readings[i].natural ? 0 : net;
        spans[i] = (Span){-VALUE_LIMIT, VALUE_LIMIT};
        if (!read_edge(run, edges[0], added, &spans[i].low) ||
            !read_edge(run, edges[1], added, &spans[i].high))
            return false;
    }
    return true;
}

typedef enum { DICE_IMPOSSIBLE, DICE_PARTLY_KNOWN, DICE_KNOWN } DiceFit;

static DiceFit take_evidence(const RollEvidence *evidence, Handful *handful)
{
    if (evidence == NULL)
        return DICE_PARTLY_KNOWN;
    handful->sum = evidence->sum;
    handful->wants_sum |= evidence->sum.given || evidence->total.given;
    if (evidence->dice_count == 0 || (handful->number > 0 && dice_are_lone_blank(evidence)))
        return DICE_PARTLY_KNOWN;
    if (evidence->dice_count != handful->number)
        return DICE_IMPOSSIBLE;
    bool known = true;
    for (size_t i = 0; i < evidence->dice_count; i++) {
        if (!die_can_show(handful->die, evidence->dice[i]))
            return DICE_IMPOSSIBLE;
        known = known && evidence->dice[i].low == evidence->dice[i].high;
    }
    handful->dice = evidence->dice;
    handful->wants_sum |= known;
    return known ? DICE_KNOWN : DICE_PARTLY_KNOWN;
}

static const Value *pick_outcome(Run *run, size_t roll, const Handful *handful)
{
    const Pool *pool = pool_for(run, roll, handful);
    if (pool == NULL || pool->count == 0)
        return NULL;
    const size_t chosen = run_pick(run, pool->count);
    if (handful->weighted && pool->count > 1) {
        run->way.weight = pool->weights[chosen];
        run->way.denominator = pool->denominator;
    }
    return pool->outcomes + chosen * (1 + handful->roll->reading_count);
}

/* NULL if the recorded dice cannot be. `sum` is room for an outcome with no readings. */
static const Value *fall(Run *run, size_t roll, Handful *handful, Value *sum)
{
    const DiceFit fit = take_evidence(run_evidence(run, roll), handful);
    if (fit == DICE_PARTLY_KNOWN)
        return pick_outcome(run, roll, handful);
    if (fit == DICE_IMPOSSIBLE)
        return NULL;
    Value *outcome = handful->roll->reading_count == 0 ? sum : cache_of(run, roll)->outcome;
    pool_read_known(handful, outcome);
    return handful->sum.given && handful->sum.value != outcome[0] ? NULL : outcome;
}

static void write_outcome(Run *run, const Step *step, const Handful *handful, const Value *outcome,
                          Value net)
{
    const RollSlots *slots = &run->plan->rolls[step->index];
    const RollEvidence *evidence = run_evidence(run, step->index);
    const Value sum = handful->wants_sum ? outcome[0] : VALUE_UNKNOWN;
    Value total = value_add(sum, net);
    if (evidence != NULL && evidence->total.given && evidence->total.value != total) {
        run_raise(run, value_is_plain(total) ? FLAG_WORKING : FLAG_NO_ANSWER);
        if (run->purpose == PURPOSE_BELIEVE ||
            (!value_is_plain(total) && run->purpose != PURPOSE_WEIGH))
            total = evidence->total.value;
    }
    run_write(run, slots->sum, sum);
    run_write(run, slots->total, total);
    for (size_t i = 0; i < handful->roll->reading_count; i++)
        run_write(run, slots->readings + (Slot)i, outcome[1 + i]);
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
    const bool described = describe_throw(run, step, net, &thrown, &handful);
    if (evidence != NULL && evidence->recorded && (!described || !slots->is_read))
        run_raise(run, FLAG_NO_ANSWER);
    Value sum = 0;
    const Value *outcome = described ? fall(run, step->index, &handful, &sum) : NULL;
    if (described && outcome == NULL) {
        run_raise(run, FLAG_DICE);
        handful.dice = NULL;
        handful.sum.given = false;
        if (handful.weighted)
            outcome = pick_outcome(run, step->index, &handful);
    }
    run_write(run, slots->number, thrown.number);
    run_write(run, slots->die, thrown.die);
    if (outcome != NULL)
        write_outcome(run, step, &handful, outcome, net);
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

static void lay_throw(Layout *layout, size_t index)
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
    Slot *readings = ARENA_NEW(layout->arena, Slot, roll->reading_count);
    for (size_t i = 0; i < roll->reading_count; i++) {
        layout_more(layout, &step, layout_node(layout, roll->readings[i].from));
        layout_more(layout, &step, layout_node(layout, roll->readings[i].to));
        readings[i] = slots->readings + (Slot)i;
    }
    const Slot dice[] = {slots->number, slots->die, slots->sum};
    step.writes = slots_join((Slots){dice, COUNT_OF(dice)}, (Slots){readings, roll->reading_count},
                             layout->arena);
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
        lay_throw(layout, roll);
        slot = part == ROLL_SUM ? slots->sum : slots->total;
        break;
    case ROLL_READING:
        lay_throw(layout, roll);
        slot = slots->readings + (Slot)reading;
        break;
    }
    layout->members = members;
    return slot;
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
        slots->readings = layout_slots(layout, order->rolls[r].reading_count, VALUE_UNFILLED);
    }
}

static void lay_rolls(Layout *layout)
{
    for (size_t i = 0; i < layout->order->roll_count; i++) {
        lay_throw(layout, i);
        if (layout->order->rolls[i].result != NOT_FOUND)
            layout_result(layout, layout->order->rolls[i].result);
    }
}

const StepClass step_class_roll = {
    .prepare = prepare_rolls, .lay_out = lay_rolls, .run = run_throw, .is_random = true};
