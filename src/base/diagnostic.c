#include "base/diagnostic.h"

#include <string.h>

static Diagnostic *append(Diagnostics *list, Severity severity, const char *code)
{
    Diagnostic *diagnostic = ARENA_NEW(list->arena, Diagnostic, 1);
    diagnostic->severity = severity;
    diagnostic->code = code;
    if (list->last != NULL)
        list->last->next = diagnostic;
    else
        list->first = diagnostic;
    list->last = diagnostic;
    list->count++;
    return diagnostic;
}

Diagnostic *diagnostics_vadd(Diagnostics *list, Severity severity, const char *code, Position where,
                             const char *format, va_list arguments)
{
    Diagnostic *diagnostic = append(list, severity, code);
    diagnostic->place = source_excerpt(where, list->arena);
    diagnostic->message = arena_vformat(list->arena, format, arguments);
    return diagnostic;
}

Diagnostic *diagnostics_add(Diagnostics *list, Severity severity, const char *code, Position where,
                            const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *diagnostic = diagnostics_vadd(list, severity, code, where, format, arguments);
    va_end(arguments);
    return diagnostic;
}

void diagnostics_note(Diagnostics *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vformat(list->arena, format, arguments);
    va_end(arguments);
    *APPEND(list->arena, list->last->notes, list->last->note_count) = note;
}

void diagnostics_copy(Diagnostics *list, const Diagnostic *original)
{
    Diagnostic *copy = append(list, original->severity, original->code);
    copy->place = original->place;
    copy->place.file = arena_optional_string(list->arena, original->place.file);
    copy->place.text = arena_optional_string(list->arena, original->place.text);
    copy->message = arena_string(list->arena, original->message);
    copy->working = arena_optional_string(list->arena, original->working);
    copy->picture = arena_optional_string(list->arena, original->picture);
    for (size_t i = 0; i < original->note_count; i++)
        diagnostics_note(list, "%s", original->notes[i]);
}

bool diagnostics_have(const Diagnostics *list, Severity severity)
{
    for (const Diagnostic *diagnostic = list->first; diagnostic; diagnostic = diagnostic->next)
        if (diagnostic->severity == severity)
            return true;
    return false;
}

bool diagnostic_is_always_shown(const Diagnostic *diagnostic)
{
    return diagnostic->severity == SEVERITY_UNREADABLE || strcmp(diagnostic->code, "turn") == 0;
}

const char *severity_name(Severity severity)
{
    switch (severity) {
    case SEVERITY_NOTE:
        return "note";
    case SEVERITY_WARNING:
        return "warning";
    case SEVERITY_ERROR:
    case SEVERITY_UNREADABLE:
        break;
    }
    return "error";
}
