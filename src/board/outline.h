/* Where cells lie on a drawn map. The origin is the north-west corner, y grows southwards, and
   the centres of cells that share an edge are 1 apart. */
#ifndef UMPIRE_BOARD_OUTLINE_H
#define UMPIRE_BOARD_OUTLINE_H

#include "board/grid.h"

enum { OUTLINE_MOST_CORNERS = 6 };

typedef struct {
    double x;
    double y;
} MapPoint;

MapPoint outline_centre(const Grid *grid, GridCell cell);
/* Lists them clockwise, and gives their number. */
size_t outline_corners(const Grid *grid, GridCell cell, MapPoint corners[OUTLINE_MOST_CORNERS]);
/* The width and height of a picture that holds the whole board. */
MapPoint outline_extent(const Grid *grid);
/* In degrees clockwise from north. North-east is 45 on squares, but 60 or 30 on hexes. */
double outline_bearing(const Grid *grid, Direction facing);

#endif
