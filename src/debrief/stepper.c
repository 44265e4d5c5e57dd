/* Every look of every cell is drawn here, with the steps for which it holds. The script only shows
 * and hides them, and copies captions from the page, so no text of the report is ever in it. */
#include "debrief/stepper.h"

#include "write/html.h"

/* The stills of a page may draw this many counters in all, and so many more for each step. */
enum { FREE_COUNTERS = 1500, COUNTERS_PER_STEP = 2 };

static void begin_pane(const BattleMap *map, Writer *writer)
{
    const MapScene scene = {.board = &map->board, .window = map_whole(&map->board.grid)};
    const MapSize size = map_size(&scene);
    html_format(writer, "<div class=\"pane\" style=\"--width:%d;--height:%d\">", size.width,
                size.height);
}

static void write_still(const BattleMap *map, BattleView view, const char *caption, Writer *writer)
{
    view.title = caption;
    view.ground_id = STEPPER_GROUND;
    html_format(writer, "<figure class=\"still\">");
    begin_pane(map, writer);
    battle_map_write_svg(map, &view, writer);
    html_format(writer, "</div><figcaption>%s</figcaption></figure>\n", caption);
}

void stepper_write_turn(const BattleMap *map, int turn, const char *caption, Writer *writer)
{
    const Grid *grid = &map->board.grid;
    const size_t each = map->unit_count + (size_t)(grid->columns + grid->rows) / 8;
    const size_t allowed = FREE_COUNTERS + COUNTERS_PER_STEP * map->step_count + each;
    const size_t stride = 1 + each * map->turn_count / allowed;
    BattleView view;
    if (battle_view_of_turn(map, turn, &view) &&
        ((size_t)turn % stride == 0 || turn == map->turns[map->turn_count - 1].number))
        write_still(map, view, caption, writer);
}

static void write_looks(const BattleMap *map, Writer *writer)
{
    const Grid *grid = &map->board.grid;
    for (size_t c = 0; c < map->used_count; c++) {
        const CellHistory *history = &map->cells[grid_index(grid, map->used[c])];
        for (size_t i = 0; i < history->look_count; i++) {
            const CellLook *look = &history->looks[i];
            if (look->count == 0)
                continue;
            html_format(writer, "<g data-from=\"%zu\" data-until=\"%zu\">", look->from,
                        i + 1 < history->look_count ? look[1].from : map->step_count);
            map_draw_stack(grid, &(MapStack){map->used[c], look->counters, look->count}, writer);
            html_format(writer, "</g>");
        }
    }
}

static void write_marks(const BattleMap *map, MarkLayer layer, Writer *writer)
{
    for (size_t s = 0; s < map->step_count; s++) {
        const MapStep *step = &map->steps[s];
        if (step->mark_count == 0)
            continue;
        html_format(writer, "<g class=\"marks\" data-from=\"%zu\" data-until=\"%zu\">", s, s + 1);
        map_draw_marks(&map->board.grid, step->marks, step->mark_count, layer, writer);
        html_format(writer, "</g>\n");
    }
}

static void write_steps(const BattleMap *map, Writer *writer)
{
    static const char *const links[MAP_STEP_KIND_COUNT] = {"step", "step", "turn", "note", "event"};
    html_format(writer, "<div id=\"steps\" hidden>\n");
    for (size_t s = 0; s < map->step_count; s++) {
        const MapStep *step = &map->steps[s];
        html_format(writer, "<div data-link=\"%s-%zu\" data-turn=\"%d\" data-entry=\"%s\" ",
                    links[step->kind], step->number, step->turn,
                    step->entry != NULL && step->kind != MAP_STEP_TURN ? step->entry : "");
        html_format(writer, "data-title=\"");
        if (step->kind == MAP_STEP_DEPLOYMENT)
            html_format(writer, "Deployment");
        else if (step->turn > 0 || step->kind == MAP_STEP_TURN)
            html_format(writer, "Turn %d%s", step->turn,
                        step->kind == MAP_STEP_TURN    ? " begins"
                        : step->kind == MAP_STEP_EVENT ? ""
                                                       : " \u00b7 ");
        if (step->kind == MAP_STEP_ORDER)
            html_format(writer, "Order %zu of %zu", step->number, map->counts[MAP_STEP_ORDER]);
        else if (step->kind == MAP_STEP_NOTE)
            html_format(writer, "The writer's note");
        html_format(writer, "\">");
        drawn_rolls_write(&step->rolls, writer);
        html_format(writer, "</div>\n");
    }
    html_format(writer, "</div>\n");
}

static void write_key(const BattleMap *map, Writer *writer)
{
    html_format(writer, "<p class=\"map-key\">");
    map_write_key(&map->board, &map->key, writer);
    html_format(writer, "</p>\n");
}

void stepper_write(const BattleMap *map, Writer *writer)
{
    const MapScene scene = {.board = &map->board,
                            .window = map_whole(&map->board.grid),
                            .title = "The board, order by order"};
    html_format(writer, "<svg class=\"ground\" aria-hidden=\"true\"><defs>"
                        "<g id=\"" STEPPER_GROUND "\">\n");
    map_draw_ground(&map->board, scene.window, writer);
    html_format(writer, "</g></defs></svg>\n<div id=\"stepper\" hidden>");
    begin_pane(map, writer);
    map_begin(&scene, writer);
    html_format(writer, "<use href=\"#" STEPPER_GROUND "\"/>\n");
    write_marks(map, BELOW_COUNTERS, writer);
    write_looks(map, writer);
    write_marks(map, ABOVE_COUNTERS, writer);
    map_end(&scene, writer);
    html_format(
        writer,
        "</div>\n"
        "<div class=\"panel\"><div class=\"controls\">"
        "<button type=\"button\" id=\"turn-back\" aria-label=\"Back a turn\">&laquo;</button>"
        "<button type=\"button\" id=\"step-back\">&lsaquo; Back</button>"
        "<input type=\"range\" id=\"step\" aria-label=\"Step\" autocomplete=\"off\" min=\"0\" "
        "max=\"%zu\" value=\"0\">"
        "<button type=\"button\" id=\"step-on\">Next &rsaquo;</button>"
        "<button type=\"button\" id=\"turn-on\" aria-label=\"On a turn\">&raquo;</button></div>\n"
        "<button type=\"button\" id=\"zoom\">Whole board</button>"
        "<div id=\"caption\" aria-live=\"polite\"></div>",
        map->step_count - 1);
    write_key(map, writer);
    html_format(writer, "</div></div>\n");
    write_steps(map, writer);
    html_format(writer, "<div id=\"deployment\">");
    write_still(map, battle_view_of_step(0), "Deployment", writer);
    write_key(map, writer);
    html_format(writer, "</div>\n");
}
