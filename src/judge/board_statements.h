/* Cells and facings as a report states them. */
#ifndef UMPIRE_JUDGE_BOARD_STATEMENTS_H
#define UMPIRE_JUDGE_BOARD_STATEMENTS_H

#include "game/board_drawing.h"
#include "game/measure.h"
#include "xml/tag.h"

/* Where a statement is made, and where its findings go. */
typedef struct {
    State *state;
    const XmlTag *tag;
    Diagnostics *findings;
} Placing;

typedef enum {
    PLACED_AT_START, /* a <unit> before play begins, when nobody can have moved */
    PLACED_STATED,   /* any other <unit>, a <state>, or an order's unit.at */
    PLACED_ON_TRUST  /* <change> */
} PlacedHow;

/* `text` is the attribute `name`, or one item of it, and may be NULL. Open if it is refused. */
Goal placing_goal(const Placing *placing, const char *name, const char *text);
/* "K3 is off the board, which runs from A1 to H8" */
const char *placing_beyond(const Board *board, GridCell cell, Arena *arena);
/* False if it is absent, open or refused. */
bool placing_facing(const Placing *placing, const char *name, Direction *facing);
/* Puts the unit in the cell that the attribute `name` gives, if the tag has it. */
void placing_read_cell(const Placing *placing, Owner *unit, const char *name, PlacedHow how);
/* Reads the attributes `at` and `facing`, under these names. */
void placing_read(const Placing *placing, Owner *unit, const char *at, const char *facing,
                  PlacedHow how);
/* Keeps what is said of a unit's place, in case a <board> follows. */
void placing_keep(const XmlTag *tag, Owner *unit);

/* Adds a finding if the board knows otherwise than the attribute `name` says. */
void placing_compare(const Placing *placing, const BoardView *view, const char *name,
                     const Owner *subject, const Attribute *attribute, const Belief *belief,
                     ValueSet stated);
/* Gives the newest finding a picture of the view's units and cells. */
void placing_illustrate(const BoardView *view, Diagnostics *findings);

#endif
