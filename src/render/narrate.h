/* Orders and turns told in sentences, for a reader who has not seen the report or the rule set.
 * What these give lives in the arena given, and owes nothing to the order or the game. */
#ifndef UMPIRE_RENDER_NARRATE_H
#define UMPIRE_RENDER_NARRATE_H

#include "replay/replay.h"

typedef enum {
    DEED_MOVE,
    DEED_ATTACK, /* it can harm another unit, whether or not it did */
    DEED_OTHER
} DeedKind;

typedef struct {
    DeedKind kind;
    const char *side;     /* whose order it is: "the French"; may be NULL */
    const char *deed;     /* "The Grand Battery fires at the Highlanders" */
    const char *upshot;   /* "the Highlanders are driven back to I7"; NULL if there is none */
    const char *sentence; /* both, with a full stop */
    double weight;        /* how much harm it did, to either side; a unit destroyed adds 1 */
    double gain;          /* the harm to the enemy, less that to its own side, likewise */
} Narration;

/* As a weight: reinforcements are worth more words than a retreat. */
#define WEIGHT_OF_ARRIVAL 0.5

/* For Listener.order. */
Narration narrate_order(const Replay *replay, const JudgedOrder *judged, Arena *arena);
/* Just its deed, for an order that has only been tried. */
const char *narrate_deed(const Judge *judge, const JudgedOrder *judged, const XmlTag *tag,
                         Arena *arena);
/* Part or all of a turn in a few sentences; "" for no orders. With `needs_last`, as when a note
 * follows, the last is told. */
const char *narrate_passage(const Narration *orders, size_t count, bool needs_last, Arena *arena);
/* Of a reinforcement, a state or a change that has taken effect; NULL for any other event. */
const char *narrate_event(const Replay *replay, const Event *event, Arena *arena);
/* "The French roll 6 for initiative." */
const char *narrate_loose_roll(const LooseRoll *roll, Arena *arena);

#endif
