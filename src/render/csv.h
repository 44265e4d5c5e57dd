/* Cells of CSV. Whatever a user wrote stays text in a spreadsheet. */
#ifndef UMPIRE_RENDER_CSV_H
#define UMPIRE_RENDER_CSV_H

#include "render/writer.h"

/* One cell, without the comma after it. `is_text` is false for our own numbers. */
void csv_write_cell(Writer *writer, const char *plain, bool is_text, Arena *arena);

#endif
