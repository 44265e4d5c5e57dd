/* The one drawing of a board: SVG from a description of terrain, counters and marks. It needs no
 * style sheet or script, so a stock converter can make a PNG of it. A cell is 100 units across. */
#ifndef UMPIRE_MAP_MAP_H
#define UMPIRE_MAP_MAP_H

#include "game/board.h"
#include "rules/board.h"
#include "write/writer.h"

enum { MOST_STACKED = 4 }; /* of more in one cell, three are drawn and the rest are counted */

typedef enum {
    COUNTER_PRESENT,
    COUNTER_ASTRAY, /* it was last seen here, and nobody has said where it went */
    COUNTER_FALLEN  /* it is leaving the board */
} CounterFate;

typedef struct {
    size_t unit; /* any number that tells it from the others */
    const char *name;
    size_t colour; /* as for chart_colour() */
    UnitSymbol symbol;
    CounterFate fate;
    bool has_facing;
    Direction facing;
    Value strength;      /* VALUE_NONE if it is not counted, VALUE_UNKNOWN if it is not known */
    Value full_strength; /* what it lacks of this is marked as lost */
} MapCounter;

typedef struct {
    GridCell cell;
    const MapCounter *counters; /* the first MOST_STACKED at most */
    size_t count;               /* of all that are in the cell */
} MapStack;

typedef enum {
    MARK_MOVE, /* these three are arrows, through two cells or more */
    MARK_RETREAT,
    MARK_ATTACK,
    MARK_REMOVAL, /* a cross in each of its cells */
    MARK_LOSS,    /* a number, beside the counter in its one cell */
    MARK_CELL,    /* picks it out */
    MARK_FAULT,   /* picks it out as wrong */
    MARK_KIND_COUNT
} MarkKind;

typedef struct {
    MarkKind kind;
    size_t colour; /* of a move, a retreat or a removal */
    const GridCell *cells;
    size_t cell_count;
    Value amount; /* of a loss */
} MapMark;

typedef struct {
    const char *name;
    size_t colour;
} MapSide;

/* What a key explains, besides the terrain. */
typedef struct {
    const MapSide *sides;
    size_t side_count;
    const char *const *symbol_names; /* one for each shape, or NULL for one that needs no word */
    bool symbols[SYMBOL_COUNT];
    bool marks[MARK_KIND_COUNT];
    bool has_losses;
    bool has_facings;
    bool has_strays;
} MapKey;

/* A block of cells, from its north-west corner to its south-east one. */
typedef struct {
    GridCell first;
    GridCell last;
} MapWindow;

typedef struct {
    const Board *board; /* only its grid and terrain are read */
    MapWindow window;
    const MapStack *stacks;
    size_t stack_count;
    const MapMark *marks;
    size_t mark_count;
    const char *title; /* for those who cannot see it; may be NULL */
    const MapKey *key; /* drawn below the board; may be NULL */
    /* If not NULL, the id of a group elsewhere in the page that holds map_draw_ground(). */
    const char *ground_id;
} MapScene;

MapWindow map_whole(const Grid *grid);
/* The least that holds these cells and `margin` more on each side, within the board. */
MapWindow map_around(const Grid *grid, const GridCell *cells, size_t count, int margin);
bool map_window_holds(MapWindow window, GridCell cell);
/* Its cells are numbered row by row. */
size_t map_window_size(MapWindow window);
GridCell map_window_cell(MapWindow window, size_t index);

typedef struct {
    int width;
    int height;
} MapSize;

typedef struct {
    int x;
    int y;
    int width;
    int height;
} MapBox;

MapSize map_size(const MapScene *scene);
MapBox map_view_box(const MapScene *scene);
/* One <svg> element, fit for a file of its own or for a page. */
void map_write(const MapScene *scene, Writer *writer);

/* The layers of that picture from the bottom up, for a page that shows them by turns. */
typedef enum { BELOW_COUNTERS, ABOVE_COUNTERS } MarkLayer;
void map_begin(const MapScene *scene, Writer *writer);
void map_draw_ground(const Board *board, MapWindow window, Writer *writer);
void map_draw_marks(const Grid *grid, const MapMark *marks, size_t count, MarkLayer layer,
                    Writer *writer);
void map_draw_stack(const Grid *grid, const MapStack *stack, Writer *writer);
void map_end(const MapScene *scene, Writer *writer);

/* The kinds of terrain that have a look of their own; NULL past the last. */
const char *map_terrain_name(size_t index);
/* Small pictures to choose from, each one <svg>. `ground` is in every cell of that board. */
void map_write_ground_sample(const Board *board, uint32_t ground, Writer *writer);
void map_write_counter_sample(const MapCounter *counter, Writer *writer);

/* Adds to a key what it takes to explain this counter, but for its side. */
void map_key_note(MapKey *key, const MapCounter *counter);
/* The key as one <svg> element. */
void map_write_key_alone(const Board *board, const MapKey *key, int width, Writer *writer);
/* The key as HTML: a <span> for each thing, with a small picture. */
void map_write_key(const Board *board, const MapKey *key, Writer *writer);

#endif
