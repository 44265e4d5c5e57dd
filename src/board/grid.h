/* Square and hex grids: what is next to what, how far, and in which direction. */
#ifndef UMPIRE_BOARD_GRID_H
#define UMPIRE_BOARD_GRID_H

#include "base/arena.h"
#include "board/cell.h"

#include <stddef.h>

/* The most columns, and the most rows: far more than a table holds, yet few enough that an array
   with an entry for each cell is cheap. */
enum { GRID_SIZE_LIMIT = 500 };

typedef enum { GRID_SQUARE, GRID_HEX } GridShape;

/* The lines of hexes, counting from 1, that are shifted half a cell south or east. */
typedef enum {
    STAGGER_EVEN_COLUMNS,
    STAGGER_ODD_COLUMNS,
    STAGGER_EVEN_ROWS,
    STAGGER_ODD_ROWS
} Stagger;

typedef struct {
    GridShape shape;
    Stagger stagger; /* squares ignore it */
    int columns;
    int rows;
} Grid;

/* Whether squares that meet only at a corner are one step apart. Hexes never meet so. */
typedef enum { THROUGH_EDGES, THROUGH_CORNERS_TOO } Stepping;

/* The names that reports use, in the order of the enums. */
extern const char *const GRID_SHAPE_NAMES[2];
extern const char *const STAGGER_NAMES[4];
bool grid_shape_parse(const char *text, GridShape *shape);
bool grid_stagger_parse(const char *text, Stagger *stagger);

/* Everything below expects a grid from 1 by 1 up to the limit. */
bool grid_contains(const Grid *grid, GridCell cell);
/* Cells are numbered row by row, from 0 to grid_cell_count() - 1. */
size_t grid_cell_count(const Grid *grid);
size_t grid_index(const Grid *grid, GridCell cell);
/* Is this a hex in one of the shifted lines? */
bool grid_is_shifted(const Grid *grid, GridCell cell);
bool grid_staggers_columns(const Grid *grid);

/* A unit faces an edge of its cell: one of four in a square, or of six in a hex. */
bool grid_allows_facing(const Grid *grid, Direction facing);
/* That facing, or else the next that is allowed, clockwise. */
Direction grid_nearest_facing(const Grid *grid, Direction facing);
/* Lists them clockwise from north, and gives their number. */
size_t grid_facings(const Grid *grid, Direction facings[DIRECTION_COUNT]);

bool grid_allows_step(const Grid *grid, Stepping stepping, Direction direction);
/* The next cell across an edge, or a square's corner. It may be off the board. */
GridCell grid_step(const Grid *grid, GridCell from, Direction direction);
/* Lists those on the board, clockwise from north, and gives their number. */
size_t grid_neighbours(const Grid *grid, Stepping stepping, GridCell cell,
                       GridCell neighbours[DIRECTION_COUNT]);
int grid_distance(const Grid *grid, Stepping stepping, GridCell a, GridCell b);

/* The fewest steps that leave the board. */
int grid_steps_off(const Grid *grid, GridCell cell);
/* The facing that points most nearly at another cell; of two, the first clockwise from north. */
Direction grid_direction(const Grid *grid, GridCell from, GridCell to);

typedef enum { ARC_FRONT, ARC_FLANK, ARC_REAR } Arc;

/* Rule books differ on hexes: the front is the side faced, or that and the two beside it, and
   likewise the rear. What is left is flank. A square has one side each of front and rear. */
typedef struct {
    bool wide_front;
    bool wide_rear;
} ArcReading;

typedef struct {
    GridCell cell;
    Direction facing;
} Stance;

/* Arcs spread from the centre of the unit's cell through its corners. A cell whose centre is on
   the line between two arcs is in both. The unit's own cell is in front. */
bool grid_in_arc(const Grid *grid, ArcReading reading, Stance unit, GridCell other, Arc arc);

/* A line touches a cell if it runs along an edge or through a corner, and never goes inside. */
typedef enum { LINE_TOUCHES_LEFT, LINE_TOUCHES_RIGHT, LINE_CROSSES } LineTouch;

typedef struct {
    GridCell cell;
    LineTouch touch;
    int64_t along; /* it grows from one end of the line to the other */
} LineCell;

/* Lists the cells of the board that the line from one centre to another meets, in order and
   without its two ends, and gives their number. */
size_t grid_line(const Grid *grid, GridCell from, GridCell to, const LineCell **cells,
                 Arena *arena);

#endif
