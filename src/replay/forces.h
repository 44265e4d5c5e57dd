/* The kinds of unit that one game was played with, for an audit of just those. */
#ifndef UMPIRE_REPLAY_FORCES_H
#define UMPIRE_REPLAY_FORCES_H

#include "audit/audit.h"
#include "replay/replay.h"

/* Each unit counts as it came on, and as it stood at each of its orders. `overrides` names the
 * variant's rules, and the variant takes the options that the game ended with. False after adding
 * diagnostics, if any of the report cannot be read or it has no units. Warnings of turns out of
 * order are added either way. */
bool forces_read(Forces *forces, Variant *variant, const char *path, const Overrides *overrides,
                 Diagnostics *problems);

#endif
