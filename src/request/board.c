#include "request/board.h"

#include "board/outline.h"
#include "chart/chart.h"
#include "write/article.h"

#include <math.h>

enum { KEY_WIDTH = 560 }; /* at which its lettering can be read across a phone */

size_t colour_of_side(const Owner *side)
{
    return side != NULL && side->id != NULL ? (size_t)side->number : CHART_GREY;
}

static size_t colour_on_map(void *context, const Owner *side)
{
    (void)context;
    return colour_of_side(side);
}

BattleMap board_map_new(Arena *arena)
{
    return (BattleMap){.arena = arena, .palette = {colour_on_map, NULL}};
}

/* With the last order's marks, but none that would pass for the page's own, on who may act. */
static BattleView view_of(const BattleMap *map, Arena *arena)
{
    BattleView view = {.shown = map->step_count - 1, .first = 1, .last = 0};
    for (const MapStep *step = &map->steps[view.shown];
         step > map->steps && step->kind != MAP_STEP_TURN && view.mark_count == 0; step--)
        if (step->kind == MAP_STEP_ORDER) {
            MapMark *marks = ARENA_NEW(arena, MapMark, step->mark_count + 1);
            for (size_t i = 0; i < step->mark_count; i++)
                if (step->marks[i].kind != MARK_CELL)
                    marks[view.mark_count++] = step->marks[i];
            view.marks = marks;
        }
    return view;
}

static void put_pictures(Json *json, const BattleMap *map, Arena *arena)
{
    Text text = text_new(arena);
    Writer writer = writer_into(&text);
    const BattleView view = view_of(map, arena);
    battle_map_write_svg(map, &view, &writer);
    json_put_string(json, "svg", text_string(&text));
    text = text_new(arena);
    map_write_key_alone(&map->board, &map->key, KEY_WIDTH, &writer);
    json_put_string(json, "key", text_string(&text));

    const MapBox box =
        map_view_box(&(MapScene){.board = &map->board, .window = map_whole(&map->board.grid)});
    json_begin_array(json, "viewBox");
    json_put_integer(json, NULL, box.x);
    json_put_integer(json, NULL, box.y);
    json_put_integer(json, NULL, box.width);
    json_put_integer(json, NULL, box.height);
    json_end_array(json);
}

static int on_picture(double measure)
{
    return (int)llround(100 * measure);
}

static void put_cell(Json *json, const Board *board, GridCell cell, Arena *arena)
{
    const MapPoint centre = outline_centre(&board->grid, cell);
    MapPoint corners[OUTLINE_MOST_CORNERS];
    const size_t count = outline_corners(&board->grid, cell, corners);
    Text outline = text_new(arena);
    for (size_t i = 0; i < count; i++)
        text_format(&outline, "%s%d,%d", i > 0 ? " " : "", on_picture(corners[i].x),
                    on_picture(corners[i].y));
    Text ground = text_new(arena);
    for (size_t i = 0; i < board->terrain_count; i++)
        if ((board_ground(board, cell) >> i & 1U) != 0) {
            text_separate(&ground, ", ");
            text_add(&ground, name_spoken(arena, board->terrain_names[i]));
        }
    json_begin_object(json, NULL);
    json_put_string(json, "name", cell_name(cell).text);
    json_put_integer(json, "x", on_picture(centre.x));
    json_put_integer(json, "y", on_picture(centre.y));
    json_put_string(json, "outline", text_string(&outline));
    json_put_optional(json, "ground", ground.length > 0 ? text_string(&ground) : NULL);
    json_end_object(json);
}

static void put_facings(Json *json, const Grid *grid, Arena *arena)
{
    Direction facings[DIRECTION_COUNT];
    const size_t count = grid_facings(grid, facings);
    json_begin_array(json, "facings");
    for (size_t i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        json_put_string(json, "value", direction_name(facings[i]));
        json_put_string(json, "label", capitalised(direction_word(facings[i]), arena));
        json_put_integer(json, "bearing", llround(outline_bearing(grid, facings[i])));
        json_end_object(json);
    }
    json_end_array(json);
}

void board_json(Json *json, const char *key, const Judge *judge, const BattleMap *map, Arena *arena)
{
    const Board *board = judge->state->board;
    if (board == NULL)
        return;
    BattleMap still = board_map_new(arena);
    if (map == NULL || map->cells == NULL) {
        battle_map_record_position(&still, judge, arena);
        map = &still;
    }
    const Grid *grid = &board->grid;
    json_begin_object(json, key);
    put_pictures(json, map, arena);
    json_put_string(json, "grid", GRID_SHAPE_NAMES[grid->shape]);
    json_put_integer(json, "columns", grid->columns);
    json_put_integer(json, "rows", grid->rows);
    json_begin_array(json, "cells");
    for (size_t i = 0; i < grid_cell_count(grid); i++)
        put_cell(json, board, map_window_cell(map_whole(grid), i), arena);
    json_end_array(json);
    put_facings(json, grid, arena);
    json_end_object(json);
}
