/* A roll is worked out as a Handful, and told_throws.c gives each die its throws from the report.
 * pool_of_die.c takes one die through its reroll and explosions, as far as horizon.c says that the
 * score can matter, and pool.c puts the dice together. Each such listing is remembered here.
 *
 * A reading that needs another roll's dice is late. The throw leaves in a slot a number for how it
 * fell, from which steps/late_reading.c lists the dice again with that reading. */
#include "engine/dice/throw.h"

#include "engine/dice/horizon.h"
#include "engine/run.h"
#include "engine/tuples.h"

#include <string.h>

/* Room for the parts of one roll's handful. */
typedef struct {
    Span *spans;
    DiceOfAKind *with;
    bool *unread;
    Value *frame;
    Value *outcome;
} Room;

/* It may outlive a run: a chooser who looks ahead shares that of the run in which he stands. */
struct DiceMemory {
    Arena *arena;
    Value lookers; /* how many runs have looked for horizons */
    Room *rooms;   /* for each roll */
    TupleKey key;
    Tuples keys;
    Listed *listed; /* by the number of their keys */
    Tuples told_keys;
    Tellings *tellings; /* by the number of those */
    Tuples falls;       /* a listing's number, then an outcome */
    Tuples series;
    Tuples narrowings;
    Pool *narrowed; /* by the number of those */
};

static struct DiceMemory *memory_of(Run *run)
{
    if (run->dice == NULL) {
        Arena *arena = run->arena;
        run->dice = ARENA_NEW(arena, struct DiceMemory, 1);
        *run->dice =
            (struct DiceMemory){.arena = arena,
                                .rooms = ARENA_NEW(arena, Room, run->plan->order->roll_count),
                                .key.arena = arena,
                                .keys.arena = arena,
                                .told_keys.arena = arena,
                                .falls.arena = arena,
                                .series.arena = arena,
                                .narrowings.arena = arena};
    }
    return run->dice;
}

static const Room *room_for(Run *run, size_t index)
{
    const Roll *roll = &run->plan->order->rolls[index];
    Room *room = &memory_of(run)->rooms[index];
    if (room->spans != NULL)
        return room;
    room->spans = ARENA_NEW(run->dice->arena, Span, roll->reading_count + roll->again_count + 1);
    room->outcome = ARENA_NEW(run->dice->arena, Value, 1 + roll->reading_count);
    if (roll->is_plain)
        return room;
    const bool is_shown = run->plan->rolls[index].is_shown && run->purpose == PURPOSE_WEIGH;
    room->with = ARENA_NEW(run->dice->arena, DiceOfAKind, roll->with_count + 1);
    room->unread = ARENA_NEW(run->dice->arena, bool, roll->reading_count + 1);
    for (size_t i = 0; i < roll->reading_count; i++) {
        const Reading *reading = &roll->readings[i];
        room->unread[i] =
            reading->is_late || (reading->for_choice && reading->rank > 0 && !is_shown);
        if (reading->kind == READING_RUNNING && room->frame == NULL)
            room->frame = ARENA_NEW(run->dice->arena, Value, run->plan->slot_count);
    }
    return room;
}

Value *throw_room_for_outcome(Run *run, size_t roll)
{
    return room_for(run, roll)->outcome;
}

bool throw_span(Run *run, const Node *from, const Node *to, Value net, Span *span)
{
    *span = (Span){-VALUE_LIMIT, VALUE_LIMIT};
    if (from != NULL && !value_is_plain(span->low = value_subtract(run_value(run, from), net)))
        return false;
    return to == NULL || value_is_plain(span->high = value_subtract(run_value(run, to), net));
}

static Value number_of(Run *run, const Node *node)
{
    const Value number = run_value(run, node);
    return number == VALUE_NONE || (value_is_plain(number) && number < 0) ? 0 : number;
}

