/* The decks that go on from one round of a fight to the next. Cards are counted as
 * RoundPlan.decks lays them out. */
#ifndef UMPIRE_FIGHT_ROUND_DECKS_H
#define UMPIRE_FIGHT_ROUND_DECKS_H

#include "fight/round_plan.h"

typedef struct RoundDecks RoundDecks;

RoundDecks *round_decks_new(const RoundPlan *round, Arena *arena);
void round_decks_free(RoundDecks *decks);
/* Begins a round with so many of each card gone, and `frame` as it is before the dice. Gives what
 * the draws are to be weighed with, which is NULL if there are no such decks. */
const Evidence *round_decks_before(RoundDecks *decks, const Value *gone, const Value *frame);
/* Stores what has gone as the next round begins, by the roles of that round. Gives a slot that it
 * needs and that is unknown, or NO_SLOT. */
Slot round_decks_after(const RoundDecks *decks, const Value *frame, Value *gone);

#endif
