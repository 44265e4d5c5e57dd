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
    const Deck *deck;      /* which that draws from */
    bool is_in_hand;       /* what was drawn last has not been used */
    bool lasts_a_turn;     /* its deck is not refilled before the turn ends */
    bool is_spent;         /* and is empty */
} Dealing;

Dealing dealing_of(const State *state);

/* A roll with no side, die or dice, which in hand becomes both sides' throws. NULL unless they are
 * due, and the rules say with which die. */
Entry *dealing_initiative(const Replay *replay, Arena *arena);
Entry *dealing_draw(const OrderType *order, Arena *arena);

/* Adds entries, of which the listener hears, until a unit can act or the turn is done. True if it
 * added any. It needs dice, and throws them unasked. */
bool deal_what_is_due(Table *table, const Listener *listener, Diagnostics *problems);

/* For entry_in_hand.c: the next thing that must come before an order, or NULL. */
typedef enum { DEALT_NOTHING, DEALT_INITIATIVE, DEALT_ALL } DealtBefore;
struct EntryInHand *deal_before_order(const Table *table, const Entry *order, DealtBefore *dealt,
                                      Arena *arena);

#endif
