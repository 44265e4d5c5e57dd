/* Listens to one game, and writes it up as the article of a debrief. */
#ifndef UMPIRE_DEBRIEF_COLLECT_H
#define UMPIRE_DEBRIEF_COLLECT_H

#include "debrief/arrivals.h"
#include "debrief/earlier_orders.h"
#include "render/stats.h"
#include "stats/count.h"

enum { WHOLE_GAME = -1 };

typedef struct {
    /* With one turn, only that is told, and the statistics stop at its end. */
    int only_turn;
    bool turn_found;
    Stats stats;
    Diagnostics problems; /* for the terminal, whichever turn is told */
    BattleMap map;
    /* The parts of the article that come from the report itself. */
    Article heading;
    Article preface;
    Article findings;
    Article roster;
    Article turns;

    GameCount *game_count;
    Listener counting;
    bool closed; /* the chosen turn is over */
    bool has_begun;
    size_t entry_count;
    EventKind last_setting;
    EarlierOrders earlier;
    Arrivals arrivals;
    Arena arena;
    Arena scratch;
} Collector;

Collector *collector_new(int only_turn);
void collector_free(Collector *collector);
Listener collector_listener(Collector *collector);

/* debrief.c: the whole article, once the game is over. It points to the figures, which may be drawn
 * before or after. */
Article collector_article(Collector *collector, Figures figures);

#endif
