/* Whether a move can be made, and by which cells. */
#ifndef UMPIRE_BOARD_PATH_H
#define UMPIRE_BOARD_PATH_H

#include "base/arena.h"
#include "board/grid.h"

typedef enum {
    PASSAGE_FREE,
    PASSAGE_STOP, /* the cell may be entered, but the move ends there */
    PASSAGE_BARRED
} Passage;

typedef Passage PassageTest(void *context, GridCell from, GridCell to);
/* At least 1. */
typedef int StepCost(void *context, GridCell from, GridCell to);

typedef struct {
    GridCell from;
    GridCell to;
    /* Cells passed through, in order. Where one is not next to the last, any legal way between
       them will do. Repeating `from` or `to` here does no harm. */
    const GridCell *via;
    size_t via_count;
    int allowance; /* in steps; INT_MAX for no limit */
    Stepping stepping;
    /* Asked about single steps on the board. NULL makes every step free. */
    PassageTest *passage;
    void *context;
    /* How many steps one counts as. NULL makes that 1. */
    StepCost *cost;
} Trip;

typedef enum {
    PATH_LEGAL,
    PATH_OFF_BOARD, /* `at` is not on the board */
    PATH_TOO_FAR,   /* it would take `steps`, over the allowance, even on an empty board */
    PATH_BARRED,    /* `at`, a cell that the move names, may not be entered */
    PATH_STOPPED,   /* the move had to end in `at`, one of its `via` cells */
    PATH_NO_WAY     /* every way to `at` within the allowance is barred or stopped earlier */
} PathVerdict;

typedef struct {
    PathVerdict verdict;
    GridCell at;
    int steps;
    const GridCell *cells; /* if legal, a cheapest way, starting with `from` */
    size_t cell_count;
} Route;

/* The steps that it would take on an empty board, whatever its allowance. */
int path_direct_steps(const Grid *grid, const Trip *trip);
/* Time and memory depend on the allowance, not on the size of the board. */
Route path_find(const Grid *grid, const Trip *trip, Arena *arena);

#endif
