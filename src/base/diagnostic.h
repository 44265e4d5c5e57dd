/* What we have to tell the user, as data. Only the render layer prints it. */
#ifndef UMPIRE_BASE_DIAGNOSTIC_H
#define UMPIRE_BASE_DIAGNOSTIC_H

#include "base/source.h"

#include <stdbool.h>

typedef enum {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,     /* the players broke a rule or miscalculated: exit status 1 */
    SEVERITY_UNREADABLE /* we could not make sense of the input: exit status 2; shown as "error" */
} Severity;

typedef struct Diagnostic {
    Severity severity;
    const char *code; /* one word that scripts may rely on, such as "modifier" */
    Excerpt place;
    const char *message;
    const char *working; /* the arithmetic behind it; may be NULL */
    const char *picture; /* lines that show where it happened; may be NULL */
    const char **notes;
    size_t note_count;
    struct Diagnostic *next;
} Diagnostic;

/* A list whose members live in `arena`. Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    Diagnostic *first;
    Diagnostic *last;
    size_t count;
} Diagnostics;

Diagnostic *diagnostics_add(Diagnostics *list, Severity severity, const char *code, Position where,
                            const char *format, ...) PRINTF_LIKE(5, 6);
Diagnostic *diagnostics_vadd(Diagnostics *list, Severity severity, const char *code, Position where,
                             const char *format, va_list arguments) PRINTF_LIKE(5, 0);
/* Adds a note to the newest diagnostic. */
void diagnostics_note(Diagnostics *list, const char *format, ...) PRINTF_LIKE(2, 3);
/* Appends a copy that owes nothing to the original's arena. */
void diagnostics_copy(Diagnostics *list, const Diagnostic *original);
bool diagnostics_have(const Diagnostics *list, Severity severity);
/* True of what could not be read, and of a turn out of order. Either may change the meaning of the
 * whole report, so a command shows it even if it shows no other findings. */
bool diagnostic_is_always_shown(const Diagnostic *diagnostic);
const char *severity_name(Severity severity);

#endif