static bool describe_dice(Run *run, const Step *step, Thrown *thrown, Handful *handful)
{
    const Roll *roll = &run->plan->order->rolls[step->index];
    const Die *dice = run->plan->rules->dice;
    *thrown = (Thrown){number_of(run, step->more[THROW_NUMBER]), 0};
    thrown->die = run_value(run, step->more[THROW_DIE]);
    DiceOfAKind *with = roll->with_count > 0 ? room_for(run, step->index)->with : NULL;
    bool known = value_is_plain(thrown->die);
    const Node *const *more = &step->more[THROW_READINGS + 2 * roll->reading_count];
    for (size_t k = 0; k < roll->with_count; k++, more += 2) {
        const Value number = number_of(run, more[0]);
        const Value die = run_value(run, more[1]);
        thrown->number = value_add(thrown->number, number);
        known = known && value_is_plain(die);
        with[k] = (DiceOfAKind){known ? &dice[die] : NULL, (size_t)number};
    }
    if (!known || !value_is_plain(thrown->number) || thrown->number > MOST_DICE)
        return false;
    *handful = (Handful){.roll = roll,
                         .die = &dice[thrown->die],
                         .number = (size_t)thrown->number,
                         .with = with,
                         .keep = (size_t)thrown->number};
    return true;
}

static bool describe_count(Run *run, const Step *step, size_t reading, Value net, Span *spans)
{
    const Node *const *edges = &step->more[THROW_READINGS + 2 * reading];
    return throw_span(run, edges[0], edges[1], net, &spans[reading]);
}

static bool describe_agains(Run *run, const Step *step, Value net, Span *spans)
{
    const Roll *roll = &run->plan->order->rolls[step->index];
    const Node *const *more =
        &step->more[THROW_READINGS + 2 * (roll->reading_count + roll->with_count)];
    for (size_t i = 0; i < roll->again_count; i++, more += 3) {
        Span *span = &spans[roll->reading_count + i];
        const size_t unless = roll->agains[i].unless;
        const Value applies = run_test(run, more[0]);
        *span = (Span){1, 0};
        if (applies == VALUE_UNKNOWN ||
            (applies && (!throw_span(run, more[1], more[2], net, span) ||
                         (unless != NOT_FOUND && !describe_count(run, step, unless, net, spans)))))
            return false;
    }
    return true;
}

/* Running readings are worked out in a frame of their own, with what they read copied in. */
static void describe_running(Run *run, const Step *step, Value *frame, Handful *handful)
{
    for (size_t i = 0; i < step->reads.count; i++)
        if (!slots_have(step->writes, step->reads.items[i]))
            frame[step->reads.items[i]] = run_read(run, step->reads.items[i]);
    handful->frame = frame;
    handful->running = &step->more[THROW_READINGS];
}

bool throw_describe(Run *run, const Step *step, Value net, Thrown *thrown, Handful *handful)
{
    const RollSlots *slots = &run->plan->rolls[step->index];
    const Roll *roll = &run->plan->order->rolls[step->index];
    const bool has_dice = describe_dice(run, step, thrown, handful);
    const Value keep = step->more[THROW_KEEP] ? run_value(run, step->more[THROW_KEEP]) : MOST_DICE;
    if (!has_dice || !value_is_plain(keep))
        return false;
    handful->keep = keep < 0 ? 0 : (size_t)keep < handful->number ? (size_t)keep : handful->number;
    handful->net = net;
    handful->slots = slots;
    /* A chooser could not tell the last of so many dice apart, so the question is too large. */
    if (slots->is_shown && run->purpose == PURPOSE_WEIGH && handful->number > 0 &&
        handful->number > roll->readings[roll->reading_count - 1].rank)
        run->work = run->budget + 1;
    handful->wants_sum = slots->sum_is_read || !roll_reads_each_die(roll);
    handful->weighted = run->purpose == PURPOSE_WEIGH;
    if (roll->is_plain && roll->reading_count == 0)
        return true;
    const Room *room = room_for(run, step->index);
    handful->spans = room->spans;
    handful->unread = room->unread;
    for (size_t i = 0; i < roll->reading_count; i++)
        if (handful_reads(handful, i, READING_COUNT) &&
            !describe_count(run, step, i, net, room->spans))
            return false;
    if (room->frame != NULL)
        describe_running(run, step, room->frame, handful);
    if ((room->frame != NULL || roll->rival != NOT_FOUND) && !value_is_plain(net))
        return false;
    return describe_agains(run, step, net, room->spans) && handful_comes_to_rest(handful);
}

