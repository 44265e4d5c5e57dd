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

typedef enum { WAY_DIRECT, WAY_ROUND_ENEMY, WAY_ROUND_CONTACT } WayKind;

/* A search among the ways of one kind. A limit or a bonus holds for a whole move, so the ways
 * that have each are searched apart. */
typedef struct {
    BoardReading *reading;
    WayKind kind;
    int limit; /* it may cost this much, and so takes no step that has a lower limit */
    int bonus; /* it takes only steps that have at least this one */
} Walk;

static Passage passage_of(void *context, GridCell from, GridCell to)
{
    const Walk *walk = context;
    BoardReading *reading = walk->reading;
    const BoardView *view = reading->view;
    const GroundStep step = board_step(reading->state, from, to);
    if (step.going == GOING_BARRED || step.limit < walk->limit || step.bonus < walk->bonus ||
        reading_enemy_in(reading, view->unit, to, true) != NULL ||
        reading_friend_in(reading, view->unit, to, cell_equal(to, view->move.to.cell)) != NULL)
        return PASSAGE_BARRED;
    GridCell contacts[DIRECTION_COUNT];
    const bool stops = step.going == GOING_STOP || (walk->kind == WAY_ROUND_CONTACT &&
                                                    board_contacts(reading, to, contacts) > 0);
    return stops ? PASSAGE_STOP : PASSAGE_FREE;
}

static int cost_of(void *context, GridCell from, GridCell to)
{
    const Walk *walk = context;
    return board_step(walk->reading->state, from, to).cost;
}

/* Each far waypoint can cost a search of the board, so a longer move is measured as if it were
 * empty. */
enum { LONGEST_SEARCHED = 2000 };

/* The direct ways are tried first, since a search without limit costs as much as the board. */
static Route search(Walk walk)
{
    const BoardReading *reading = walk.reading;
    const BoardView *view = reading->view;
    Trip trip = {.from = view->unit->place.cell,
                 .to = view->move.to.cell,
                 .via = view->move.via,
                 .via_count = view->move.via_count,
                 .stepping = reading->stepping,
                 .passage = walk.kind != WAY_DIRECT ? passage_of : NULL,
                 .cost = walk.kind != WAY_DIRECT ? cost_of : NULL,
                 .context = &walk};
    const int direct = path_direct_steps(reading->grid, &trip);
    if (direct > LONGEST_SEARCHED && direct <= walk.limit)
        return (Route){PATH_LEGAL, trip.to, direct, &view->unit->place.cell, 1};
    trip.allowance = direct < walk.limit ? direct : walk.limit;
    const Route route = path_find(reading->grid, &trip, view->arena);
    if (route.verdict != PATH_NO_WAY)
        return route;
    trip.allowance = walk.limit;
    return path_find(reading->grid, &trip, view->arena);
}

/* No bonus makes a move free. */
static int less_bonus(int steps, int bonus)
{
    return steps > bonus ? steps - bonus : steps > 0;
}

static void keep_cheaper(Route *best, Walk walk)
{
    Route route = search(walk);
    route.steps = less_bonus(route.steps, walk.bonus);
    if (route.verdict == PATH_LEGAL && (best->verdict != PATH_LEGAL || route.steps < best->steps))
        *best = route;
}

static void keep_cheapest_within(Route *best, BoardReading *reading, WayKind kind, int limit)
{
    const GridCell start = reading->view->unit->place.cell;
    keep_cheaper(best, (Walk){reading, kind, limit, 0});
    size_t next = 0;
    for (const TerrainRule *rule = NULL; (rule = board_next_terrain(reading->state, start, &next));)
        if (rule->bonus > 0)
            keep_cheaper(best, (Walk){reading, kind, limit, rule->bonus});
}

static Route cheapest(BoardReading *reading, WayKind kind)
{
    if (kind == WAY_DIRECT)
        return search((Walk){reading, kind, INT_MAX, 0});
    const BoardRules *rules = &reading->state->rules->board;
    Route best = {.verdict = PATH_NO_WAY};
    keep_cheapest_within(&best, reading, kind, INT_MAX);
    for (size_t i = 0; i < rules->terrain_count; i++)
        if (rules->terrains[i].limit != 0 && (reading->state->board->terrain_used >> i & 1U) != 0)
            keep_cheapest_within(&best, reading, kind, rules->terrains[i].limit);
    return best;
}

size_t board_way(const BoardView *view, const GridCell **cells)
{
    BoardReading reading = reading_of_view(view);
    const Route direct = cheapest(&reading, WAY_DIRECT);
    Route route = cheapest(&reading, WAY_ROUND_CONTACT);
    if (route.verdict != PATH_LEGAL || route.steps > direct.steps) {
        const Route shorter = cheapest(&reading, WAY_ROUND_ENEMY);
        route = route.verdict != PATH_LEGAL || shorter.steps < route.steps ? shorter : route;
    }
    if (route.verdict != PATH_LEGAL)
        route = direct;
    *cells = route.cells;
    return route.cell_count;
}

