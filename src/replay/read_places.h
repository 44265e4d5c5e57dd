/* Cells, facings and moves as a report writes them. */
#ifndef UMPIRE_REPLAY_READ_PLACES_H
#define UMPIRE_REPLAY_READ_PLACES_H

#include "judge/attempt.h"
#include "xml/tag.h"

/* `text` is the attribute `name`, or one item of it, and may be NULL. It is refused, and so open,
 * unless it is "?", "off" or a cell on the board. */
Goal read_goal(const Board *board, const XmlTag *tag, const char *name, const char *text,
               Diagnostics *problems);
StatedCell read_cell(const Board *board, const XmlTag *tag, const char *name, Arena *arena);
StatedFacing read_facing(const Board *board, const XmlTag *tag, const char *name, Arena *arena);

/* Is this attribute of an order one of the board's, such as `to` or `target.at`? */
bool is_board_word(const Attempt *attempt, const State *state, const char *name, Arena *arena);
/* Reads all such. The game must have a board. */
void read_board_words(Attempt *attempt, const State *state, const XmlTag *tag, Arena *arena);

#endif
