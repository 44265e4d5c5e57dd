/* Whose go it is: the earliest point of the turn at which a unit that has not acted can act. */
#ifndef UMPIRE_PLAY_WHOSE_GO_H
#define UMPIRE_PLAY_WHOSE_GO_H

#include "judge/game_result.h"
#include "play/dealing.h"
#include "play/offers.h"

typedef enum {
    GO_NO_TURN, /* none is in play */
    GO_DRAW,
    GO_UNITS,
    GO_TURN_DONE,
    GO_ENDED /* the report gives its outcome */
} GoStage;

/* A unit that has acted, and can still give a kind of order that it has not given. */
typedef struct {
    const Owner *unit;
    Offers offers; /* with each target, but just one cell */
} Unfinished;

typedef struct {
    GoStage stage;
    GameResult result; /* the players may play on after the rules have decided it */
    Dealing dealing;
    const Owner *side;   /* for GO_UNITS; NULL if several have the go */
    const Phase *phase;  /* likewise; NULL if the rules do not say */
    const Owner **ready; /* those whose go it is */
    size_t ready_count;
    const Owner **later; /* the rest of those that have yet to act */
    size_t later_count;
    Unfinished *unfinished;
    size_t unfinished_count;
} WhoseGo;

WhoseGo whose_go(const Judge *judge, Arena *arena);

bool unit_is_in_play(const Judge *judge, Owner *unit, Arena *arena);

static inline bool unit_has_acted(const State *state, const Owner *unit)
{
    return unit->acted > state->turn_began;
}

#endif
