/* The charts of one fight, and the layouts that they share with its tables. */
#include "base/text.h"
#include "engine/distribution.h"
#include "render/fight.h"

#include <math.h>

enum { MOST_BANDS = 12 };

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

Chart endings_chart(const Fight *fight, const char *subtitle, Arena *arena)
{
    size_t series_count = 0;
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
            *APPEND(arena, series, series_count) = (ChartSeries){
                .name = winner_words(winner), .colour = winner_colour(winner), .values = values};
    }
    return (Chart){.kind = CHART_HORIZONTAL_BARS,
                   .title = "How the fight ends",
                   .subtitle = subtitle,
                   .percent = true,
                   .count = fight->ending_count,
                   .categories = names,
                   .series = series,
                   .series_count = series_count};
}
