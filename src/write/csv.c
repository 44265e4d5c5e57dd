#include "write/csv.h"

#include <string.h>

/* A spreadsheet would run text that starts like a formula, unless an apostrophe comes first. */
void csv_write_cell(Writer *writer, const char *plain, bool is_text, Arena *arena)
{
    const char first = plain[strspn(plain, " \t\r\n")];
    const bool quoted = strpbrk(plain, ",;\"") != NULL;
    Text cell = text_new(arena);
    text_add(&cell, quoted ? "\"" : "");
    text_add(&cell, is_text && first != '\0' && strchr("=+-@", first) != NULL ? "'" : "");
    for (; *plain != '\0'; plain++)
        text_add_bytes(&cell, *plain == '"' ? "\"\"" : plain, *plain == '"' ? 2 : 1);
    text_add(&cell, quoted ? "\"" : "");
    writer_text(writer, STYLE_PLAIN, text_string(&cell));
}
