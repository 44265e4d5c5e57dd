/* A handful of dice as a player would say it. */
#ifndef UMPIRE_ENGINE_DICE_HANDFUL_WORDS_H
#define UMPIRE_ENGINE_DICE_HANDFUL_WORDS_H

#include "engine/dice/handful.h"

/* "d6", "2d6" or "3 fate". */
const char *dice_words(size_t number, const Die *die, Arena *arena);
/* "d8 + d6, exploding on 8 or 6", or "10d6, rerolling 1 or 2". */
const char *handful_words(const Handful *handful, Arena *arena);

#endif
