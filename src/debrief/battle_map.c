#include "debrief/battle_map.h"

#include "game/places.h"
#include "stats/stakes.h"

#include <math.h>
#include <string.h>

/* Gathers what changes in one step. */
typedef struct {
    BattleMap *map;
    const Judge *judge;
    Palette palette;
    MapStep step;
    Arena *scratch;
} StepRecorder;

static void copy_board(BattleMap *map, const Board *board)
{
    const size_t cells = grid_cell_count(&board->grid);
    map->board = *board;
    map->board.ground = ARENA_NEW(map->arena, uint32_t, cells);
    memcpy(map->board.ground, board->ground, cells * sizeof *board->ground);
    for (size_t i = 0; i < board->terrain_count; i++)
        map->board.terrain_names[i] = arena_string(map->arena, board->terrain_names[i]);
}

static bool is_on_board(const BattleMap *map, const Owner *unit)
{
    return unit->place.where == WHERE_CELL && grid_contains(&map->board.grid, unit->place.cell);
}

/* Units that share a cell stand along its diagonal. */
static Pose pose_of(const StepRecorder *recorder, size_t index)
{
    const State *state = recorder->judge->state;
    const Grid *grid = &recorder->map->board.grid;
    Owner *unit = state->units[index];
    Pose pose = {.unit = index, .shown = is_on_board(recorder->map, unit)};
    if (!pose.shown)
        return pose;
    double before = 0;
    double sharing = 0;
    for (const Owner *other = place_occupant(state, unit->place.cell); other != NULL;
         other = other->place.next_in_cell) {
        sharing++;
        before += other->number < unit->number;
    }
    const double shift = (before + 0.5) / sharing - 0.5;
    pose.centre = outline_centre(grid, unit->place.cell);
    pose.centre.x += 0.4 * shift;
    pose.centre.y += 0.9 * shift;
    pose.scale = sharing > 1 ? 1.3 / sharing : 1;
    pose.bearing = unit->place.has_facing ? (int)outline_bearing(grid, unit->place.facing) : -1;
    pose.strength = set_only(unit_values_of(recorder->judge, unit, recorder->scratch).strength);
    return pose;
}

static bool poses_differ(const Pose *a, const Pose *b)
{
    const double distance =
        hypot(a->centre.x - b->centre.x, a->centre.y - b->centre.y) + fabs(a->scale - b->scale);
    return a->shown != b->shown || distance > 1e-6 || a->bearing != b->bearing ||
           a->strength != b->strength;
}

static size_t colour_of(const StepRecorder *recorder, const Owner *unit)
{
    return recorder->palette.colour(recorder->palette.context, unit->side);
}

static void record_pose(StepRecorder *recorder, size_t index)
{
    BattleMap *map = recorder->map;
    const Owner *unit = recorder->judge->state->units[index];
    while (map->counter_count <= index)
        APPEND(map->arena, map->counters, map->counter_count)->name = NULL;
    Counter *counter = &map->counters[index];
    const Pose pose = pose_of(recorder, index);
    if (!poses_differ(&pose, &counter->latest))
        return;
    if (counter->name == NULL)
        counter->name = arena_string(map->arena, unit->name);
    counter->colour = colour_of(recorder, unit);
    counter->latest = pose;
    *APPEND(map->arena, recorder->step.poses, recorder->step.pose_count) = pose;
}

/* A newcomer shifts only those in its cell. To look at every unit for each one that is deployed
 * would take too long with a large army. */
static void record_poses(StepRecorder *recorder, const Owner *newcomer)
{
    const State *state = recorder->judge->state;
    if (newcomer == NULL) {
        for (size_t i = 0; i < state->unit_count; i++)
            record_pose(recorder, i);
    } else if (is_on_board(recorder->map, newcomer)) {
        for (const Owner *unit = place_occupant(state, newcomer->place.cell); unit != NULL;
             unit = unit->place.next_in_cell)
            record_pose(recorder, (size_t)unit->number);
    }
}

