/* Cells of CSV. Whatever a user wrote stays text in a spreadsheet. */
#ifndef UMPIRE_WRITE_CSV_H
#define UMPIRE_WRITE_CSV_H

#include "write/writer.h"

/* One cell, without the comma after it. `is_text` is false for our own numbers. */
void csv_write_cell(Writer *writer, const char *plain, bool is_text, Arena *arena);

#endif
