#include "board/grid.h"

#include "base/memory.h"
#include "base/name.h"

#include <assert.h>
#include <stdlib.h>

const char *const GRID_SHAPE_NAMES[2] = {"square", "hex"};
const char *const STAGGER_NAMES[4] = {"even-columns", "odd-columns", "even-rows", "odd-rows"};

/* Along a line of hexes these count half cells, so that a step is the same from every cell and
   all the geometry is in whole numbers. */
typedef struct {
    int x;
    int y;
} Vector;

static const Vector COMPASS_STEPS[DIRECTION_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                      {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static size_t find_name(const char *text, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (name_equal(text, names[i]))
            return i;
    return NOT_FOUND;
}

bool grid_shape_parse(const char *text, GridShape *shape)
{
    size_t found = find_name(text, GRID_SHAPE_NAMES, COUNT_OF(GRID_SHAPE_NAMES));
    if (found != NOT_FOUND)
        *shape = (GridShape)found;
    return found != NOT_FOUND;
}

bool grid_stagger_parse(const char *text, Stagger *stagger)
{
    size_t found = find_name(text, STAGGER_NAMES, COUNT_OF(STAGGER_NAMES));
    if (found != NOT_FOUND)
        *stagger = (Stagger)found;
    return found != NOT_FOUND;
}

bool grid_contains(const Grid *grid, GridCell cell)
{
    return cell.column >= 0 && cell.column < grid->columns && cell.row >= 0 &&
           cell.row < grid->rows;
}

size_t grid_cell_count(const Grid *grid)
{
    return (size_t)grid->columns * (size_t)grid->rows;
}

size_t grid_index(const Grid *grid, GridCell cell)
{
    assert(grid_contains(grid, cell));
    return (size_t)cell.row * (size_t)grid->columns + (size_t)cell.column;
}

bool grid_staggers_columns(const Grid *grid)
{
    return grid->shape == GRID_HEX &&
           (grid->stagger == STAGGER_EVEN_COLUMNS || grid->stagger == STAGGER_ODD_COLUMNS);
}

bool grid_is_shifted(const Grid *grid, GridCell cell)
{
    if (grid->shape == GRID_SQUARE)
        return false;
    int line = 1 + (grid_staggers_columns(grid) ? cell.column : cell.row);
    bool shifts_even = grid->stagger == STAGGER_EVEN_COLUMNS || grid->stagger == STAGGER_EVEN_ROWS;
    return (line % 2 == 0) == shifts_even;
}

static Vector place_of(const Grid *grid, GridCell cell)
{
    if (grid->shape == GRID_SQUARE)
        return (Vector){cell.column, cell.row};
    int shift = grid_is_shifted(grid, cell) ? 1 : 0;
    if (grid_staggers_columns(grid))
        return (Vector){cell.column, 2 * cell.row + shift};
    return (Vector){2 * cell.column + shift, cell.row};
}

static GridCell cell_at(const Grid *grid, Vector place)
{
    GridCell cell = {place.x, place.y};
    int shift = grid_is_shifted(grid, cell) ? 1 : 0;
    if (grid_staggers_columns(grid))
        cell.row = (place.y - shift) / 2;
    else if (grid->shape == GRID_HEX)
        cell.column = (place.x - shift) / 2;
    return cell;
}

static Vector between(const Grid *grid, GridCell from, GridCell to)
{
    Vector start = place_of(grid, from);
    Vector end = place_of(grid, to);
    return (Vector){end.x - start.x, end.y - start.y};
}

static Vector step_of(const Grid *grid, Direction direction)
{
    Vector step = COMPASS_STEPS[direction];
    if (grid->shape == GRID_HEX && (step.x == 0 || step.y == 0))
        return (Vector){2 * step.x, 2 * step.y};
    return step;
}

bool grid_allows_facing(const Grid *grid, Direction facing)
{
    Vector step = COMPASS_STEPS[facing];
    if (grid->shape == GRID_SQUARE)
        return step.x == 0 || step.y == 0;
    return grid_staggers_columns(grid) ? step.y != 0 : step.x != 0;
}

Direction grid_nearest_facing(const Grid *grid, Direction facing)
{
    while (!grid_allows_facing(grid, facing))
        facing = (Direction)((facing + 1) % DIRECTION_COUNT);
    return facing;
}

size_t grid_facings(const Grid *grid, Direction facings[DIRECTION_COUNT])
{
    size_t count = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (grid_allows_facing(grid, (Direction)i))
            facings[count++] = (Direction)i;
    return count;
}

bool grid_allows_step(const Grid *grid, Stepping stepping, Direction direction)
{
    return (grid->shape == GRID_SQUARE && stepping == THROUGH_CORNERS_TOO) ||
           grid_allows_facing(grid, direction);
}

GridCell grid_step(const Grid *grid, GridCell from, Direction direction)
{
    assert(grid_allows_step(grid, THROUGH_CORNERS_TOO, direction));
    Vector place = place_of(grid, from);
    Vector step = step_of(grid, direction);
    return cell_at(grid, (Vector){place.x + step.x, place.y + step.y});
}

size_t grid_neighbours(const Grid *grid, Stepping stepping, GridCell cell,
                       GridCell neighbours[DIRECTION_COUNT])
{
    size_t count = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (!grid_allows_step(grid, stepping, (Direction)i))
            continue;
        GridCell next = grid_step(grid, cell, (Direction)i);
        if (grid_contains(grid, next))
            neighbours[count++] = next;
    }
    return count;
}

/* Each line crossed also covers half a cell along the lines. */
static int hex_distance(int lines, int half_cells)
{
    return half_cells > lines ? lines + (half_cells - lines) / 2 : lines;
}

int grid_distance(const Grid *grid, Stepping stepping, GridCell a, GridCell b)
{
    Vector gap = between(grid, a, b);
    int x = abs(gap.x);
    int y = abs(gap.y);
    if (grid->shape == GRID_HEX)
        return grid_staggers_columns(grid) ? hex_distance(x, y) : hex_distance(y, x);
    if (stepping == THROUGH_EDGES)
        return x + y;
    return x > y ? x : y;
}

/* In proportion to the true dot product: lines of hexes are the root of 3 half cells apart. */
static int64_t dot(const Grid *grid, Vector a, Vector b)
{
    int64_t x = (int64_t)a.x * b.x;
    int64_t y = (int64_t)a.y * b.y;
    if (grid->shape == GRID_SQUARE)
        return x + y;
    return grid_staggers_columns(grid) ? 3 * x + y : x + 3 * y;
}

/* On hexes as on squares, a step can always cross one column or one row, and never two. */
int grid_steps_off(const Grid *grid, GridCell cell)
{
    const int gaps[] = {cell.column, cell.row, grid->columns - 1 - cell.column,
                        grid->rows - 1 - cell.row};
    int least = gaps[0];
    for (size_t i = 1; i < sizeof gaps / sizeof gaps[0]; i++)
        least = gaps[i] < least ? gaps[i] : least;
    return least + 1;
}

Direction grid_direction(const Grid *grid, GridCell from, GridCell to)
{
    Vector gap = between(grid, from, to);
    Direction best = DIRECTION_N;
    int64_t best_reach = INT64_MIN;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int64_t reach = dot(grid, gap, step_of(grid, (Direction)i));
        if (grid_allows_facing(grid, (Direction)i) && reach > best_reach) {
            best = (Direction)i;
            best_reach = reach;
        }
    }
    return best;
}

