/* For the files that each see to one part of an order in hand. */
#ifndef UMPIRE_PLAY_HAND_PARTS_H
#define UMPIRE_PLAY_HAND_PARTS_H

#include "play/entry_in_hand.h"

/* entry_in_hand.c */
PlayQuestion *hand_ask(EntryInHand *hand, QuestionKind kind, const char *name, const char *text);
void hand_remark(EntryInHand *hand, const char *text);
/* Has it been left open, or said of that unit? `unit` may be NULL. */
bool hand_has_asked(const EntryInHand *hand, const char *unit, const char *name);
/* An excerpt is expected to have holes, unless Umpire is to throw its dice. */
bool hand_may_ask(const EntryInHand *hand, const State *state);
void hand_write_result(EntryInHand *hand, const char *result, const char *value);
/* For going through a roll from its start. */
Thrower *hand_thrower(EntryInHand *hand);
/* Call it after that. It asks for any dice that the thrower wants; NULL if the roll is complete. */
PlayQuestion *hand_ask_for_dice(EntryInHand *hand, const char *roll);

/* throw_dice.c. Goes through the order's rolls and results until it has thrown one, or has a
 * question. False if there is nothing more to do. */
bool throw_next(EntryInHand *hand, const TriedOrder *tried);

/* throw_loose.c. For a roll outside any order. It may ask. */
void throw_loose_roll(EntryInHand *hand);

/* gaps.c. Asks for something unknown on which the slots depend or, with no slots, on which it
 * depends whether the order is legal. It tries other orders, so `tried->judged` is spent. */
void gaps_ask(EntryInHand *hand, const TriedOrder *tried, Slots slots);

/* whereabouts.c. Each is true if it has asked where a unit is, or which way it faces. */
bool whereabouts_ask_before(EntryInHand *hand, const TriedOrder *tried);
bool whereabouts_ask_after(EntryInHand *hand, const TriedOrder *tried);
PlayQuestion *whereabouts_ask_facing(EntryInHand *hand, const Owner *unit, const char *name);
/* Says after the order how a unit stands. */
void whereabouts_state(Entry *order, const char *unit, const char *name, const char *value,
                       Arena *arena);

#endif
