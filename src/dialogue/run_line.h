/* Carries out one typed note, and words the reply. Saving the report is up to the caller. */
#ifndef UMPIRE_DIALOGUE_RUN_LINE_H
#define UMPIRE_DIALOGUE_RUN_LINE_H

#include "play/table.h"
#include "write/writer.h"

/* Whether the options that are asked for are also kept in a file of house rules. */
typedef enum { KEEPING_UNASKED, KEEPING_NOTHING, KEEPING_OPTIONS } Keeping;

typedef struct {
    Table table;
    /* These two are for a table that asks. The first shows a question, which is ready for the
     * terminal, and gives the answer, or NULL if the input has ended. */
    const char *(*ask)(void *context, const char *question);
    bool (*save)(const char *path, const void *bytes, size_t length, Diagnostics *problems);
    void *context;
    bool colour;
    Keeping keeping;
} LineRunner;

typedef enum {
    REPLY_ANSWERED,
    REPLY_CHANGED, /* the report needs saving */
    REPLY_REFUSED,
    REPLY_QUIT
} ReplyKind;

typedef struct {
    ReplyKind kind;
    const char *text;          /* ready for the terminal */
    const Diagnostic *refusal; /* why the line, or some of it, was not taken; or NULL */
} Reply;

/* `line` is as for line_read(), and the recording must have caught up. The reply is in `arena`. */
Reply run_line(LineRunner *runner, Position line, Arena *arena);
/* The map and whose go it is, for players who come back to a game; else "". */
const char *run_greeting(LineRunner *runner, Arena *arena);

#endif
