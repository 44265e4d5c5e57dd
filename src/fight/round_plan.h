/* Which parts of an order a fight runs, and in what stages. Whatever cannot change who wins, or
 * what strength is left, is left out, so that it does not tell positions apart. */
#ifndef UMPIRE_FIGHT_ROUND_PLAN_H
#define UMPIRE_FIGHT_ROUND_PLAN_H

#include "engine/known_steps.h"
#include "fight/bout.h"

/* What becomes of an input between one round and the next. */
typedef enum {
    CARRY_KEEP,
    CARRY_RENEW, /* it lasts no longer than a turn */
    CARRY_COUNT  /* it is the number of the turn */
} Carry;

typedef struct {
    Slot slot;
    Slot mirror; /* the slot that has its value when the roles are swapped; may be itself */
    Carry carry;
    Value fresh;    /* its default, as a position holds it */
    bool is_thrown; /* unless it is stated, it is worked out from the dice */
} Held;

typedef struct {
    const NamedEnding *ending;
    Slot when;
} EndingTest;

/* A deck that goes on from round to round. A position holds how many of each card have gone. */
typedef struct {
    const Deck *deck;
    size_t holder; /* 1 for the target's side's own deck, which follows the unit's; otherwise 0 */
    size_t start;  /* of its cards among those of all the decks */
    Slot refill;   /* NO_SLOT unless the order may refill it */
} HeldDeck;

typedef struct {
    const Bout *bout;
    const Plan *plan;
    Held *held; /* the inputs that make a position */
    size_t held_count;
    HeldDeck *decks;
    size_t deck_count;
    size_t card_count; /* of all their kinds together */
    /* Open facts that say how many dice a player throws. He throws as many as he may. */
    Slots chosen;

    StepOrder tests;        /* the requirements that need no dice, and what they read */
    StepOrder facts;        /* the rest of what needs no dice */
    Slots thrown;           /* what the later stages read of the dice */
    StepOrder consequences; /* those that matter */
    StepOrder verdict;      /* strength and endings, on the state that the round leaves */

    Slot strengths[2];
    Slot untils[2]; /* NO_SLOT where there is none */
    EndingTest *endings;
    size_t ending_count;
} RoundPlan;

/* A position holds each input as known_run() takes it. An open one is VALUE_UNKNOWN. */
Value given_as_held(const Given *given);

/* The inputs in `by` are never chosen. */
RoundPlan *round_plan_new(const Bout *bout, Slots by, Arena *arena);

#endif
