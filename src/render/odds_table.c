/* A table of chances as text, Markdown, CSV or a chart. */
#include "base/text.h"
#include "render/odds.h"
#include "write/article.h"
#include "write/chance.h"
#include "write/csv.h"

#include <math.h>
#include <string.h>

/* Either way of laying a table out: facts down the side, and measures or a last fact across. */
typedef struct {
    const OddsTable *table;
    size_t key_count;
    size_t line_count;
    const OddsRow **lines;
    size_t column_count;
    const char **headings;
    const char *across; /* the fact across the top, or NULL */
    const Extent **cells;
    Arena *arena;
} TableLayout;

static const char *label_of(const OddsTable *table, size_t measure, Arena *arena)
{
    if (table->measures[measure].count == 0)
        return "a legal throw";
    return measure_label(&table->measures[measure], table->plan->order, arena);
}

static TableLayout lay_grid(const OddsTable *table, Arena *arena)
{
    const OddsGrid grid = odds_table_grid(table, arena);
    const Slot last = table->by.items[table->by.count - 1];
    const TableLayout layout = {.table = table,
                                .key_count = table->by.count - 1,
                                .line_count = grid.line_count,
                                .lines = grid.lines,
                                .column_count = grid.across_count,
                                .headings = ARENA_NEW(arena, const char *, grid.across_count),
                                .across = odds_fact_name(table->plan, last, arena),
                                .cells = grid.cells,
                                .arena = arena};
    for (size_t c = 0; c < grid.across_count; c++)
        layout.headings[c] = odds_fact_value(table->plan, last, grid.across[c], arena);
    return layout;
}

static TableLayout lay_out(const OddsTable *table, Arena *arena)
{
    if (odds_table_is_grid(table))
        return lay_grid(table, arena);
    const size_t width = table->measure_count;
    const TableLayout layout = {.table = table,
                                .key_count = table->by.count,
                                .line_count = table->row_count,
                                .lines = ARENA_NEW(arena, const OddsRow *, table->row_count),
                                .column_count = width,
                                .headings = ARENA_NEW(arena, const char *, width),
                                .cells = ARENA_NEW(arena, const Extent *, width * table->row_count),
                                .arena = arena};
    for (size_t c = 0; c < width; c++)
        layout.headings[c] = label_of(table, c, arena);
    for (size_t i = 0; i < table->row_count; i++) {
        layout.lines[i] = &table->rows[i];
        for (size_t c = 0; c < width; c++)
            layout.cells[i * width + c] = &table->rows[i].extents[c];
    }
    return layout;
}

static const char *key_name(const TableLayout *layout, size_t key)
{
    return odds_fact_name(layout->table->plan, layout->table->by.items[key], layout->arena);
}

static const char *key_text(const TableLayout *layout, size_t line, size_t key)
{
    return odds_fact_value(layout->table->plan, layout->table->by.items[key],
                           layout->lines[line]->values[key], layout->arena);
}

static bool is_settled(const Extent *extent)
{
    return extent != NULL && extent->low != NULL && mpq_equal(extent->low, extent->high);
}

static const char *cell_text(const TableLayout *layout, size_t line, size_t column)
{
    Arena *arena = layout->arena;
    const Extent *cell = layout->cells[line * layout->column_count + column];
    const Quantity *measure = &layout->table->measures[layout->across != NULL ? 0 : column];
    if (cell == NULL || cell->low == NULL)
        return cell == NULL ? "-" : "?";
    const char *low = odds_measure_text(measure, cell->low, arena);
    if (!is_settled(cell))
        return arena_format(arena, "%s to %s", low, odds_measure_text(measure, cell->high, arena));
    const char *fraction = chance_fraction(cell->low, SHORT_FRACTION, arena);
    if (measure_is_mean(measure) || strchr(fraction, '/') == NULL)
        return low;
    return arena_format(arena, "%s %s", fraction, low);
}

static const char *title_of(const OddsTable *table, Arena *arena)
{
    const OrderType *order = table->plan->order;
    if (table->measure_count > 1)
        return arena_format(
            arena, "Chances of %s",
            name_spoken(arena, order->results[table->measures[0].results[0]].heading.id));
    return arena_format(arena, measure_is_mean(table->measures) ? "The %s" : "Chance of %s",
                        label_of(table, 0, arena));
}

