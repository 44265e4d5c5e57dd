/* Line of sight: what stands between the unit and its target. */
#include "game/measure.h"

typedef struct {
    BoardReading *reading;
    const LineCell *cells;
    size_t count;
    int lower; /* the heights of its two ends */
    int higher;
} Sightline;

/* What is taken for an obstacle. Each takes in those before it. */
typedef enum { BY_TERRAIN, BY_KNOWN_UNITS, BY_LAST_SEEN_UNITS, BY_LOST_UNITS } Obstacles;

typedef struct {
    const LineCell *at; /* NULL if there is no obstacle */
    const TerrainRule *terrain;
    const Owner *unit;
} Obstacle;

static bool is_seen_over(const Sightline *line, BoardSettingKind setting, GridCell cell)
{
    return reading_has(line->reading, setting) &&
           board_height(line->reading->state, cell) < line->higher;
}

static const TerrainRule *terrain_in_the_way(const Sightline *line, GridCell cell)
{
    const State *state = line->reading->state;
    if (is_seen_over(line, BOARD_SEE_OVER_LOWER_TERRAIN, cell))
        return NULL;
    size_t next = 0;
    for (const TerrainRule *rule = NULL; (rule = board_next_terrain(state, cell, &next)) != NULL;)
        if (rule->sight == SIGHT_BLOCKS ||
            (rule->sight == SIGHT_PLATEAU && line->lower < board_height(state, cell)))
            return rule;
    return NULL;
}

static const Owner *unit_in_the_way(const Sightline *line, Obstacles by, GridCell cell)
{
    const State *state = line->reading->state;
    if (by == BY_TERRAIN || is_seen_over(line, BOARD_SEE_OVER_LOWER_UNITS, cell))
        return NULL;
    for (const Owner *unit = place_occupant(state, cell); unit; unit = unit->place.next_in_cell)
        if (by >= BY_LAST_SEEN_UNITS || place_is_known(state, unit))
            return unit;
    for (size_t i = 0; by == BY_LOST_UNITS && i < state->unit_count; i++)
        if (place_is_lost(state->units[i]) && place_could_be(state, state->units[i], cell))
            return state->units[i];
    return NULL;
}

/* Gives the first obstacle that the line crosses, or else one that it touches. A line that gets
 * past edges is still blocked between two that it touches, one on each hand. */
static bool is_blocked(const Sightline *line, Obstacles by, Obstacle found[2])
{
    Obstacle beside[2] = {{0}, {0}};
    for (size_t i = 0; i < line->count; i++) {
        const LineCell *at = &line->cells[i];
        Obstacle obstacle = {at, terrain_in_the_way(line, at->cell), NULL};
        if (obstacle.terrain == NULL &&
            (obstacle.unit = unit_in_the_way(line, by, at->cell)) == NULL)
            continue;
        if (at->touch == LINE_CROSSES || !reading_has(line->reading, BOARD_SEE_PAST_EDGES)) {
            found[0] = obstacle;
            found[1] = (Obstacle){0};
            return true;
        }
        if (beside[at->touch].at == NULL)
            beside[at->touch] = obstacle;
    }
    found[0] = beside[0];
    found[1] = beside[1];
    return beside[0].at != NULL && beside[1].at != NULL;
}

static const char *name_of(Obstacle obstacle, Arena *arena)
{
    const CellName cell = cell_name(obstacle.at->cell);
    return obstacle.unit != NULL
               ? arena_format(arena, "%s in %s", obstacle.unit->name, cell.text)
               : arena_format(arena, "the %s in %s",
                              name_spoken(arena, obstacle.terrain->heading.id), cell.text);
}

static void tell_obstacles(BoardReading *reading, const Obstacle found[2])
{
    const BoardView *view = reading->view;
    Arena *arena = view->arena;
    const char *what = name_of(found[0], arena);
    if (found[1].at != NULL)
        what = arena_format(arena, "%s on one side and %s on the other", what,
                            name_of(found[1], arena));
    else if (found[0].at->touch != LINE_CROSSES)
        what = arena_format(arena, "%s, which it touches", what);
    reading->cause = arena_format(arena, "the line from %s to %s is blocked by %s",
                                  cell_name(view->unit->place.cell).text,
                                  cell_name(view->target->place.cell).text, what);
    reading->cause_cell = found[0].at->cell;
}

static ValueSet blocked_by(BoardReading *reading, const Obstacle found[2])
{
    for (size_t i = 0; i < 2; i++)
        (void)reading_sees(reading, found[i].unit);
    /* A board with no terrain may have left out the hill from which one can see over them. */
    if (!reading->state->board->mapped && reading_has(reading, BOARD_SEE_OVER_LOWER_UNITS) &&
        (found[0].unit != NULL || found[1].unit != NULL))
        reading->doubt = reading->unmapped = true;
    if (reading->tells_cause)
        tell_obstacles(reading, found);
    return set_of(0);
}

/* The surest obstacles are tried first, so that a doubtful one never hides them. */
static ValueSet sight(BoardReading *reading, Obstacles most)
{
    const State *state = reading->state;
    const GridCell from = reading->view->unit->place.cell;
    const GridCell to = reading->view->target->place.cell;
    const int one = board_height(state, from);
    const int other = board_height(state, to);
    Sightline line = {reading, NULL, 0, one < other ? one : other, one < other ? other : one};
    line.count = grid_line(reading->grid, from, to, &line.cells, reading->view->arena);
    if (line.count == 0)
        return set_of(1);
    Obstacle found[2];
    for (Obstacles by = BY_TERRAIN; by <= most; by++)
        if (is_blocked(&line, by, found))
            return by == BY_LOST_UNITS ? set_range(0, 1) : blocked_by(reading, found);
    reading->unmapped |= !state->board->mapped;
    if (most != BY_TERRAIN)
        reading_assumes_nobody_came(reading);
    return set_of(1);
}

ValueSet measure_in_sight(BoardReading *reading)
{
    return sight(reading, BY_LOST_UNITS);
}

ValueSet measure_in_sight_over_units(BoardReading *reading)
{
    return sight(reading, BY_TERRAIN);
}
