/* Rivers and roads. A report gives only their cells, so which cells join is worked out here. */
#include "map/parts.h"

typedef struct {
    const Board *board;
    uint32_t own;    /* its terrain, with bridges and fords */
    uint32_t across; /* terrain through which it runs to join two loose ends */
    uint32_t into;   /* terrain into which one loose end runs on */
} Way;

typedef struct {
    Direction items[DIRECTION_COUNT];
    size_t count;
} Exits;

static Direction turned(Direction direction, int eighths)
{
    return (Direction)(((int)direction + DIRECTION_COUNT + eighths) % DIRECTION_COUNT);
}

/* Ranks the link between two neighbours: higher if the way runs straight on from its ends. */
static uint64_t link_rank(const Way *way, GridCell a, GridCell b)
{
    const Grid *grid = &way->board->grid;
    const Direction onwards = grid_direction(grid, a, b);
    const uint64_t straight =
        (uint64_t)cell_has(way->board, grid_step(grid, b, onwards), way->own) +
        (uint64_t)cell_has(way->board, grid_step(grid, a, direction_opposite(onwards)), way->own);
    return straight * 2 * grid_cell_count(grid) + grid_index(grid, a) + grid_index(grid, b);
}

/* Three hexes that touch would make a loop, so the lowest of their three links is left out. */
static bool closes_loop(const Way *way, GridCell a, GridCell b)
{
    const Grid *grid = &way->board->grid;
    GridCell around[DIRECTION_COUNT];
    const size_t count = grid_neighbours(grid, THROUGH_EDGES, a, around);
    for (size_t i = 0; i < count; i++)
        if (cell_has(way->board, around[i], way->own) &&
            grid_distance(grid, THROUGH_EDGES, around[i], b) == 1 &&
            link_rank(way, a, b) < link_rank(way, a, around[i]) &&
            link_rank(way, a, b) < link_rank(way, b, around[i]))
            return true;
    return false;
}

/* To the neighbours that have its own terrain. Squares join at a corner only if nothing beside that
 * corner joins them already. */
static Exits plain_exits(const Way *way, GridCell cell)
{
    const Grid *grid = &way->board->grid;
    Exits exits = {0};
    for (Direction d = DIRECTION_N; d <= DIRECTION_NW; d++) {
        if (!grid_allows_step(grid, THROUGH_CORNERS_TOO, d) ||
            !cell_has(way->board, grid_step(grid, cell, d), way->own) ||
            (grid->shape == GRID_HEX && closes_loop(way, cell, grid_step(grid, cell, d))))
            continue;
        if (grid_allows_facing(grid, d) ||
            (!cell_has(way->board, grid_step(grid, cell, turned(d, -1)), way->own) &&
             !cell_has(way->board, grid_step(grid, cell, turned(d, 1)), way->own)))
            exits.items[exits.count++] = d;
    }
    return exits;
}

static bool is_loose_end(const Way *way, GridCell cell)
{
    return cell_has(way->board, cell, way->own) && plain_exits(way, cell).count < 2;
}

static size_t loose_ends_beside(const Way *way, GridCell cell)
{
    GridCell around[DIRECTION_COUNT];
    const size_t count = grid_neighbours(&way->board->grid, THROUGH_EDGES, cell, around);
    size_t ends = 0;
    for (size_t i = 0; i < count; i++)
        ends += is_loose_end(way, around[i]);
    return ends;
}

/* How good a way on this is for a loose end; 0 if it is none. */
static int appeal(const Way *way, GridCell cell, const Exits *exits, Direction direction)
{
    const Grid *grid = &way->board->grid;
    const GridCell next = grid_step(grid, cell, direction);
    const bool is_straight = exits->count > 0 && direction == direction_opposite(exits->items[0]);
    if (!grid_contains(grid, next)) {
        const bool skirts_edge =
            exits->count > 0 && grid_steps_off(grid, grid_step(grid, cell, exits->items[0])) <= 1;
        return is_straight ? 4 : skirts_edge ? 0 : 1;
    }
    if (cell_has(way->board, next, way->own) ||
        (exits->count > 0 &&
         grid_distance(grid, THROUGH_EDGES, next, grid_step(grid, cell, exits->items[0])) < 2))
        return 0;
    if (cell_has(way->board, next, way->across) && loose_ends_beside(way, next) > 1)
        return 5 + is_straight;
    return cell_has(way->board, next, way->into) ? 2 + is_straight : 0;
}

static Exits own_exits(const Way *way, GridCell cell)
{
    Exits exits = plain_exits(way, cell);
    Direction ways[DIRECTION_COUNT];
    const size_t count = grid_facings(&way->board->grid, ways);
    while (exits.count < 2) {
        int best = 0;
        for (size_t i = 0; i < count; i++) {
            const bool is_taken = exits.count > 0 && exits.items[0] == ways[i];
            const int score = is_taken ? 0 : appeal(way, cell, &exits, ways[i]);
            if (score > best) {
                best = score;
                exits.items[exits.count] = ways[i];
            }
        }
        if (best == 0)
            break;
        exits.count++;
    }
    return exits;
}

/* A cell without its terrain has an exit to each loose end that runs on into it. */
static Exits exits_of(const Way *way, GridCell cell)
{
    const Grid *grid = &way->board->grid;
    if (cell_has(way->board, cell, way->own))
        return own_exits(way, cell);
    Exits exits = {0};
    Direction ways[DIRECTION_COUNT];
    const size_t count =
        cell_has(way->board, cell, way->across | way->into) ? grid_facings(grid, ways) : 0;
    for (size_t i = 0; i < count; i++) {
        const GridCell next = grid_step(grid, cell, ways[i]);
        const Exits theirs = is_loose_end(way, next) ? own_exits(way, next) : (Exits){0};
        for (size_t j = 0; j < theirs.count; j++)
            if (theirs.items[j] == direction_opposite(ways[i]))
                exits.items[exits.count++] = ways[i];
    }
    return exits;
}

