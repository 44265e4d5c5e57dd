/* Values as a report writes them, where they may be the names of units and sides. */
#ifndef UMPIRE_REPLAY_READ_VALUE_H
#define UMPIRE_REPLAY_READ_VALUE_H

#include "base/diagnostic.h"
#include "game/state.h"

/* With `ahead`, a unit or side that is not there yet is added as not `declared`. */
bool value_read(State *state, const Type *type, const char *text, bool ahead, ValueSet *set);
/* The side that an order names, which is made if the report lists none. NULL if there is none. */
const Owner *side_named(State *state, const char *name);
/* These two end the newest problem's message with what may have been meant. */
void advise_on_value(Diagnostics *problems, const State *state, const Type *type, const char *text);
void advise_on_owner(Diagnostics *problems, const State *state, OwnerKind kind, const char *name);

#endif
