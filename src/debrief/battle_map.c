/* A game is kept as the successive looks of each cell. After an order, only the units that took
 * part are looked at, with those that shared their cells. battle_map_still.c makes a scene of any
 * step, and stepper.c draws every look once, for the page's script to show and hide. */
#include "debrief/battle_map.h"

#include "game/places.h"
#include "replay/subjects.h"
#include "stats/stakes.h"

#include <string.h>

enum { MOST_COMPANIONS = 12 }; /* so many of a unit's cell are looked at along with it */

typedef struct MappedUnit {
    MapCounter counter;
    bool is_shown;
    GridCell cell;
    size_t older; /* its neighbours in its cell's list, as CellHistory.newest */
    size_t newer;
} MappedUnit;

typedef struct {
    BattleMap *map;
    const Judge *judge;
    size_t step;
    Arena *scratch;
} StepRecorder;

static CellHistory *history_of(const BattleMap *map, GridCell cell)
{
    return &map->cells[grid_index(&map->board.grid, cell)];
}

/* A small stack is in the order of the roster. A crowd has the latest to act on top. */
static void record_look(BattleMap *map, GridCell cell, size_t step)
{
    CellHistory *history = history_of(map, cell);
    if (history->look_count == 0)
        *APPEND(map->arena, map->used, map->used_count) = cell;
    if (history->look_count == 0 || history->looks[history->look_count - 1].from != step)
        APPEND(map->arena, history->looks, history->look_count)->from = step;
    CellLook *look = &history->looks[history->look_count - 1];
    const size_t drawn = history->count < MOST_STACKED ? history->count : MOST_STACKED;
    if (drawn > look->count)
        look->counters = ARENA_NEW(map->arena, MapCounter, drawn);
    look->count = history->count;
    for (size_t i = 0, next = history->newest; i < drawn; i++, next = map->units[next - 1].older) {
        size_t at = i;
        for (; at > 0 && drawn == history->count && look->counters[at - 1].unit > next - 1; at--)
            look->counters[at] = look->counters[at - 1];
        look->counters[at] = map->units[next - 1].counter;
    }
}

static void lift(BattleMap *map, MappedUnit *unit, size_t step)
{
    if (!unit->is_shown)
        return;
    CellHistory *history = history_of(map, unit->cell);
    *(unit->newer > 0 ? &map->units[unit->newer - 1].older : &history->newest) = unit->older;
    if (unit->older > 0)
        map->units[unit->older - 1].newer = unit->newer;
    history->count--;
    unit->is_shown = false;
    record_look(map, unit->cell, step);
}

static void put(BattleMap *map, MappedUnit *unit, GridCell cell, size_t step)
{
    CellHistory *history = history_of(map, cell);
    *unit = (MappedUnit){unit->counter, true, cell, history->newest, 0};
    history->newest = unit->counter.unit + 1;
    if (unit->older > 0)
        map->units[unit->older - 1].newer = history->newest;
    history->count++;
    map_key_note(&map->key, &unit->counter);
    record_look(map, cell, step);
}

static size_t colour_of(const BattleMap *map, const Owner *side)
{
    return map->palette.colour(map->palette.context, side);
}

static void name_symbols(BattleMap *map, const BoardRules *rules)
{
    const char **names = ARENA_NEW(map->arena, const char *, SYMBOL_COUNT);
    for (size_t i = 0; i < SYMBOL_COUNT; i++)
        names[i] = arena_optional_string(map->arena, rules->symbol_names[i]);
    if (names[SYMBOL_STAR] == NULL)
        names[SYMBOL_STAR] = "general";
    map->key.symbol_names = names;
}

static void note_side(BattleMap *map, const Owner *side)
{
    if (side == NULL || side->id == NULL)
        return;
    const size_t colour = colour_of(map, side);
    for (size_t i = 0; i < map->key.side_count; i++)
        if (map->sides[i].colour == colour)
            return;
    *APPEND(map->arena, map->sides, map->key.side_count) =
        (MapSide){arena_string(map->arena, side->name), colour};
    map->key.sides = map->sides;
}

static UnitSymbol symbol_of(const State *state, const Owner *unit, const ValueSet *attributes)
{
    const BoardRules *rules = &state->rules->board;
    for (size_t i = 0; i < rules->symbol_count; i++) {
        const SymbolRule *rule = &rules->symbols[i];
        if (rule->attribute == NOT_FOUND || set_only(attributes[rule->attribute]) == rule->value)
            return rule->symbol;
    }
    return place_is_leader(state, unit) ? SYMBOL_STAR : SYMBOL_NONE;
}

