/* The turns of a game as a blog tells them: a few sentences each, the writer's notes in their
 * places, and a map. It listens beside the Collector, which has the rest of the post. */
#ifndef UMPIRE_DEBRIEF_CHRONICLE_H
#define UMPIRE_DEBRIEF_CHRONICLE_H

#include "debrief/collect.h"
#include "render/narrate.h"

/* Each is a file to upload. Later turns have only their words. */
enum { MOST_POSTED_MAPS = 100 };

typedef struct {
    Collector *collector;
    Listener collecting;
    Article opening; /* what the writer says before the game, and the deployment */
    Article turns;
    size_t map_count; /* of turns that have one, or would have but for the limit */

    bool has_loose_orders; /* given since the last turn ended */
    enum { BEFORE_PLAY, PASSING_OVER, TELLING } stage;
    int turn;
    size_t first_step; /* of the map, since the last picture */
    Narration *untold; /* what has happened since the last paragraph */
    size_t untold_count;
    Arena passage; /* holds those */
} Chronicle;

/* It lasts as long as the collector. */
Chronicle *chronicle_new(Collector *collector);
/* Serves the collector too. */
Listener chronicle_listener(Chronicle *chronicle);

/* post_article.c: the whole post. */
Article chronicle_article(const Chronicle *chronicle, Figures figures);

#endif
