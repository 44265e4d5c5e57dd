/* What a report states of the board, set against what the game knows. */
#ifndef UMPIRE_JUDGE_BOARD_STATEMENTS_H
#define UMPIRE_JUDGE_BOARD_STATEMENTS_H

#include "game/board_drawing.h"
#include "judge/attempt.h"

/* Where a statement is made, and where its findings go. */
typedef struct {
    State *state;
    Position position;
    Locate *locate; /* may be NULL */
    Diagnostics *findings;
} Placing;

typedef enum {
    PLACED_AT_START, /* a <unit> before play begins, when nobody can have moved */
    PLACED_STATED,   /* any other <unit>, a <state>, or an order's unit.at */
    PLACED_ON_TRUST  /* <change> */
} PlacedHow;

/* `word` may be NULL. */
Position placing_locate(const Placing *placing, const char *word);
/* "K3 is off the board, which runs from A1 to H8" */
const char *placing_beyond(const Board *board, GridCell cell, Arena *arena);
/* These two do nothing where nothing is said. */
void placing_put(const Placing *placing, Owner *unit, StatedCell at, PlacedHow how);
void placing_face(const Placing *placing, Owner *unit, StatedFacing facing);

/* Adds a finding if the board knows otherwise than the word `name` says. */
void placing_compare(const Placing *placing, const BoardView *view, const char *name,
                     const Owner *subject, const Attribute *attribute, const Belief *belief,
                     ValueSet stated);
/* Gives the newest finding a picture of the view's units and cells. */
void placing_illustrate(const BoardView *view, Diagnostics *findings);
/* Tells the newest finding what the reading found in the way, if anything, and shows where. */
void placing_tell_cause(const BoardReading *reading, Diagnostics *findings);

#endif
