/* Every hand that can be drawn from a deck, told apart only by what the rules read of it. */
#ifndef UMPIRE_ENGINE_HAND_H
#define UMPIRE_ENGINE_HAND_H

#include "engine/evidence.h"

#include <gmp.h>

/* A deck as a draw begins. Each array has an entry for each kind of card. */
typedef struct {
    size_t kinds;
    Value *copies; /* when it is full */
    Value *left;   /* less those that are known to have gone */
    Value total;   /* of `copies` */
    /* How many can be drawn before it is refilled. That is fewer than the sum of `left` if some
     * have gone unseen, which leaves the chances of the next card as they were. */
    Value depth;
} Pile;

/* `history` may be NULL, for a full deck. So may `taken`, the cards that this order has drawn.
 * False if `copies` are not all known, or are too many. */
bool pile_make(Pile *pile, size_t kinds, const Value *copies, const DeckHistory *history,
               const Value *taken, Arena *arena);
/* Could a hand of `number` cards have at least `counts` of each kind? */
bool pile_can_give(const Pile *pile, Value number, const Value *counts);
/* How many cards of each kind a report names, and how many it leaves as "?". */
Value *cards_counted(const RollEvidence *evidence, size_t kinds, Value *blanks, Arena *arena);

typedef struct {
    const Roll *roll;
    Pile pile;
    Value number; /* at most the pile's total */
    Value keep;
    const Value *edges; /* for each reading, the least and greatest numbers that it counts */
    const Value *known; /* for each kind, how many the hand is known to have */
    bool wants_sum;     /* otherwise it is given as 0 */
    Claim sum;          /* only the hands with this sum */
} HandQuestion;

typedef struct {
    const Value *outcomes; /* for each: the sum, then the readings */
    size_t count;          /* 0 if the evidence cannot be */
    mpz_srcptr *weights;
    mpz_srcptr denominator; /* the sum of the weights */
} Hands;

/* Adds its cost to `*work`, and gives no hands once that passes `budget`. */
Hands hands_list(const HandQuestion *question, size_t *work, size_t budget, Arena *arena);

#endif
