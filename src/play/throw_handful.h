/* Throws one roll's dice, with their rerolls and explosions. */
#ifndef UMPIRE_PLAY_THROW_HANDFUL_H
#define UMPIRE_PLAY_THROW_HANDFUL_H

#include "engine/dice/handful.h"
#include "play/thrower.h"

/* Puts the throws in `evidence`, and gives them as a report writes them. Both are incomplete while
 * the thrower wants dice. */
const char *throw_handful(Thrower *thrower, const Handful *handful, RollEvidence *evidence,
                          Arena *arena);

#endif
