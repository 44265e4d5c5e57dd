/* The commonest house rules, written out for one rule set, for a player to start from. */
#ifndef UMPIRE_CURE_SNIPPETS_H
#define UMPIRE_CURE_SNIPPETS_H

#include "rules/rules.h"

typedef enum {
    SNIPPET_MODIFIER,
    SNIPPET_OPTION,
    SNIPPET_NATURAL,
    SNIPPET_CAP,
    SNIPPET_KIND_COUNT
} SnippetKind;

/* Lines for the inside of a file that extends the rule set, in three pieces. */
typedef struct {
    SnippetKind kind;
    const char *place; /* the roll, table or option that it changes */
    const char *label;
    const char *before;
    const char *figure; /* what he is likely to change; may be "" */
    const char *after;
} Snippet;

typedef struct {
    Snippet *items;
    size_t count;
} Snippets;

Snippets snippets_for(const Rules *rules, Arena *arena);

#endif