/* With `name_across`, the first of the columns across the top says whose values they are. */
static void add_table(Article *article, const TableLayout *layout, bool name_across)
{
    article_table(article, odds_alignments(layout->key_count, layout->column_count, layout->arena),
                  NULL);
    for (size_t k = 0; k < layout->key_count; k++)
        article_cell(article, "%s", key_name(layout, k));
    for (size_t c = 0; c < layout->column_count; c++) {
        const bool named = c == 0 && name_across && layout->across != NULL;
        article_cell(article, "%s%s%s", named ? layout->across : "", named ? " " : "",
                     layout->headings[c]);
    }
    for (size_t line = 0; line < layout->line_count; line++) {
        article_row(article, NO_COLOUR);
        for (size_t k = 0; k < layout->key_count; k++)
            article_cell(article, "%s", key_text(layout, line, k));
        for (size_t c = 0; c < layout->column_count; c++)
            article_cell(article, "%s", cell_text(layout, line, c));
    }
}

static void write_legend(Writer *writer, Style style, const TableLayout *layout)
{
    bool illegal = false;
    bool unknown = false;
    bool open = false;
    for (size_t i = 0; i < layout->line_count * layout->column_count; i++) {
        const Extent *cell = layout->cells[i];
        illegal = illegal || cell == NULL;
        unknown = unknown || (cell != NULL && cell->low == NULL);
        open = open || (cell != NULL && cell->low != NULL && !is_settled(cell));
    }
    if (illegal || unknown || open)
        writer_end_line(writer);
    if (illegal)
        writer_line(writer, style, "A dash marks what is illegal.");
    if (unknown)
        writer_line(writer, style, "A question mark stands where the rule set cannot tell.");
    if (open)
        writer_line(writer, style, "A range depends on facts or options that are left open.");
}

static const char ILLEGAL_THROWS[] =
    "Some throws make this order illegal. The chances above count every throw.";

void odds_table_write(Writer *writer, const OddsTable *table, Arena *arena)
{
    const TableLayout layout = lay_out(table, arena);
    writer_end_line(writer);
    writer_text(writer, STYLE_BOLD, title_of(table, arena));
    if (layout.across != NULL)
        writer_format(writer, STYLE_PLAIN, ", with %s across", layout.across);
    writer_end_line(writer);
    Article article = {.arena = arena};
    add_table(&article, &layout, false);
    article_write_text(&article, writer);
    write_legend(writer, STYLE_DIM, &layout);
    if (!table->has_illegal_throws)
        return;
    const OddsTable legal = odds_table_of_legality(table, arena);
    writer_end_line(writer);
    writer_line(writer, STYLE_WARNING, "%s", ILLEGAL_THROWS);
    odds_table_write(writer, &legal, arena);
}

void odds_table_markdown(Writer *writer, const OddsTable *table, Arena *arena)
{
    const TableLayout layout = lay_out(table, arena);
    Article article = {.arena = arena};
    article_add(&article, BLOCK_PARAGRAPH, "%s", title_of(table, arena));
    add_table(&article, &layout, true);
    article_write_markdown(&article, writer);
    write_legend(writer, STYLE_PLAIN, &layout);
    if (!table->has_illegal_throws)
        return;
    const OddsTable legal = odds_table_of_legality(table, arena);
    writer_end_line(writer);
    writer_line(writer, STYLE_PLAIN, "%s", ILLEGAL_THROWS);
    writer_end_line(writer);
    odds_table_markdown(writer, &legal, arena);
}

static void csv_word(Writer *writer, const char *text, Arena *arena)
{
    csv_write_cell(writer, text, true, arena);
    writer_text(writer, STYLE_PLAIN, ",");
}

static void csv_line(Writer *writer, const OddsTable *table, const OddsRow *row, size_t measure,
                     Arena *arena)
{
    for (size_t k = 0; k < table->by.count; k++) {
        const Slot input = table->by.items[k];
        if (table->plan->inputs[input].attribute->type->kind == TYPE_NUMBER)
            writer_format(writer, STYLE_PLAIN, "%d,", row->values[k]);
        else
            csv_word(writer, odds_fact_value(table->plan, input, row->values[k], arena), arena);
    }
    csv_word(writer, label_of(table, measure, arena), arena);
    const Extent *extent = &row->extents[measure];
    if (is_settled(extent))
        writer_line(writer, STYLE_PLAIN, "%s,%.10g,,", fraction_text(extent->low, arena),
                    mpq_get_d(extent->low));
    else if (extent->low != NULL)
        writer_line(writer, STYLE_PLAIN, ",,%.10g,%.10g", mpq_get_d(extent->low),
                    mpq_get_d(extent->high));
    else
        writer_line(writer, STYLE_PLAIN, ",,,");
}

