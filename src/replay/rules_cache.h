/* Lending out loaded rule sets. Shelves are made and freed through game.h. */
#ifndef UMPIRE_REPLAY_RULES_CACHE_H
#define UMPIRE_REPLAY_RULES_CACHE_H

#include "replay/replay.h"

typedef struct {
    Rules *rules; /* NULL if they could not be loaded */
    Planner *planner;
    ChanceCache *chances;
} Volume;

/* The arguments are those of rules_load(). Give it back with shelf_return(). */
Volume shelf_borrow(Shelf *shelf, const char *name, const char *beside, Position named_at,
                    Diagnostics *problems);
/* For rules that are not worth keeping, such as those inside a report. `rules` may be NULL. */
Volume shelf_bind(Rules *rules);
/* Frees it unless the shelf keeps it. */
void shelf_return(Shelf *shelf, Volume volume);

/* What the file `beside` calls `name`, as a command line would name it. */
const char *shelf_full_name(const char *name, const char *beside, Arena *arena);
bool shelf_is_builtin(const char *name, Arena *arena);
/* "a, b and c". */
const char *shelf_builtin_names(Arena *arena);

#endif
