/* The luck of one order. A fall is worth the harm that it does, with the mean harm of the rolls
 * that it leads to. Choices after it are played as `odds` plays them, those before it stand as
 * they were made, and a misread result is read rightly.
 * So if a miss is played as a hit, the effect die that follows is counted as a die, but has nothing
 * at stake: the order did no harm, and the firer had the bad luck of a miss. */
#include "stats/throws.h"

#include <math.h>

typedef struct {
    Gamble gamble;
    size_t role; /* who threw it */
} Throw;

typedef struct {
    const OrderSides *order_sides;
    Throws played;        /* the rolls that the players made */
    Throws due;           /* those of them that the dice called for */
    Slots with_worth;     /* the results that have a worth */
    const double *rolled; /* for each role, its mean harm once the last weighed roll had fallen */
    double *swing;        /* and how much of that the weighed rolls added to their means */
    Throw *staked;        /* the rolls that had something at stake */
    size_t staked_count;
    bool needs_dice;
    bool counted;
    bool unknown;
} Weighing;

/* The first columns of every question about a roll. */
enum { COLUMN_NUMBER, COLUMN_DIE, COLUMN_FALL };

static Slots slots_with(Slots slots, Slot slot, Arena *arena)
{
    return slots_join(slots, (Slots){&slot, 1}, arena);
}

static Value only_value(const Distribution *chances, size_t column)
{
    const Value first = chances->items[0].values[column];
    for (size_t i = 1; i < chances->count; i++)
        if (chances->items[i].values[column] != first)
            return VALUE_UNKNOWN;
    return first;
}

/* Were the number of dice in doubt, writing them down would give away an earlier roll. */
static const Distribution *chances_of_throw(const Throws *throws, Slots wanted)
{
    const Distribution *chances = throws_chances(throws, wanted);
    const bool settled = chances != NULL && value_is_plain(only_value(chances, COLUMN_NUMBER)) &&
                         only_value(chances, COLUMN_DIE) != VALUE_UNKNOWN;
    return settled ? chances : NULL;
}

static Slots number_and_die_slots(const OrderSides *order_sides, size_t roll)
{
    const RollSlots *slots = &order_sides->plan->rolls[roll];
    return slots_with((Slots){&slots->number, 1}, slots->die, order_sides->arena);
}

static const Distribution *chances_once_told(Throws *throws, size_t roll, Slots wanted)
{
    throws_reveal(throws, roll);
    const Distribution *chances = throws_chances(throws, wanted);
    throws_conceal(throws, roll);
    return chances;
}

/* Rule sets without worths are weighed by their results alone. */
static void note_count(Weighing *weighing, const Distribution *chances, Value actual)
{
    if (weighing->order_sides->stakes->any_worth)
        return;
    weighing->unknown |= chances == NULL;
    weighing->counted |= chances != NULL && value_is_plain(actual);
}

/* What one slot could have been before a roll, in COLUMN_FALL, and what the roll made it. */
typedef struct {
    const Distribution *chances; /* NULL if they are not known */
    Value actual;
} SlotFall;

static SlotFall observe_slot(Weighing *weighing, size_t roll, Slot slot)
{
    const OrderSides *order_sides = weighing->order_sides;
    const Slots wanted =
        slots_with(number_and_die_slots(order_sides, roll), slot, order_sides->arena);
    const Distribution *before = chances_of_throw(&weighing->played, wanted);
    if (before == NULL || distribution_has(before, COLUMN_FALL, VALUE_UNKNOWN))
        return (SlotFall){NULL, VALUE_UNKNOWN};
    const bool told = throws_told(&weighing->played, roll) != TOLD_NOT;
    const Distribution *after = told ? chances_once_told(&weighing->played, roll, wanted) : NULL;
    return (SlotFall){before, after != NULL ? only_value(after, COLUMN_FALL) : VALUE_UNKNOWN};
}

/* The mean harm to each role over some rows of a distribution. */
typedef struct {
    double *harms;
    double chance; /* of those rows */
    bool known;
} MeanHarm;