static MapCounter counter_of(const StepRecorder *recorder, const Owner *unit, MapCounter counter)
{
    const State *state = recorder->judge->state;
    const UnitValues values =
        unit_values_of(recorder->judge, state->units[unit->number], recorder->scratch);
    if (counter.name == NULL || strcmp(counter.name, unit->name) != 0)
        counter.name = arena_string(recorder->map->arena, unit->name);
    counter.unit = (size_t)unit->number;
    counter.colour = colour_of(recorder->map, unit->side);
    counter.symbol = symbol_of(state, unit, values.attributes[OWNER_UNIT]);
    counter.fate = unit->place.where == WHERE_CELL   ? COUNTER_PRESENT
                   : unit->place.where == WHERE_GONE ? COUNTER_FALLEN
                                                     : COUNTER_ASTRAY;
    if (counter.fate == COUNTER_PRESENT) {
        counter.has_facing = unit->place.has_facing;
        counter.facing = unit->place.facing;
    }
    counter.strength = set_is_empty(values.strength) ? VALUE_NONE : set_only(values.strength);
    if (value_is_plain(counter.strength) && counter.strength > counter.full_strength)
        counter.full_strength = counter.strength;
    return counter;
}

MapCounter battle_map_counter(BattleMap *map, const Judge *judge, const Owner *unit)
{
    return counter_of(&(StepRecorder){map, judge, 0, map->arena}, unit, (MapCounter){0});
}

static bool counters_differ(const MapCounter *a, const MapCounter *b)
{
    return a->name != b->name || a->colour != b->colour || a->symbol != b->symbol ||
           a->fate != b->fate || a->has_facing != b->has_facing || a->facing != b->facing ||
           a->strength != b->strength;
}

static void add_mark(const StepRecorder *recorder, MapMark mark)
{
    BattleMap *map = recorder->map;
    MapStep *step = &map->steps[recorder->step];
    for (size_t i = 0; i < mark.cell_count; i++)
        if (!grid_contains(&map->board.grid, mark.cells[i]))
            return;
    if (recorder->step == 0)
        return;
    GridCell *cells = ARENA_NEW(map->arena, GridCell, mark.cell_count);
    mark.cells = memcpy(cells, mark.cells, mark.cell_count * sizeof *cells);
    *APPEND(map->arena, step->marks, step->mark_count) = mark;
    map->key.marks[mark.kind] = true;
}

static void mark_cell(const StepRecorder *recorder, MarkKind kind, const MappedUnit *unit,
                      Value amount)
{
    add_mark(recorder, (MapMark){kind, unit->counter.colour, &unit->cell, 1, amount});
}

/* One that the replay has lost track of stays where it was last seen. One that leaves the board is
 * shown crossed out for this step. */
static void record_unit(const StepRecorder *recorder, const Owner *owner)
{
    BattleMap *map = recorder->map;
    if (owner->kind != OWNER_UNIT || owner->number < 0)
        return;
    while (map->unit_count <= (size_t)owner->number)
        APPEND(map->arena, map->units, map->unit_count)->is_shown = false;
    MappedUnit *unit = &map->units[owner->number];
    const bool is_placed =
        owner->place.where == WHERE_CELL && grid_contains(&map->board.grid, owner->place.cell);
    if (!is_placed && !unit->is_shown)
        return;
    if (map->key.symbol_names == NULL)
        name_symbols(map, &recorder->judge->state->rules->board);
    const MapCounter before = unit->counter;
    const MapCounter now = counter_of(recorder, owner, before);
    const GridCell cell = is_placed ? owner->place.cell : unit->cell;
    if (unit->is_shown && cell_equal(cell, unit->cell) && !counters_differ(&before, &now))
        return;
    if (before.name == NULL || before.colour != now.colour)
        note_side(map, owner->side);
    lift(map, unit, recorder->step);
    unit->counter = now;
    if (now.fate == COUNTER_FALLEN && recorder->step == 0)
        return;
    put(map, unit, cell, recorder->step);
    if (now.fate == COUNTER_FALLEN) {
        *APPEND(map->arena, map->fallen, map->fallen_count) = now.unit;
        mark_cell(recorder, MARK_REMOVAL, unit, 0);
    }
    if (value_is_plain(before.strength) && value_is_plain(now.strength) &&
        now.strength < before.strength)
        mark_cell(recorder, MARK_LOSS, unit, before.strength - now.strength);
}