bool handful_in_frame(const Plan *plan, size_t roll, Value *frame, Handful *handful, Arena *arena)
{
    const Step *step = &plan->steps[plan->rolls[roll].throw_step];
    Run run = {
        .plan = plan,
        .arena = arena,
    };
    run.frame = frame;
    Thrown thrown;
    if (!describe_dice(&run, step, &thrown, handful))
        return false;
    Span *spans = room_for(&run, roll)->spans;
    handful->spans = spans;
    return describe_agains(&run, step, run_read(&run, plan->rolls[roll].net), spans) &&
           handful_comes_to_rest(handful);
}

bool count_span_in_frame(const Plan *plan, size_t roll, size_t reading, Value *frame, Span *span,
                         Arena *arena)
{
    const Step *step = &plan->steps[plan->rolls[roll].throw_step];
    const Node *const *edges = &step->more[THROW_READINGS + 2 * reading];
    Run run = {.plan = plan, .arena = arena};
    run.frame = frame;
    return throw_span(&run, edges[0], edges[1], run_read(&run, plan->rolls[roll].net), span);
}

static void add_to_key(const Run *run, TupleKey *key, const Handful *handful)
{
    const Roll *roll = handful->roll;
    const Die *dice = run->plan->rules->dice;
    key_add(key, (Value)(roll - run->plan->order->rolls));
    key_add(key, (Value)handful->number);
    key_add(key, (Value)(handful->die - dice));
    key_add(key, 2 * (Value)handful->keep + handful->wants_sum);
    for (size_t i = 0; i < roll->reading_count + roll->again_count; i++) {
        key_add(key, handful->spans[i].low);
        key_add(key, handful->spans[i].high);
    }
    if (roll->is_plain)
        return;
    key_add(key, handful->net);
    for (size_t k = 0; k < roll->with_count; k++) {
        key_add(key, (Value)handful->with[k].number);
        key_add(key, (Value)(handful->with[k].die - dice));
    }
    for (size_t i = 0; i < roll->reading_count; i++)
        key_add(key, handful->unread[i]);
    const Step *step = &run->plan->steps[handful->slots->throw_step];
    for (size_t i = 0; handful->frame != NULL && i < step->reads.count; i++)
        if (!slots_have(step->writes, step->reads.items[i]))
            key_add(key, handful->frame[step->reads.items[i]]);
}

const Tellings *throw_tellings(Run *run, const Handful *handful, const RollEvidence *evidence)
{
    static const Tellings untold = {.count = 1};
    if (evidence->dice_count == 0)
        return &untold;
    struct DiceMemory *memory = memory_of(run);
    memory->key.length = 0;
    add_to_key(run, &memory->key, handful);
    size_t count = memory->told_keys.count;
    const size_t number = tuples_add(&memory->told_keys, memory->key.values, memory->key.length);
    if (number == count)
        *APPEND(run->dice->arena, memory->tellings, count) =
            tellings_of(handful, evidence, run->dice->arena);
    return &memory->tellings[number];
}

static const void *copy_of(const void *items, size_t count, size_t size, Arena *arena)
{
    return count == 0 ? items : memcpy(arena_new(arena, count, size), items, count * size);
}

/* Late readings list the same dice again, when the roll's room may have been used for others. */
static Handful lasting_copy(Handful handful, Arena *arena)
{
    const Roll *roll = handful.roll;
    if (roll->is_plain)
        return handful;
    handful.spans =
        copy_of(handful.spans, roll->reading_count + roll->again_count, sizeof(Span), arena);
    handful.with = copy_of(handful.with, roll->with_count, sizeof(DiceOfAKind), arena);
    handful.unread = copy_of(handful.unread, roll->reading_count, sizeof(bool), arena);
    return handful;
}

