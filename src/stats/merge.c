/* Adding one game's counts to those of an archive. */
#include "stats/stats.h"

static void merge_hits(Hits *total, const Hits *part)
{
    total->given += part->given;
    total->taken += part->taken;
    total->compared += part->compared;
    total->compared_given += part->compared_given;
    total->expected_given += part->expected_given;
}

static void merge_strength(Strength *total, const Strength *part)
{
    total->known |= part->known;
    total->uncertain |= part->uncertain;
    total->start += part->start;
    total->now += part->now;
    total->lost += part->lost;
}

static void merge_side(Stats *total, const SideStats *part)
{
    SideStats *side = stats_side(total, part->id, part->name);
    if (side->games == 0 && part->player != NULL)
        side->player = arena_string(&total->arena, part->player);
    else if (side->player != NULL && (!part->player || !name_equal(side->player, part->player)))
        side->player = NULL;
    side->games++;
    side->orders += part->orders;

    for (size_t i = 0; i < part->dice.count; i++) {
        const DiceCount *more = part->dice.items[i];
        DiceCount *dice = stats_dice(total, side, more);
        for (size_t face = 0; face < dice->face_count; face++)
            dice->counts[face] += more->counts[face];
    }
    for (size_t i = 0; i < part->rolls.count; i++) {
        const RollLuck *more = part->rolls.items[i];
        RollLuck *roll = stats_roll(total, side, more);
        roll->actual += more->actual;
        roll->unrecorded += more->unrecorded;
        trials_merge(&roll->trials, &more->trials);
    }

    merge_hits(&side->hits, &part->hits);
    merge_strength(&side->strength, &part->strength);
    for (size_t i = 0; i < part->units.count; i++) {
        const UnitStats *more = part->units.items[i];
        UnitStats *unit = stats_unit(total, side, more->id, more->name);
        unit->orders += more->orders;
        merge_hits(&unit->hits, &more->hits);
        merge_strength(&unit->strength, &more->strength);
    }
    for (size_t i = 0; i < part->turn_count; i++) {
        TurnStats *turn = stats_turn(total, side, part->turns[i].number);
        turn->strength += part->turns[i].strength;
        turn->lost += part->turns[i].lost;
    }
    for (size_t i = 0; i < part->breakings.count; i++) {
        const Breaking *more = part->breakings.items[i];
        stats_breaking(total, side, more->name)->reached += more->reached;
    }

    luck_merge(&side->own, &part->own);
    luck_merge(&side->net, &part->net);
    course_add(&side->course, side->games, &side->net, &total->arena);
    side->expected_harm += part->expected_harm;
    side->rolled_harm += part->rolled_harm;
}

void stats_merge(Stats *total, const Stats *game)
{
    total->games += game->games;
    total->excerpts += game->excerpts;
    total->orders += game->orders;
    total->weighed += game->weighed;
    total->unknown_chances += game->unknown_chances;
    total->without_dice += game->without_dice;
    summary_merge(&total->summary, &game->summary);
    for (size_t s = 0; s < game->sides.count; s++)
        merge_side(total, stats_side_at(game, s));
    for (size_t i = 0; i < game->slips.count; i++) {
        const Slip *more = game->slips.items[i];
        stats_slip(total, more)->count += more->count;
    }
    for (size_t i = 0; i < game->turning_point_count; i++) {
        TurningPoint point = game->turning_points[i];
        point.favoured = stats_side(total, point.favoured->id, point.favoured->name);
        stats_add_turning_point(total, point);
    }
}
