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

typedef struct {
    Cell from;
    Cell to;
    /* Cells passed through, in order. Where one is not next to the last, any legal way between
       them will do. Repeating `from` or `to` here does no harm. */
    const Cell *via;
    size_t via_count;
    int allowance; /* in steps; INT_MAX for no limit */
    Stepping stepping;
    /* Asked about single steps on the board. NULL makes every step free. */
    Passage (*passage)(void *context, Cell from, Cell to);
    void *context;
} Move;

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
    Cell at;
    int steps;
    const Cell *cells; /* if legal, a shortest way: `steps` + 1 cells, starting with `from` */
} Path;

/* Time and memory depend on the allowance, not on the size of the board. */
Path path_find(const Grid *grid, const Move *move, Arena *arena);

#endif
