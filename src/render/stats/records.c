/* Statistics as the records of JSON and CSV. */
#include "engine/distribution.h"
#include "render/stats.h"
#include "render/summary.h"
#include "stats/luck_split.h"

#include <math.h>

/* Sums of chances leave rounding errors in the last places. */
static void record_amount(Records *records, const char *key, double amount)
{
    record_real(records, key, round(amount / LUCK_TOLERANCE) * LUCK_TOLERANCE);
}

static void begin_for_side(Records *records, const char *kind, const SideStats *side)
{
    record_begin(records, kind);
    record_text(records, "side", side->id);
    record_text(records, "player", side->player);
}

static void record_tails(Records *records, Tails tails)
{
    record_real(records, "p_low", tails.low);
    record_real(records, "p_high", tails.high);
    record_truth(records, "approximate", tails.approximate);
}

static void record_known(Records *records, const char *key, bool known, int64_t number)
{
    if (known)
        record_integer(records, key, number);
    else
        record_text(records, key, NULL);
}

static void record_summary(const Stats *stats, Records *records)
{
    const LuckSplit split = luck_split_of(stats);
    const bool has_leader = split.cause != CAUSE_UNKNOWN && split.cause != CAUSE_EVEN;
    record_begin(records, "summary");
    record_count(records, "games", stats->games);
    record_count(records, "excerpts", stats->excerpts);
    record_count(records, "orders", stats->orders);
    record_count(records, "weighed", stats->weighed);
    record_count(records, "unknown_chances", stats->unknown_chances);
    record_count(records, "without_dice", stats->without_dice);
    record_text(records, "cause", cause_name(split.cause));
    record_text(records, "leader", has_leader ? split.leader->id : NULL);
    record_text(records, "winner", stats->winner != NULL ? stats->winner->id : NULL);
    summary_record(records, &stats->summary.tally);
}

static void record_forces(Records *records, const Hits *hits, const Strength *strength)
{
    record_count(records, "hits_given", hits->given);
    record_count(records, "hits_taken", hits->taken);
    record_count(records, "hits_compared", hits->compared_given);
    record_amount(records, "hits_expected", hits->expected_given);
    record_known(records, "starting_strength", strength->known, strength->start);
    record_known(records, "strength", strength->known, strength->now);
    record_known(records, "lost", strength->known, strength->lost);
    record_truth(records, "uncertain", strength->uncertain);
}

static void record_side(const SideStats *side, Records *records)
{
    begin_for_side(records, "side", side);
    record_text(records, "name", side->name);
    record_count(records, "games", side->games);
    record_count(records, "orders", side->orders);
    record_forces(records, &side->hits, &side->strength);
    const char **states = NULL;
    size_t state_count = 0;
    for (size_t i = 0; i < side->breakings.count; i++) {
        const Breaking *breaking = side->breakings.items[i];
        if (breaking->reached > 0)
            *APPEND(records->arena, states, state_count) = breaking->name;
    }
    record_texts(records, "states", states, state_count);
}

static void record_units(const SideStats *side, Records *records)
{
    for (size_t i = 0; i < side->units.count; i++) {
        const UnitStats *unit = side->units.items[i];
        begin_for_side(records, "unit", side);
        record_text(records, "unit", unit->id);
        record_text(records, "name", unit->name);
        record_count(records, "orders", unit->orders);
        record_forces(records, &unit->hits, &unit->strength);
    }
}

static void record_turns(const SideStats *side, Records *records)
{
    for (size_t i = 0; i < side->turn_count; i++) {
        if (side->turns[i].number == 0)
            continue;
        begin_for_side(records, "turn", side);
        record_integer(records, "turn", side->turns[i].number);
        record_integer(records, "strength", side->turns[i].strength);
        record_integer(records, "lost", side->turns[i].lost);
    }
}

