#include "board/path.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>

/* The part of a move between two cells that it names. */
typedef struct {
    const Grid *grid;
    const Trip *trip;
    GridCell start;
    GridCell goal;
    int allowance;
    bool ends_move; /* so the goal may be a cell that stops it */
} Leg;

typedef struct {
    GridCell cell;
    int steps;
    size_t previous;
} Visit;

/* Breadth first, within the rectangle of the board that the allowance can reach. */
typedef struct {
    GridCell corner;
    Grid window;
    bool *seen;
    Visit *queue;
    size_t count;
    size_t capacity;
    bool goal_stops; /* the goal was reached, but with no going on from it */
} PathSearch;

typedef struct {
    Arena *arena;
    GridCell *cells;
    size_t count;
} Trail;

static Passage passage_of(const Trip *trip, GridCell from, GridCell to)
{
    return trip->passage != NULL ? trip->passage(trip->context, from, to) : PASSAGE_FREE;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static bool *seen(const PathSearch *search, GridCell cell)
{
    GridCell within = {cell.column - search->corner.column, cell.row - search->corner.row};
    return &search->seen[grid_index(&search->window, within)];
}

static void enqueue(PathSearch *search, Visit visit)
{
    *seen(search, visit.cell) = true;
    search->queue =
        memory_reserve(search->queue, &search->capacity, search->count + 1, sizeof(Visit));
    search->queue[search->count++] = visit;
}

/* Queues the cells one step on, and says whether the last of them is the goal. A cell that is
   refused stays unseen, since it may be free from another side. */
static bool expand(const Leg *leg, PathSearch *search, size_t index)
{
    Visit here = search->queue[index];
    GridCell next[DIRECTION_COUNT];
    size_t count = grid_neighbours(leg->grid, leg->trip->stepping, here.cell, next);
    for (size_t i = 0; i < count; i++) {
        int to_go = grid_distance(leg->grid, leg->trip->stepping, next[i], leg->goal);
        if (here.steps + 1 + to_go > leg->allowance || *seen(search, next[i]))
            continue;
        Passage passage = passage_of(leg->trip, here.cell, next[i]);
        bool stops_at_goal = to_go == 0 && passage == PASSAGE_STOP;
        search->goal_stops = search->goal_stops || stops_at_goal;
        if (passage != PASSAGE_FREE && !(stops_at_goal && leg->ends_move))
            continue;
        enqueue(search, (Visit){next[i], here.steps + 1, index});
        if (to_go == 0)
            return true;
    }
    return false;
}

static bool goal_is_barred(const Leg *leg)
{
    GridCell around[DIRECTION_COUNT];
    size_t count = grid_neighbours(leg->grid, leg->trip->stepping, leg->goal, around);
    for (size_t i = 0; i < count; i++)
        if (passage_of(leg->trip, around[i], leg->goal) != PASSAGE_BARRED)
            return false;
    return true;
}

static PathVerdict search_leg(const Leg *leg, Trail *trail)
{
    if (goal_is_barred(leg))
        return PATH_BARRED;
    GridCell start = leg->start;
    int west = smaller(leg->allowance, start.column);
    int north = smaller(leg->allowance, start.row);
    PathSearch search = {.corner = {start.column - west, start.row - north}};
    search.window.columns =
        west + 1 + smaller(leg->allowance, leg->grid->columns - 1 - start.column);
    search.window.rows = north + 1 + smaller(leg->allowance, leg->grid->rows - 1 - start.row);
    search.seen = memory_new(grid_cell_count(&search.window), sizeof(bool));
    enqueue(&search, (Visit){.cell = leg->start});
    bool found = false;
    for (size_t i = 0; i < search.count && !found; i++)
        found = expand(leg, &search, i);
    if (found) {
        const Visit *visit = &search.queue[search.count - 1];
        size_t first = trail->count - 1;
        for (int i = 0; i < visit->steps; i++)
            (void)APPEND(trail->arena, trail->cells, trail->count);
        for (; visit->steps > 0; visit = &search.queue[visit->previous])
            trail->cells[first + (size_t)visit->steps] = visit->cell;
    }
    free(search.seen);
    free(search.queue);
    if (found)
        return PATH_LEGAL;
    return search.goal_stops ? PATH_STOPPED : PATH_NO_WAY;
}

static PathVerdict walk_leg(const Leg *leg, Trail *trail)
{
    int distance = grid_distance(leg->grid, leg->trip->stepping, leg->start, leg->goal);
    if (distance == 0)
        return PATH_LEGAL;
    if (distance > leg->allowance)
        return PATH_NO_WAY;
    /* Neighbours in a written path mean that very step, not some way round. */
    if (distance > 1 || leg->trip->via_count == 0)
        return search_leg(leg, trail);
    Passage passage = passage_of(leg->trip, leg->start, leg->goal);
    if (passage == PASSAGE_BARRED)
        return PATH_BARRED;
    if (passage == PASSAGE_STOP && !leg->ends_move)
        return PATH_STOPPED;
    *APPEND(trail->arena, trail->cells, trail->count) = leg->goal;
    return PATH_LEGAL;
}

static GridCell waypoint(const Trip *trip, size_t index)
{
    return index < trip->via_count ? trip->via[index] : trip->to;
}

static Route measure_on_empty_board(const Grid *grid, const Trip *trip)
{
    GridCell at = trip->from;
    if (!grid_contains(grid, at))
        return (Route){.verdict = PATH_OFF_BOARD, .at = at};
    int steps = 0;
    for (size_t i = 0; i <= trip->via_count; i++) {
        GridCell next = waypoint(trip, i);
        if (!grid_contains(grid, next))
            return (Route){.verdict = PATH_OFF_BOARD, .at = next};
        steps += smaller(grid_distance(grid, trip->stepping, at, next), INT_MAX - steps);
        at = next;
    }
    return (Route){steps > trip->allowance ? PATH_TOO_FAR : PATH_LEGAL, at, steps, NULL};
}

int path_direct_steps(const Grid *grid, const Trip *trip)
{
    return measure_on_empty_board(grid, trip).steps;
}

Route path_find(const Grid *grid, const Trip *trip, Arena *arena)
{
    Route direct = measure_on_empty_board(grid, trip);
    if (direct.verdict != PATH_LEGAL)
        return direct;
    size_t last = trip->via_count;
    while (last > 0 && cell_equal(trip->via[last - 1], trip->to))
        last--;

    Trail trail = {.arena = arena};
    *APPEND(arena, trail.cells, trail.count) = trip->from;
    for (size_t i = 0; i <= last; i++) {
        Leg leg = {.grid = grid,
                   .trip = trip,
                   .start = trail.cells[trail.count - 1],
                   .goal = waypoint(trip, i),
                   .allowance = trip->allowance - (int)(trail.count - 1),
                   .ends_move = i == last};
        PathVerdict verdict = walk_leg(&leg, &trail);
        if (verdict != PATH_LEGAL)
            return (Route){.verdict = verdict, .at = leg.goal};
    }
    return (Route){PATH_LEGAL, trip->to, (int)(trail.count - 1), trail.cells};
}
