/* The charts of the statistics. */
#include "render/stats.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_SERIES = 6, MOST_UNITS = 24, MOST_FACES = 100, POINTS_MARKED = 3 };

/* In standard deviations: fair dice stay within it 19 times in 20. */
static const double BAND = 1.96;

typedef struct {
    const Stats *stats;
    Arena *arena;
    Figures figures;
} Drawing;

size_t side_colour(const SideStats *side)
{
    return side->id != NULL ? side->index : CHART_GREY;
}

static void add_figure(Drawing *drawing, Topic topic, const char *name, Chart chart)
{
    Figures *figures = &drawing->figures;
    size_t count = figures->count;
    *APPEND(drawing->arena, figures->topics, count) = topic;
    *APPEND(drawing->arena, figures->items, figures->count) =
        (Figure){.name = name, .chart = chart};
}

/* A file name from a user's word: its plain letters and digits, and a number if that is taken. */
static const char *figure_name(const Drawing *drawing, const char *start, const char *word)
{
    char *name = arena_format(drawing->arena, "%s-%.40s", start, name_fold(drawing->arena, word));
    for (char *at = name; *at != '\0'; at++)
        if (strchr("abcdefghijklmnopqrstuvwxyz0123456789", *at) == NULL)
            *at = '-';
    for (size_t i = 0; i < drawing->figures.count; i++)
        if (strcmp(drawing->figures.items[i].name, name) == 0)
            return arena_format(drawing->arena, "%s_%zu", name, drawing->figures.count);
    return name;
}

static const char *subtitle(const Drawing *drawing, const char *text)
{
    const Stats *stats = drawing->stats;
    if (stats->games > 1)
        return arena_format(drawing->arena, "%" PRIu64 " games: %s", stats->games, text);
    return stats->title != NULL ? arena_format(drawing->arena, "%s: %s", stats->title, text)
                                : capitalised(text, drawing->arena);
}

static void mark_turning_points(const Drawing *drawing, const SideStats *side, Chart *chart)
{
    const Stats *stats = drawing->stats;
    ChartPoint *points = ARENA_NEW(drawing->arena, ChartPoint, POINTS_MARKED);
    const size_t count =
        stats->turning_point_count < POINTS_MARKED ? stats->turning_point_count : POINTS_MARKED;
    chart->points = points;
    for (size_t at = 0, next = 0; at < side->course.count; at++) {
        const CoursePoint *place = &side->course.points[at];
        for (size_t i = 0; i < count; i++) {
            const TurningPoint *point = &stats->turning_points[i];
            if (point->step <= next || point->step > place->step)
                continue;
            const char *moment = stats_moment(stats, point, drawing->arena);
            points[chart->point_count++] =
                (ChartPoint){(double)place->step, place->total,
                             arena_format(drawing->arena, "%s, %s",
                                          capitalised(moment, drawing->arena), point->what)};
        }
        next = (size_t)place->step;
    }
}

static void draw_luck_of(Drawing *drawing, const SideStats *side, const SideStats *rival)
{
    Arena *arena = drawing->arena;
    const size_t count = side->course.count + 1;
    double *x = ARENA_NEW(arena, double, count);
    double *luck = ARENA_NEW(arena, double, count);
    double *low = ARENA_NEW(arena, double, count);
    double *high = ARENA_NEW(arena, double, count);
    for (size_t i = 1; i < count; i++) {
        const CoursePoint *point = &side->course.points[i - 1];
        x[i] = (double)point->step;
        luck[i] = point->total;
        high[i] = BAND * point->spread;
        low[i] = -high[i];
    }
    ChartSeries *series = ARENA_NEW(arena, ChartSeries, 1);
    *series = (ChartSeries){.name = arena_format(arena, "Luck of %s", side->name),
                            .colour = side_colour(side),
                            .values = luck};
    const char *reading = arena_format(arena, "above zero the dice favoured %s; below it, %s",
                                       side->name, rival != NULL ? rival->name : "the enemy");
    Chart chart = {.kind = CHART_LINES,
                   .title = "Running luck",
                   .subtitle = subtitle(drawing, reading),
                   .x_label = drawing->stats->games > 1 ? "Games played" : "Orders with dice",
                   .y_label = "Luck, in points of strength",
                   .count = count,
                   .x = x,
                   .series = series,
                   .series_count = 1,
                   .band_name = "Fair dice, 19 times in 20",
                   .band_low = low,
                   .band_high = high};
    if (rival != NULL && drawing->stats->games == 1)
        mark_turning_points(drawing, side, &chart);
    add_figure(drawing, TOPIC_LUCK, rival ? "luck" : figure_name(drawing, "luck", side->id), chart);
}

