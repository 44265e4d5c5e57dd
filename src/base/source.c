#include "base/source.h"

#include "base/text.h"

#include <string.h>

/* Bytes shown on each side of the caret, since a whole report may be on one line. */
enum { SHOWN_BEFORE = 100, SHOWN_AFTER = 140 };
enum { KEPT_BEFORE = 100, KEPT_AFTER = 160 };

bool source_holds(Position position)
{
    const Source *source = position.source;
    return source != NULL && source->text != NULL && position.line > 0 &&
           position.offset >= source->start && position.offset - source->start <= source->length;
}

/* Whether these bytes are ASCII with no line end: one test for eight, since lines can be long. */
static bool is_plain_word(const char *bytes)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return ((word | ((word ^ ones * '\n') - ones)) & ones * 0x80) == 0;
}

size_t source_column(const Source *source, uint64_t offset)
{
    size_t column = 1;
    for (size_t at = (size_t)(offset - source->start); at > 0;) {
        if (at >= sizeof(uint64_t) && is_plain_word(source->text + at - sizeof(uint64_t))) {
            at -= sizeof(uint64_t);
            column += sizeof(uint64_t);
        } else if (source->text[--at] == '\n') {
            return column;
        } else {
            column += !continues_character(source->text[at]);
        }
    }
    return column + source->start_column;
}

Excerpt source_excerpt(Position position, Arena *arena)
{
    const Source *source = position.source;
    if (source == NULL)
        return (Excerpt){0};
    Excerpt excerpt = {.file = arena_optional_string(arena, source->name), .line = position.line};
    if (!source_holds(position))
        return excerpt;
    excerpt.column = source_column(source, position.offset);

    const char *text = source->text;
    const size_t at = (size_t)(position.offset - source->start);
    size_t line_start = at;
    while (line_start > 0 && text[line_start - 1] != '\n' && at - line_start <= SHOWN_BEFORE)
        line_start--;
    const size_t unseen = line_start == 0 ? source->start_column : 0;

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

Position position_keep(Position position, Arena *arena)
{
    const Source *whole = position.source;
    if (whole == NULL)
        return position;
    const Excerpt excerpt = source_excerpt(position, arena);
    Source *kept = ARENA_NEW(arena, Source, 1);
    kept->name = excerpt.file;
    position.source = kept;
    if (excerpt.text == NULL)
        return position;

    const size_t at = (size_t)(position.offset - whole->start);
    size_t from = at;
    kept->start_column = excerpt.column - 1;
    while (from > 0 && whole->text[from - 1] != '\n' &&
           (at - from < KEPT_BEFORE || continues_character(whole->text[from])))
        kept->start_column -= !continues_character(whole->text[--from]);
    const size_t to = whole->length - at < KEPT_AFTER ? whole->length : at + KEPT_AFTER;
    kept->start = whole->start + from;
    kept->length = to - from;
    kept->text = arena_copy(arena, whole->text + from, kept->length);
    return position;
}
