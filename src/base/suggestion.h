/* Looks among the names that would have been right for the one that the writer meant. */
#ifndef UMPIRE_BASE_SUGGESTION_H
#define UMPIRE_BASE_SUGGESTION_H

#include "base/arena.h"

typedef struct {
    const char *written;
    const char *best;
    size_t distance;
    const char *offered[12];
    size_t count;
} Suggestion;

Suggestion suggestion_for(const char *written);
void suggestion_offer(Suggestion *suggestion, const char *name);
/* The end of a message: `; did you mean "x"?`, or a short list of the choices, or nothing. */
const char *suggestion_text(const Suggestion *suggestion, Arena *arena);

#endif
