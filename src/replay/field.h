/* One attribute of a report's tag, read or refused. Every refusal is SEVERITY_UNREADABLE. */
#ifndef UMPIRE_REPLAY_FIELD_H
#define UMPIRE_REPLAY_FIELD_H

#include "engine/evidence.h"

/* Points at the value of `name`, or at the tag if that is NULL. */
void field_refuse(Diagnostics *problems, const char *code, const XmlTag *tag, const char *name,
                  const char *format, ...) PRINTF_LIKE(5, 6);

/* NULL if it is absent or blank. */
const char *field_text(const XmlTag *tag, const char *name);
/* Is this "?", or blank? */
bool field_is_open(const char *text);
/* Absent is no. */
bool field_flag(const XmlTag *tag, const char *name, Diagnostics *problems);
/* For an attribute that is one of two words: true for `yes`, false for `no`, else `absent`. */
bool field_choice(const XmlTag *tag, const char *name, const char *yes, const char *no, bool absent,
                  Diagnostics *problems);
/* A whole number within VALUE_LIMIT. Not `given` if it is absent, "?" or refused. */
Claim field_number(const XmlTag *tag, const char *name, Diagnostics *problems);
/* The same, but it may be written "4+". */
Claim field_score(const XmlTag *tag, const char *name, Diagnostics *problems);

/* Takes the next item of a list with commas, trimmed. NULL when `*rest` has no more. */
const char *field_next_item(const char **rest, Arena *arena);

#endif