size_t throw_list(Run *run, const Handful *hands, size_t hand_count, const Value *source,
                  size_t source_length)
{
    struct DiceMemory *memory = memory_of(run);
    TupleKey *key = &memory->key;
    key->length = 0;
    key_add(key, (Value)source_length);
    for (size_t i = 0; i < source_length; i++)
        key_add(key, source[i]);
    for (size_t h = 0; h < hand_count; h++)
        add_to_key(run, key, &hands[h]);
    const bool needs_horizons = hands->roll->explosion != EXPLOSION_NONE && hands->horizons == NULL;
    if (needs_horizons && run->looker == 0)
        run->looker = ++memory->lookers;
    key_add(key, needs_horizons ? run->looker : 0);
    size_t count = memory->keys.count;
    const size_t number = tuples_add(&memory->keys, key->values, key->length);
    if (number == count) {
        Listed *listed = APPEND(run->dice->arena, memory->listed, count);
        *listed = (Listed){.hand_count = hand_count};
        for (size_t h = 0; h < hand_count; h++)
            listed->hands[h] = lasting_copy(hands[h], run->dice->arena);
        if (needs_horizons)
            listed->hands->horizons = horizons_of(run, hands, memory->arena);
        listed->pool = pool_list(listed->hands, hand_count,
                                 (PoolEffort){&run->work, run->budget, run->dice->arena});
        if (run->work > run->budget)
            listed->pool.count = 0;
    }
    return number;
}

const Listed *throw_listed(const Run *run, size_t number)
{
    return &run->dice->listed[number];
}

size_t throw_pick(Run *run, const Pool *pool)
{
    if (pool->count == 0)
        return NOT_FOUND;
    const size_t chosen = run_pick(run, pool->count);
    if (pool->weights != NULL && pool->count > 1) {
        run->way.weight = pool->weights[chosen];
        run->way.denominator = pool->denominator;
    }
    return chosen;
}

unsigned series_name(Run *run, const Handful *handful)
{
    const Roll *roll = handful->roll;
    bool adds_up = roll->with_count == 0 && roll->explosion == EXPLOSION_NONE &&
                   handful->keep == handful->number && handful->slots->fall == NO_SLOT;
    for (size_t i = 0; i < roll->reading_count; i++)
        adds_up = adds_up && roll->readings[i].kind == READING_COUNT;
    if (!adds_up)
        return 0;
    Handful one = *handful;
    one.number = one.keep = 1;
    const Value series[] = {(Value)handful->number, (Value)throw_list(run, &one, 1, NULL, 0)};
    return 1 + (unsigned)tuples_add(&run->dice->series, series, 2);
}

Series series_named(const Run *run, unsigned name)
{
    const Value *series = tuples_row(&run->dice->series, name - 1);
    return (Series){(size_t)series[0], (size_t)series[1]};
}

Value fall_name(Run *run, size_t listed, const Value *outcome)
{
    TupleKey *key = &run->dice->key;
    key->length = 0;
    key_add(key, (Value)listed);
    for (size_t i = 0; i < run->dice->listed[listed].pool.width; i++)
        key_add(key, outcome[i]);
    return (Value)tuples_add(&run->dice->falls, key->values, key->length);
}

const Listed *fall_listed(const Run *run, Value fall)
{
    return throw_listed(run, (size_t)*tuples_row(&run->dice->falls, (size_t)fall));
}

const Value *fall_outcome(const Run *run, Value fall)
{
    return tuples_row(&run->dice->falls, (size_t)fall) + 1;
}

static bool agrees_with(const Run *run, const Value *outcome, const Value falls[2], size_t column)
{
    for (size_t f = 0, at = 0; f < 2 && falls[f] != VALUE_NONE; f++) {
        const Value *seen = fall_outcome(run, falls[f]);
        for (size_t i = 0; i < fall_listed(run, falls[f])->pool.width; i++, at++)
            if (at != column && outcome[at] != seen[i])
                return false;
    }
    return true;
}

const Pool *fall_narrow(Run *run, size_t listed, const Value falls[2], size_t column)
{
    struct DiceMemory *memory = run->dice;
    size_t count = memory->narrowings.count;
    const size_t number =
        tuples_add(&memory->narrowings, (Value[]){(Value)listed, falls[0], falls[1]}, 3);
    if (number == count) {
        const Pool *whole = &memory->listed[listed].pool;
        Arena scratch = {0};
        bool *marks = ARENA_NEW(&scratch, bool, whole->count + 1);
        for (size_t i = 0; i < whole->count; i++)
            marks[i] = agrees_with(run, pool_outcome(whole, i), falls, column);
        run->work += whole->count / 4;
        *APPEND(run->dice->arena, memory->narrowed, count) =
            pool_part(whole, marks, run->dice->arena);
        arena_free(&scratch);
    }
    return &memory->narrowed[number];
}