/* A leader may go with a unit, though the order does not name him. */
static void record_with_companions(const StepRecorder *recorder, const Owner *owner)
{
    const BattleMap *map = recorder->map;
    size_t companions[MOST_COMPANIONS];
    size_t count = 0;
    if (owner->kind == OWNER_UNIT && owner->number >= 0 &&
        (size_t)owner->number < map->unit_count && map->units[owner->number].is_shown)
        for (size_t next = history_of(map, map->units[owner->number].cell)->newest;
             next > 0 && count < MOST_COMPANIONS; next = map->units[next - 1].older)
            companions[count++] = next - 1;
    record_unit(recorder, owner);
    for (size_t i = 0; i < count; i++)
        if (companions[i] != (size_t)owner->number)
            record_unit(recorder, recorder->judge->state->units[companions[i]]);
}

static void copy_board(BattleMap *map, const Board *board)
{
    const size_t cells = grid_cell_count(&board->grid);
    map->board = (Board){.grid = board->grid,
                         .terrain_count = board->terrain_count,
                         .terrain_used = board->terrain_used,
                         .ground = ARENA_NEW(map->arena, uint32_t, cells)};
    memcpy(map->board.ground, board->ground, cells * sizeof *board->ground);
    for (size_t i = 0; i < board->terrain_count; i++)
        map->board.terrain_names[i] = arena_string(map->arena, board->terrain_names[i]);
    map->cells = ARENA_NEW(map->arena, CellHistory, cells);
}

static void prepare(BattleMap *map, const Judge *judge)
{
    if (map->cells == NULL && judge != NULL && judge->state->board != NULL)
        copy_board(map, judge->state->board);
    if (map->step_count == 0)
        APPEND(map->arena, map->steps, map->step_count)->kind = MAP_STEP_DEPLOYMENT;
}

void battle_map_record_position(BattleMap *map, const Judge *judge, Arena *scratch)
{
    prepare(map, judge);
    for (size_t i = 0; i < judge->state->unit_count; i++)
        record_unit(&(StepRecorder){map, judge, 0, scratch}, judge->state->units[i]);
}

/* MAP_STEP_DEPLOYMENT goes back to step 0. */
static StepRecorder begin_step(BattleMap *map, const Replay *replay, MapStepKind kind,
                               const char *entry, Arena *scratch)
{
    const Judge *judge = replay_judge(replay);
    prepare(map, judge);
    if (kind == MAP_STEP_DEPLOYMENT)
        return (StepRecorder){map, judge, 0, scratch};

    const size_t step = map->step_count;
    const int turn = replay_turn(replay);
    map->counts[kind]++;
    *APPEND(map->arena, map->steps, map->step_count) =
        (MapStep){.kind = kind,
                  .number = kind == MAP_STEP_TURN ? (size_t)turn : map->counts[kind],
                  .turn = turn,
                  .entry = entry};
    if (kind == MAP_STEP_TURN)
        *APPEND(map->arena, map->turns, map->turn_count) = (MapTurn){turn, step, step};
    else if (map->turn_count > 0 && judge != NULL && judge->state->in_turn)
        map->turns[map->turn_count - 1].last = step;
    for (size_t i = 0; i < map->fallen_count; i++)
        if (map->units[map->fallen[i]].counter.fate == COUNTER_FALLEN)
            lift(map, &map->units[map->fallen[i]], step);
    map->fallen_count = 0;
    return (StepRecorder){map, judge, step, scratch};
}

/* Where it is drawn; NULL if it is not. */
static const MappedUnit *mapped(const BattleMap *map, const Owner *owner)
{
    const bool is_known = owner->number >= 0 && (size_t)owner->number < map->unit_count;
    return is_known && map->units[owner->number].is_shown ? &map->units[owner->number] : NULL;
}

/* Where the order found it, which the order itself may have said. */
static bool cell_before(const BattleMap *map, const JudgedOrder *judged, const Owner *unit,
                        GridCell *cell)
{
    UnitPlace place = unit->place;
    for (size_t i = judged->journey_count; i-- > 0;)
        if (judged->journeys[i].unit == unit)
            place = judged->journeys[i].before;
    if (place.where != WHERE_CELL && mapped(map, unit) == NULL)
        return false;
    *cell = place.where == WHERE_CELL ? place.cell : mapped(map, unit)->cell;
    return true;
}

