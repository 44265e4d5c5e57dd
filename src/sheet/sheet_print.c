/* A sheet as text and as a page. */
#include "sheet/sheet.h"

#include "base/text.h"
#include "write/html.h"

#include <ctype.h>
#include <string.h>

static const char legend[] =
    "A star marks a default. \"Inferred\" marks a reading where the sources are silent, and "
    "\"not public\" what must come from your rule book.";

enum { MOST_LABELS = 6, MARGIN = 2, GAP = 2, WIDEST_NAME = 24, WIDEST_VALUE = 18 };

typedef struct {
    const char *items[MOST_LABELS];
    size_t count;
    size_t first_house; /* those from here on are about house rules */
} Labels;

static Labels labels_of(SheetMarks marks, Arena *arena)
{
    Labels labels = {0};
    if (marks.cite)
        labels.items[labels.count++] = marks.cite;
    if (marks.page)
        labels.items[labels.count++] = isdigit((unsigned char)*marks.page)
                                           ? arena_format(arena, "page %s", marks.page)
                                           : marks.page;
    if (marks.inferred)
        labels.items[labels.count++] = "inferred";
    if (marks.not_public)
        labels.items[labels.count++] = "not public";
    labels.first_house = labels.count;
    if (marks.house)
        labels.items[labels.count++] = strcmp(marks.house, "house rules") == 0
                                           ? "house rule"
                                           : arena_format(arena, "house rule: %s", marks.house);
    if (marks.removed)
        labels.items[labels.count++] = arena_format(arena, "house rule: without %s", marks.removed);
    return labels;
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static bool starts_group(const SheetTable *table, size_t row)
{
    const char *group = table->rows[row].group;
    return group && (row == 0 || strcmp(group, or_empty(table->rows[row - 1].group)) != 0);
}

typedef struct {
    Writer *writer;
    Arena *arena;
    size_t column; /* of the cursor */
} Printer;

static void end_line(Printer *printer)
{
    if (printer->column > 0)
        writer_end_line(printer->writer);
    printer->column = 0;
}

/* Goes on to the next line if this one has come too far. */
static void move_to(Printer *printer, size_t column)
{
    if (printer->column + GAP > column)
        end_line(printer);
    writer_spaces(printer->writer, column - printer->column);
    printer->column = column;
}

static void print_at(Printer *printer, size_t column, Style style, const char *text)
{
    if (!text || !*text)
        return;
    move_to(printer, column);
    if (column + display_width(text) > WRAP_WIDTH) {
        writer_wrap(printer->writer, style, text, column,
                    column > MARGIN + MARGIN + GAP || column == 0 ? column : column + MARGIN + GAP);
        printer->column = 0;
        return;
    }
    writer_text(printer->writer, style, text);
    printer->column += display_width(text) + (column == 0);
}

static void print_details(Printer *printer, const SheetRow *row, size_t column)
{
    const Labels labels = labels_of(row->marks, printer->arena);
    Text last = text_new(printer->arena);
    text_add(&last, or_empty(row->rule ? row->rule : row->text));
    for (size_t i = 0; i < labels.count; i++) {
        text_separate(&last, " ");
        text_format(&last, "[%s]", labels.items[i]);
    }
    if (row->rule && row->text) {
        print_at(printer, column, STYLE_PLAIN, row->text);
        print_at(printer, row->name ? column : column + GAP, STYLE_DIM, text_string(&last));
    } else {
        print_at(printer, column, STYLE_PLAIN, text_string(&last));
    }
    end_line(printer);
}

/* A cell that is too wide gets a line to itself, and does not widen its column. */
static size_t widen(size_t width, const char *cell, size_t widest)
{
    const size_t needed = cell && *cell ? display_width(cell) + GAP : 0;
    return needed > width && needed <= widest + GAP ? needed : width;
}

static void print_rows(Printer *printer, const SheetTable *table)
{
    size_t name_width = widen(0, table->name_label, WIDEST_NAME);
    size_t value_width = widen(0, table->value_label, WIDEST_VALUE);
    for (size_t i = 0; i < table->row_count; i++) {
        name_width = widen(name_width, table->rows[i].name, WIDEST_NAME);
        value_width = widen(value_width, table->rows[i].value, WIDEST_VALUE);
    }
    const size_t left = MARGIN + MARGIN;
    print_at(printer, left, STYLE_DIM, table->name_label);
    print_at(printer, left + name_width, STYLE_DIM, table->value_label);
    end_line(printer);
    for (size_t i = 0; i < table->row_count; i++) {
        const SheetRow *row = &table->rows[i];
        if (starts_group(table, i))
            print_at(printer, MARGIN, STYLE_NOTE,
                     arena_format(printer->arena, "If %s:", row->group));
        print_at(printer, left, STYLE_PLAIN, row->name);
        print_at(printer, left + name_width, STYLE_PLAIN, row->value);
        const bool is_overlong = row->value && display_width(row->value) > WIDEST_VALUE;
        print_details(printer, row,
                      left + name_width + (is_overlong ? GAP : value_width) + (GAP * row->depth));
    }
}

static void print_section(Printer *printer, const SheetSection *section)
{
    writer_end_line(printer->writer);
    writer_line(printer->writer, STYLE_BOLD, "%s", section->heading);
    for (size_t i = display_width(section->heading); i > 0; i--)
        writer_text(printer->writer, STYLE_DIM, "=");
    writer_end_line(printer->writer);
    print_details(printer, &section->about, MARGIN);
    for (size_t i = 0; i < section->table_count; i++) {
        const SheetTable *table = &section->tables[i];
        if (i == 0 ? section->about.text || section->about.rule
                   : table->heading || section->tables[i - 1].row_count > 0)
            writer_end_line(printer->writer);
        print_at(printer, MARGIN, STYLE_BOLD, table->heading);
        end_line(printer);
        print_details(printer, &table->about, MARGIN + MARGIN);
        if (table->row_count > 0)
            print_rows(printer, table);
    }
}

void sheet_write_text(const Sheet *sheet, Writer *writer, Arena *arena)
{
    Printer printer = {.writer = writer, .arena = arena};
    print_at(&printer, 0, STYLE_BOLD, sheet->title);
    print_at(&printer, 0, STYLE_PLAIN, sheet->rules->author);
    print_at(&printer, 0, STYLE_DIM, sheet->rules->source);
    end_line(&printer);
    for (size_t i = 0; i < sheet->paragraph_count; i++) {
        writer_end_line(writer);
        print_details(&printer, &sheet->paragraphs[i], 0);
    }
    writer_end_line(writer);
    writer_wrap(writer, STYLE_DIM, legend, 0, 0);
    for (size_t i = 0; i < sheet->section_count; i++)
        print_section(&printer, &sheet->sections[i]);
}

static const char page_style[] =
    "table{width:100%}\n"
    "thead th:not(:last-child){width:22%}\n"
    "tbody th{font-weight:600}\n"
    ".group th{color:var(--accent);font-weight:400;font-style:italic}\n"
    ".rule{color:var(--faint)}.rule:first-child{color:inherit}\n"
    ".words+.rule{display:block;font-size:.9em}\n"
    ".house{color:var(--accent);font-weight:600}\n"
    "@media print{main{columns:2;column-gap:7mm;font-size:7.5pt}"
    "thead th:not(:last-child){width:auto}th,td{padding:.1em "
    ".4em}h2{margin-top:.8em}h3+p{break-after:avoid}}\n"
    "@page{margin:12mm}\n";

static void put_details(Writer *writer, const SheetRow *row, Arena *arena)
{
    if (row->text)
        html_format(writer, "<span class=\"words\">%s</span>", row->text);
    if (row->rule)
        html_format(writer, " <span class=\"rule\">%s", row->rule);
    const Labels labels = labels_of(row->marks, arena);
    for (size_t i = 0; i < labels.count; i++)
        html_format(writer, " <span class=\"mark%s\">%s</span>",
                    i >= labels.first_house ? " house" : "", labels.items[i]);
    if (row->rule)
        html_format(writer, "</span>");
}

static void put_paragraph(Writer *writer, const SheetRow *row, Arena *arena)
{
    if (!row->text && !row->rule && labels_of(row->marks, arena).count == 0)
        return;
    html_format(writer, "<p>");
    put_details(writer, row, arena);
    html_format(writer, "</p>\n");
}

static void put_row(Writer *writer, const SheetTable *table, const SheetRow *row, Arena *arena)
{
    html_format(writer, "<tr>");
    if (table->name_label)
        html_format(writer, "<th>%s</th>", or_empty(row->name));
    if (table->value_label)
        html_format(writer, "<td>%s</td>", or_empty(row->value));
    if (row->depth > 0)
        html_format(writer, "<td style=\"padding-left:%zuem\">", 2 * row->depth);
    else
        html_format(writer, "<td>");
    put_details(writer, row, arena);
    html_format(writer, "</td></tr>\n");
}

static void put_rows(Writer *writer, const SheetTable *table, Arena *arena)
{
    html_format(writer, "<table>\n");
    if (table->value_label)
        html_format(writer, "<thead><tr><th>%s</th><th>%s</th><th></th></tr></thead>\n",
                    table->name_label, table->value_label);
    html_format(writer, "<tbody>\n");
    for (size_t i = 0; i < table->row_count; i++) {
        if (starts_group(table, i))
            html_format(writer, "<tr class=\"group\"><th colspan=\"%d\">If %s</th></tr>\n",
                        1 + (table->name_label != NULL) + (table->value_label != NULL),
                        table->rows[i].group);
        put_row(writer, table, &table->rows[i], arena);
    }
    html_format(writer, "</tbody>\n</table>\n");
}

static void put_section(Writer *writer, const SheetSection *section, Arena *arena)
{
    html_format(writer, "<section>\n<h2>%s</h2>\n", section->heading);
    put_paragraph(writer, &section->about, arena);
    for (size_t i = 0; i < section->table_count; i++) {
        const SheetTable *table = &section->tables[i];
        if (table->heading)
            html_format(writer, "<h3>%s</h3>\n", table->heading);
        put_paragraph(writer, &table->about, arena);
        if (table->row_count > 0)
            put_rows(writer, table, arena);
    }
    html_format(writer, "</section>\n");
}

void sheet_write_html(const Sheet *sheet, Writer *writer, Arena *arena)
{
    const Rules *rules = sheet->rules;
    html_begin_page(writer, sheet->title, page_style);
    html_format(writer, "<header>\n<h1>%s</h1>\n<p class=\"faint\">%s", sheet->title,
                or_empty(rules->author));
    if (rules->author && rules->source)
        html_format(writer, "<br>");
    html_link(writer, or_empty(rules->source), or_empty(rules->source));
    html_format(writer, "</p>\n");
    for (size_t i = 0; i < sheet->paragraph_count; i++)
        put_paragraph(writer, &sheet->paragraphs[i], arena);
    html_format(writer, "<p class=\"faint\">%s</p>\n</header>\n<main>\n", legend);
    for (size_t i = 0; i < sheet->section_count; i++)
        put_section(writer, &sheet->sections[i], arena);
    html_format(writer, "</main>\n");
    html_end_page(writer);
}
