/* The board drawn in characters. */
#ifndef UMPIRE_GAME_BOARD_DRAWING_H
#define UMPIRE_GAME_BOARD_DRAWING_H

#include "base/diagnostic.h"
#include "game/state.h"

/* The cells from `low` to `high`. All zeroes holds none. */
typedef struct {
    bool any;
    GridCell low;
    GridCell high;
    bool has_mark;
    GridCell mark;     /* drawn with a star */
    PicturedCell unit; /* of the first that was taken in */
} Frame;

void frame_take(Frame *frame, GridCell cell);
/* Takes in where the unit is, or was last seen. `unit` may be NULL. */
void frame_take_unit(Frame *frame, const Owner *unit);
/* With a margin, and cut down to the board and to what a screen can hold. */
Frame frame_widen(const Board *board, Frame frame, int margin);

/* Lines that each end with "\n". They hold no text of the report's but plain letters and digits. */
const char *drawing_make(const State *state, Frame frame, Arena *arena);
/* What stands for the unit there: "FOY" for the first side and its allies, else "foy". */
const char *drawing_tag(const State *state, const Owner *unit, Arena *arena);
/* Gives the newest finding a picture of the cells around the frame. */
void drawing_attach(const State *state, Frame frame, Diagnostics *findings);

#endif