static MapPoint exit_point(const Grid *grid, GridCell cell, Direction direction)
{
    const double angle = outline_bearing(grid, direction) / DEGREES_PER_RADIAN;
    const double reach = grid_allows_facing(grid, direction) ? 50.6 : 71.3;
    const MapPoint centre = centre_of(grid, cell);
    return (MapPoint){centre.x + reach * sin(angle), centre.y - reach * cos(angle)};
}

/* It curves between two exits, unless it must meet something in the middle of the cell. */
static void put_course(const Grid *grid, GridCell cell, const Exits *exits, bool may_curve,
                       Writer *writer)
{
    const MapPoint centre = centre_of(grid, cell);
    if (exits->count == 2 && may_curve) {
        put_point(writer, "M", exit_point(grid, cell, exits->items[0]));
        put_point(writer, "Q", centre);
        put_point(writer, " ", exit_point(grid, cell, exits->items[1]));
        return;
    }
    /* The little loop rounds off the end. */
    put_point(writer, "M", centre);
    html_format(writer, "h1v1h-1z");
    for (size_t i = 0; i < exits->count; i++) {
        put_point(writer, "M", centre);
        put_point(writer, " ", exit_point(grid, cell, exits->items[i]));
    }
}

static void draw_way(const Way *way, const Way *other, MapWindow window, const char *paint,
                     Writer *writer)
{
    html_format(writer, "<path fill=\"none\" %s d=\"", paint);
    for (size_t i = 0; i < map_window_size(window); i++) {
        const GridCell cell = map_window_cell(window, i);
        const Exits exits = exits_of(way, cell);
        if (exits.count > 0 || cell_has(way->board, cell, way->own))
            put_course(&way->board->grid, cell, &exits, exits_of(other, cell).count == 0, writer);
    }
    html_format(writer, "\"/>\n");
}

/* The bearing along which it runs through the cell. */
static double course_of(const Grid *grid, GridCell cell, const Exits *exits)
{
    const MapPoint from = exit_point(grid, cell, exits->items[0]);
    const MapPoint to =
        exits->count == 2 ? exit_point(grid, cell, exits->items[1]) : centre_of(grid, cell);
    return DEGREES_PER_RADIAN * atan2(to.x - from.x, from.y - to.y);
}

static void draw_crossing(const Way *river, const Way *road, GridCell cell, bool is_ford,
                          Writer *writer)
{
    const Grid *grid = &river->board->grid;
    const Exits water = exits_of(river, cell);
    const Exits track = exits_of(road, cell);
    const double bearing = track.count == 2  ? course_of(grid, cell, &track)
                           : water.count > 0 ? course_of(grid, cell, &water) + 90
                           : track.count > 0 ? course_of(grid, cell, &track)
                                             : 0;
    const MapPoint centre = centre_of(grid, cell);
    html_format(writer, "<g class=\"%s\" transform=\"translate(%d %d)rotate(%d)\">",
                is_ford ? "ford" : "bridge", rounded(centre.x), rounded(centre.y),
                rounded(bearing));
    if (is_ford)
        html_format(writer, "<path fill=\"#cfe5ee\" d=\"M-13-14h26v28h-26z\"/><path "
                            "stroke=\"#7d6a4a\" stroke-width=\"5\" stroke-linecap=\"round\" "
                            "stroke-dasharray=\".1 9\" d=\"M-6-18v37M6-18v37\"/></g>");
    else
        html_format(writer, "<path fill=\"#d9c9a6\" d=\"M-11-23h22v46h-22z\"/><path fill=\"none\" "
                            "stroke=\"#4d4338\" stroke-width=\"4\" "
                            "d=\"M-19-30l8 9v42l-8 9M19-30l-8 9v42l8 9\"/></g>");
}

void draw_ways(const Board *board, MapWindow window, Writer *writer)
{
    const uint32_t fords = terrain_bit(board, "ford");
    const uint32_t crossings = terrain_bit(board, "bridge") | fords;
    const uint32_t water = terrain_bit(board, "river");
    const uint32_t roads = terrain_bit(board, "road");
    const uint32_t built = terrain_bit(board, "town") | terrain_bit(board, "fortification");
    const Way river = {board, water | crossings, roads | built, terrain_bit(board, "marsh")};
    const Way road = {board, roads | crossings, built, built};
    if (river.own != 0) {
        draw_way(&river, &road, window, "class='river' stroke='#5f93b5' stroke-width='29'", writer);
        draw_way(&river, &road, window, "stroke='#9cc7e2' stroke-width='24'", writer);
    }
    if (roads != 0) {
        draw_way(&road, &river, window, "class='road' stroke='#93784c' stroke-width='14'", writer);
        draw_way(&road, &river, window, "stroke='#e6d3a6' stroke-width='9.5'", writer);
    }
    for (size_t i = 0; i < map_window_size(window) && river.own != 0; i++) {
        const GridCell cell = map_window_cell(window, i);
        if (cell_has(board, cell, crossings) ||
            (cell_has(board, cell, roads) && exits_of(&river, cell).count > 0))
            draw_crossing(&river, &road, cell, cell_has(board, cell, fords), writer);
    }
}
