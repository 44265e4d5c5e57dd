/* A prompt at a terminal, with editing, history and completion. */
#ifndef UMPIRE_CLI_PROMPT_H
#define UMPIRE_CLI_PROMPT_H

#include "record/completion.h"

typedef struct Prompt Prompt;

/* `line` is what stands before the cursor. */
typedef Completions (*Completer)(void *context, const char *line, Arena *arena);

Prompt *prompt_new(Completer completer, void *context);
/* UTF-8 without the line end, which holds until the next call. NULL at the end of the input. An
 * answer to a question is neither completed nor remembered. */
const char *prompt_read(Prompt *prompt, bool is_answer);
void prompt_free(Prompt *prompt);

#endif
