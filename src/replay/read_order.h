/* Reads an <order> in the words of a game. */
#ifndef UMPIRE_REPLAY_READ_ORDER_H
#define UMPIRE_REPLAY_READ_ORDER_H

#include "judge/attempt.h"
#include "xml/tree.h"

/* `problems` are those of the element's form, and may be NULL. The state may gain a name, or a side
 * that the report never lists, and is otherwise unchanged. */
Attempt attempt_read(State *state, const XmlNode *element, const Diagnostic *problems,
                     Arena *arena);
/* For an order that was played as `played`, under other rules than the state's. It is read for its
 * situation and dice: its working and claims are left out, and so are words that only `played`
 * knows. */
Attempt attempt_reread(State *state, const XmlNode *element, const OrderType *played, Arena *arena);

#endif
