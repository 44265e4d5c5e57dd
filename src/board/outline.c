#include "board/outline.h"

#include <math.h>

static const double HEX_RADIUS = 0.57735026918962576;   /* centre to corner: 1 / root 3 */
static const double LINE_SPACING = 0.86602540378443865; /* root 3 / 2 */
static const double DEGREES_IN_A_RADIAN = 57.295779513082321;

/* Hexes are worked out as if in columns; staggered rows are their mirror image. */
static MapPoint oriented(const Grid *grid, double across_lines, double along_line)
{
    if (grid_staggers_columns(grid))
        return (MapPoint){across_lines, along_line};
    return (MapPoint){along_line, across_lines};
}

MapPoint outline_centre(const Grid *grid, GridCell cell)
{
    if (grid->shape == GRID_SQUARE)
        return (MapPoint){cell.column + 0.5, cell.row + 0.5};
    int line = grid_staggers_columns(grid) ? cell.column : cell.row;
    int along = grid_staggers_columns(grid) ? cell.row : cell.column;
    return oriented(grid, HEX_RADIUS + line * LINE_SPACING,
                    along + (grid_is_shifted(grid, cell) ? 1 : 0.5));
}

size_t outline_corners(const Grid *grid, GridCell cell, MapPoint corners[OUTLINE_MOST_CORNERS])
{
    Direction facings[DIRECTION_COUNT];
    size_t count = grid_facings(grid, facings);
    double half_edge = 180.0 / (double)count / DEGREES_IN_A_RADIAN;
    double radius = 0.5 / cos(half_edge);
    MapPoint centre = outline_centre(grid, cell);
    for (size_t i = 0; i < count; i++) {
        double angle = outline_bearing(grid, facings[i]) / DEGREES_IN_A_RADIAN - half_edge;
        corners[i] = (MapPoint){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
    }
    return count;
}

MapPoint outline_extent(const Grid *grid)
{
    if (grid->shape == GRID_SQUARE)
        return (MapPoint){grid->columns, grid->rows};
    int lines = grid_staggers_columns(grid) ? grid->columns : grid->rows;
    int along = grid_staggers_columns(grid) ? grid->rows : grid->columns;
    bool any_shifted = lines > 1 || grid_is_shifted(grid, (GridCell){0, 0});
    return oriented(grid, 2 * HEX_RADIUS + (lines - 1) * LINE_SPACING,
                    along + (any_shifted ? 0.5 : 0));
}

double outline_bearing(const Grid *grid, Direction facing)
{
    static const double in_columns[DIRECTION_COUNT] = {0, 60, 90, 120, 180, 240, 270, 300};
    static const double in_rows[DIRECTION_COUNT] = {0, 30, 90, 150, 180, 210, 270, 330};
    if (grid->shape == GRID_SQUARE)
        return 45.0 * (int)facing;
    return grid_staggers_columns(grid) ? in_columns[facing] : in_rows[facing];
}
