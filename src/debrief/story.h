/* What a debrief starts with: enough for a reader to retell the game. */
#ifndef UMPIRE_DEBRIEF_STORY_H
#define UMPIRE_DEBRIEF_STORY_H

#include "debrief/collect.h"

enum { MOST_MOMENTS = 3 };

typedef struct {
    const Happening *order;
    const char *when;     /* "Turn 5", or outside turns "Order 12" */
    const char *headline; /* "The Foot Guards are destroyed." */
    const char *how;      /* "Brissac's Division attacks the Foot Guards." */
} Moment;

typedef struct {
    ToldResult result;
    const char *closing_words; /* the writer's, a line for each paragraph; may be NULL */
    const char *cause;
    size_t mistake_count;
    const char *mistakes;         /* "7 mistakes", or "No mistakes found" */
    const char *about_mistakes;   /* the rest of that sentence, and what was not checked */
    Moment moments[MOST_MOMENTS]; /* in their sequence */
    size_t moment_count;
} GameStory;

/* Fills in the three fields that tell of mistakes. */
void story_count_mistakes(GameStory *story, const Summary *summary, Arena *arena);

/* These are for a whole game, once it is over. */
GameStory story_of_game(const Collector *collector, Arena *arena);
/* The same as the start of a post. */
void story_tell(const Collector *collector, Article *article);
/* A close-up of a moment, which points to `window`. False if there is nothing to see. The map must
 * have units. */
bool story_view_moment(const BattleMap *map, const Moment *moment, MapWindow *window,
                       BattleView *view);

#endif
