#include "render/chance_table.h"

#include "render/chance_layout.h"
#include "render/odds.h"
#include "write/chance.h"
#include "write/csv.h"

#include <string.h>

static const char *cell_text(const ChanceCell *cell, const ChanceMeasure *measure,
                             bool with_fraction, Arena *arena)
{
    const bool is_mean = measure->is_mean;
    if (cell == NULL || cell->kind == CELL_ABSENT)
        return cell == NULL ? "-" : "n/a";
    if (cell->extent.low == NULL)
        return measure->if_untold != NULL ? measure->if_untold : "?";
    const char *(*const show)(mpq_srcptr, Arena *) = is_mean ? mean_text : chance_percent;
    const char *low = show(cell->extent.low, arena);
    if (!cell_is_settled(cell))
        return arena_format(arena, "%s to %s", low, show(cell->extent.high, arena));
    const char *fraction = chance_fraction(cell->extent.low, SHORT_FRACTION, arena);
    return is_mean || !with_fraction || strchr(fraction, '/') == NULL
               ? low
               : arena_format(arena, "%s %s", fraction, low);
}

static Across across_for(const ChanceTable *table)
{
    if (table->version_count > 1 || (table->fact_count == 0 && table->measure_count > 1))
        return ACROSS_VERSIONS;
    return table->fact_count >= 2 && table->measure_count == 1 ? ACROSS_LAST_FACT : ACROSS_MEASURES;
}

static const ChanceMeasure *measure_at(const ChanceTable *table, const LayoutLine *line,
                                       size_t column)
{
    return line->measure != NULL ? line->measure : &table->measures[column];
}

static const char *key_text(const ChanceTable *table, const LayoutLine *line, size_t key,
                            Medium medium, Arena *arena)
{
    if (key == table->fact_count)
        return line->keys[key];
    /* Where each case has a line for each measure, only the first says which case it is. */
    if (line->measure != NULL && line->measure != table->measures)
        return "";
    return medium == FOR_TERMINAL || table->facts[key].is_number
               ? line->keys[key]
               : name_spoken(arena, line->keys[key]);
}

/* A row of its own that names a case, in place of a column for each fact. */
static void add_caption(Article *article, const ChanceTable *table, const LayoutLine *line)
{
    Text caption = text_new(article->arena);
    for (size_t f = 0; f < table->fact_count; f++)
        setting_add(&caption, (XmlAttribute){table->facts[f].name, line->keys[f]}, true);
    article_row(article, NO_COLOUR)->stands_out = true;
    article_cell(article, "%s", text_string(&caption));
    for (size_t v = 0; v < table->version_count; v++)
        article_cell(article, "%s", "");
}

/* A blog's column is narrow, so there a table saves what width it can. */
static void add_cells(Article *article, const ChanceTable *table, const ChanceLayout *layout,
                      Medium medium)
{
    Arena *arena = article->arena;
    const bool with_fractions =
        !table->lacks_fractions &&
        (medium == FOR_HTML ? layout->column_count <= 2 : table->version_count <= 4);
    const bool with_captions =
        medium == FOR_HTML && table->fact_count > 0 && layout->key_count > table->fact_count;
    const size_t first_key = with_captions ? table->fact_count : 0;
    article_table(
        article, odds_alignments(layout->key_count - first_key, layout->column_count, arena), NULL);
    for (size_t k = first_key; k < layout->key_count; k++)
        article_cell(article, "%s",
                     medium == FOR_TERMINAL ? layout->key_names[k]
                                            : fact_spoken(layout->key_names[k], arena));
    for (size_t c = 0; c < layout->column_count; c++)
        article_cell(article, "%s", layout->headings[c]);
    for (size_t i = 0; i < layout->line_count; i++) {
        const LayoutLine *line = &layout->lines[i];
        if (with_captions && line->measure == table->measures)
            add_caption(article, table, line);
        article_row(article, NO_COLOUR);
        for (size_t k = first_key; k < layout->key_count; k++)
            article_cell(article, "%s", key_text(table, line, k, medium, arena));
        for (size_t c = 0; c < layout->column_count; c++)
            article_cell(
                article, "%s",
                cell_text(line->cells[c], measure_at(table, line, c), with_fractions, arena));
    }
}

