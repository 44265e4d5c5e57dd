/* The charts of a fight, and the layouts that they share with its tables. */
#include "base/text.h"
#include "engine/distribution.h"
#include "render/fight.h"
#include "render/odds.h"

#include <math.h>

enum { MOST_BANDS = 12, MOST_BAR_GROUPS = 12 };

const char *winner_words(Winner winner)
{
    static const char *const words[WINNER_COUNT] = {"the unit wins", "the target wins",
                                                    "neither wins", "undecided"};
    return words[winner];
}

bool winner_is_shown(const Fights *fights, Winner winner)
{
    bool shown = winner == WINNER_UNIT || winner == WINNER_TARGET;
    for (size_t i = 0; i < fights->count && !shown; i++)
        shown = mpq_sgn(fights->items[i].wins[winner]) != 0;
    return shown;
}

static size_t winner_colour(Winner winner)
{
    return winner == WINNER_UNDECIDED ? CHART_GREY : (size_t)winner;
}

FightGrid fights_grid(const Fights *fights, Arena *arena)
{
    const size_t last = fights->by.count - 1;
    const ValueSet set = fights->bout->situation.givens[fights->by.items[last]].set;
    FightGrid grid = {0};
    for (size_t v = 0; v < set_count(set); v++)
        for (size_t i = 0; i < fights->count; i++)
            if (fights->items[i].values[last] == set_member(set, v)) {
                *APPEND(arena, grid.across, grid.across_count) = set_member(set, v);
                break;
            }
    size_t cell_count = 0;
    for (const Fight *fight = fights->items; fight < fights->items + fights->count; fight++) {
        if (fight == fights->items || values_compare(fight[-1].values, fight->values, last) != 0) {
            *APPEND(arena, grid.lines, grid.line_count) = fight;
            for (size_t c = 0; c < grid.across_count; c++)
                *APPEND(arena, grid.cells, cell_count) = NULL;
        }
        for (size_t c = 0; c < grid.across_count; c++)
            if (grid.across[c] == fight->values[last])
                grid.cells[cell_count - grid.across_count + c] = fight;
    }
    return grid;
}

static mpq_srcptr chance_between(const Fighter *fighter, Value low, Value high, Arena *arena)
{
    mpq_t sum;
    mpq_init(sum);
    for (size_t i = 0; i < fighter->left_count; i++)
        if (fighter->left[i].strength >= low && fighter->left[i].strength <= high)
            mpq_add(sum, sum, fighter->left[i].chance);
    mpq_srcptr kept = fraction_keep(sum, arena);
    mpq_clear(sum);
    return kept;
}

static void add_band(StrengthBands *bands, const Fight *fight, Value low, Value high, Arena *arena)
{
    for (size_t f = 0; f < 2; f++)
        bands->chances[f][bands->count] = chance_between(&fight->fighters[f], low, high, arena);
    if (mpq_sgn(bands->chances[0][bands->count]) == 0 &&
        mpq_sgn(bands->chances[1][bands->count]) == 0)
        return;
    bands->names[bands->count++] = low == VALUE_UNKNOWN ? "unknown"
                                   : low == high        ? arena_format(arena, "%d", low)
                                                        : arena_format(arena, "%d-%d", low, high);
}

StrengthBands fight_strength_bands(const Fight *fight, Arena *arena)
{
    Value most = 0;
    for (size_t f = 0; f < 2; f++) {
        const Fighter *fighter = &fight->fighters[f];
        if (fighter->left[fighter->left_count - 1].strength > most)
            most = fighter->left[fighter->left_count - 1].strength;
    }
    /* 1, 2, 5, 10, 20... */
    Value width = 1;
    for (size_t step = 0; (most - 1) / width >= MOST_BANDS; step++)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    StrengthBands bands = {.names = ARENA_NEW(arena, const char *, MOST_BANDS + 2),
                           .chances = {ARENA_NEW(arena, mpq_srcptr, MOST_BANDS + 2),
                                       ARENA_NEW(arena, mpq_srcptr, MOST_BANDS + 2)}};
    add_band(&bands, fight, 0, 0, arena);
    for (Value low = 1; low <= most; low += width)
        add_band(&bands, fight, low, most - low < width ? most : low + width - 1, arena);
    add_band(&bands, fight, VALUE_UNKNOWN, VALUE_UNKNOWN, arena);
    return bands;
}

Chart strength_chart(const StrengthBands *bands, const char *subtitle, Arena *arena)
{
    ChartSeries *series = ARENA_NEW(arena, ChartSeries, 2);
    for (size_t f = 0; f < 2; f++) {
        double *values = ARENA_NEW(arena, double, bands->count);
        for (size_t i = 0; i < bands->count; i++)
            values[i] = mpq_get_d(bands->chances[f][i]);
        series[f] = (ChartSeries){.name = FIGHTERS[f], .colour = f, .values = values};
    }
    return (Chart){.kind = CHART_BARS,
                   .title = "Strength left at the end",
                   .subtitle = subtitle,
                   .x_label = "strength",
                   .percent = true,
                   .count = bands->count,
                   .categories = bands->names,
                   .series = series,
                   .series_count = 2};
}