static MeanHarm mean_harm_of(const OrderSides *order_sides, const Distribution *chances,
                             Slots wanted, size_t first, size_t end)
{
    const OrderType *order = order_sides->order;
    MeanHarm mean_harm = {ARENA_NEW(order_sides->arena, double, order->role_count), 0, true};
    for (size_t i = first; i < end; i++)
        mean_harm.chance += mpq_get_d(chances->items[i].chance);
    for (size_t r = 0; r < order->result_count; r++) {
        if (!order_sides->stakes->results[r].has_worth)
            continue;
        const size_t column = slots_place(wanted, order_sides->plan->results[r].value);
        for (size_t i = first; i < end; i++) {
            const Value value = chances->items[i].values[column];
            const Harm harm = harm_done(&order->results[r], value);
            mean_harm.known &= value != VALUE_UNKNOWN;
            if (harm.role != NOT_FOUND)
                mean_harm.harms[harm.role] +=
                    harm.worth * mpq_get_d(chances->items[i].chance) / mean_harm.chance;
        }
    }
    return mean_harm;
}

static MeanHarm whole_mean_harm(const OrderSides *order_sides, const Distribution *chances,
                                Slots wanted)
{
    return chances != NULL ? mean_harm_of(order_sides, chances, wanted, 0, chances->count)
                           : (MeanHarm){0};
}

/* What these harms are worth to one role. */
static double gain_of(const OrderSides *order_sides, const double *harms, size_t role)
{
    double gain = 0;
    for (size_t other = 0; other < order_sides->order->role_count; other++)
        gain += order_sides_are_friends(order_sides, role, other) ? -harms[other] : harms[other];
    return gain;
}

/* The slots that tell one fall from another, as finely as the report does. */
static Slots fall_slots(const OrderSides *order_sides, size_t index, Told told)
{
    const Roll *roll = &order_sides->order->rolls[index];
    const RollSlots *slots = &order_sides->plan->rolls[index];
    Slots fall = number_and_die_slots(order_sides, index);
    if (told == TOLD_BY_RESULT)
        return slots_with(fall, order_sides->plan->results[roll->result].value, order_sides->arena);
    fall = slots_with(fall, slots->sum, order_sides->arena);
    for (size_t i = 0; i < roll->reading_count; i++)
        fall = slots_with(fall, slots->readings + (Slot)i, order_sides->arena);
    return fall;
}

/* Rows that agree in their first `width` columns are one fall. */
static Gamble list_falls(const OrderSides *order_sides, const Distribution *chances, Slots wanted,
                         size_t width, size_t role)
{
    const double mean =
        gain_of(order_sides, whole_mean_harm(order_sides, chances, wanted).harms, role);
    Fall *falls = ARENA_NEW(order_sides->arena, Fall, chances->count);
    size_t count = 0;
    for (size_t first = 0, end = 0; first < chances->count; first = end) {
        while (end < chances->count &&
               values_compare(chances->items[first].values, chances->items[end].values, width) == 0)
            end++;
        const MeanHarm mean_harm = mean_harm_of(order_sides, chances, wanted, first, end);
        falls[count++] =
            (Fall){gain_of(order_sides, mean_harm.harms, role) - mean, mean_harm.chance};
    }
    return (Gamble){.falls = falls, .fall_count = count, .rolls = 1};
}

static void add_net_luck(const OrderSides *order_sides, const Gamble *gamble, size_t role)
{
    SideStats *side = order_sides_side(order_sides, role);
    const Owner *opponent = order_sides_opponent(order_sides, role);
    SideStats *other = opponent != NULL ? game_count_side(order_sides->game_count, opponent) : NULL;

    if (other == side)
        return;
    luck_add(&side->net, gamble, 1, order_sides->arena);
    if (other != NULL)
        luck_add(&other->net, gamble, -1, order_sides->arena);
}

static void weigh_roll(Weighing *weighing, size_t roll)
{
    const OrderSides *order_sides = weighing->order_sides;
    const size_t by = order_sides->order->rolls[roll].by;
    const Told told = throws_told(&weighing->due, roll);
    const Slots fall = fall_slots(order_sides, roll, told);
    const Slots wanted = slots_join(fall, weighing->with_worth, order_sides->arena);
    const Distribution *chances = chances_of_throw(&weighing->due, wanted);
    const MeanHarm before = whole_mean_harm(order_sides, chances, wanted);
    if (chances == NULL || !before.known) {
        weighing->unknown = true;
        return;
    }
    Gamble gamble = list_falls(order_sides, chances, wanted, fall.count, by);
    const MeanHarm after = whole_mean_harm(
        order_sides, told != TOLD_NOT ? chances_once_told(&weighing->due, roll, wanted) : NULL,
        wanted);
    if (after.known) {
        gamble.recorded = weighing->counted = true;
        weighing->rolled = after.harms;
        gamble.luck =
            gain_of(order_sides, after.harms, by) - gain_of(order_sides, before.harms, by);
        for (size_t role = 0; role < order_sides->order->role_count; role++)
            weighing->swing[role] += after.harms[role] - before.harms[role];
    }
    luck_add(&order_sides_side(order_sides, by)->own, &gamble, 1, order_sides->arena);
    *APPEND(order_sides->arena, weighing->staked, weighing->staked_count) = (Throw){gamble, by};
}

