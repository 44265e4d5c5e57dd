/* Listens to one game, and keeps all that a debrief tells of it. */
#ifndef UMPIRE_DEBRIEF_COLLECT_H
#define UMPIRE_DEBRIEF_COLLECT_H

#include "debrief/arrivals.h"
#include "debrief/findings.h"
#include "render/stats.h"
#include "stats/count.h"

enum { WHOLE_GAME = -1 };

typedef struct {
    /* With one turn, only its findings are kept, and the statistics stop at its end. */
    int only_turn;
    bool turn_found;
    bool only_findings; /* orders are not weighed, so that of the statistics only the summary holds
                         */
    Stats stats;
    Diagnostics problems; /* for the terminal, whichever turn is told */
    BattleMap map;
    Happenings happenings;
    Findings findings;
    Article heading;
    Article notes;
    size_t closing_note; /* of those, the outcome's words or else the last after the last order */
    Article settings;
    Article roster;

    GameCount *game_count;
    Listener counting;
    bool closed; /* the chosen turn is over */
    bool has_begun;
    bool has_outcome_words;
    uint64_t latest_moment; /* State.now, at the latest happening that is not a note */
    EventKind last_setting;
    Arrivals arrivals;
    Arena arena;
    Arena scratch;
} Collector;

Collector *collector_new(int only_turn);
void collector_free(Collector *collector);
Listener collector_listener(Collector *collector);

#endif
