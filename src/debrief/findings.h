/* The umpire's findings as a debrief tells them: in a reader's words, and with the real map. */
#ifndef UMPIRE_DEBRIEF_FINDINGS_H
#define UMPIRE_DEBRIEF_FINDINGS_H

#include "debrief/battle_map.h"
#include "debrief/happenings.h"
#include "write/article.h"

typedef struct {
    size_t happening;
    size_t cited; /* the earlier happening that it follows from, or NOT_FOUND */
    Severity severity;
    const char *message;
    const char **lines; /* the working, and the notes */
    size_t line_count;
    Excerpt place;
    PicturedCell marked;
    PicturedCell unit;
} Finding;

/* Start one as `{.happenings = ...}`. */
typedef struct {
    Happenings *happenings;
    Finding *items;
    size_t count;
} Findings;

/* It belongs to the latest happening. */
void findings_add(Findings *findings, const Diagnostic *finding, Arena *scratch);

typedef enum {
    BLAME_NONE, /* it has no findings, or only remarks */
    BLAME_SLIGHT,
    BLAME_GRAVE
} Blame;

typedef struct {
    Blame blame;
    const char *label; /* "Illegal"; NULL if it has no findings */
} FaultMark;

FaultMark findings_mark(const Findings *findings, const Happening *happening);
/* A close-up of the board as the happening found it. False if there is nothing to show. */
bool findings_view(const Findings *findings, const Happening *happening, const BattleMap *map,
                   BattleView *view, Arena *arena);
/* For a post: an entry for each finding, with its map. */
void findings_tell(const Findings *findings, const BattleMap *map, Article *article);

#endif