static void draw_luck(Drawing *drawing)
{
    const SideStats *rivals[2];
    if (stats_rivals(drawing->stats, rivals)) {
        if (rivals[0]->net.recorded.count > 0)
            draw_luck_of(drawing, rivals[0], rivals[1]);
        return;
    }
    for (size_t s = 0; s < drawing->stats->sides.count; s++) {
        const SideStats *side = stats_side_at(drawing->stats, s);
        if (side->id != NULL && side->net.recorded.count > 0 &&
            drawing->figures.count < 2 * (size_t)MOST_SERIES)
            draw_luck_of(drawing, side, NULL);
    }
}

static ChartSeries strength_series(const SideStats *side, const double *x, size_t count,
                                   Arena *arena)
{
    double *values = ARENA_NEW(arena, double, count);
    for (size_t i = 0, turn = 0; i < count; i++) {
        while (turn < side->turn_count && (double)side->turns[turn].number <= x[i])
            turn++;
        values[i] = turn > 0 ? (double)side->turns[turn - 1].strength : NAN;
    }
    ChartSeries series = {.name = side->name, .colour = side_colour(side), .values = values};
    for (size_t i = 0; i < side->breakings.count && series.limit_name == NULL; i++) {
        const Breaking *breaking = side->breakings.items[i];
        if (!breaking->has_limit)
            continue;
        series.limit_name =
            arena_format(arena, "%s %s", side->name, name_spoken(arena, breaking->name));
        series.limit = (double)breaking->limit;
    }
    return series;
}

/* Games of different lengths cannot be added up turn by turn, so this is for a single one. */
static void draw_strength(Drawing *drawing)
{
    const Stats *stats = drawing->stats;
    const SideStats *longest = NULL;
    for (size_t s = 0; s < stats->sides.count; s++)
        if (longest == NULL || stats_side_at(stats, s)->turn_count > longest->turn_count)
            longest = stats_side_at(stats, s);
    if (stats->games > 1 || longest == NULL || longest->turn_count < 2)
        return;
    double *x = ARENA_NEW(drawing->arena, double, longest->turn_count);
    for (size_t i = 0; i < longest->turn_count; i++)
        x[i] = (double)longest->turns[i].number;
    ChartSeries *series = ARENA_NEW(drawing->arena, ChartSeries, MOST_SERIES);
    size_t count = 0;
    for (size_t s = 0; s < stats->sides.count && count < MOST_SERIES; s++)
        if (stats_side_at(stats, s)->turn_count > 0)
            series[count++] =
                strength_series(stats_side_at(stats, s), x, longest->turn_count, drawing->arena);
    add_figure(drawing, TOPIC_STRENGTH, "strength",
               (Chart){.kind = CHART_LINES,
                       .title = "Strength by turn",
                       .subtitle = subtitle(drawing, "at the end of each turn"),
                       .x_label = "Turn",
                       .y_label = "Points of strength",
                       .count = longest->turn_count,
                       .x = x,
                       .series = series,
                       .series_count = count});
}

/* Are there too many units with more hits expected of them for this one to be shown? */
static bool is_minor(const Stats *stats, const UnitStats *unit)
{
    size_t busier = 0;
    for (size_t s = 0; s < stats->sides.count; s++) {
        const NamedItems *units = &stats_side_at(stats, s)->units;
        for (size_t u = 0; u < units->count && busier < MOST_UNITS; u++)
            busier += ((const UnitStats *)units->items[u])->hits.expected_given >
                      unit->hits.expected_given;
    }
    return busier >= MOST_UNITS;
}