/* Positive inside the arc about `middle`, zero on its edge and negative outside. */
static int64_t depth_in_arc(const Grid *grid, Vector gap, Direction middle, bool wide)
{
    Vector ahead = step_of(grid, middle);
    int64_t reach = dot(grid, gap, ahead);
    if (reach < 0 || (wide && grid->shape == GRID_HEX))
        return reach;
    /* The squared cosine of half the arc: 3/4 for 30 degrees, 2/4 for 45. */
    int64_t quarters = grid->shape == GRID_HEX ? 3 : 2;
    return 4 * reach * reach - quarters * dot(grid, gap, gap) * dot(grid, ahead, ahead);
}

bool grid_in_arc(const Grid *grid, ArcReading reading, Stance unit, GridCell other, Arc arc)
{
    if (cell_equal(unit.cell, other))
        return arc == ARC_FRONT;
    Vector gap = between(grid, unit.cell, other);
    int64_t front = depth_in_arc(grid, gap, unit.facing, reading.wide_front);
    int64_t rear = depth_in_arc(grid, gap, direction_opposite(unit.facing), reading.wide_rear);
    if (arc != ARC_FLANK)
        return (arc == ARC_FRONT ? front : rear) >= 0;
    bool has_flanks = grid->shape == GRID_SQUARE || !reading.wide_front || !reading.wide_rear;
    return has_flanks && front <= 0 && rear <= 0;
}

