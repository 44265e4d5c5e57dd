#include "base/source.h"

#include "base/text.h"

#include <stdbool.h>

/* Bytes shown on each side of the caret, since a whole report may be on one line. */
enum { SHOWN_BEFORE = 100, SHOWN_AFTER = 140 };

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static size_t count_characters(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += !continues_character(text[i]);
    return count;
}

Excerpt source_excerpt(Position position, Arena *arena)
{
    const Source *source = position.source;
    if (source == NULL)
        return (Excerpt){0};
    Excerpt excerpt = {.file = arena_string(arena, source->name), .line = position.line};
    if (position.line == 0 || source->text == NULL || position.offset < source->start ||
        position.offset - source->start > source->length)
        return excerpt;

    const char *text = source->text;
    const size_t at = (size_t)(position.offset - source->start);
    size_t line_start = at;
    while (line_start > 0 && text[line_start - 1] != '\n')
        line_start--;
    const size_t unseen = line_start == 0 ? source->start_column : 0;
    excerpt.column = unseen + count_characters(text + line_start, at - line_start) + 1;

    size_t from = at - line_start > SHOWN_BEFORE ? at - SHOWN_BEFORE / 2 : line_start;
    while (from < at && continues_character(text[from]))
        from++;
    size_t to = at;
    while (to < source->length && text[to] != '\n' &&
           (to - at < SHOWN_AFTER || continues_character(text[to])))
        to++;

    Text line = text_new(arena);
    if (from > line_start || unseen > 0)
        text_add(&line, "...");
    excerpt.caret = line.length + (at - from);
    text_add_bytes(&line, text + from, to - from);
    if (to < source->length && text[to] != '\n')
        text_add(&line, "...");
    excerpt.text = text_string(&line);
    return excerpt;
}
