/* Players' words for a part of the rules, as its `also` lists them. Only typed lines read these, so
 * they can take no name away from an expression or a report. */
#ifndef UMPIRE_RULES_SYNONYMS_H
#define UMPIRE_RULES_SYNONYMS_H

#include "base/arena.h"

typedef struct {
    const char *word;
    const char *value; /* what it stands for; NULL if it is a name for the part itself */
} Synonym;

typedef struct {
    Synonym *items;
    size_t count;
} Synonyms;

/* In "size, small/tiny/wee", size is a name, and tiny and wee stand for the value small. `also` may
 * be NULL. */
Synonyms synonyms_read(const char *also, Arena *arena);

#endif