/* How far a cell reaches to either side of a line through its centre, in sixths of the unit of
   a cross product with `line`. That puts every corner on whole numbers. */
static int64_t half_width(const Grid *grid, Vector line)
{
    const int64_t x = abs(line.x);
    const int64_t y = abs(line.y);
    if (grid->shape == GRID_SQUARE)
        return 3 * x + 3 * y;
    /* With staggered columns, the corners are at (4, 0) and (2, 6), and their mirror images. */
    const int64_t across = grid_staggers_columns(grid) ? x : y;
    const int64_t along = grid_staggers_columns(grid) ? y : x;
    const int64_t point = 4 * along;
    const int64_t shoulder = 2 * along + 6 * across;
    return point > shoulder ? point : shoulder;
}

static int compare_along(const void *left, const void *right)
{
    const LineCell *a = left;
    const LineCell *b = right;
    if (a->along != b->along)
        return a->along < b->along ? -1 : 1;
    return a->cell.row != b->cell.row ? a->cell.row - b->cell.row : a->cell.column - b->cell.column;
}

/* Goes through the columns or the rows, whichever the line crosses more of, and tries the few
   cells of each that are near it. */
size_t grid_line(const Grid *grid, GridCell from, GridCell to, const LineCell **cells, Arena *arena)
{
    enum { NEAR = 3 };
    const Vector line = between(grid, from, to);
    const int64_t width = half_width(grid, line);
    const int columns = to.column - from.column;
    const int rows = to.row - from.row;
    const bool by_columns = abs(columns) > abs(rows);
    const int length = by_columns ? abs(columns) : abs(rows);
    LineCell *found = NULL;
    size_t count = 0;
    for (int step = 0; step <= length && length > 0; step++) {
        for (int aside = -NEAR; aside <= NEAR; aside++) {
            const GridCell cell = {from.column + columns * step / length + (by_columns ? 0 : aside),
                                   from.row + rows * step / length + (by_columns ? aside : 0)};
            const Vector gap = between(grid, from, cell);
            const int64_t off = 6 * ((int64_t)line.x * gap.y - (int64_t)line.y * gap.x);
            const int64_t along = dot(grid, gap, line);
            if (!grid_contains(grid, cell) || off > width || off < -width || along <= 0 ||
                along >= dot(grid, line, line))
                continue;
            const LineTouch touch = off == width    ? LINE_TOUCHES_RIGHT
                                    : off == -width ? LINE_TOUCHES_LEFT
                                                    : LINE_CROSSES;
            *APPEND(arena, found, count) = (LineCell){cell, touch, along};
        }
    }
    if (count > 0)
        qsort(found, count, sizeof *found, compare_along);
    *cells = found;
    return count;
}
