/* What the parts of the drawing share. */
#ifndef UMPIRE_MAP_PARTS_H
#define UMPIRE_MAP_PARTS_H

#include "board/outline.h"
#include "map/map.h"
#include "write/html.h"

#include <math.h>

#define MAP_PAPER "#f8f5ea"
#define MAP_INK "#23201a"
#define MAP_RED "#c4161c"
/* These are all of much the same width, which lettering.c counts on. */
#define MAP_FONT "Arial,Helvetica,'Liberation Sans',Roboto,'DejaVu Sans Condensed',sans-serif"

static const double DEGREES_PER_RADIAN = 57.295779513082321;

static inline int rounded(double number)
{
    return (int)llround(number);
}

static inline MapPoint centre_of(const Grid *grid, GridCell cell)
{
    const MapPoint centre = outline_centre(grid, cell);
    return (MapPoint){100 * centre.x, 100 * centre.y};
}

static inline MapPoint point_between(MapPoint from, MapPoint to, double share)
{
    return (MapPoint){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static inline void put_point(Writer *writer, const char *command, MapPoint point)
{
    html_format(writer, "%s%d %d", command, rounded(point.x), rounded(point.y));
}

/* terrain.c. Path data for a cell's outline, shrunk to `size` of itself. */
void put_outline(Writer *writer, const Grid *grid, GridCell cell, double size);
/* The bit of the terrain with this name; 0 if the board has none of it. */
uint32_t terrain_bit(const Board *board, const char *name);
/* Whether the cell is on the board, and has any of these. */
bool cell_has(const Board *board, GridCell cell, uint32_t terrains);

/* ways.c. Rivers, roads, and where they cross. */
void draw_ways(const Board *board, MapWindow window, Writer *writer);

/* counters.c. About the origin, 68 by 40, without its name. */
void draw_counter(const Grid *grid, const MapCounter *counter, Writer *writer);
/* About the origin, 34 by 22. */
void draw_symbol(UnitSymbol symbol, const char *colour, Writer *writer);

/* lettering.c */
enum { NAME_SIZE = 19, LINE_HEIGHT = 17 };
double lettering_width(const char *text, double size);
/* A person's name, less any first words that keep it from fitting on one line. */
const char *lettering_surname(const char *name, double width);
/* A name in one line or two, narrowed or cut short to fit `width`. Gives the number of lines. */
size_t lettering_fit(const char *name, double width, size_t most_lines, const char *lines[2],
                     Arena *arena);
/* Those lines, the first centred on `at`, with a pale edge to set them off from the ground. */
void draw_lettering(const char *const *lines, size_t count, MapPoint at, double width,
                    Writer *writer);

/* key.c. Gives its height. With no `writer`, it only measures. */
int draw_key(const Board *board, const MapKey *key, MapPoint corner, double width, Writer *writer);

#endif
