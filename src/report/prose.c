#include "report/prose.h"

#include "base/memory.h"
#include "base/name.h"
#include "base/number.h"
#include "xml/scan.h"

enum { LONGEST_OPENING = 30, FARTHEST_SEARCH = 4096 };

void prose_add_markup(XmlText *prose, const char *tag_name)
{
    static const char *const within_words[] = {"a",   "b",    "em",     "font", "i",
                                               "sub", "span", "strong", "sup",  "u"};
    for (size_t i = 0; i < COUNT_OF(within_words); i++)
        if (name_equal(tag_name, within_words[i]))
            return;
    prose->space_due = true;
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
