/* Which of a report's throws belongs to which die. A player may tell it round by round, as
 * "6 2 then 3", or die by die, as "6+3 2", or just list the throws. */
#ifndef UMPIRE_ENGINE_DICE_TOLD_THROWS_H
#define UMPIRE_ENGINE_DICE_TOLD_THROWS_H

#include "engine/dice/handful.h"

enum { MOST_TELLINGS = 4 };

/* The ways to read a report's dice, the plainest first. There is none if they cannot be. Each has
 * an entry for every die, or is NULL if it tells nothing for sure. */
typedef struct {
    const DieThrows *items[MOST_TELLINGS];
    size_t count;
} Tellings;

Tellings tellings_of(const Handful *handful, const RollEvidence *evidence, Arena *arena);

/* It is what an exploding die came to, as 15 on a d6, and not one throw. */
bool told_is_total(const Handful *handful, const Die *die, DieThrows told);

#endif
