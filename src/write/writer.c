#include "write/writer.h"

#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

static const char REPLACEMENT[] = "\xEF\xBF\xBD";
static const char NO_WIDTH_SPACE[] = "\xE2\x80\x8B";

/* One character of a user's text. */
typedef struct {
    size_t length;
    size_t width;
    const char *stand_in; /* NULL if it may be shown as it is */
} Glyph;

/* These set the direction of a stretch of text, up to a closing mark. The two that force it on
 * letters as well, and so can spell a word backwards, are not among them. */
static bool bounds_direction(int character)
{
    return (character >= 0x202A && character <= 0x202C) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool character_is_control(int character)
{
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) || bounds_direction(character);
}

/* Whether each such stretch ends within the text, so that it cannot turn round what follows. */
static bool closes_directions(const char *text, size_t length)
{
    uint64_t open = 1; /* a stack of bits above this 1, set for an isolate */
    for (size_t at = 0; at < length; at++) {
        utf8proc_int32_t mark = 0;
        utf8proc_iterate((const utf8proc_uint8_t *)text + at, (utf8proc_ssize_t)(length - at),
                         &mark);
        if (!bounds_direction(mark))
            continue;
        const bool isolates = mark >= 0x2066;
        const bool closes = mark == 0x202C || mark == 0x2069;
        if (closes ? open == 1 || (open & 1U) != isolates : open > UINT32_MAX)
            return false;
        open = closes ? open >> 1U : open << 1U | isolates;
    }
    return open == 1;
}

static Glyph glyph_at(const char *text, size_t length)
{
    if (*text >= ' ' && *text <= '~')
        return (Glyph){1, 1, NULL};
    if (*text == '\t' || *text == '\n' || *text == '\r')
        return (Glyph){1, 1, " "};
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t taken =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, &character);
    if (taken < 1)
        return (Glyph){1, 1, REPLACEMENT};
    if (bounds_direction(character))
        return (Glyph){(size_t)taken, 0, NO_WIDTH_SPACE};
    if (character_is_control(character))
        return (Glyph){(size_t)taken, 1, REPLACEMENT};
    return (Glyph){(size_t)taken, (size_t)utf8proc_charwidth(character), NULL};
}

static size_t display_width_of_bytes(const char *text, size_t length)
{
    size_t width = 0;
    for (size_t at = 0; at < length;) {
        const Glyph glyph = glyph_at(text + at, length - at);
        width += glyph.width;
        at += glyph.length;
    }
    return width;
}

size_t display_width(const char *text)
{
    return display_width_of_bytes(text, strlen(text));
}

static void add_to_text(void *text, const char *bytes, size_t length)
{
    text_add_bytes(text, bytes, length);
}

Writer writer_into(Text *text)
{
    return (Writer){.divert = add_to_text, .context = text};
}

void writer_bytes(Writer *writer, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    if (writer->divert != NULL)
        writer->divert(writer->context, bytes, length);
    else
        fwrite(bytes, 1, length, writer->file);
}

void writer_raw(Writer *writer, const char *ours)
{
    writer_bytes(writer, ours, strlen(ours));
}

static void write_harmless(Writer *writer, const char *text, size_t length)
{
    size_t written = 0;
    enum { UNTESTED, CLOSED, OPEN } directions = UNTESTED;
    for (size_t at = 0; at < length;) {
        const Glyph glyph = glyph_at(text + at, length - at);
        if (glyph.stand_in == NO_WIDTH_SPACE && directions == UNTESTED)
            directions = closes_directions(text, length) ? CLOSED : OPEN;
        if (glyph.stand_in != NULL && (glyph.stand_in != NO_WIDTH_SPACE || directions == OPEN)) {
            writer_bytes(writer, text + written, at - written);
            writer_raw(writer, glyph.stand_in);
            written = at + glyph.length;
        }
        at += glyph.length;
    }
    writer_bytes(writer, text + written, length - written);
}

static void write_styled(Writer *writer, Style style, const char *text, size_t length)
{
    static const char *const escapes[] = {
        [STYLE_BOLD] = "\033[1m",       [STYLE_DIM] = "\033[2m",     [STYLE_ERROR] = "\033[1;31m",
        [STYLE_WARNING] = "\033[1;35m", [STYLE_NOTE] = "\033[1;36m", [STYLE_GOOD] = "\033[1;32m"};
    const bool styled = writer->colour && style != STYLE_PLAIN && length > 0;
    if (styled)
        writer_raw(writer, escapes[style]);
    write_harmless(writer, text, length);
    if (styled)
        writer_raw(writer, "\033[0m");
}

void writer_text(Writer *writer, Style style, const char *text)
{
    write_styled(writer, style, text, strlen(text));
}

static PRINTF_LIKE(3, 0) void write_formatted(Writer *writer, Style style, const char *format,
                                              va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char usual[256];
    const int length = vsnprintf(usual, sizeof usual, format, again);
    va_end(again);
    if (length >= 0 && (size_t)length < sizeof usual) {
        write_styled(writer, style, usual, (size_t)length);
        return;
    }
    Arena arena = {0};
    writer_text(writer, style, arena_vformat(&arena, format, arguments));
    arena_free(&arena);
}

void writer_format(Writer *writer, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_formatted(writer, style, format, arguments);
    va_end(arguments);
}

void writer_line(Writer *writer, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_formatted(writer, style, format, arguments);
    va_end(arguments);
    writer_end_line(writer);
}

void writer_end_line(Writer *writer)
{
    writer_bytes(writer, "\n", 1);
}

void writer_spaces(Writer *writer, size_t count)
{
    static const char spaces[] = "                                ";
    while (count > 0) {
        const size_t some = count < sizeof spaces - 1 ? count : sizeof spaces - 1;
        writer_bytes(writer, spaces, some);
        count -= some;
    }
}

/* The bytes of the whole words that fit `room`: at least one word. */
static size_t words_that_fit(const char *text, size_t room)
{
    size_t length = strcspn(text, " ");
    size_t width = display_width_of_bytes(text, length);
    for (;;) {
        const size_t gap = strspn(text + length, " ");
        const size_t word = strcspn(text + length + gap, " ");
        width += display_width_of_bytes(text + length, gap + word);
        if (word == 0 || width > room)
            return length;
        length += gap + word;
    }
}

void writer_wrap(Writer *writer, Style style, const char *text, size_t column, size_t indent)
{
    enum { LEAST_ROOM = 30 }; /* better to overrun the page than to print a word a line */
    for (;;) {
        const size_t room = column + LEAST_ROOM < WRAP_WIDTH ? WRAP_WIDTH - column : LEAST_ROOM;
        const size_t length = words_that_fit(text, room);
        write_styled(writer, style, text, length);
        writer_end_line(writer);
        text += length + strspn(text + length, " ");
        if (*text == '\0')
            return;
        writer_spaces(writer, indent);
        column = indent;
    }
}

void writer_paragraph(Writer *writer, Style style, const char *text, size_t first, size_t indent)
{
    writer_spaces(writer, first);
    writer_wrap(writer, style, text, first, indent);
}