void odds_table_csv(Writer *writer, const OddsTable *table, Arena *arena)
{
    for (size_t k = 0; k < table->by.count; k++)
        csv_word(writer, odds_fact_name(table->plan, table->by.items[k], arena), arena);
    writer_line(writer, STYLE_PLAIN, "result,exact,decimal,least,most");
    for (size_t i = 0; i < table->row_count; i++)
        for (size_t m = 0; m < table->measure_count; m++)
            csv_line(writer, table, &table->rows[i], m, arena);
    const OddsTable legal = odds_table_of_legality(table, arena);
    for (size_t i = 0; table->has_illegal_throws && i < legal.row_count; i++)
        csv_line(writer, &legal, &legal.rows[i], 0, arena);
}

/* All the keys of a line, or their names if `line` is NOT_FOUND. */
static const char *keys_text(const TableLayout *layout, size_t line)
{
    Text text = text_new(layout->arena);
    for (size_t k = 0; k < layout->key_count; k++) {
        text_separate(&text, ", ");
        text_add(&text, line == NOT_FOUND ? key_name(layout, k) : key_text(layout, line, k));
    }
    return name_spoken(layout->arena, text_string(&text));
}

/* A series for each line if `by_line`, and else for each column. */
static void add_series(Chart *chart, const TableLayout *layout, bool by_line)
{
    Arena *arena = layout->arena;
    chart->count = by_line ? layout->column_count : layout->line_count;
    chart->series_count = by_line ? layout->line_count : layout->column_count;
    const char **categories = ARENA_NEW(arena, const char *, chart->count);
    ChartSeries *series = ARENA_NEW(arena, ChartSeries, chart->series_count);
    for (size_t i = 0; i < chart->count; i++)
        categories[i] = by_line ? name_spoken(arena, layout->headings[i]) : keys_text(layout, i);
    for (size_t s = 0; s < chart->series_count; s++) {
        double *values = ARENA_NEW(arena, double, chart->count);
        for (size_t i = 0; i < chart->count; i++) {
            const Extent *cell =
                layout->cells[by_line ? s * chart->count + i : i * chart->series_count + s];
            values[i] = is_settled(cell) ? mpq_get_d(cell->low) : (double)NAN;
        }
        series[s] = (ChartSeries){.name = by_line ? keys_text(layout, s) : layout->headings[s],
                                  .colour = s,
                                  .values = values};
    }
    chart->categories = categories;
    chart->series = series;
}

static const char *with_legality(const OddsTable *table, const char *subtitle, Arena *arena)
{
    if (!table->has_illegal_throws)
        return subtitle;
    Extent all = {0};
    for (size_t i = 0; i < table->row_count; i++) {
        extent_widen(&all, table->rows[i].legal.low, i == 0);
        extent_widen(&all, table->rows[i].legal.high, false);
    }
    return arena_format(arena, "%s (%s)", subtitle, odds_legal_text(all, arena));
}

Chart odds_table_chart(const OddsTable *table, const char *subtitle, Arena *arena)
{
    TableLayout layout = lay_out(table, arena);
    const bool is_mean = measure_is_mean(table->measures);
    Chart chart = {.kind = layout.across != NULL && !is_mean ? CHART_HEAT_MAP : CHART_BARS,
                   .title = title_of(table, arena),
                   .subtitle = with_legality(table, subtitle, arena),
                   .percent = !is_mean};
    if (chart.kind == CHART_HEAT_MAP) {
        chart.x_label = layout.across;
        chart.y_label = keys_text(&layout, NOT_FOUND);
    } else if (layout.key_count > 0) {
        chart.x_label = keys_text(&layout, NOT_FOUND);
    }
    for (size_t c = 0; c < layout.column_count && chart.kind == CHART_BARS; c++) {
        const Quantity *measure = &table->measures[layout.across != NULL ? 0 : c];
        const Result *result = &table->plan->order->results[measure->results[0]];
        if (layout.across != NULL)
            layout.headings[c] = arena_format(arena, "%s %s", layout.across, layout.headings[c]);
        else if (table->measure_count > 1)
            layout.headings[c] = odds_value_name(result, set_only(measure->sets[0]), arena);
    }
    add_series(&chart, &layout, chart.kind == CHART_HEAT_MAP || layout.key_count == 0);
    return chart;
}
