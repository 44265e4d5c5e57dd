/* In place of cli/prompt.c. A page has no terminal, so `record` never asks for a prompt. */
#include "cli/prompt.h"

Prompt *prompt_new(Completer completer, void *context)
{
    (void)completer, (void)context;
    return NULL;
}

const char *prompt_read(Prompt *prompt, bool is_answer)
{
    (void)prompt, (void)is_answer;
    return NULL;
}

void prompt_free(Prompt *prompt)
{
    (void)prompt;
}
