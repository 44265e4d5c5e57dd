/* How the dice of a round can fall. Throws that have nothing to do with one another, such as each
 * side's own, are weighed apart, and each is remembered by only what its own dice see. */
#ifndef UMPIRE_FIGHT_ROUND_DICE_H
#define UMPIRE_FIGHT_ROUND_DICE_H

#include "engine/staging.h"
#include "fight/budget.h"
#include "fight/round_plan.h"

/* Every way in which the parts can fall together. The last part changes fastest. */
typedef struct {
    const Distribution **parts;
    size_t count;
    const mpz_srcptr *weights;
    mpz_srcptr total;
} Throw;

typedef struct {
    const Plan *plan;
    Arena *arena;
    Budget *budget;
    Staging **parts;
    size_t part_count;
    bool *draws;     /* for each part: it takes cards from a deck */
    Refusal refusal; /* the engine's, if one throw alone was too large */
    size_t most_ways;

    Value *frontier;
    Value *key;
    const Distribution **in_hand;
    Tuples keys;
    Throw **known; /* for each of those */
} RoundDice;

RoundDice round_dice_new(const RoundPlan *round, Budget *budget, Arena *arena);
/* `frame` has all that needs no dice, and `decks` may be NULL. NULL if the budget runs out. */
const Throw *round_dice_weigh(RoundDice *dice, const Value *frame, const Evidence *decks);
/* Puts one way into the slots of RoundPlan.thrown. */
void round_dice_fill(const RoundDice *dice, const Throw *thrown, size_t way, Value *frame);

#endif
