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

static const char **sentence_of(Diagnostic *diagnostic, size_t sentence)
{
    return sentence == 0 ? &diagnostic->message : &diagnostic->notes[sentence - 1];
}

void diagnostics_continue(Diagnostics *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *more = arena_vformat(list->arena, format, arguments);
    va_end(arguments);
    const char **sentence = sentence_of(list->last, list->last->note_count);
    *sentence = arena_format(list->arena, "%s%s", *sentence, more);
}

static void add_citation(Diagnostics *list, Citation citation, const char *words)
{
    Diagnostic *last = list->last;
    citation.sentence = last->note_count;
    citation.start = strlen(*sentence_of(last, citation.sentence));
    citation.end = citation.start + strlen(words);
    diagnostics_continue(list, "%s", words);
    *APPEND(list->arena, last->citations, last->citation_count) = citation;
}

void diagnostics_cite(Diagnostics *list, CitationKind kind, size_t line)
{
    const char *lead = kind == CITED_ORDER ? "the order at " : kind == CITED_AT_LINE ? "at " : "";
    add_citation(list, (Citation){.kind = kind, .line = line},
                 arena_format(list->arena, "%sline %zu", lead, line));
}

void diagnostics_advise(Diagnostics *list, CitationKind kind, const char *name)
{
    add_citation(list, (Citation){.kind = kind, .name = arena_string(list->arena, name)},
                 kind == CITED_OPTION
                     ? arena_format(list->arena, "as <option name=\"%s\" value=\"...\"/>", name)
                     : arena_format(list->arena, "as <%s id=\"%s\"/>",
                                    kind == CITED_NEW_UNIT ? "unit" : "side", name));
}

void diagnostics_gloss(Diagnostics *list, const char *jargon, const char *plain)
{
    add_citation(list, (Citation){.kind = CITED_JARGON, .name = arena_string(list->arena, plain)},
                 jargon);
}

Diagnostics diagnostics_piece(Arena *arena)
{
    Diagnostics piece = {.arena = arena};
    append(&piece, SEVERITY_NOTE, "")->message = "";
    return piece;
}

void diagnostics_join(Diagnostics *list, const Diagnostics *piece)
{
    Diagnostic *last = list->last;
    const size_t offset = strlen(*sentence_of(last, last->note_count));
    diagnostics_continue(list, "%s", piece->first->message);
    for (size_t i = 0; i < piece->first->citation_count; i++) {
        Citation citation = piece->first->citations[i];
        citation.name = arena_optional_string(list->arena, citation.name);
        citation.sentence = last->note_count;
        citation.start += offset;
        citation.end += offset;
        *APPEND(list->arena, last->citations, last->citation_count) = citation;
    }
}

void diagnostics_note_for_writer(Diagnostics *list, const char *note)
{
    diagnostics_note(list, "%s", "");
    diagnostics_gloss(list, note, "");
}

void diagnostics_set_subject(Diagnostics *list, Diagnostic *last, const char *subject)
{
    for (Diagnostic *next = last != NULL ? last->next : list->first; next; next = next->next)
        next->subject = subject;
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
    copy->marked = original->marked;
    copy->unit = original->unit;
    for (size_t i = 0; i < original->note_count; i++)
        diagnostics_note(list, "%s", original->notes[i]);
    copy->subject = arena_optional_string(list->arena, original->subject);
    copy->word = arena_optional_string(list->arena, original->word);
    copy->missing_file = arena_optional_string(list->arena, original->missing_file);
    for (size_t i = 0; i < original->citation_count; i++) {
        Citation citation = original->citations[i];
        citation.name = arena_optional_string(list->arena, citation.name);
        *APPEND(list->arena, copy->citations, copy->citation_count) = citation;
    }
}

void diagnostics_copy_all(Diagnostics *list, const Diagnostic *first)
{
    for (; first != NULL; first = first->next)
        diagnostics_copy(list, first);
}

Diagnostic diagnostic_reworded(const Diagnostic *diagnostic, Rewording *reword, void *context,
                               Arena *arena)
{
    Diagnostics list = {.arena = arena};
    diagnostics_copy(&list, diagnostic);
    Diagnostic *copy = list.first;
    /* From the last, so that the places of the others still hold. */
    while (copy->citation_count > 0) {
        const Citation *citation = &copy->citations[--copy->citation_count];
        const char *words = reword(context, citation);
        const char **sentence = sentence_of(copy, citation->sentence);
        if (words != NULL)
            *sentence = arena_format(arena, "%.*s%s%s", (int)citation->start, *sentence, words,
                                     *sentence + citation->end);
    }
    size_t kept = 0;
    for (size_t i = 0; i < copy->note_count; i++)
        if (*copy->notes[i] != '\0')
            copy->notes[kept++] = copy->notes[i];
    copy->note_count = kept;
    return *copy;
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