static void draw_endings(Chart *chart, const Fight *fight, Arena *arena)
{
    const char **names = ARENA_NEW(arena, const char *, fight->ending_count);
    ChartSeries *series = NULL;
    for (Winner winner = 0; winner < WINNER_COUNT; winner++) {
        double *values = ARENA_NEW(arena, double, fight->ending_count);
        for (size_t i = 0; i < fight->ending_count; i++) {
            const FightEnding *ending = &fight->endings[i];
            names[i] = ending->text;
            values[i] = ending->winner == winner ? mpq_get_d(ending->chance) : (double)NAN;
        }
        if (mpq_sgn(fight->wins[winner]) != 0)
            *APPEND(arena, series, chart->series_count) = (ChartSeries){
                .name = winner_words(winner), .colour = winner_colour(winner), .values = values};
    }
    chart->kind = CHART_HORIZONTAL_BARS;
    chart->title = "How the fight ends";
    chart->count = fight->ending_count;
    chart->categories = names;
    chart->series = series;
}

/* The first `count` values of a fight; or the names of those facts, if it is NULL. */
static const char *keys_text(const Fights *fights, const Fight *fight, size_t count, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t k = 0; k < count; k++) {
        const Slot input = fights->by.items[k];
        text_separate(&text, ", ");
        text_add(&text, fight == NULL
                            ? odds_fact_name(fights->plan, input, arena)
                            : odds_fact_value(fights->plan, input, fight->values[k], arena));
    }
    return name_spoken(arena, text_string(&text));
}

static void draw_winners(Chart *chart, const Fights *fights, Arena *arena)
{
    const char **names = ARENA_NEW(arena, const char *, fights->count);
    double *x = ARENA_NEW(arena, double, fights->count);
    for (size_t i = 0; i < fights->count; i++) {
        names[i] = keys_text(fights, &fights->items[i], 1, arena);
        x[i] = fights->items[i].values[0];
    }
    ChartSeries *series = NULL;
    for (Winner winner = 0; winner < WINNER_COUNT; winner++) {
        double *values = ARENA_NEW(arena, double, fights->count);
        for (size_t i = 0; i < fights->count; i++)
            values[i] = mpq_get_d(fights->items[i].wins[winner]);
        if (winner_is_shown(fights, winner))
            *APPEND(arena, series, chart->series_count) = (ChartSeries){
                .name = winner_words(winner), .colour = winner_colour(winner), .values = values};
    }
    const Type *type = fights->plan->inputs[fights->by.items[0]].attribute->type;
    const bool as_lines = type->kind == TYPE_NUMBER && fights->count > MOST_BAR_GROUPS;
    chart->kind = as_lines ? CHART_LINES : CHART_BARS;
    chart->title = "Who wins the fight";
    chart->x_label = keys_text(fights, NULL, 1, arena);
    chart->count = fights->count;
    chart->categories = as_lines ? NULL : names;
    chart->x = as_lines ? x : NULL;
    chart->series = series;
}

static void draw_grid(Chart *chart, const Fights *fights, Arena *arena)
{
    const FightGrid grid = fights_grid(fights, arena);
    const size_t keys = fights->by.count - 1;
    const Slot last = fights->by.items[keys];
    const char **names = ARENA_NEW(arena, const char *, grid.across_count);
    for (size_t c = 0; c < grid.across_count; c++)
        names[c] = name_spoken(arena, odds_fact_value(fights->plan, last, grid.across[c], arena));
    ChartSeries *series = ARENA_NEW(arena, ChartSeries, grid.line_count);
    for (size_t line = 0; line < grid.line_count; line++) {
        double *values = ARENA_NEW(arena, double, grid.across_count);
        for (size_t c = 0; c < grid.across_count; c++) {
            const Fight *fight = grid.cells[line * grid.across_count + c];
            values[c] = fight != NULL ? mpq_get_d(fight->wins[WINNER_UNIT]) : (double)NAN;
        }
        series[line] = (ChartSeries){.name = keys_text(fights, grid.lines[line], keys, arena),
                                     .colour = line,
                                     .values = values};
    }
    chart->kind = CHART_HEAT_MAP;
    chart->title = "Chance that the unit wins the fight";
    chart->x_label = name_spoken(arena, odds_fact_name(fights->plan, last, arena));
    chart->y_label = keys_text(fights, NULL, keys, arena);
    chart->count = grid.across_count;
    chart->categories = names;
    chart->series = series;
    chart->series_count = grid.line_count;
}

Chart fights_chart(const Fights *fights, const char *subtitle, Arena *arena)
{
    Chart chart = {.subtitle = subtitle, .percent = true};
    if (fights->by.count == 0)
        draw_endings(&chart, fights->items, arena);
    else if (fights->by.count == 1)
        draw_winners(&chart, fights, arena);
    else
        draw_grid(&chart, fights, arena);
    return chart;
}
