/* Cells and compass directions, and their names. */
#ifndef UMPIRE_BOARD_CELL_H
#define UMPIRE_BOARD_CELL_H

#include <stdbool.h>
#include <stddef.h>

/* Counted from 0: A1, the north-west cell, is {0, 0}. */
typedef struct {
    int column;
    int row;
} GridCell;

/* Returned by value, so `cell_name(cell).text` can be passed straight to a format. */
typedef struct {
    char text[24];
} CellName;

/* Clockwise. */
typedef enum {
    DIRECTION_N,
    DIRECTION_NE,
    DIRECTION_E,
    DIRECTION_SE,
    DIRECTION_S,
    DIRECTION_SW,
    DIRECTION_W,
    DIRECTION_NW
} Direction;

enum { DIRECTION_COUNT = 8 };

bool cell_equal(GridCell a, GridCell b);
/* "C4", "c 04" or "AB-12". The cell may yet be off the board: see grid_contains. */
bool cell_parse(const char *text, GridCell *cell);
/* Splits "C4:E6" or "C4-E6": gives the second corner, and the length of the first. Anything else,
   such as "C-4", is both corners. */
const char *cell_block_end(const char *text, size_t *first_length);
/* After Z come AA, AB... What lies north or west of A1 has no name, and is "?". */
CellName cell_name(GridCell cell);
CellName cell_column_name(int column);

/* "NE", "north-east" or "Northeast". */
bool direction_parse(const char *text, Direction *direction);
/* "NE" */
const char *direction_name(Direction direction);
/* "north-east" */
const char *direction_word(Direction direction);
Direction direction_opposite(Direction direction);

#endif
