#include "record/line_words.h"

#include "base/text.h"
#include "xml/scan.h"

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

bool words_take(LineWords *words, LineWord *word)
{
    Scan scan = unread(words);
    scan_blanks(&scan);
    if (scan_left(scan) == 0 || scan_peek(scan) == '#')
        return false;
    *word = (LineWord){.offset = offset_of(words, scan)};
    word->value = take_text(words, &scan, false);
    Scan ahead = scan;
    scan_blanks(&ahead);
    if (word->value != NULL && scan_take(&ahead, "=")) {
        /* "a = b" is one word, but in "a= b" the value may have been forgotten. */
        if (xml_is_blank(scan_peek(scan)))
            scan_blanks(&ahead);
        scan = ahead;
        word->name = word->value;
        word->value = take_text(words, &scan, true);
        if (word->value != NULL && *word->value == '\0')
            return words_refuse(words, word->offset, "a value must follow \"%s=\", with no space",
                                word->name);
    }
    words->next = offset_of(words, scan);
    return word->value != NULL;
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
