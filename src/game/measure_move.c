/* The measures of a move. */
#include "board/path.h"
#include "game/measure.h"

#include <limits.h>

size_t board_contacts(BoardReading *reading, GridCell cell, GridCell contacts[DIRECTION_COUNT])
{
    const Owner *unit = reading->view->unit;
    const size_t count = grid_neighbours(reading->grid, reading->stepping, cell, contacts);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (reading_enemy_in(reading, unit, contacts[i], false) != NULL)
            contacts[kept++] = contacts[i];
    return kept;
}

/* A leader among friends leaves it to them to face the enemy, and to stay facing it. */
static bool is_escorted(const BoardReading *reading, GridCell cell)
{
    const State *state = reading->state;
    const Owner *unit = reading->view->unit;
    const size_t count = place_is_leader(state, unit) ? state->unit_count : 0;
    for (size_t i = 0; i < count; i++)
        if (place_are_friends(unit, state->units[i]) &&
            place_could_be(state, state->units[i], cell))
            return true;
    return false;
}

static Passage round_enemy(void *context, GridCell from, GridCell to)
{
    BoardReading *reading = context;
    const Going going = board_going(reading->state, to);
    (void)from;
    if (going == GOING_BARRED || reading_enemy_in(reading, reading->view->unit, to, true) != NULL)
        return PASSAGE_BARRED;
    return going == GOING_STOP ? PASSAGE_STOP : PASSAGE_FREE;
}

static Passage round_contact(void *context, GridCell from, GridCell to)
{
    GridCell contacts[DIRECTION_COUNT];
    const Passage passage = round_enemy(context, from, to);
    return passage == PASSAGE_FREE && board_contacts(context, to, contacts) > 0 ? PASSAGE_STOP
                                                                                : passage;
}

/* The direct ways are tried first, since a search without limit costs as much as the board. */
static Route shortest(BoardReading *reading, PassageTest *passage)
{
    const BoardView *view = reading->view;
    Trip trip = {.from = view->unit->place.cell,
                 .to = view->move.to.cell,
                 .via = view->move.via,
                 .via_count = view->move.via_count,
                 .stepping = reading->stepping,
                 .passage = passage,
                 .context = reading};
    trip.allowance = path_direct_steps(reading->grid, &trip);
    const Route direct = path_find(reading->grid, &trip, view->arena);
    if (direct.verdict != PATH_NO_WAY)
        return direct;
    trip.allowance = INT_MAX;
    return path_find(reading->grid, &trip, view->arena);
}

size_t board_way(const BoardView *view, const GridCell **cells)
{
    BoardReading reading = reading_of_view(view);
    const Route direct = shortest(&reading, NULL);
    Route route = shortest(&reading, round_contact);
    if (route.verdict != PATH_LEGAL || route.steps > direct.steps)
        route = shortest(&reading, round_enemy);
    if (route.verdict != PATH_LEGAL)
        route = direct;
    *cells = route.cells;
    return route.verdict == PATH_LEGAL ? (size_t)route.steps + 1 : 0;
}

/* Does the unit go from one cell to another? */
static bool sees_move(BoardReading *reading)
{
    return reading->view->move.to.kind == GOAL_CELL && reading_sees(reading, reading->view->unit);
}

static ValueSet steps(BoardReading *reading, PassageTest *passage)
{
    if (!sees_move(reading))
        return (ValueSet){0};
    const Route route = shortest(reading, passage);
    return set_of(route.verdict == PATH_LEGAL ? route.steps : VALUE_NONE);
}

ValueSet measure_steps(BoardReading *reading)
{
    const BoardView *view = reading->view;
    if (view->move.to.kind == GOAL_OFF && reading_sees(reading, view->unit))
        return set_of(grid_steps_off(reading->grid, view->unit->place.cell));
    return steps(reading, NULL);
}

ValueSet measure_steps_round_enemy(BoardReading *reading)
{
    return steps(reading, round_enemy);
}

ValueSet measure_steps_round_contact(BoardReading *reading)
{
    return steps(reading, round_contact);
}

ValueSet measure_enters_enemy(BoardReading *reading)
{
    const BoardView *view = reading->view;
    if (view->move.to.kind != GOAL_CELL)
        return (ValueSet){0};
    for (size_t i = 0; i < view->move.via_count; i++)
        if (reading_enemy_in(reading, view->unit, view->move.via[i], true) != NULL)
            return set_of(1);
    return set_of(reading_enemy_in(reading, view->unit, view->move.to.cell, true) != NULL);
}

/* Also doubts the reading if some enemy could be elsewhere than the board shows. */
static int distance_to_enemy(BoardReading *reading, GridCell cell)
{
    const State *state = reading->state;
    int nearest = INT_MAX;
    for (size_t i = 0; i < state->unit_count; i++) {
        const Owner *other = state->units[i];
        if (!place_are_enemies(reading->view->unit, other) || other->place.where == WHERE_GONE)
            continue;
        const int distance =
            grid_distance(reading->grid, reading->stepping, cell, other->place.cell);
        if ((distance >= nearest && place_is_known(state, other)) || place_is_leader(state, other))
            continue;
        if (!reading_sees(reading, other))
            reading->doubt = true;
        else if (distance < nearest)
            nearest = distance;
    }
    return nearest;
}

/* For an answer that an enemy of unsure place could overturn. */
static void doubt_unless_enemies_are_known(BoardReading *reading, GridCell cell)
{
    (void)distance_to_enemy(reading, cell);
}

ValueSet measure_nears_enemy(BoardReading *reading)
{
    if (!sees_move(reading))
        return (ValueSet){0};
    const int after = distance_to_enemy(reading, reading->view->move.to.cell);
    return set_of(after < distance_to_enemy(reading, reading->view->unit->place.cell));
}

/* Going from one enemy to another, or leaving one of two, can be read either way. */
ValueSet measure_leaves_contact(BoardReading *reading)
{
    if (!sees_move(reading))
        return (ValueSet){0};
    const GridCell from = reading->view->unit->place.cell;
    const GridCell to = reading->view->move.to.cell;
    GridCell contacts[DIRECTION_COUNT];
    const size_t count = is_escorted(reading, from) ? 0 : board_contacts(reading, from, contacts);
    ValueSet set = count == 0 ? set_of(0) : (ValueSet){0};
    for (size_t i = 0; i < count; i++)
        set = set_union(
            set, set_of(grid_distance(reading->grid, reading->stepping, to, contacts[i]) > 1));
    if (set_only(set) == 0)
        doubt_unless_enemies_are_known(reading, from);
    return set;
}

ValueSet measure_faces_contact(BoardReading *reading)
{
    if (!sees_move(reading))
        return (ValueSet){0};
    const BoardView *view = reading->view;
    const GridCell to = view->move.to.cell;
    GridCell contacts[DIRECTION_COUNT];
    if (!view->move.has_facing || cell_equal(view->unit->place.cell, to) ||
        is_escorted(reading, to))
        return set_of(1);
    const size_t count = board_contacts(reading, to, contacts);
    for (size_t i = 0; i < count; i++)
        if (grid_in_arc(reading->grid, reading->arcs, (Stance){to, view->move.facing}, contacts[i],
                        ARC_FRONT))
            return set_of(1);
    /* The enemy that it faces may be one of which we have lost track. */
    if (count > 0)
        doubt_unless_enemies_are_known(reading, to);
    return set_of(count == 0);
}