static bool is_between_two_sides(const Weighing *weighing)
{
    const OrderSides *order_sides = weighing->order_sides;
    const Owner *opponent = order_sides_opponent(order_sides, 0);
    for (size_t i = 0; i < weighing->staked_count; i++) {
        const Owner *side = order_sides->sides[weighing->staked[i].role];
        if (!weighing->staked[i].gamble.recorded || side == NULL ||
            (side != order_sides->sides[0] && side != opponent))
            return false;
    }
    return order_sides->sides[0] != NULL;
}

/* Which rolls are made depends on how the first ones fall, so the chance of a total is exact only
 * if an order's rolls count as one. That takes all their dice, thrown as the rules foresee, and
 * no choice between them, since nobody knows what the player would have done with other dice. */
static bool add_luck_as_one(const Weighing *weighing, const Distribution *chances)
{
    const OrderSides *order_sides = weighing->order_sides;
    for (size_t r = 0; r < order_sides->order->result_count; r++)
        if (order_sides->stakes->results[r].shows_play)
            return false;
    if (chances == NULL || weighing->unknown || !is_between_two_sides(weighing))
        return false;
    Gamble gamble =
        list_falls(order_sides, chances, weighing->with_worth, weighing->with_worth.count, 0);
    gamble.rolls = weighing->staked_count;
    gamble.luck = gain_of(order_sides, weighing->swing, 0);
    for (size_t i = 0; i < gamble.fall_count; i++)
        gamble.recorded |= fabs(gamble.falls[i].luck - gamble.luck) < LUCK_TOLERANCE;
    if (gamble.recorded)
        add_net_luck(order_sides, &gamble, 0);
    return gamble.recorded;
}

static void add_order_luck(const Weighing *weighing)
{
    const OrderSides *order_sides = weighing->order_sides;
    const Distribution *chances = order_sides_chances(order_sides, weighing->with_worth);
    if (!add_luck_as_one(weighing, chances))
        for (size_t i = 0; i < weighing->staked_count; i++)
            add_net_luck(order_sides, &weighing->staked[i].gamble, weighing->staked[i].role);
    if (weighing->rolled == NULL)
        return;
    /* The harm due is not always the mean of the whole order. If only the effect die was written
     * down, the hit before it is taken as given, and what is due is the mean harm of a hit. */
    for (size_t role = 0; role < order_sides->order->role_count; role++) {
        if (weighing->rolled[role] == 0 && weighing->swing[role] == 0)
            continue;
        SideStats *side = order_sides_side(order_sides, role);
        side->expected_harm += weighing->rolled[role] - weighing->swing[role];
        side->rolled_harm += weighing->rolled[role];
    }

    const double luck = gain_of(order_sides, weighing->swing, 0);
    GameCount *game_count = order_sides->game_count;
    Stats *stats = game_count->stats;
    game_count->latest_luck = luck;
    game_count->orders_at_risk++;
    for (size_t s = 0; s < stats->sides.count; s++) {
        SideStats *side = stats_side_at(stats, s);
        course_add(&side->course, game_count->orders_at_risk, &side->net, &stats->arena);
    }
    if (!stats_would_keep_turning_point(stats, fabs(luck)))
        return;
    const Owner *favoured = luck > 0 ? order_sides->sides[0] : order_sides_opponent(order_sides, 0);
    stats_add_turning_point(stats, (TurningPoint){.file = replay_heading(game_count->replay)->file,
                                                  .line = order_sides->judged->position.line,
                                                  .turn = replay_turn(game_count->replay),
                                                  .step = game_count->orders_at_risk,
                                                  .favoured = game_count_side(game_count, favoured),
                                                  .luck = fabs(luck),
                                                  .what = order_sides_tell(order_sides)});
}