static void add_arrow(StepRecorder *recorder, ArrowKind kind, const Owner *unit,
                      const GridCell *cells, size_t count)
{
    BattleMap *map = recorder->map;
    MapPoint *points = ARENA_NEW(map->arena, MapPoint, count);
    for (size_t i = 0; i < count; i++)
        points[i] = outline_centre(&map->board.grid, cells[i]);
    *APPEND(map->arena, recorder->step.arrows, recorder->step.arrow_count) =
        (Arrow){kind, colour_of(recorder, unit), points, count};
}

static UnitPlace place_before(const JudgedOrder *judged, const Owner *unit)
{
    for (size_t i = 0; i < judged->journey_count; i++)
        if (judged->journeys[i].unit == unit)
            return judged->journeys[i].before;
    return unit->place;
}

static void record_attacks(StepRecorder *recorder, const JudgedOrder *judged)
{
    const size_t foe = judged->order != NULL ? order_foe(judged->order) : NOT_FOUND;
    if (foe == NOT_FOUND || judged->participants.parties[foe].count == 0)
        return;
    const UnitPlace to = place_before(judged, judged->participants.parties[foe].units[0]);
    for (size_t i = 0; i < judged->participants.parties[0].count; i++) {
        const Owner *unit = judged->participants.parties[0].units[i];
        const UnitPlace from = place_before(judged, unit);
        if (from.where == WHERE_CELL && to.where == WHERE_CELL && !cell_equal(from.cell, to.cell))
            add_arrow(recorder, ARROW_ATTACK, unit, (GridCell[]){from.cell, to.cell}, 2);
    }
}

/* False if there is no board, or no room for another step. */
static bool is_mapped(BattleMap *map, const State *state)
{
    if (state->board != NULL && map->step_count == 0) {
        copy_board(map, state->board);
        APPEND(map->arena, map->steps, map->step_count)->turn = 0;
    }
    return state->board != NULL && map->step_count < MOST_MAP_STEPS;
}

static void add_step(BattleMap *map, MapStep step)
{
    if (step.pose_count + step.arrow_count > 0)
        *APPEND(map->arena, map->steps, map->step_count) = step;
}

void battle_map_record_order(BattleMap *map, const Replay *replay, const JudgedOrder *judged,
                             const char *entry, Palette palette, Arena *scratch)
{
    StepRecorder recorder = {
        map, replay_judge(replay), palette, {.turn = replay_turn(replay), .entry = entry}, scratch};
    if (!is_mapped(map, recorder.judge->state))
        return;
    record_poses(&recorder, NULL);

    for (size_t i = 0; i < judged->journey_count; i++) {
        const Journey *journey = &judged->journeys[i];
        if (journey->kind == JOURNEY_REMOVAL && journey->before.where == WHERE_CELL)
            add_arrow(&recorder, ARROW_REMOVAL, journey->unit, &journey->before.cell, 1);
        else if (journey->cell_count > 1)
            add_arrow(&recorder, journey->kind == JOURNEY_MOVE ? ARROW_MOVE : ARROW_RETREAT,
                      journey->unit, journey->cells, journey->cell_count);
    }

    record_attacks(&recorder, judged);
    add_step(map, recorder.step);
}

void battle_map_record_event(BattleMap *map, const Replay *replay, const Owner *newcomer,
                             const char *entry, Palette palette, Arena *scratch)
{
    StepRecorder recorder = {
        map, replay_judge(replay), palette, {.turn = replay_turn(replay), .entry = entry}, scratch};
    if (!is_mapped(map, recorder.judge->state))
        return;
    const bool deploying = map->step_count == 1 && replay_turn(replay) == 0;
    if (deploying)
        recorder.step = map->steps[0];
    record_poses(&recorder, newcomer);
    if (deploying)
        map->steps[0] = recorder.step;
    else
        add_step(map, recorder.step);
}

bool battle_map_has_units(const BattleMap *map)
{
    for (size_t i = 0; i < map->counter_count; i++)
        if (map->counters[i].name != NULL)
            return true;
    return false;
}
