/* Text in aligned columns. */
#ifndef UMPIRE_WRITE_TEXT_TABLE_H
#define UMPIRE_WRITE_TEXT_TABLE_H

#include "write/writer.h"

typedef struct {
    Arena *arena;
    const char *alignments;
    struct TableRow *rows;
    size_t row_count;
} TextTable;

/* `alignments` has 'l' or 'r' for each column; further columns are 'l'. A last column marked 'w'
 * is wrapped to fit the page. */
TextTable table_new(Arena *arena, const char *alignments);
/* Starts a row, whose cells have this style unless they say otherwise. Rows may be short. */
void table_row(TextTable *table, Style style);
void table_cell(TextTable *table, const char *format, ...) PRINTF_LIKE(2, 3);
/* Restyles the newest cell. */
void table_style(TextTable *table, Style style);
/* Columns are two spaces apart, empty ones take no room, and no line ends in a space. */
void table_write(const TextTable *table, Writer *writer, size_t indent);

#endif