/* Only a full record is sure to list every unit that has a chit in the bag. */
static void take_chit(Weighing *weighing, size_t roll)
{
    const OrderSides *order_sides = weighing->order_sides;
    const Reading *readings = order_sides->order->rolls[roll].readings;
    Slot chit = 0;
    while (readings[chit].kind != READING_CARD)
        chit++;
    SlotFall seen = {NULL, VALUE_UNKNOWN};
    if (order_sides->judged->evidence->rolls[roll].deck->is_sure)
        seen = observe_slot(weighing, roll, order_sides->plan->rolls[roll].readings + chit);
    if (seen.chances != NULL)
        roll_count_chit(order_sides, roll, seen.chances, COLUMN_FALL, seen.actual);
    note_count(weighing, seen.chances, seen.actual);
}

static void take_roll(Weighing *weighing, size_t roll)
{
    const OrderSides *order_sides = weighing->order_sides;
    if (!throws_begin(&weighing->played, roll)) {
        const bool is_house = order_sides->judged->evidence->rolls[roll].house;
        weighing->needs_dice |= is_house;
        weighing->unknown |= is_house;
        return;
    }
    weighing->needs_dice = true;
    throws_hold_choices(&weighing->played, roll);
    throws_hold_choices(&weighing->due, roll);
    const size_t result = order_sides->order->rolls[roll].result;
    const Draw *draw = order_sides->order->rolls[roll].draw;
    if (draw != NULL && draw->deck->per_unit) {
        take_chit(weighing, roll);
    } else if (!order_sides->stakes->is_read[roll]) {
        /* The rule set lacks this roll's table, so all that can be told is whether it fell high or
         * low. */
        const SlotFall seen = observe_slot(weighing, roll, order_sides->plan->rolls[roll].sum);
        if (seen.chances != NULL && (draw == NULL || draw->deck->has_numbers))
            roll_count_pips(order_sides, roll, seen.chances, COLUMN_FALL, seen.actual);
        weighing->unknown = true;
    } else if (result != NOT_FOUND && order_sides->stakes->results[result].is_own) {
        const SlotFall seen =
            observe_slot(weighing, roll, order_sides->plan->results[result].value);
        if (seen.chances != NULL)
            roll_count(order_sides, result, seen.chances, COLUMN_FALL, seen.actual);
        note_count(weighing, seen.chances, seen.actual);
    }
    throws_reveal(&weighing->played, roll);
    if (!throws_call_for(&weighing->due, roll))
        return;
    throws_begin(&weighing->due, roll);
    if (order_sides->stakes->has_worth[roll])
        weigh_roll(weighing, roll);
    throws_reveal(&weighing->due, roll);
}

void weigh_order(const OrderSides *order_sides)
{
    const Stakes *stakes = order_sides->stakes;
    if (stakes->throw_count == 0 || order_sides->judged->adopted == NULL)
        return;
    Weighing weighing = {.order_sides = order_sides,
                         .played = throws_new(order_sides),
                         .due = throws_new(order_sides),
                         .swing =
                             ARENA_NEW(order_sides->arena, double, order_sides->order->role_count)};
    for (size_t r = 0; r < order_sides->order->result_count; r++)
        if (stakes->results[r].has_worth)
            weighing.with_worth = slots_with(
                weighing.with_worth, order_sides->plan->results[r].value, order_sides->arena);
    for (size_t i = 0; i < stakes->throw_count; i++)
        take_roll(&weighing, stakes->throws[i]);
    if (!weighing.needs_dice)
        return;
    /* A result that is no roll's own, such as the winner of two opposed rolls. */
    for (size_t r = 0; r < order_sides->order->result_count; r++) {
        if (stakes->results[r].roll_count == 0 || stakes->results[r].is_own)
            continue;
        if (stakes->results[r].shows_play || order_sides->order->results[r].kind == RESULT_CHOICE) {
            note_count(&weighing, NULL, VALUE_UNKNOWN);
            continue;
        }
        const Slots wanted = {&order_sides->plan->results[r].value, 1};
        const Distribution *before = order_sides_chances(order_sides, wanted);
        const Distribution *after = before ? throws_chances(&weighing.due, wanted) : NULL;
        Value actual = after != NULL ? only_value(after, 0) : VALUE_UNKNOWN;
        if (after != NULL && actual == VALUE_UNKNOWN)
            actual = throws_claim(&weighing.due, r);
        if (before != NULL)
            roll_count(order_sides, r, before, 0, actual);
        note_count(&weighing, before, actual);
    }

    Stats *stats = order_sides->game_count->stats;
    if (weighing.staked_count > 0)
        add_order_luck(&weighing);
    if (weighing.counted)
        stats->weighed++;
    else if (weighing.unknown)
        stats->unknown_chances++;
    else
        stats->without_dice++;
}
