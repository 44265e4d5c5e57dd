#include "board/path.h"

#include "base/memory.h"
#include "base/name.h"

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

/* Dijkstra's search, within the rectangle of the board that the allowance can reach. */
typedef struct {
    GridCell corner;
    Grid window;
    int *fewest; /* for each cell, 1 more than the fewest steps found to it; 0 if there are none */
    Visit *visits;
    size_t count;
    size_t capacity;
    size_t *heap; /* the visits that have yet to be gone on from */
    size_t heap_count;
    size_t heap_capacity;
    bool goal_stops; /* the goal was reached, but with no going on from it */
} PathSearch;

typedef struct {
    Arena *arena;
    GridCell *cells;
    size_t count;
    int steps;
} Trail;

static int cost_of(const Trip *trip, GridCell from, GridCell to)
{
    return trip->cost != NULL ? trip->cost(trip->context, from, to) : 1;
}

static Passage passage_of(const Trip *trip, GridCell from, GridCell to)
{
    return trip->passage != NULL ? trip->passage(trip->context, from, to) : PASSAGE_FREE;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int *fewest_to(const PathSearch *search, GridCell cell)
{
    GridCell within = {cell.column - search->corner.column, cell.row - search->corner.row};
    return &search->fewest[grid_index(&search->window, within)];
}

/* Of two equal ways, the one found first is taken. */
static bool comes_first(const PathSearch *search, size_t a, size_t b)
{
    const int lead = search->visits[b].steps - search->visits[a].steps;
    return lead != 0 ? lead > 0 : a < b;
}

static void enqueue(PathSearch *search, Visit visit)
{
    *fewest_to(search, visit.cell) = visit.steps + 1;
    search->visits =
        memory_reserve(search->visits, &search->capacity, search->count + 1, sizeof(Visit));
    search->heap = memory_reserve(search->heap, &search->heap_capacity, search->heap_count + 1,
                                  sizeof(size_t));
    const size_t index = search->count++;
    search->visits[index] = visit;
    size_t at = search->heap_count++;
    for (; at > 0 && comes_first(search, index, search->heap[(at - 1) / 2]); at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = index;
}

static size_t dequeue(PathSearch *search)
{
    size_t *heap = search->heap;
    const size_t first = heap[0];
    const size_t last = heap[--search->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < search->heap_count; at = child, child = 2 * child + 1) {
        child +=
            child + 1 < search->heap_count && comes_first(search, heap[child + 1], heap[child]);
        if (comes_first(search, last, heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* Queues the cells one step on. True if the last of them is the goal, and no way to it can be
   cheaper. A cell that is refused stays unseen, since it may be free from another side. */
static bool expand(const Leg *leg, PathSearch *search, size_t index)
{
    Visit here = search->visits[index];
    GridCell next[DIRECTION_COUNT];
    size_t count = grid_neighbours(leg->grid, leg->trip->stepping, here.cell, next);
    for (size_t i = 0; i < count; i++) {
        int to_go = grid_distance(leg->grid, leg->trip->stepping, next[i], leg->goal);
        if (here.steps + 1 + to_go > leg->allowance)
            continue;
        int steps = here.steps + cost_of(leg->trip, here.cell, next[i]);
        int known = *fewest_to(search, next[i]);
        if (steps + to_go > leg->allowance || (known != 0 && known <= steps + 1))
            continue;
        Passage passage = passage_of(leg->trip, here.cell, next[i]);
        bool stops_at_goal = to_go == 0 && passage == PASSAGE_STOP;
        search->goal_stops = search->goal_stops || stops_at_goal;
        if (passage != PASSAGE_FREE && !(stops_at_goal && leg->ends_move))
            continue;
        enqueue(search, (Visit){next[i], steps, index});
        if (to_go == 0 && steps == here.steps + 1)
            return true;
    }
    return false;
}

/* The visit that reaches the goal, or NOT_FOUND. */
static size_t find_goal(const Leg *leg, PathSearch *search)
{
    enqueue(search, (Visit){.cell = leg->start});
    while (search->heap_count > 0) {
        const size_t index = dequeue(search);
        const Visit visit = search->visits[index];
        if (cell_equal(visit.cell, leg->goal))
            return index;
        if (*fewest_to(search, visit.cell) == visit.steps + 1 && expand(leg, search, index))
            return search->count - 1;
    }
    return NOT_FOUND;
}

static void extend_trail(Trail *trail, const Visit *visits, size_t last)
{
    trail->steps += visits[last].steps;
    for (size_t at = last; at != 0; at = visits[at].previous)
        (void)APPEND(trail->arena, trail->cells, trail->count);
    size_t place = trail->count;
    for (size_t at = last; at != 0; at = visits[at].previous)
        trail->cells[--place] = visits[at].cell;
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
    search.fewest = memory_new(grid_cell_count(&search.window), sizeof(int));
    const size_t found = find_goal(leg, &search);
    if (found != NOT_FOUND)
        extend_trail(trail, search.visits, found);
    free(search.fewest);
    free(search.visits);
    free(search.heap);
    if (found != NOT_FOUND)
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
    int cost = cost_of(leg->trip, leg->start, leg->goal);
    if (cost > leg->allowance)
        return PATH_NO_WAY;
    trail->steps += cost;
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
    return (Route){steps > trip->allowance ? PATH_TOO_FAR : PATH_LEGAL, at, steps, NULL, 0};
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
                   .allowance = trip->allowance - trail.steps,
                   .ends_move = i == last};
        PathVerdict verdict = walk_leg(&leg, &trail);
        if (verdict != PATH_LEGAL)
            return (Route){.verdict = verdict, .at = leg.goal};
    }
    return (Route){PATH_LEGAL, trip->to, trail.steps, trail.cells, trail.count};
}
