/* One attribute of a report's tag, read or refused. Every refusal is SEVERITY_UNREADABLE. */
#ifndef UMPIRE_REPLAY_READ_ATTRIBUTE_H
#define UMPIRE_REPLAY_READ_ATTRIBUTE_H

#include "base/number.h"
#include "engine/evidence.h"
#include "xml/tag.h"

/* Points at the value of `name`, or at the tag if that is NULL. */
Diagnostic *field_refuse(Diagnostics *problems, const char *code, const XmlTag *tag,
                         const char *name, const char *format, ...) PRINTF_LIKE(5, 6);
/* For an attribute that the tag cannot have. */
void field_refuse_name(Diagnostics *problems, const XmlTag *tag, const char *name,
                       const char *format, ...) PRINTF_LIKE(4, 5);

/* What follows is inline as far as it takes to find that an attribute is absent, or plainly
 * written, since every order is asked for dozens. These three do the rest. */
const char *field_past_blanks(const char *text);
bool field_read_flag(const XmlTag *tag, const char *name, const char *text, Diagnostics *problems);
Claim field_read_number(const XmlTag *tag, const char *name, const char *text, bool or_more,
                        Diagnostics *problems);

static inline bool starts_visibly(const char *text)
{
    return (unsigned char)*text > ' ' && (unsigned char)*text < 0x80U;
}

/* NULL if it is absent or blank. */
static inline const char *field_text(const XmlTag *tag, const char *name)
{
    const char *text = xml_attribute(tag, name);
    return text != NULL && (starts_visibly(text) || *field_past_blanks(text) != '\0') ? text : NULL;
}

/* Is this "?", or blank? */
static inline bool field_is_open(const char *text)
{
    if (starts_visibly(text) && *text != '?')
        return false;
    text = field_past_blanks(text);
    return *text == '\0' || (*text == '?' && *field_past_blanks(text + 1) == '\0');
}

/* Absent is no. */
static inline bool field_flag(const XmlTag *tag, const char *name, Diagnostics *problems)
{
    const char *text = field_text(tag, name);
    return text != NULL && field_read_flag(tag, name, text, problems);
}

/* For an attribute that is one of two words: false for the first, true for the second, else
 * `absent`. */
bool field_choice(const XmlTag *tag, const char *name, const char *const words[2], bool absent,
                  Diagnostics *problems);
/* A whole number within VALUE_LIMIT. Not `given` if it is absent, "?" or refused. */
static inline Claim field_number(const XmlTag *tag, const char *name, Diagnostics *problems)
{
    const char *text = xml_attribute(tag, name);
    int digit = 0;
    if (text != NULL && number_is_one_digit(text, &digit))
        return (Claim){true, digit};
    return text ? field_read_number(tag, name, text, false, problems) : (Claim){0};
}

/* The same, but it may be written "4+". */
static inline Claim field_score(const XmlTag *tag, const char *name, Diagnostics *problems)
{
    const char *text = xml_attribute(tag, name);
    return text ? field_read_number(tag, name, text, true, problems) : (Claim){0};
}

/* Takes the next item of a list with commas, trimmed. NULL when `*rest` has no more. */
const char *field_next_item(const char **rest, Arena *arena);

#endif
