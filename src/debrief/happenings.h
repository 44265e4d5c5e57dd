/* All that a report tells, in its order and in a reader's words. */
#ifndef UMPIRE_DEBRIEF_HAPPENINGS_H
#define UMPIRE_DEBRIEF_HAPPENINGS_H

#include "render/narrate.h"

typedef enum {
    HAPPENING_TURN, /* one begins */
    HAPPENING_ORDER,
    HAPPENING_ARRIVAL,
    HAPPENING_CHANGE,
    HAPPENING_ASIDE, /* a statement, a setting, or a roll outside any order */
    HAPPENING_NOTE,
    HAPPENING_FINDING /* one that belongs to none of the above */
} HappeningKind;

typedef struct {
    HappeningKind kind;
    int turn; /* 0 outside turns */
    size_t line;
    size_t step;    /* of the map */
    const char *id; /* on the page, and so its link to the map: "step-12". May be NULL */
    size_t colour;
    Narration told;       /* other than of an order, it has only a sentence, or nothing */
    const char **details; /* the facts, the dice and the working */
    size_t detail_count;
    size_t first_finding; /* in Findings */
    size_t finding_count;
    size_t note; /* a note's place in Collector.notes */

    /* Only of an order: */
    size_t number; /* from 1 */
    const char *type;
    Verdict verdict;
    bool admitted;
    const char *doubt;   /* why it is neither confirmed nor at fault, as a sentence; else NULL */
    const char **source; /* its lines of the file from `line` on, if it has findings */
    size_t source_count;
    double luck;
} Happening;

/* Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    Happening *items;
    size_t count;
    size_t *citable; /* the places of those that a finding can cite by their lines */
    size_t citable_count;
} Happenings;

/* It holds until the next is added. */
Happening *happenings_add(Happenings *happenings, Happening happening);
/* For Listener.order: fills in what is only of an order, but its number and luck. */
void happenings_tell_order(const Happenings *happenings, Happening *order, const Replay *replay,
                           const JudgedOrder *judged, Arena *scratch);
/* The same without its details. */
void happenings_tell_briefly(const Happenings *happenings, Happening *order, const Replay *replay,
                             const JudgedOrder *judged, Arena *scratch);

/* The reader has no file in front of him, so a line becomes "in turn 3", and jargon plain words. */
Diagnostic happenings_reword(const Happenings *happenings, const Diagnostic *finding, int turn,
                             Arena *arena);
/* The same for one citation, as a Rewording gives it. */
const char *happenings_cite(const Happenings *happenings, const Citation *citation, int turn,
                            Arena *arena);
/* The place of the first that the finding cites, or NOT_FOUND. */
size_t happenings_cited(const Happenings *happenings, const Diagnostic *finding);

#endif
