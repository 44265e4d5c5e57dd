/* Counters and arrows as SVG, in hundredths of a cell. */
#include "chart/chart.h"
#include "chart/label_text.h"
#include "debrief/battle_map.h"
#include "write/html.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum { MARGIN = 40, LABEL_WIDTH = 12, LABEL_LINES = 2 };

/* The pane scrolls on a phone, where the whole board would be too small to read. */
static void begin_map(const BattleMap *map, const char *label, Writer *writer)
{
    const MapPoint extent = outline_extent(&map->board.grid);
    const int width = (int)llround(100 * extent.x) + MARGIN + MARGIN / 4;
    html_format(writer,
                "<div class=\"pane\"><svg class=\"map\" role=\"img\" aria-label=\"%s\" "
                "viewBox=\"%d %d %d %d\" "
                "style=\"--width:%dpx\"><use href=\"#ground\"/>\n",
                label, -MARGIN, -MARGIN, width, (int)llround(100 * extent.y) + MARGIN + MARGIN / 2,
                width);
}

static const char *strength_text(const Pose *pose, Arena *arena)
{
    return value_is_plain(pose->strength) ? arena_format(arena, "%d", pose->strength) : "";
}

static const char *transform_of(const Pose *pose, Arena *arena)
{
    return arena_format(arena, "translate(%.0fpx,%.0fpx) scale(%.2f)", 100 * pose->centre.x,
                        100 * pose->centre.y, pose->scale);
}

static Wrapped label_of(const char *name, Arena *arena)
{
    if (strncasecmp(name, "the ", strlen("the ")) == 0)
        name += strlen("the ");
    return label_wrap(arena, label_clean(arena, name), LABEL_WIDTH, LABEL_LINES);
}

/* The page's script changes the same four things that the pose decides here. */
static void write_counter(const Counter *counter, const Pose *pose, Writer *writer, Arena *arena)
{
    const Wrapped label = label_of(counter->name, arena);
    html_format(writer,
                "<g class=\"counter%s\" data-unit=\"%zu\" fill=\"%s\" style=\"transform:%s\">"
                "<title>%s</title>",
                pose->shown ? "" : " gone", pose->unit, chart_colour(counter->colour),
                transform_of(pose, arena), counter->name);
    html_format(writer,
                "<g transform=\"translate(0 -8)\"><path d=\"M-15-18L0-38L15-18z\"%s "
                "transform=\"rotate(%d)\"/><circle r=\"24\"/><text class=\"strength\" y=\"9\">%s"
                "</text></g>",
                pose->bearing < 0 ? " hidden" : "", pose->bearing, strength_text(pose, arena));
    for (size_t i = 0; i < label.count; i++)
        html_format(writer, "<text class=\"name\" y=\"%zu\">%s</text>", 33 + 15 * i,
                    label.lines[i]);
    html_format(writer, "</g>\n");
}

static void write_counters(const BattleMap *map, size_t last, bool hidden_too, Writer *writer,
                           Arena *arena)
{
    Pose *poses = ARENA_NEW(arena, Pose, map->counter_count);
    for (size_t i = 0; i < map->counter_count; i++)
        poses[i].unit = i;
    for (size_t s = 0; s <= last; s++)
        for (size_t i = 0; i < map->steps[s].pose_count; i++)
            poses[map->steps[s].poses[i].unit] = map->steps[s].poses[i];
    for (size_t i = 0; i < map->counter_count; i++)
        if (poses[i].shown || (hidden_too && map->counters[i].name != NULL))
            write_counter(&map->counters[i], &poses[i], writer, arena);
}

