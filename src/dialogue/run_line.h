/* Carries out one typed note, and words the reply. Saving the report is up to the caller. */
#ifndef UMPIRE_DIALOGUE_RUN_LINE_H
#define UMPIRE_DIALOGUE_RUN_LINE_H

#include "play/throw_dice.h"
#include "write/writer.h"

typedef struct {
    Recording *recording;
    Random *dice; /* NULL unless dice are to be thrown */
    /* Shows a question and gives the answer, or NULL if the input has ended. Without it, players
     * make their usual choice. */
    const char *(*ask)(void *context, const char *question);
    void *context;
    bool colour;
} LineRunner;

typedef enum {
    REPLY_ANSWERED,
    REPLY_CHANGED, /* the report needs saving */
    REPLY_REFUSED,
    REPLY_QUIT
} ReplyKind;

typedef struct {
    ReplyKind kind;
    const char *text; /* ready for the terminal */
} Reply;

/* `line` is as for line_read(), and the recording must have caught up. The reply is in `arena`. */
Reply run_line(const LineRunner *runner, Position line, Arena *arena);

#endif
