/* Fights as a table of chances, and the parts of it that are shown and drawn. */
#include "render/fight.h"

/* The measures, after one for each Winner. */
enum { MEAN_ROUNDS = WINNER_COUNT, UNIT_LOSES, TARGET_LOSES, FIGURE_COUNT };

static const struct {
    const char *heading;
    const char *title;
    const char *label; /* of a mean */
} FIGURES[FIGURE_COUNT] = {
    [WINNER_UNIT] = {.heading = "unit wins", .title = "Chance that the unit wins"},
    [WINNER_TARGET] = {.heading = "target wins", .title = "Chance that the target wins"},
    [WINNER_NEITHER] = {.heading = "neither", .title = "Chance that neither wins"},
    [WINNER_UNDECIDED] = {.heading = "undecided", .title = "Chance that it is undecided"},
    [MEAN_ROUNDS] = {.heading = "rounds", .title = "Mean number of rounds", .label = "mean rounds"},
    [UNIT_LOSES] = {.heading = "unit loses", .label = "mean loss of the unit"},
    [TARGET_LOSES] = {.heading = "target loses", .label = "mean loss of the target"}};

static mpq_srcptr figure_of(const Fight *fight, int figure)
{
    if (figure < WINNER_COUNT)
        return fight->wins[figure];
    return figure == MEAN_ROUNDS ? fight->mean_rounds
                                 : fight->fighters[figure - UNIT_LOSES].mean_loss;
}

const ChanceTable *fights_table(const Fights *fights, Arena *arena)
{
    ChanceMeasure *measures = ARENA_NEW(arena, ChanceMeasure, FIGURE_COUNT);
    for (int f = 0; f < FIGURE_COUNT; f++)
        measures[f] =
            (ChanceMeasure){.label = f < WINNER_COUNT ? winner_words((Winner)f) : FIGURES[f].label,
                            .is_mean = f >= WINNER_COUNT,
                            .if_untold = f == MEAN_ROUNDS ? "endless" : NULL,
                            .family = "fight",
                            .value = {FIGURES[f].heading, f}};
    ChanceTable *table = chance_table_new(fights->plan, fights->by, arena);
    table->title = "Who wins, with the mean rounds and losses";
    table->measures = measures;
    table->measure_count = FIGURE_COUNT;
    table->lacks_fractions = true;
    for (const Fight *fight = fights->items; fight < END_OF(fights->items, fights->count);
         fight++) {
        ChanceCell *cells =
            chance_table_add_row(table, fights->plan, fights->by, fight->values, arena);
        for (int f = 0; f < FIGURE_COUNT; f++)
            extent_widen(&cells[f].extent, figure_of(fight, f), true);
    }
    return table;
}

/* That neither wins, or that it is undecided, is left out unless it can happen. */
static bool is_worth_showing(const ChanceTable *table, size_t figure)
{
    bool shown = figure != WINNER_NEITHER && figure != WINNER_UNDECIDED;
    for (size_t r = 0; r < table->row_count && !shown; r++)
        for (size_t v = 0; v < table->version_count; v++) {
            const ChanceCell *cell = chance_cell(table, r, figure, v);
            shown |= cell_is_settled(cell) && mpq_sgn(cell->extent.low) != 0;
        }
    return shown;
}

static ChanceTable all_figures(const ChanceTable *table, Arena *arena)
{
    bool wanted[FIGURE_COUNT];
    for (size_t f = 0; f < FIGURE_COUNT; f++)
        wanted[f] = is_worth_showing(table, f);
    return chance_table_select(table, wanted, arena);
}

static ChanceTable one_figure(const ChanceTable *table, size_t figure, Arena *arena)
{
    bool wanted[FIGURE_COUNT] = {false};
    wanted[figure] = true;
    ChanceTable one = chance_table_select(table, wanted, arena);
    one.title = FIGURES[figure].title;
    return one;
}

Chart fights_table_chart(const ChanceTable *table, const char *subtitle, Arena *arena)
{
    const bool has_room = table->fact_count + (table->version_count > 1) <= 1;
    ChanceTable drawn =
        has_room ? all_figures(table, arena) : one_figure(table, WINNER_UNIT, arena);
    drawn.title = has_room ? "Who wins the fight" : "Chance that the unit wins the fight";
    return chance_table_chart(&drawn, subtitle, arena);
}

void fights_table_tell(Article *article, const ChanceTable *table, const char *subtitle,
                       Medium medium)
{
    Arena *arena = article->arena;
    const bool is_grid = table->fact_count >= 2;
    const ChanceTable first =
        is_grid ? one_figure(table, WINNER_UNIT, arena) : all_figures(table, arena);
    chance_table_tell(article, &first, medium, false);
    if (medium != FOR_TERMINAL)
        article_chart(article, "wins", fights_table_chart(table, subtitle, arena));
    for (size_t f = WINNER_TARGET; is_grid && table->version_count == 1 && f <= MEAN_ROUNDS; f++) {
        const ChanceTable next = one_figure(table, f, arena);
        if (is_worth_showing(table, f))
            chance_table_tell(article, &next, medium, false);
    }
}
