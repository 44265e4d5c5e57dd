/* Draws in words. */
#ifndef UMPIRE_JUDGE_EXPLAIN_DRAW_H
#define UMPIRE_JUDGE_EXPLAIN_DRAW_H

#include "judge/judged.h"

/* "drew red, red and ?", or "draw not recorded". */
const char *draw_told(const JudgedOrder *judged, size_t roll, Arena *arena);
/* Adds the finding for cards that cannot have been drawn. */
void explain_draw(JudgedOrder *judged, size_t roll, Arena *arena);
const char *draw_card_name(const JudgedOrder *judged, size_t roll, Value card, Arena *arena);

#endif