/* NULL if nothing hinders that step. */
static const char *tell_hindrance(BoardReading *reading, WayKind kind, GridCell from, GridCell to,
                                  bool is_last)
{
    Arena *arena = reading->view->arena;
    const Owner *unit = reading->view->unit;
    const Owner *holder = reading_enemy_in(reading, unit, to, true);
    holder = holder != NULL ? holder : reading_friend_in(reading, unit, to, is_last);
    if (holder != NULL)
        return arena_format(arena, "%s is in the way, in %s", holder->name, cell_name(to).text);
    GridCell contacts[DIRECTION_COUNT];
    if (kind == WAY_ROUND_CONTACT && !is_last && board_contacts(reading, to, contacts) > 0)
        return arena_format(arena, "a move ends in %s, which is next to %s", cell_name(to).text,
                            reading_enemy_in(reading, unit, contacts[0], false)->name);
    const TerrainRule *rule = board_step(reading->state, from, to).hindrance;
    if (rule == NULL || (is_last && rule->going == GOING_STOP && rule->limit + rule->cost == 0))
        return NULL;
    const char *effect = rule->going == GOING_BARRED ? "cannot be entered"
                         : rule->limit != 0
                             ? arena_format(arena, "limits a move to %d", rule->limit)
                         : rule->cost != 0 ? arena_format(arena, "costs %d to enter", rule->cost)
                                           : "ends a move";
    return arena_format(arena, "the %s in %s %s", name_spoken(arena, rule->heading.id),
                        cell_name(to).text, effect);
}

/* The last hindrance on the way that it would best have gone, or on a direct one if it has none. */
static void tell_cause(BoardReading *reading, WayKind kind, Route route)
{
    const Route direct = cheapest(reading, WAY_DIRECT);
    if (route.verdict == PATH_LEGAL && route.steps <= direct.steps)
        return;
    const Route ways[] = {route, direct};
    for (size_t w = 0; w < 2; w++) {
        for (size_t i = ways[w].cell_count; i-- > 1 && reading->cause == NULL;) {
            reading->cause_cell = ways[w].cells[i];
            reading->cause = tell_hindrance(reading, kind, ways[w].cells[i - 1], ways[w].cells[i],
                                            i + 1 == ways[w].cell_count);
        }
    }
}

/* A board with no terrain may have left out a road. */
static int least_with_roads(const BoardRules *rules, Route route)
{
    int cost = rules->open_cost;
    int bonus = 0;
    for (const TerrainRule *rule = rules->terrains;
         rule < END_OF(rules->terrains, rules->terrain_count); rule++) {
        cost = rule->cost != 0 && rule->cost < cost ? rule->cost : cost;
        bonus = rule->bonus > bonus ? rule->bonus : bonus;
    }
    /* One that is too long to search has no cells but its first. */
    const int length = route.cell_count > 1 ? (int)route.cell_count - 1 : route.steps;
    return less_bonus(length * cost, bonus);
}

/* Does the unit go from one cell to another? */
static bool sees_move(BoardReading *reading)
{
    return reading->view->move.to.kind == GOAL_CELL && reading_sees(reading, reading->view->unit);
}

bool board_has_way_of(const BoardView *view, Value length)
{
    BoardReading reading = reading_of_view(view);
    return length >= 0 && sees_move(&reading) &&
           (cheapest(&reading, WAY_ROUND_ENEMY).cell_count == (size_t)length + 1 ||
            cheapest(&reading, WAY_ROUND_CONTACT).cell_count == (size_t)length + 1);
}

static ValueSet steps(BoardReading *reading, WayKind kind)
{
    if (!sees_move(reading))
        return (ValueSet){0};
    const Route route = cheapest(reading, kind);
    if (kind != WAY_DIRECT && reading->tells_cause)
        tell_cause(reading, kind, route);
    if (route.verdict != PATH_LEGAL)
        return set_of(VALUE_NONE);
    if (kind == WAY_DIRECT || reading->state->board->mapped)
        return set_of(route.steps);
    return set_range(least_with_roads(&reading->state->rules->board, route), route.steps);
}

ValueSet measure_steps(BoardReading *reading)
{
    const BoardView *view = reading->view;
    if (view->move.to.kind == GOAL_OFF && reading_sees(reading, view->unit))
        return set_of(grid_steps_off(reading->grid, view->unit->place.cell));
    return steps(reading, WAY_DIRECT);
}

ValueSet measure_steps_round_enemy(BoardReading *reading)
{
    return steps(reading, WAY_ROUND_ENEMY);
}

ValueSet measure_steps_round_contact(BoardReading *reading)
{
    return steps(reading, WAY_ROUND_CONTACT);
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

ValueSet measure_enters_contact(BoardReading *reading)
{
    if (!sees_move(reading))
        return (ValueSet){0};
    const GridCell to = reading->view->move.to.cell;
    GridCell contacts[DIRECTION_COUNT];
    if (cell_equal(reading->view->unit->place.cell, to))
        return set_of(0);
    if (board_contacts(reading, to, contacts) > 0)
        return set_of(1);
    doubt_unless_enemies_are_known(reading, to);
    return set_of(0);
}

ValueSet measure_faced_by_enemy(BoardReading *reading)
{
    const Owner *unit = reading->view->unit;
    if (!reading_sees(reading, unit))
        return (ValueSet){0};
    GridCell contacts[DIRECTION_COUNT];
    const size_t count = board_contacts(reading, unit->place.cell, contacts);
    ValueSet set = set_of(0);
    for (size_t i = 0; i < count; i++) {
        const Owner *enemy = reading_enemy_in(reading, unit, contacts[i], false);
        const ValueSet faces = reading_faces(reading, enemy, unit->place.cell);
        if (set_only(faces) == 1)
            return faces;
        set = set_only(faces) == 0 ? set : set_range(0, 1);
    }
    doubt_unless_enemies_are_known(reading, unit->place.cell);
    return set;
}

ValueSet measure_moves_ahead(BoardReading *reading)
{
    const BoardView *view = reading->view;
    return sees_move(reading) ? reading_faces(reading, view->unit, view->move.to.cell)
                              : (ValueSet){0};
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