/* `distance` cells from one point towards another. */
static MapPoint towards(MapPoint from, MapPoint to, double distance)
{
    const double share = distance / fmax(hypot(to.x - from.x, to.y - from.y), 1e-9);
    return (MapPoint){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static void write_cross(const Arrow *arrow, Writer *writer)
{
    html_format(writer, "<path class=\"removal\" stroke=\"%s\" d=\"M%d %dl44 44m0-44l-44 44\"/>",
                chart_colour(arrow->colour), (int)llround(100 * arrow->points[0].x) - 22,
                (int)llround(100 * arrow->points[0].y) - 22);
}

/* It stops short of the counter at its head, and an attack starts clear of its own. */
static void write_arrow(const Arrow *arrow, Writer *writer)
{
    static const char *const classes[] = {
        [ARROW_MOVE] = "move", [ARROW_RETREAT] = "retreat", [ARROW_ATTACK] = "attack"};
    const MapPoint *points = arrow->points;
    const size_t last = arrow->point_count - 1;
    const bool is_attack = arrow->kind == ARROW_ATTACK;
    const MapPoint start = towards(points[0], points[1], is_attack ? 0.28 : 0);
    const MapPoint tip = towards(points[last], points[last - 1], 0.28);
    const MapPoint neck = towards(points[last], points[last - 1], 0.48);
    const char *colour = is_attack ? "#1f2328" : chart_colour(arrow->colour);
    writer_format(writer, STYLE_PLAIN, "<path class=\"%s\" stroke=\"%s\" d=\"M%.0f %.0f",
                  classes[arrow->kind], colour, 100 * start.x, 100 * start.y);
    for (size_t i = 1; i < last; i++)
        writer_format(writer, STYLE_PLAIN, "L%.0f %.0f", 100 * points[i].x, 100 * points[i].y);
    const MapPoint wing = {65 * (tip.y - neck.y), 65 * (neck.x - tip.x)};
    writer_format(writer, STYLE_PLAIN,
                  "L%.0f %.0f\"/><path fill=\"%s\" d=\"M%.0f %.0fL%.0f %.0fL%.0f %.0fz\"/>",
                  100 * neck.x, 100 * neck.y, colour, 100 * tip.x, 100 * tip.y,
                  100 * neck.x + wing.x, 100 * neck.y + wing.y, 100 * neck.x - wing.x,
                  100 * neck.y - wing.y);
}

static void write_arrows(const MapStep *step, Writer *writer)
{
    for (size_t i = 0; i < step->arrow_count; i++) {
        if (step->arrows[i].kind == ARROW_REMOVAL)
            write_cross(&step->arrows[i], writer);
        else
            write_arrow(&step->arrows[i], writer);
    }
}

void battle_map_write_still(const BattleMap *map, size_t first, size_t last, const char *caption,
                            Writer *writer)
{
    Arena scratch = {0};
    html_format(writer, "<figure class=\"still\">");
    begin_map(map, caption, writer);
    for (size_t s = first; s <= last; s++)
        write_arrows(&map->steps[s], writer);
    write_counters(map, last, false, writer, &scratch);
    html_format(writer, "</svg></div><figcaption>%s</figcaption></figure>\n", caption);
    arena_free(&scratch);
}

void battle_map_write_stepper(const BattleMap *map, Writer *writer)
{
    Arena scratch = {0};
    html_format(writer, "<div id=\"stepper\" hidden>");
    begin_map(map, "The board, order by order", writer);
    write_counters(map, 0, true, writer, &scratch);
    for (size_t s = 0; s < map->step_count; s++) {
        const MapStep *step = &map->steps[s];
        html_format(writer, "<g class=\"step\" data-turn=\"%d\" data-entry=\"%s\" data-poses=\"",
                    step->turn, step->entry != NULL ? step->entry : "");
        for (size_t i = 0; i < step->pose_count; i++) {
            const Pose *pose = &step->poses[i];
            html_format(writer, "%s%zu|%s|%d|%s", i > 0 ? ";" : "", pose->unit,
                        pose->shown ? transform_of(pose, &scratch) : "", pose->bearing,
                        strength_text(pose, &scratch));
        }
        html_format(writer, "\">");
        write_arrows(step, writer);
        html_format(writer, "</g>\n");
    }
    html_format(
        writer,
        "</svg></div>\n<div class=\"controls\">"
        "<button type=\"button\" id=\"turn-back\" aria-label=\"Back a turn\">&laquo;</button>"
        "<button type=\"button\" id=\"step-back\">&lsaquo; Back</button>"
        "<input type=\"range\" id=\"step\" aria-label=\"Step\" autocomplete=\"off\" min=\"0\" "
        "max=\"%zu\" value=\"0\">"
        "<button type=\"button\" id=\"step-on\">Next &rsaquo;</button>"
        "<button type=\"button\" id=\"turn-on\" aria-label=\"On a turn\">&raquo;</button></div>\n"
        "<div id=\"caption\" aria-live=\"polite\"></div></div>\n",
        map->step_count - 1);
    arena_free(&scratch);
}
