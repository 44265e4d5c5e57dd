/* What is thrown or drawn for the turn itself, and not for a unit: the initiative, and a chit or
 * card that says who may act. */
#ifndef UMPIRE_PLAY_DEALING_H
#define UMPIRE_PLAY_DEALING_H

#include "play/table.h"

/* It draws from a deck, and changes nothing but the turn. */
bool order_deals(const OrderType *order);

typedef struct {
    bool initiative;       /* it is yet to be thrown */
    const OrderType *draw; /* NULL if the rules have none */
    bool is_in_hand;       /* what was drawn last has not been used */
    bool lasts_a_turn;     /* its deck is not refilled before the turn ends */
    bool is_spent;         /* and is empty */
} Dealing;

Dealing dealing_of(const State *state);

/* These add entries, of which the listener hears, and give true if they did. They need dice. */

/* Goes on until a unit can act, or the turn is done. */
bool deal_what_is_due(Table *table, const Listener *listener, Diagnostics *problems);
/* For an order that was given without waiting for that. */
bool deal_before_order(Table *table, const Entry *order, const Listener *listener,
                       Diagnostics *problems);

#endif
