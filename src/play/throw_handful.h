/* Throws one roll's dice, with their rerolls and explosions. */
#ifndef UMPIRE_PLAY_THROW_HANDFUL_H
#define UMPIRE_PLAY_THROW_HANDFUL_H

#include "base/random.h"
#include "engine/dice/handful.h"

const Face *throw_die(Random *random, const Die *die);
/* As a report writes it. */
const char *face_text(const Face *face, Arena *arena);

/* Puts the throws in `evidence`, and gives them as a report writes them. */
const char *throw_handful(Random *random, const Handful *handful, RollEvidence *evidence,
                          Arena *arena);

#endif
