/* <deck>, the rolls that draw from one, and the consequences that refill one. */
#ifndef UMPIRE_RULES_COMPILE_DECK_H
#define UMPIRE_RULES_COMPILE_DECK_H

#include "rules/compile/scope.h"

/* deck.c. After the turn's own attributes. */
void decks_declare(Loader *loader);
/* Gives the lone unit a let for each bag that has chits for units. */
void decks_compile_chits(Draft *lone_unit);
/* The deck that the attribute names; NULL if it has no such attribute, or after a report. */
const Deck *deck_named(Item item, const char *attribute);
/* For each kind of card, how many there are, as the order of `scope` works it out. */
const Expr *const *deck_compile_copies(const Scope *scope, const Deck *deck);

/* draw.c. Does nothing for a roll with no deck. */
void draw_declare(Roll *roll, Item item, Items contents);
/* In place of the roll's dice. */
void draw_compile(Roll *roll, Item item);
/* Is the card drawn also a result, with the name of the roll? */
bool draw_is_result(const Draft *draft, size_t roll);
/* The one card drawn, as a word or a side. */
const Expr *draw_read_card(const Scope *scope, size_t roll, Spot spot);
/* The kind of card with that name, or NOT_FOUND; also if the roll has no deck. */
size_t draw_find_card(const Roll *roll, const char *name);
/* How many of that kind were drawn. */
const Expr *draw_read_count(const Scope *scope, size_t roll, size_t kind, Spot spot);

#endif
