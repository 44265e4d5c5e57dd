#include "replay/read_attribute.h"

#include "base/suggestion.h"
#include "report/prose.h"

#include <string.h>

Diagnostic *field_refuse(Diagnostics *problems, const char *code, const XmlTag *tag,
                         const char *name, const char *format, ...)
{
    const Position where = name ? xml_value_position(tag->position, name, 0) : tag->position;
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *problem =
        diagnostics_vadd(problems, SEVERITY_UNREADABLE, code, where, format, arguments);
    va_end(arguments);
    problem->word = name ? xml_attribute(tag, name) : NULL;
    return problem;
}

void field_refuse_name(Diagnostics *problems, const XmlTag *tag, const char *name,
                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vadd(problems, SEVERITY_UNREADABLE, "unknown",
                     xml_attribute_position(tag->position, name), format, arguments)
        ->word = name;
    va_end(arguments);
}

const char *field_past_blanks(const char *text)
{
    return starts_visibly(text) ? text : text + prose_blanks(text, strlen(text));
}

bool field_read_flag(const XmlTag *tag, const char *name, const char *text, Diagnostics *problems)
{
    bool flag = false;
    if (!number_parse_yes_no(text, &flag))
        field_refuse(problems, "value", tag, name, "%s is yes or no, not \"%s\"", name, text);
    return flag;
}

bool field_choice(const XmlTag *tag, const char *name, const char *const words[2], bool absent,
                  Diagnostics *problems)
{
    const char *text = field_text(tag, name);
    if (text == NULL)
        return absent;
    if (name_equal(text, words[0]) || name_equal(text, words[1]))
        return name_equal(text, words[1]);
    Suggestion suggestion = suggestion_for(text);
    suggestion_offer(&suggestion, words[1]);
    suggestion_offer(&suggestion, words[0]);
    field_refuse(problems, "value", tag, name, "%s cannot be \"%s\"%s", name, text,
                 suggestion_text(&suggestion, problems->arena));
    return absent;
}

Claim field_read_number(const XmlTag *tag, const char *name, const char *text, bool or_more,
                        Diagnostics *problems)
{
    if (field_is_open(text))
        return (Claim){0};
    const char *plus = or_more ? strrchr(text, '+') : NULL;
    const size_t length =
        plus && *field_past_blanks(plus + 1) == '\0' ? (size_t)(plus - text) : strlen(text);
    int number = 0;
    const bool parsed = number_parse_bytes(text, length, &number);
    if (parsed && number >= -VALUE_LIMIT && number <= VALUE_LIMIT)
        return (Claim){true, number};
    if (parsed || number_is_too_large(text))
        field_refuse(problems, "value", tag, name, "%s is too large: the limit is %d", name,
                     VALUE_LIMIT);
    else
        field_refuse(problems, "value", tag, name, "%s must be a whole number, not \"%s\"", name,
                     text);
    int high = 0;
    if (!parsed && number_parse_range_bytes(text, strlen(text), &number, &high))
        diagnostics_note(
            problems,
            or_more ? "give the lowest score that would do, or ? if you are not sure"
                    : "write ? if you are not sure; only a die can be a range, as in dice=\"1-3\"");
    return (Claim){0};
}

const char *field_next_item(const char **rest, Arena *arena)
{
    const char *start = field_past_blanks(*rest);
    while (*start == ',')
        start = field_past_blanks(start + 1);
    size_t length = strcspn(start, ",");
    *rest = start + length;
    while (length > 0 && start[length - 1] == ' ')
        length--;
    return length > 0 ? arena_copy(arena, start, length) : NULL;
}
