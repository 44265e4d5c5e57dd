#include "record/line_words.h"

#include "base/text.h"
#include "xml/scan.h"

#include <string.h>

#define OPENING_QUOTE "\xE2\x80\x9C"
#define CLOSING_QUOTE "\xE2\x80\x9D"

static Scan unread(const LineWords *words)
{
    const Source *line = words->start.source;
    return (Scan){line->text + words->next, line->text + line->length};
}

static size_t offset_of(const LineWords *words, Scan scan)
{
    return (size_t)(scan.at - words->start.source->text);
}

bool words_refuse(const LineWords *words, size_t offset, const char *format, ...)
{
    Position place = words->start;
    place.offset = offset;
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vadd(words->problems, SEVERITY_UNREADABLE, "line", place, format, arguments);
    va_end(arguments);
    return false;
}

bool words_are_fit(const LineWords *words)
{
    if (words->start.source->length > LONGEST_LINE)
        return words_refuse(words, 0, "this line is too long: the limit is %d bytes", LONGEST_LINE);
    for (Scan scan = unread(words); scan_left(scan) > 0; scan.at++)
        if ((unsigned char)*scan.at < ' ' && *scan.at != '\t')
            return words_refuse(words, offset_of(words, scan),
                                "there is a control character here; delete it");
    return true;
}

/* A word processor curls the quotes, and not always the right way. */
static bool take_curly_quote(Scan *scan)
{
    return scan_take(scan, OPENING_QUOTE) || scan_take(scan, CLOSING_QUOTE);
}

static bool take_quoted(Scan *scan, bool curly, Text *text)
{
    for (; scan_left(*scan) > 0; scan->at++) {
        if (curly && take_curly_quote(scan))
            return true;
        if (!curly && scan_take(scan, "\"") && !scan_sees(*scan, "\""))
            return true;
        text_add_bytes(text, scan->at, 1);
    }
    return false;
}

/* Blanks after a comma do not end it. NULL if a quote is never closed. */
static const char *take_text(LineWords *words, Scan *scan, bool is_value)
{
    Text text = text_new(words->problems->arena);
    while (scan_left(*scan) > 0 && !xml_is_blank(*scan->at) && (is_value || *scan->at != '=')) {
        const size_t offset = offset_of(words, *scan);
        if (words->pauses && *scan->at == ',' &&
            (scan_left(*scan) == 1 || xml_is_blank(scan->at[1])))
            break;
        const bool curly = take_curly_quote(scan);
        if (!curly && !scan_take(scan, "\"")) {
            text_add_bytes(&text, scan->at, 1);
            if (*scan->at++ == ',' && scan_blanks(scan))
                text_add(&text, " ");
        } else if (!take_quoted(scan, curly, &text)) {
            words_refuse(words, offset, "this quotation mark is never closed");
            return NULL;
        }
    }
    return text_string(&text);
}

/* In "a, b, size=3" the last comma is a pause, and no part of the name. False if there is none. */
static bool take_before_name(LineWords *words, LineWord *word, Scan name)
{
    const char *typed = arena_copy(words->problems->arena, name.at, scan_left(name));
    const char *comma = strrchr(typed, ',');
    if (comma == NULL || comma == typed || !xml_is_blank(comma[1]) || strchr(typed, '"') != NULL)
        return false;
    name.end = name.at + (comma - typed);
    word->value = take_text(words, &name, false);
    word->end = word->offset + (size_t)(comma - typed);
    words->next = word->end + 1;
    return true;
}

bool words_take(LineWords *words, LineWord *word)
{
    Scan scan = unread(words);
    scan_blanks(&scan);
    if (scan_left(scan) == 0 || scan_peek(scan) == '#')
        return false;
    *word = (LineWord){.offset = offset_of(words, scan), .value_offset = offset_of(words, scan)};
    const char *start = scan.at;
    word->value = take_text(words, &scan, false);
    Scan ahead = scan;
    scan_blanks(&ahead);
    if (word->value != NULL && scan_take(&ahead, "=")) {
        if (take_before_name(words, word, (Scan){start, scan.at}))
            return word->value != NULL;
        /* "a = b" is one word, but in "a= b" the value may have been forgotten. */
        if (xml_is_blank(scan_peek(scan)))
            scan_blanks(&ahead);
        scan = ahead;
        word->name = word->value;
        word->value_offset = offset_of(words, scan);
        word->value = take_text(words, &scan, true);
        if (word->value != NULL && *word->value == '\0')
            return words_refuse(words, word->offset, "a value must follow \"%s=\", with no space",
                                word->name);
    }
    word->end = offset_of(words, scan);
    words->next = word->end + (words->pauses && scan_peek(scan) == ',');
    return word->value != NULL;
}

const char *words_quote(const char *text, Arena *arena)
{
    if (strpbrk(text, " \t\"=#") == NULL && *text != '\0')
        return text;
    Text quoted = text_new(arena);
    for (const char *byte = text; *byte != '\0'; byte++)
        text_format(&quoted, "%s%c", *byte == '"' ? "\"" : "", *byte);
    return arena_format(arena, "\"%s\"", text_string(&quoted));
}

const char *words_rest(LineWords *words)
{
    Scan scan = unread(words);
    scan_blanks(&scan);
    while (scan_left(scan) > 0 && xml_is_blank(scan.end[-1]))
        scan.end--;
    words->next = words->start.source->length;
    return arena_copy(words->problems->arena, scan.at, scan_left(scan));
}
