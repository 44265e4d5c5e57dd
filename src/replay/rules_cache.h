/* Lending out loaded rule sets. Caches are made and freed through replay.h. */
#ifndef UMPIRE_REPLAY_RULES_CACHE_H
#define UMPIRE_REPLAY_RULES_CACHE_H

#include "replay/replay.h"

typedef struct {
    Rules *rules; /* NULL if they could not be loaded */
    Planner *planner;
    ChanceCache *chances;
} LoadedRules;

/* The arguments are those of rules_load(). Give it back with rules_cache_release(). */
LoadedRules rules_cache_get(RulesCache *rules_cache, const char *name, const char *beside,
                            Position named_at, Diagnostics *problems);
/* For rules that are not worth keeping, such as those inside a report. `rules` may be NULL. */
LoadedRules rules_cache_bind(Rules *rules);
/* Frees it unless the cache keeps it. */
void rules_cache_release(RulesCache *rules_cache, LoadedRules loaded);

/* What the file `beside` calls `name`, as a command line would name it. */
const char *rules_cache_full_name(const char *name, const char *beside, Arena *arena);
/* "a, b and c". */
const char *builtin_names(Arena *arena);

#endif
