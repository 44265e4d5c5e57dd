/* A draw, as one filling of an order's slots has it. */
#ifndef UMPIRE_ENGINE_STEPS_DRAW_H
#define UMPIRE_ENGINE_STEPS_DRAW_H

#include "engine/hand.h"
#include "engine/plan.h"

/* The deck as that roll begins, or with `as_order_begins`, before the order's other draws.
 * `history` may be NULL. False if the witness leaves it open. */
bool draw_pile(Pile *pile, const Plan *plan, size_t roll, const DeckHistory *history,
               bool as_order_begins, const Value *witness, Arena *arena);

#endif
