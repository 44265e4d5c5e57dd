#include "write/text_table.h"

#include <string.h>

enum { GAP = 2 };

typedef struct {
    const char *text;
    size_t width;
    Style style;
} TableCell;

typedef struct TableRow {
    Style style;
    TableCell *cells;
    size_t cell_count;
} TableRow;

TextTable table_new(Arena *arena, const char *alignments)
{
    return (TextTable){.arena = arena, .alignments = alignments};
}

void table_row(TextTable *table, Style style)
{
    APPEND(table->arena, table->rows, table->row_count)->style = style;
}

void table_cell(TextTable *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(table->arena, format, arguments);
    va_end(arguments);
    TableRow *row = &table->rows[table->row_count - 1];
    *APPEND(table->arena, row->cells, row->cell_count) =
        (TableCell){text, display_width(text), row->style};
}

void table_style(TextTable *table, Style style)
{
    TableRow *row = &table->rows[table->row_count - 1];
    row->cells[row->cell_count - 1].style = style;
}

static size_t *column_widths(const TextTable *table)
{
    size_t count = 1;
    for (size_t r = 0; r < table->row_count; r++)
        if (table->rows[r].cell_count > count)
            count = table->rows[r].cell_count;
    size_t *widths = ARENA_NEW(table->arena, size_t, count);
    for (size_t r = 0; r < table->row_count; r++)
        for (size_t c = 0; c < table->rows[r].cell_count; c++)
            if (table->rows[r].cells[c].width > widths[c])
                widths[c] = table->rows[r].cells[c].width;
    return widths;
}

static void write_row(const TextTable *table, const TableRow *row, const size_t *widths,
                      Writer *writer, size_t indent)
{
    size_t cursor = 0;
    size_t edge = indent;
    for (size_t c = 0; c < row->cell_count; c++) {
        const TableCell *cell = &row->cells[c];
        const int alignment = c < strlen(table->alignments) ? table->alignments[c] : 'l';
        const size_t start = alignment == 'r' ? edge + widths[c] - cell->width : edge;
        edge += widths[c] > 0 ? widths[c] + GAP : 0;
        if (cell->width == 0)
            continue;
        writer_spaces(writer, start - cursor);
        if (alignment == 'w') {
            writer_wrap(writer, cell->style, cell->text, start, start);
            return;
        }
        writer_text(writer, cell->style, cell->text);
        cursor = start + cell->width;
    }
    writer_end_line(writer);
}

void table_write(const TextTable *table, Writer *writer, size_t indent)
{
    const size_t *widths = column_widths(table);
    for (size_t r = 0; r < table->row_count; r++)
        write_row(table, &table->rows[r], widths, writer, indent);
}