static void record_rolls(const SideStats *side, Records *records)
{
    for (size_t i = 0; i < side->rolls.count; i++) {
        const RollLuck *roll = side->rolls.items[i];
        if (roll->trials.sum.mean <= 0 && roll->trials.sum.variance <= 0)
            continue;
        begin_for_side(records, "luck", side);
        record_text(records, "rules", roll->rules);
        record_text(records, "order", roll->order);
        record_text(records, "roll", roll->roll);
        record_text(records, "result", roll->result);
        record_count(records, "count", roll->trials.sum.count);
        record_integer(records, "actual", roll->actual);
        record_amount(records, "expected", roll->trials.sum.mean);
        record_tails(records, roll_luck_tails(roll));
        mpq_t low;
        mpq_t high;
        mpq_inits(low, high, NULL);
        const bool exact = !roll->is_number &&
                           trials_exact_tails(&roll->trials, (uint64_t)roll->actual, low, high);
        record_text(records, "p_low_exact", exact ? fraction_text(low, records->arena) : NULL);
        record_text(records, "p_high_exact", exact ? fraction_text(high, records->arena) : NULL);
        mpq_clears(low, high, NULL);
        record_count(records, "unrecorded", roll->unrecorded);
    }
}

static void record_fortune(const SideStats *side, Records *records)
{
    if (side->net.recorded.count == 0)
        return;
    const Tails tails = luck_tails(&side->net);
    begin_for_side(records, "fortune", side);
    record_count(records, "count", side->net.rolls);
    record_count(records, "unrecorded", side->net.unrecorded.count);
    record_amount(records, "luck", side->net.total);
    record_amount(records, "own_luck", side->own.total);
    record_amount(records, "spread", luck_spread(&side->net));
    record_tails(records, tails);
    record_text(records, "called", stats_call_name(luck_call(&side->net, tails)));
    record_amount(records, "expected_harm", side->expected_harm);
    record_amount(records, "rolled_harm", side->rolled_harm);
}

static void record_dice(const SideStats *side, Records *records)
{
    static const char *const methods[] = {[FAIRNESS_TOO_FEW] = "too_few",
                                          [FAIRNESS_EXACT] = "exact",
                                          [FAIRNESS_CHI_SQUARE] = "chi_square"};
    for (size_t i = 0; i < side->dice.count; i++) {
        const DiceCount *dice = side->dice.items[i];
        const Fairness fairness = dice_count_fairness(dice);
        begin_for_side(records, "dice", side);
        record_text(records, "die", dice->die);
        record_count(records, "count", fairness.rolls);
        record_counts(records, "faces", dice->counts, dice->face_count);
        record_texts(records, "labels", dice->labels, dice->face_count);
        record_amount(records, "chi_square", fairness.chi_square);
        record_real(records, "p", fairness.p);
        record_text(records, "method", methods[fairness.method]);
    }
}

static void record_slips(const Stats *stats, Records *records)
{
    for (size_t i = 0; i < stats->slips.count; i++) {
        const Slip *slip = stats->slips.items[i];
        record_begin(records, "slip");
        record_text(records, "order", slip->order);
        record_text(records, "code", slip->code);
        record_count(records, "count", slip->count);
        record_text(records, "file", slip->file);
        record_count(records, "line", slip->line);
        record_text(records, "message", slip->example);
    }
}

static void record_turning_points(const Stats *stats, Records *records)
{
    for (size_t i = 0; i < stats->turning_point_count; i++) {
        const TurningPoint *point = &stats->turning_points[i];
        begin_for_side(records, "turning_point", point->favoured);
        record_amount(records, "luck", point->luck);
        record_known(records, "turn", point->turn > 0, point->turn);
        record_text(records, "file", point->file);
        record_count(records, "line", point->line);
        record_text(records, "message", point->what);
    }
}

static void for_each_side(const Stats *stats, void (*add)(const SideStats *, Records *),
                          Records *records)
{
    for (size_t s = 0; s < stats->sides.count; s++)
        add(stats_side_at(stats, s), records);
}

void stats_records(const Stats *stats, Records *records)
{
    record_summary(stats, records);
    for_each_side(stats, record_side, records);
    for_each_side(stats, record_units, records);
    for_each_side(stats, record_turns, records);
    record_slips(stats, records);
    for_each_side(stats, record_rolls, records);
    for_each_side(stats, record_fortune, records);
    record_turning_points(stats, records);
    for_each_side(stats, record_dice, records);
}
