/* The orders that a unit may give, found by trying them. */
#ifndef UMPIRE_PLAY_OFFERS_H
#define UMPIRE_PLAY_OFFERS_H

#include "judge/judge.h"

/* An order with one unit, and a target or a cell if it takes one. Its facts are as by default. */
typedef struct {
    const OrderType *order;
    const Owner *unit;
    const Owner *target; /* NULL if the order has none */
    Goal to;             /* GOAL_UNSAID unless it moves the unit on a board */
    bool is_sure;        /* false if it hangs on something unknown, such as an unset option */
    bool has_phase;
    Sequence sequence; /* then, how far the turn has come once it is given; it names no side */
} Offer;

typedef struct {
    Offer *items;
    size_t count;
} Offers;

/* All of them, by order type. Targets and cells come nearest first. */
Offers offers_of_unit(const Judge *judge, const Owner *unit, Arena *arena);
/* Up to `most` of one order type. It tries only the nearest few targets, so that it can be asked of
 * every unit of a large game. */
Offers offers_glance(const Judge *judge, const Owner *unit, const OrderType *order, size_t most,
                     Arena *arena);
/* For an order and a unit alone, whether or not it may give it. */
void offer_find_phase(const Judge *judge, Offer *offer);
/* Its order moves its unit on the board. */
bool offer_takes_cell(const State *state, const Offer *offer);
Attempt offer_attempt(const State *state, const Offer *offer, Arena *arena);

#endif
