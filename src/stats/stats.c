#include "stats/stats.h"

static void *find(const NamedItems *list, const char *key)
{
    const size_t index = name_table_find(&list->names, key);
    return index == NOT_FOUND ? NULL : list->items[index];
}

static void *enter(NamedItems *list, const char *key, size_t size, Arena *arena)
{
    name_table_add(&list->names, arena, arena_string(arena, key), list->count);
    void *item = arena_new(arena, 1, size);
    *APPEND(arena, list->items, list->count) = item;
    return item;
}

static const char *keep(Stats *stats, const char *text)
{
    return arena_optional_string(&stats->arena, text);
}

static void name_side(Stats *stats, SideStats *side, const char *id, const char *name)
{
    side->id = keep(stats, id);
    side->name = keep(stats, name);
    name_table_add(&stats->sides.names, &stats->arena, side->id, side->index);
}

SideStats *stats_side(Stats *stats, const char *id, const char *name)
{
    SideStats *side = id != NULL ? find(&stats->sides, id) : stats->nameless;
    if (side != NULL)
        return side;
    side = ARENA_NEW(&stats->arena, SideStats, 1);
    side->name = "No side named";
    side->index = stats->sides.count;
    *APPEND(&stats->arena, stats->sides.items, stats->sides.count) = side;
    if (id != NULL)
        name_side(stats, side, id, name);
    else
        stats->nameless = side;
    return side;
}

void stats_name_the_nameless(Stats *stats, const char *id, const char *name)
{
    if (stats->nameless == NULL || find(&stats->sides, id) != NULL)
        return;
    name_side(stats, stats->nameless, id, name);
    stats->nameless = NULL;
}

DiceCount *stats_dice(Stats *stats, SideStats *side, const DiceCount *model)
{
    DiceCount *dice = find(&side->dice, model->key);
    if (dice != NULL)
        return dice;
    Arena *arena = &stats->arena;
    dice = enter(&side->dice, model->key, sizeof *dice, arena);
    *dice = (DiceCount){.key = keep(stats, model->key),
                        .die = keep(stats, model->die),
                        .face_count = model->face_count,
                        .labels = ARENA_NEW(arena, const char *, model->face_count),
                        .sides = ARENA_NEW(arena, unsigned, model->face_count),
                        .counts = ARENA_NEW(arena, uint64_t, model->face_count)};
    for (size_t i = 0; i < model->face_count; i++) {
        dice->labels[i] = keep(stats, model->labels[i]);
        dice->sides[i] = model->sides[i];
    }
    return dice;
}

RollLuck *stats_roll(Stats *stats, SideStats *side, const RollLuck *model)
{
    RollLuck *roll = find(&side->rolls, model->key);
    if (roll != NULL)
        return roll;
    roll = enter(&side->rolls, model->key, sizeof *roll, &stats->arena);
    *roll = (RollLuck){.key = keep(stats, model->key),
                       .rules = keep(stats, model->rules),
                       .order = keep(stats, model->order),
                       .roll = keep(stats, model->roll),
                       .result = keep(stats, model->result),
                       .words = keep(stats, model->words),
                       .is_number = model->is_number,
                       .notable = model->notable,
                       .sense = model->sense};
    return roll;
}

UnitStats *stats_unit(Stats *stats, SideStats *side, const char *id, const char *name)
{
    UnitStats *unit = find(&side->units, id);
    if (unit == NULL) {
        unit = enter(&side->units, id, sizeof *unit, &stats->arena);
        *unit = (UnitStats){.id = keep(stats, id), .name = keep(stats, name)};
    }
    return unit;
}

Breaking *stats_breaking(Stats *stats, SideStats *side, const char *name)
{
    Breaking *breaking = find(&side->breakings, name);
    if (breaking == NULL) {
        breaking = enter(&side->breakings, name, sizeof *breaking, &stats->arena);
        breaking->name = keep(stats, name);
    }
    return breaking;
}

Slip *stats_slip(Stats *stats, const Slip *model)
{
    Slip *slip = find(&stats->slips, model->key);
    if (slip != NULL)
        return slip;
    slip = enter(&stats->slips, model->key, sizeof *slip, &stats->arena);
    *slip = (Slip){.key = keep(stats, model->key),
                   .order = keep(stats, model->order),
                   .code = keep(stats, model->code),
                   .example = keep(stats, model->example),
                   .file = keep(stats, model->file),
                   .line = model->line};
    return slip;
}

TurnStats *stats_turn(Stats *stats, SideStats *side, int number)
{
    size_t place = side->turn_count;
    while (place > 0 && side->turns[place - 1].number > number)
        place--;
    if (place > 0 && side->turns[place - 1].number == number)
        return &side->turns[place - 1];
    if (side->turn_count > MOST_TURNS) {
        side->turns[place > 0 ? place - 1 : 0].number = number;
        return &side->turns[place > 0 ? place - 1 : 0];
    }
    APPEND(&stats->arena, side->turns, side->turn_count)->number = number;
    for (size_t i = side->turn_count - 1; i > place; i--)
        side->turns[i] = side->turns[i - 1];
    side->turns[place] = (TurnStats){.number = number};
    return &side->turns[place];
}

/* Of equal swings the earlier is kept, whatever rounding has done to them. */
static bool outweighs(double luck, double other)
{
    return luck > other + LUCK_TOLERANCE;
}

bool stats_would_keep_turning_point(const Stats *stats, double luck)
{
    const bool is_full = stats->turning_point_count == MOST_TURNING_POINTS;
    return outweighs(luck, is_full ? stats->turning_points[MOST_TURNING_POINTS - 1].luck : 0);
}

void stats_add_turning_point(Stats *stats, TurningPoint point)
{
    if (!stats_would_keep_turning_point(stats, point.luck))
        return;
    if (stats->turning_point_count < MOST_TURNING_POINTS)
        stats->turning_point_count++;
    size_t place = stats->turning_point_count - 1;
    for (; place > 0 && outweighs(point.luck, stats->turning_points[place - 1].luck); place--)
        stats->turning_points[place] = stats->turning_points[place - 1];
    point.file = keep(stats, point.file);
    point.what = keep(stats, point.what);
    stats->turning_points[place] = point;
}

void stats_free(Stats *stats)
{
    summary_free(&stats->summary);
    for (size_t s = 0; s < stats->sides.count; s++) {
        SideStats *side = stats_side_at(stats, s);
        for (size_t i = 0; i < side->rolls.count; i++)
            trials_free(&((RollLuck *)side->rolls.items[i])->trials);
        luck_free(&side->own);
        luck_free(&side->net);
    }
    arena_free(&stats->arena);
    *stats = (Stats){0};
}

bool stats_rivals(const Stats *stats, const SideStats *rivals[2])
{
    size_t count = 0;
    for (size_t s = 0; s < stats->sides.count; s++) {
        const SideStats *side = stats_side_at(stats, s);
        if (side->id != NULL && count++ < 2)
            rivals[count - 1] = side;
    }
    return count == 2;
}

Fairness dice_count_fairness(const DiceCount *dice)
{
    return fairness_test_weighted(dice->counts, dice->sides, dice->face_count);
}

Tails roll_luck_tails(const RollLuck *roll)
{
    return roll->is_number ? sum_tails(&roll->trials.sum, roll->actual)
                           : trials_tails(&roll->trials, (uint64_t)roll->actual);
}