static void mark_parties(const StepRecorder *recorder, const JudgedOrder *judged)
{
    const BattleMap *map = recorder->map;
    const Party *parties = judged->participants.parties;
    const size_t foe = judged->order != NULL ? order_foe(judged->order) : NOT_FOUND;
    for (size_t i = 0; judged->participants.party_count > 0 && i < parties[0].count; i++) {
        const Owner *unit = parties[0].units[i];
        GridCell ends[2];
        if (foe != NOT_FOUND && parties[foe].count > 0 &&
            cell_before(map, judged, unit, &ends[0]) &&
            cell_before(map, judged, parties[foe].units[0], &ends[1]) &&
            !cell_equal(ends[0], ends[1]))
            add_mark(recorder, (MapMark){MARK_ATTACK, colour_of(map, unit->side), ends, 2, 0});
        if (mapped(map, unit) != NULL)
            mark_cell(recorder, judged->verdict <= VERDICT_WRONG ? MARK_FAULT : MARK_CELL,
                      mapped(map, unit), 0);
    }
}

void battle_map_record_order(BattleMap *map, const Replay *replay, const JudgedOrder *judged,
                             const char *entry, Arena *scratch)
{
    const StepRecorder recorder = begin_step(map, replay, MAP_STEP_ORDER, entry, scratch);
    if (map->cells == NULL)
        return;
    const Participants *participants = &judged->participants;
    for (size_t p = 0; p < participants->party_count; p++)
        for (size_t i = 0; i < participants->parties[p].count; i++)
            record_with_companions(&recorder, participants->parties[p].units[i]);
    for (size_t i = 0; i < judged->change_count; i++)
        record_unit(&recorder, judged->changes[i].owner);
    for (size_t i = 0; i < judged->journey_count; i++) {
        const Journey *journey = &judged->journeys[i];
        record_with_companions(&recorder, journey->unit);
        if (journey->cell_count > 1)
            add_mark(&recorder, (MapMark){journey->kind == JOURNEY_MOVE ? MARK_MOVE : MARK_RETREAT,
                                          colour_of(map, journey->unit->side), journey->cells,
                                          journey->cell_count, 0});
    }
    mark_parties(&recorder, judged);

    DrawnRolls *rolls = &map->steps[recorder.step].rolls;
    for (size_t i = 0; judged->order != NULL && i < judged->order->roll_count; i++) {
        const Party *by = &participants->parties[judged->order->rolls[i].by];
        drawn_rolls_add(rolls, judged, i,
                        colour_of(map, by->count > 0 ? by->units[0]->side : participants->side),
                        map->arena);
    }
}

void battle_map_record_roll(BattleMap *map, const Replay *replay, const LooseRoll *roll,
                            const char *entry)
{
    const size_t step = begin_step(map, replay, MAP_STEP_EVENT, entry, NULL).step;
    if (map->cells != NULL)
        drawn_rolls_add_loose(&map->steps[step].rolls, roll, colour_of(map, roll->side),
                              map->arena);
}

const char *battle_map_record_note(BattleMap *map, const Replay *replay)
{
    const char *id = arena_format(map->arena, "note-%zu", map->counts[MAP_STEP_NOTE] + 1);
    begin_step(map, replay, MAP_STEP_NOTE, id, NULL);
    return id;
}

void battle_map_record_event(BattleMap *map, const Replay *replay, const Event *event,
                             const char *entry, Arena *scratch)
{
    const Subjects subjects = subjects_of(replay, event, scratch);
    const bool has_begun = map->counts[MAP_STEP_ORDER] + map->counts[MAP_STEP_TURN] > 0;
    if (event->kind != EVENT_TURN && entry == NULL && subjects.count == 0)
        return;
    const MapStepKind kind = event->kind == EVENT_TURN ? MAP_STEP_TURN
                             : has_begun               ? MAP_STEP_EVENT
                                                       : MAP_STEP_DEPLOYMENT;
    const StepRecorder recorder = begin_step(map, replay, kind, entry, scratch);
    for (size_t i = 0; i < subjects.count && map->cells != NULL; i++) {
        record_with_companions(&recorder, subjects.units[i]);
        if (mapped(map, subjects.units[i]) != NULL)
            mark_cell(&recorder, MARK_CELL, mapped(map, subjects.units[i]), 0);
    }
}

bool battle_map_has_units(const BattleMap *map)
{
    return map->used_count > 0;
}
