#include "report/prose.h"

#include "base/memory.h"
#include "base/name.h"
#include "base/number.h"
#include "xml/scan.h"

enum { LONGEST_OPENING = 30, FARTHEST_SEARCH = 4096 };

void prose_add(Prose *prose, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        const size_t start = at;
        while (at < length && !xml_is_blank(text[at]))
            at++;
        if (at == start) {
            prose->space_due = true;
            prose->line_ends += text[at++] == '\n';
            continue;
        }
        if (prose->space_due)
            text_separate(&prose->text, prose->line_ends >= 2 ? "\n" : " ");
        prose->space_due = false;
        prose->line_ends = 0;
        text_add_bytes(&prose->text, text + start, at - start);
    }
}

static bool is_among(const char *name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (name_equal(name, names[i]))
            return true;
    return false;
}

void prose_open_tag(Prose *prose, const char *tag_name)
{
    static const char *const within_words[] = {"a",   "b",    "em",     "font", "i",
                                               "sub", "span", "strong", "sup",  "u"};
    static const char *const paragraphs[] = {"blockquote", "div", "h1", "h2",
                                             "h3",         "h4",  "li", "p"};
    const bool is_paragraph = is_among(tag_name, paragraphs, COUNT_OF(paragraphs));
    prose->open = prose->open << 1U | is_paragraph;
    prose->space_due |= !is_among(tag_name, within_words, COUNT_OF(within_words));
    prose->line_ends += is_paragraph ? 2 : name_equal(tag_name, "br");
}

void prose_close_tag(Prose *prose)
{
    if ((prose->open & 1U) != 0)
        prose_add(prose, "\n\n", 2);
    prose->open >>= 1U;
}

size_t prose_blanks(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length) {
        const size_t blank =
            xml_is_blank(text[at]) ? 1 : number_blank_length(text + at, length - at);
        if (blank == 0)
            break;
        at += blank;
    }
    return at;
}

const char *prose_opening(const char *text, size_t length, Arena *arena)
{
    size_t shown = length < LONGEST_OPENING ? length : LONGEST_OPENING;
    while (shown < length && continues_character(text[shown]))
        shown++;
    XmlText prose = {.text = text_new(arena)};
    xml_text_add(&prose, text, shown);
    if (prose_blanks(text + shown, length - shown) < length - shown)
        text_add(&prose.text, "...");
    return text_string(&prose.text);
}

Position prose_position(Position after, bool at_tag)
{
    const Source *source = after.source;
    if (source == NULL || source->text == NULL || after.offset < source->start)
        return after;
    const size_t from = (size_t)(after.offset - source->start);
    Position found = after;
    bool in_tag = at_tag;
    for (size_t at = from; at < source->length && at - from < FARTHEST_SEARCH; at++) {
        const char byte = source->text[at];
        if (!in_tag && byte != '<' && !xml_is_blank(byte))
            return found;
        in_tag = byte == '<' || (in_tag && byte != '>');
        found.line += byte == '\n';
        found.offset++;
    }
    return after;
}
