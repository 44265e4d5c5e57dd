/* The positions of a fight, and the round that leads from each to the next. A position is how both
 * units stand between two rounds, or else an ending with the strength that is left. */
#ifndef UMPIRE_FIGHT_ROUND_H
#define UMPIRE_FIGHT_ROUND_H

#include "fight/chain.h"
#include "fight/endings.h"
#include "fight/round_decks.h"
#include "fight/round_dice.h"

typedef struct {
    size_t ending; /* NOT_FOUND while the fight can go on */
    Value left[2]; /* the strength of the unit that began, and of its target; may be unknown */
} Standing;

typedef struct {
    const RoundPlan *round;
    Arena *arena;
    Budget *budget;
    KnownRun *run;
    RoundDice dice;
    RoundDecks *decks;
    Endings endings;
    ChanceCache *cache;
    const bool *open; /* for each input: the user left it open, and could give it */

    /* A position that goes on is whether the roles are swapped, then each input that is held,
     * then the cards that have gone. */
    Tuples positions;
    Standing *standings; /* for each of those */
    size_t standing_capacity;

    bool *untested; /* for each step: a requirement that had to be taken as met */
    size_t broken;  /* the step of the requirement that last failed */
    Slot missing;   /* an open input without which the fight cannot be followed, or NO_SLOT */

    Value *key;
    Value *began;  /* the slots as a round begins, */
    Value *before; /* before its dice, */
    Value *after;  /* and at its end */
} Rounds;

Rounds *rounds_new(const RoundPlan *round, const bool *open, Budget *budget, Arena *arena);
void rounds_free(Rounds *rounds);
ChainSource rounds_source(Rounds *rounds);

typedef enum { START_FINE, START_ILLEGAL, START_NO_STRENGTH, START_UNTOLD } Start;

/* `inputs` has a value for each, as given_as_held() gives them. If the order is illegal, `before`
 * and `broken` tell why. */
Start rounds_start(Rounds *rounds, const Value *inputs, size_t *position);

#endif
