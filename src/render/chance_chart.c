/* Chooses the chart for a table of chances: bars, or where they would be too many, lines along a
 * number or a heat map. */
#include "render/chance_layout.h"
#include "render/chance_table.h"
#include "render/odds.h"

#include <math.h>
#include <string.h>

enum {
    MOST_UPRIGHT = 8, /* bars side by side that leave room for their figures */
    MOST_BARS = 42,
    MOST_GROUPS = 12 /* of bars along a number, beyond which lines show the trend better */
};

/* Chances and means cannot share an axis, so of a table with both the chances are drawn. */
static ChanceTable without_means(const ChanceTable *table, Arena *arena)
{
    bool *wanted = ARENA_NEW(arena, bool, table->measure_count);
    for (size_t m = 0; m < table->measure_count; m++)
        wanted[m] = !table->measures[m].is_mean;
    const ChanceTable chances = chance_table_select(table, wanted, arena);
    return chances.measure_count > 0 ? chances : *table;
}

/* A name is spoken, but a number keeps its minus. */
static const char *word_spoken(const char *word, Arena *arena)
{
    return strchr(word, '_') != NULL ? name_spoken(arena, word) : word;
}

static const char *list_spoken(const char *const *words, size_t count,
                               const char *(*speak)(const char *, Arena *), Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        if (*words[i] != '\0')
            text_separate(&text, ", ");
        text_add(&text, speak(words[i], arena));
    }
    return text.length > 0 ? text_string(&text) : NULL;
}

/* A series for each line if `by_line`, and else for each column. */
static ChartSeries *add_series(Chart *chart, const ChanceLayout *layout, bool by_line, Arena *arena)
{
    const char **line_names = ARENA_NEW(arena, const char *, layout->line_count);
    const char **headings = ARENA_NEW(arena, const char *, layout->column_count);
    for (size_t i = 0; i < layout->line_count; i++)
        line_names[i] = list_spoken(layout->lines[i].keys, layout->key_count, word_spoken, arena);
    for (size_t c = 0; c < layout->column_count; c++)
        headings[c] = list_spoken(&layout->headings[c], 1, word_spoken, arena);
    chart->count = by_line ? layout->column_count : layout->line_count;
    chart->categories = by_line ? headings : line_names;
    chart->series_count = by_line ? layout->line_count : layout->column_count;
    ChartSeries *series = ARENA_NEW(arena, ChartSeries, chart->series_count);
    for (size_t s = 0; s < chart->series_count; s++) {
        double *values = ARENA_NEW(arena, double, chart->count);
        for (size_t i = 0; i < chart->count; i++) {
            const ChanceCell *cell =
                by_line ? layout->lines[s].cells[i] : layout->lines[i].cells[s];
            values[i] = cell_is_settled(cell) ? mpq_get_d(cell->extent.low) : (double)NAN;
        }
        series[s] = (ChartSeries){
            .name = (by_line ? line_names : headings)[s], .colour = s, .values = values};
    }
    chart->series = series;
    return series;
}

static const char *with_legality(const ChanceTable *legality, const char *subtitle, Arena *arena)
{
    if (legality == NULL)
        return subtitle;
    Extent all = {0};
    bool first = true;
    for (size_t i = 0; i < legality->row_count * legality->version_count; i++) {
        const ChanceCell *cell =
            chance_cell(legality, i / legality->version_count, 0, i % legality->version_count);
        if (cell->kind != CELL_FILLED)
            continue;
        extent_widen(&all, cell->extent.low, first);
        extent_widen(&all, cell->extent.high, false);
        first = false;
    }
    return arena_format(arena, "%s (%s)", subtitle, odds_legal_text(all, arena));
}

static ChartKind kind_for(const ChanceTable *table)
{
    const bool is_mean = table->measures->is_mean;
    const size_t bars = table->row_count * table->measure_count * table->version_count;
    const bool has_one_number = table->fact_count == 1 && table->facts->is_number;
    if (table->fact_count >= 2 && !is_mean)
        return CHART_HEAT_MAP;
    if ((bars > MOST_BARS || table->row_count > MOST_GROUPS) && has_one_number &&
        (table->measure_count == 1 || table->version_count == 1))
        return CHART_LINES;
    if (table->version_count == 1 || bars <= MOST_UPRIGHT)
        return CHART_BARS;
    if (bars <= MOST_BARS)
        return CHART_HORIZONTAL_BARS;
    return table->fact_count == 1 && !is_mean ? CHART_HEAT_MAP : CHART_BARS;
}

static Across across_for(const ChanceTable *table, ChartKind kind)
{
    if (kind == CHART_HEAT_MAP)
        return ACROSS_LAST_FACT;
    if (table->version_count > 1 || table->fact_count == 0)
        return ACROSS_VERSIONS;
    return table->fact_count >= 2 && table->measure_count == 1 ? ACROSS_LAST_FACT : ACROSS_MEASURES;
}

Chart chance_table_chart(const ChanceTable *whole, const char *subtitle, Arena *arena)
{
    const ChanceTable table = without_means(whole, arena);
    Chart chart = {.kind = kind_for(&table),
                   .title = table.title,
                   .subtitle = with_legality(table.legality, subtitle, arena),
                   .percent = !table.measures->is_mean};
    const Across across = across_for(&table, chart.kind);
    const ChanceLayout layout = chance_layout(&table, across, arena);
    const char *keys = list_spoken(layout.key_names, layout.key_count, fact_spoken, arena);
    const char *last = across == ACROSS_LAST_FACT
                           ? fact_spoken(table.facts[table.fact_count - 1].name, arena)
                           : NULL;
    ChartSeries *series = add_series(&chart, &layout, chart.kind == CHART_HEAT_MAP, arena);
    if (chart.kind == CHART_HEAT_MAP) {
        chart.x_label = last;
        chart.y_label = keys;
        return chart;
    }
    chart.x_label = keys;
    for (size_t s = 0; s < chart.series_count; s++) {
        if (last != NULL)
            series[s].name = arena_format(arena, "%s %s", last, series[s].name);
        else if (chart.series_count == 1)
            series[s].name = NULL; /* the title has it */
        if (table.version_count > 1)
            series[s].colour = s == 0 ? CHART_GREY : s - 1;
    }
    if (chart.kind == CHART_LINES) {
        double *x = ARENA_NEW(arena, double, table.row_count);
        for (size_t r = 0; r < table.row_count; r++)
            x[r] = table.rows[r].keys[0].rank;
        chart.x = x;
    }
    return chart;
}

bool chance_table_can_be_drawn(const ChanceTable *table)
{
    for (size_t r = 0; r < table->row_count; r++)
        for (size_t c = 0; c < table->measure_count * table->version_count; c++)
            if (cell_is_settled(&table->rows[r].cells[c]))
                return true;
    return false;
}
