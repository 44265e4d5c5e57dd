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

typedef enum {
    CITED_LINE,    /* "line 12" */
    CITED_AT_LINE, /* "at line 12" */
    CITED_ORDER,   /* "the order at line 12" */
    /* Advice on how to write something: "as <unit id="a"/>". */
    CITED_NEW_UNIT,
    CITED_NEW_SIDE,
    CITED_OPTION,
    CITED_JARGON /* such as range="4", for which `name` has a player's words, or none */
} CitationKind;

/* Words that suit only the reader of an XML file, so that another face can put its own there. */
typedef struct {
    CitationKind kind;
    size_t line;      /* of an earlier order or statement */
    const char *name; /* for advice and jargon */
    size_t sentence;  /* 0 for the message, 1 for the first note, and so on */
    size_t start;     /* the bytes that it takes up there */
    size_t end;
} Citation;

/* A cell of the board that a picture is about, counted from 0. */
typedef struct {
    bool is_given;
    int column;
    int row;
} PicturedCell;

typedef struct Diagnostic {
    Severity severity;
    const char *code; /* one word that scripts may rely on, such as "modifier" */
    Excerpt place;
    const char *message;
    const char *working; /* the arithmetic behind it; may be NULL */
    const char *picture; /* lines that show where it happened; may be NULL */
    PicturedCell marked; /* in that picture, the cell at fault, and that of the unit concerned */
    PicturedCell unit;
    const char **notes;
    size_t note_count;
    const char *subject; /* outside an order, the id of the unit that it is about; may be NULL */
    const char *word;    /* what could not be read; may be NULL */
    const char *missing_file; /* the path at which one was sought in vain; may be NULL */
    Citation *citations;      /* in their order */
    size_t citation_count;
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
/* These add to the end of its last sentence, which is its message or its newest note. */
void diagnostics_continue(Diagnostics *list, const char *format, ...) PRINTF_LIKE(2, 3);
void diagnostics_cite(Diagnostics *list, CitationKind kind, size_t line);
void diagnostics_advise(Diagnostics *list, CitationKind kind, const char *name);
void diagnostics_gloss(Diagnostics *list, const char *jargon, const char *plain);
/* A list of one empty sentence, to be built up apart and then added with diagnostics_join(). */
Diagnostics diagnostics_piece(Arena *arena);
void diagnostics_join(Diagnostics *list, const Diagnostics *piece);
/* A note that is all jargon, being of use only to whoever writes the report. */
void diagnostics_note_for_writer(Diagnostics *list, const char *note);
/* Gives a subject to all that follow `last`, or to all if that is NULL. */
void diagnostics_set_subject(Diagnostics *list, Diagnostic *last, const char *subject);
/* Appends a copy that owes nothing to the original's arena. */
void diagnostics_copy(Diagnostics *list, const Diagnostic *original);
/* The same for `first`, which may be NULL, and all that follow it. */
void diagnostics_copy_all(Diagnostics *list, const Diagnostic *first);
/* Gives NULL to leave the words as they are. */
typedef const char *Rewording(void *context, const Citation *citation);
/* The diagnostic with its citations in other words. A note that is left with none goes. */
Diagnostic diagnostic_reworded(const Diagnostic *diagnostic, Rewording *reword, void *context,
                               Arena *arena);
bool diagnostics_have(const Diagnostics *list, Severity severity);
/* True of what could not be read, and of a turn out of order. Either may change the meaning of the
 * whole report, so a command shows it even if it shows no other findings. */
bool diagnostic_is_always_shown(const Diagnostic *diagnostic);
const char *severity_name(Severity severity);

#endif
