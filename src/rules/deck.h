/* Decks and bags. A chit is a card, and a roll that takes its cards from a deck is a draw. */
#ifndef UMPIRE_RULES_DECK_H
#define UMPIRE_RULES_DECK_H

#include "rules/attribute.h"

enum { MOST_CARDS = 1000, MOST_CARD_KINDS = 200 }; /* in one deck */

typedef struct {
    const char *name; /* "7" for one that just shows its number */
    Value number;     /* 0 if it has none */
    Value copies;     /* VALUE_UNKNOWN where each order works it out */
} Card;

/* A kind of card goes by its place in `cards`, or in a bag `per_unit` by the number of its side. */
typedef struct {
    Heading heading;
    const Card *cards;
    size_t card_count;
    const Type *names; /* of the cards, in the same order */
    bool has_names;    /* some card is more than a number */
    bool has_numbers;
    Lifetime lasts; /* it is refilled after each order, half or turn, and whenever it is empty */
    bool per_side;  /* each side has one of its own */
    bool per_unit;  /* it holds chits for the units in play, in their sides' colours */
    size_t chits;   /* then, the let of Rules.lone_unit that gives how many one unit has */
    size_t refill;  /* the turn's attribute by which an order's consequences refill it */
} Deck;

typedef struct Draw {
    const Deck *deck;
    bool is_one_card;          /* its name stands for the card drawn, and not for a total */
    const Expr *const *copies; /* for each kind of card */
    const Expr *const *taken;  /* likewise, by the order's earlier draws; NULL if it has none */
} Draw;

#endif
