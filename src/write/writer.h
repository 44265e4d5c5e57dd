/* Text for a terminal. Whatever a user wrote stays text: control characters, escape sequences,
 * overrides of direction and bytes that are not UTF-8 are each shown as U+FFFD, and a tab or a line
 * break inside a string as a space. Other marks of direction are kept, unless they would reach past
 * the string's end. Only writer_end_line() and writer_line() end a line. */
#ifndef UMPIRE_WRITE_WRITER_H
#define UMPIRE_WRITE_WRITER_H

#include "base/arena.h"
#include "base/text.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_ERROR,
    STYLE_WARNING,
    STYLE_NOTE,
    STYLE_GOOD
} Style;

/* It keeps no buffer, so `file` may be written directly between calls. */
typedef struct {
    FILE *file;
    bool colour;
    /* If not NULL, takes the bytes in place of `file`. */
    void (*divert)(void *context, const char *bytes, size_t length);
    void *context;
} Writer;

/* One that adds to `text`, without colour. */
Writer writer_into(Text *text);

void writer_text(Writer *writer, Style style, const char *text);
void writer_format(Writer *writer, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* writer_format(), then writer_end_line(). */
void writer_line(Writer *writer, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void writer_end_line(Writer *writer);
void writer_spaces(Writer *writer, size_t count);
/* Folds `text` between words to fit WRAP_WIDTH, and ends the line. The cursor is at `column`, and
 * further lines are indented by `indent`. */
void writer_wrap(Writer *writer, Style style, const char *text, size_t column, size_t indent);
/* writer_wrap() from the start of a line, whose first word is indented by `first`. */
void writer_paragraph(Writer *writer, Style style, const char *text, size_t first, size_t indent);
/* Unfiltered: only for bytes that are ours, or that have been made harmless. */
void writer_bytes(Writer *writer, const char *bytes, size_t length);
void writer_raw(Writer *writer, const char *ours);

enum { WRAP_WIDTH = 80 };

/* The columns that writer_text() would take for it. */
size_t display_width(const char *text);
/* Is this a character that a terminal would obey and not show? */
bool character_is_control(int character);

#endif