static void add_legend(Article *article, const ChanceTable *table, const ChanceLayout *layout)
{
    bool illegal = false;
    bool absent = false;
    bool unknown = false;
    bool open = false;
    for (size_t i = 0; i < layout->line_count * layout->column_count; i++) {
        const LayoutLine *line = &layout->lines[i / layout->column_count];
        const ChanceCell *cell = line->cells[i % layout->column_count];
        const ChanceMeasure *measure = measure_at(table, line, i % layout->column_count);
        illegal |= cell == NULL;
        absent |= cell != NULL && cell->kind == CELL_ABSENT;
        unknown |= cell != NULL && cell->kind == CELL_FILLED && cell->extent.low == NULL &&
                   measure->if_untold == NULL;
        open |= cell != NULL && cell->extent.low != NULL && !cell_is_settled(cell);
    }
    if (illegal)
        article_add(article, BLOCK_ASIDE, "A dash marks what is illegal.");
    if (absent)
        article_add(article, BLOCK_ASIDE, "n/a marks a result that those rules do not work out.");
    if (unknown)
        article_add(article, BLOCK_ASIDE, "A question mark stands where the rule set cannot tell.");
    if (open)
        article_add(article, BLOCK_ASIDE,
                    "A range depends on facts or options that are left open.");
}

void chance_table_tell(Article *article, const ChanceTable *table, Medium medium, bool is_subject)
{
    const bool is_post = medium != FOR_TERMINAL;
    Arena *arena = article->arena;
    const Across across = across_for(table);
    const ChanceLayout layout = chance_layout(table, across, arena);
    const char *last = across == ACROSS_LAST_FACT ? table->facts[table->fact_count - 1].name : NULL;
    if (!is_post)
        article_add(article, BLOCK_HEADING, "%s%s", table->title,
                    last != NULL ? arena_format(arena, ", with %s across", last) : "");
    else if (!is_subject)
        article_add(article, BLOCK_HEADING, "%s", table->title);
    if (is_post && last != NULL)
        article_add(article, BLOCK_ASIDE, "Across the top: %s.", fact_spoken(last, arena));
    add_cells(article, table, &layout, medium);
    add_legend(article, table, &layout);
    if (table->played != NULL)
        article_add(article, BLOCK_ASIDE, "%s", table->played);
    if (table->legality == NULL)
        return;
    article_add(article, BLOCK_WARNING,
                "Some throws make this order illegal. The chances above count every throw.");
    chance_table_tell(article, table->legality, medium, false);
}

static void csv_word(Writer *writer, const char *text, bool is_text, Arena *arena)
{
    csv_write_cell(writer, text, is_text, arena);
    writer_text(writer, STYLE_PLAIN, ",");
}

static void csv_line(Writer *writer, const ChanceTable *table, size_t row, size_t measure,
                     size_t version, Arena *arena)
{
    const ChanceCell *cell = chance_cell(table, row, measure, version);
    if (cell->kind != CELL_FILLED)
        return;
    if (table->version_count > 1)
        csv_word(writer, table->versions[version], true, arena);
    for (size_t f = 0; f < table->fact_count; f++)
        csv_word(writer, table->rows[row].keys[f].word, !table->facts[f].is_number, arena);
    csv_word(writer, table->measures[measure].label, true, arena);
    const Extent *extent = &cell->extent;
    if (cell_is_settled(cell))
        writer_line(writer, STYLE_PLAIN, "%s,%.10g,,", fraction_text(extent->low, arena),
                    mpq_get_d(extent->low));
    else if (extent->low != NULL)
        writer_line(writer, STYLE_PLAIN, ",,%.10g,%.10g", mpq_get_d(extent->low),
                    mpq_get_d(extent->high));
    else
        writer_line(writer, STYLE_PLAIN, ",,,");
}

void chance_table_csv(Writer *writer, const ChanceTable *table, Arena *arena)
{
    if (table->version_count > 1)
        csv_word(writer, "version", true, arena);
    for (size_t f = 0; f < table->fact_count; f++)
        csv_word(writer, table->facts[f].name, true, arena);
    writer_line(writer, STYLE_PLAIN, "result,exact,decimal,least,most");
    for (; table != NULL; table = table->legality)
        for (size_t v = 0; v < table->version_count; v++)
            for (size_t r = 0; r < table->row_count; r++)
                for (size_t m = 0; m < table->measure_count; m++)
                    csv_line(writer, table, r, m, v, arena);
}
