/* What hangs on the rolls of one order type. It follows from the rules alone. */
#ifndef UMPIRE_STATS_STAKES_H
#define UMPIRE_STATS_STAKES_H

#include "engine/plan.h"

typedef struct {
    size_t last_roll; /* the last that it depends on, or NOT_FOUND */
    size_t roll_count;
    bool is_own;     /* it is that roll's own result */
    bool has_choice; /* a player may choose it, so a claim does not tell how the dice fell */
    bool shows_play; /* it hangs on a <choice> that dice follow, and so mixes play with luck */
    bool harms;
    bool has_worth; /* and the rules can work it out */
    bool is_hit;    /* it harms, and is not what follows from another harm to the same role */
} ResultStake;

typedef struct {
    size_t *throws; /* the rolls, each after those that it depends on */
    size_t throw_count;
    bool *has_worth;      /* for each roll: some result with a worth depends on it */
    bool *is_read;        /* for each roll: some result depends on it */
    bool *follows_choice; /* for each roll: a player's choice has a say in whether it is made */
    ResultStake *results;
    bool any_worth;
    size_t foe; /* the first role besides the unit that can be harmed, or NOT_FOUND */
} Stakes;

typedef struct {
    size_t role;  /* NOT_FOUND if nobody is harmed */
    double worth; /* negative for a benefit */
    Value hits;   /* never negative */
} Harm;

const Stakes *stakes_of(const Plan *plan, Arena *arena);
/* As Stakes.foe. */
size_t order_foe(const OrderType *order);
Harm harm_done(const Result *result, Value value);

#endif
