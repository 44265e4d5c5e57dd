/* Draws cards for the players. */
#ifndef UMPIRE_PLAY_DRAW_CARDS_H
#define UMPIRE_PLAY_DRAW_CARDS_H

#include "judge/judged.h"
#include "play/thrower.h"

/* Gives `drawn` `number` cards from what is left of the roll's deck, and returns them as a report
 * writes them. NULL if it is not known what the deck holds. Both are incomplete while the thrower
 * wants cards. */
const char *draw_cards(Thrower *thrower, const State *state, const JudgedOrder *judged, size_t roll,
                       Value number, RollEvidence *drawn, Arena *arena);

#endif
