/* One moment of a game as a scene for the map. */
#include "debrief/battle_map.h"

enum { CLOSE_UP_MARGIN = 1, LEAST_TRIMMED = 8 /* cells, either way */ };

BattleView battle_view_of_step(size_t step)
{
    return (BattleView){.shown = step, .first = step, .last = step};
}

bool battle_view_of_turn(const BattleMap *map, int turn, BattleView *view)
{
    /* Turns are nearly always numbered in order, so the search starts where this one should be. */
    const size_t guess = map->turn_count > 0 ? (size_t)(turn - map->turns[0].number) : 0;
    for (size_t i = 0; i < map->turn_count; i++) {
        const MapTurn *found = &map->turns[(guess % map->turn_count + i) % map->turn_count];
        if (found->number == turn) {
            *view = (BattleView){.shown = found->last, .first = found->first, .last = found->last};
            return true;
        }
    }
    return false;
}

static MapStack stack_at(const BattleMap *map, GridCell cell, size_t step)
{
    const CellHistory *history = &map->cells[grid_index(&map->board.grid, cell)];
    size_t low = 0;
    for (size_t high = history->look_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (history->looks[middle].from <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low == 0
               ? (MapStack){cell, NULL, 0}
               : (MapStack){cell, history->looks[low - 1].counters, history->looks[low - 1].count};
}

static void gather_marks(const BattleMap *map, const BattleView *view, MapScene *scene,
                         Arena *arena)
{
    MapMark *marks = NULL;
    /* Over several steps, the counters' own pips tell the losses. */
    const bool is_whole_step = view->first == view->last && view->shown == view->last;
    for (size_t s = view->first; s <= view->last && s < map->step_count; s++) {
        for (size_t i = 0; i < map->steps[s].mark_count; i++) {
            const MapMark *mark = &map->steps[s].marks[i];
            if (mark->kind <= MARK_REMOVAL || (mark->kind == MARK_LOSS && is_whole_step) ||
                (is_whole_step && view->mark_count == 0))
                *APPEND(arena, marks, scene->mark_count) = *mark;
        }
    }
    for (size_t i = 0; i < view->mark_count; i++)
        *APPEND(arena, marks, scene->mark_count) = view->marks[i];
    scene->marks = marks;
}

/* Round the marks, and any stacks that have been gathered. */
static MapWindow close_up(const MapScene *scene, int margin, Arena *arena)
{
    GridCell *cells = NULL;
    size_t count = 0;
    for (size_t i = 0; i < scene->mark_count; i++)
        for (size_t c = 0; c < scene->marks[i].cell_count; c++)
            *APPEND(arena, cells, count) = scene->marks[i].cells[c];
    for (size_t i = 0; i < scene->stack_count; i++)
        *APPEND(arena, cells, count) = scene->stacks[i].cell;
    return map_around(&scene->board->grid, cells, count, margin);
}

static void widen(int *first, int *last, int edge)
{
    while (*last - *first + 1 < LEAST_TRIMMED && (*first > 0 || *last < edge)) {
        *first -= *first > 0;
        *last += *last < edge;
    }
}

static MapWindow trimmed(const MapScene *scene, Arena *arena)
{
    MapWindow window = close_up(scene, 0, arena);
    widen(&window.first.column, &window.last.column, scene->window.last.column);
    widen(&window.first.row, &window.last.row, scene->window.last.row);
    return window;
}

/* It looks through the window's cells, or those ever used, whichever are fewer. */
static void gather_stacks(const BattleMap *map, size_t step, MapScene *scene, Arena *arena)
{
    const size_t size = map_window_size(scene->window);
    MapStack *stacks = NULL;
    for (size_t i = 0; i < size && i < map->used_count; i++) {
        const MapStack stack = stack_at(
            map, size < map->used_count ? map_window_cell(scene->window, i) : map->used[i], step);
        if (stack.count > 0)
            *APPEND(arena, stacks, scene->stack_count) = stack;
    }
    scene->stacks = stacks;
}

/* It explains only what is in this picture. */
static MapKey key_of(const BattleMap *map, const MapScene *scene)
{
    MapKey key = {.sides = map->key.sides,
                  .side_count = map->key.side_count,
                  .symbol_names = map->key.symbol_names};
    for (size_t i = 0; i < scene->mark_count; i++)
        key.marks[scene->marks[i].kind] = true;
    for (size_t i = 0; i < scene->stack_count; i++)
        for (size_t c = 0; c < scene->stacks[i].count && c < MOST_STACKED; c++)
            map_key_note(&key, &scene->stacks[i].counters[c]);
    return key;
}

void battle_map_write_svg(const BattleMap *map, const BattleView *view, Writer *writer)
{
    Arena arena = {0};
    MapScene scene = {.board = &map->board,
                      .window = map_whole(&map->board.grid),
                      .title = view->title,
                      .ground_id = view->ground_id};
    gather_marks(map, view, &scene, &arena);
    if (view->is_close_up)
        scene.window = close_up(&scene, CLOSE_UP_MARGIN, &arena);
    if (view->window != NULL)
        scene.window = *view->window;
    gather_stacks(map, view->shown, &scene, &arena);
    if (view->is_trimmed)
        scene.window = trimmed(&scene, &arena);
    const MapKey key = key_of(map, &scene);
    scene.key = view->has_key ? &key : NULL;
    map_write(&scene, writer);
    arena_free(&arena);
}

typedef struct {
    const BattleMap *map;
    BattleView view;
} Still;

static void write_still(const void *context, Writer *writer)
{
    const Still *still = context;
    battle_map_write_svg(still->map, &still->view, writer);
}

void battle_map_add_figure(const BattleMap *map, BattleView view, const char *name,
                           const char *title, Article *article)
{
    Still *still = ARENA_NEW(article->arena, Still, 1);
    *still = (Still){map, view};
    Figure *figure = ARENA_NEW(article->arena, Figure, 1);
    *figure =
        (Figure){.name = name, .chart = {.title = title}, .draw = write_still, .drawn = still};
    article_figure(article, figure);
}