static void draw_hits(Drawing *drawing)
{
    const Stats *stats = drawing->stats;
    Arena *arena = drawing->arena;
    const char **names = ARENA_NEW(arena, const char *, MOST_UNITS);
    ChartSeries *series = ARENA_NEW(arena, ChartSeries, MOST_UNITS);
    Chart chart = {.kind = CHART_HORIZONTAL_BARS,
                   .title = "Hits by unit, actual against expected",
                   .subtitle = subtitle(drawing, "in the orders whose chances are known"),
                   .x_label = "Unit",
                   .y_label = "Hits given",
                   .categories = names,
                   .series = series,
                   .expected_name = "Expected"};
    for (size_t s = 0; s < stats->sides.count; s++) {
        const SideStats *side = stats_side_at(stats, s);
        double *actual = ARENA_NEW(arena, double, MOST_UNITS);
        double *expected = ARENA_NEW(arena, double, MOST_UNITS);
        for (size_t i = 0; i < MOST_UNITS; i++)
            actual[i] = expected[i] = NAN;
        const size_t before = chart.count;
        for (size_t u = 0; u < side->units.count && chart.count < MOST_UNITS; u++) {
            const UnitStats *unit = side->units.items[u];
            if (unit->hits.compared == 0 || is_minor(stats, unit))
                continue;
            actual[chart.count] = (double)unit->hits.compared_given;
            expected[chart.count] = unit->hits.expected_given;
            names[chart.count++] = unit->name;
        }
        if (chart.count > before)
            series[chart.series_count++] = (ChartSeries){.name = side->name,
                                                         .colour = side_colour(side),
                                                         .values = actual,
                                                         .expected = expected};
    }
    if (chart.count > 0)
        add_figure(drawing, TOPIC_HITS, "hits", chart);
}

static ChartSeries faces_series(const SideStats *side, const DiceCount *dice, uint64_t *all_rolls,
                                Arena *arena)
{
    double *values = ARENA_NEW(arena, double, dice->face_count);
    double *expected = ARENA_NEW(arena, double, dice->face_count);
    uint64_t rolls = 0;
    double sides = 0;
    for (size_t i = 0; i < dice->face_count; i++) {
        rolls += dice->counts[i];
        sides += dice->sides[i];
    }
    for (size_t i = 0; i < dice->face_count; i++) {
        values[i] = (double)dice->counts[i];
        expected[i] = (double)rolls * dice->sides[i] / sides;
    }
    *all_rolls += rolls;
    return (ChartSeries){
        .name = side->name, .colour = side_colour(side), .values = values, .expected = expected};
}

static void draw_faces(Drawing *drawing, const DiceCount *model)
{
    ChartSeries *series = ARENA_NEW(drawing->arena, ChartSeries, MOST_SERIES);
    size_t count = 0;
    uint64_t rolls = 0;
    for (size_t s = 0; s < drawing->stats->sides.count && count < MOST_SERIES; s++) {
        const SideStats *side = stats_side_at(drawing->stats, s);
        const size_t index = name_table_find(&side->dice.names, model->key);
        if (index != NOT_FOUND)
            series[count++] = faces_series(side, side->dice.items[index], &rolls, drawing->arena);
    }
    const char *thrown = arena_format(drawing->arena, "%" PRIu64 " roll%s of the %s", rolls,
                                      plural(rolls), name_spoken(drawing->arena, model->die));
    add_figure(drawing, TOPIC_DICE, figure_name(drawing, "dice", model->die),
               (Chart){.kind = CHART_BARS,
                       .title = "Dice faces against a fair die",
                       .subtitle = subtitle(drawing, thrown),
                       .x_label = "Face",
                       .y_label = "Times rolled",
                       .count = model->face_count,
                       .categories = model->labels,
                       .series = series,
                       .series_count = count,
                       .expected_name = "A fair die"});
}

Figures stats_figures(const Stats *stats, Arena *arena)
{
    Drawing drawing = {.stats = stats, .arena = arena};
    draw_luck(&drawing);
    draw_strength(&drawing);
    draw_hits(&drawing);

    /* One chart for each kind of die, whichever sides threw it. */
    NameTable drawn = {0};
    for (size_t s = 0; s < stats->sides.count; s++) {
        const NamedItems *dice = &stats_side_at(stats, s)->dice;
        for (size_t i = 0; i < dice->count; i++) {
            const DiceCount *model = dice->items[i];
            if (model->face_count > MOST_FACES || name_table_find(&drawn, model->key) != NOT_FOUND)
                continue;
            name_table_add(&drawn, arena, model->key, 0);
            draw_faces(&drawing, model);
        }
    }
    return drawing.figures;
}
