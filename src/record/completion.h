/* The words that could come next in a typed note, from the rule set and the roster. */
#ifndef UMPIRE_RECORD_COMPLETION_H
#define UMPIRE_RECORD_COMPLETION_H

#include "game/state.h"

typedef struct {
    size_t kept;        /* the bytes of the line that stay */
    const char **words; /* each could follow those; a name that needs a value ends in "=" */
    size_t count;
} Completions;

/* `line` is what stands before the cursor. */
Completions completions_find(const State *state, const char *line, Arena *arena);

#endif
