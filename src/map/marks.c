/* Arrows, losses, and cells that are picked out. */
#include "chart/chart.h"
#include "map/parts.h"

enum { MOST_ATTACKS_ON_TOP = 2 }; /* more would hide the counters, so they go beneath */

static MapPoint towards(MapPoint from, MapPoint to, double distance)
{
    return point_between(from, to, distance / fmax(hypot(to.x - from.x, to.y - from.y), 1e-9));
}

/* It rounds its corners, and ends at `neck`. */
static void put_shaft(const Grid *grid, const MapMark *mark, MapPoint start, MapPoint neck,
                      Writer *writer)
{
    put_point(writer, "M", start);
    for (size_t i = 1; i + 1 < mark->cell_count; i++) {
        const MapPoint corner = centre_of(grid, mark->cells[i]);
        put_point(writer, "L", towards(corner, centre_of(grid, mark->cells[i - 1]), 35));
        put_point(writer, "Q", corner);
        put_point(writer, " ", towards(corner, centre_of(grid, mark->cells[i + 1]), 35));
    }
    put_point(writer, "L", neck);
}

/* It stops short of the counter at its head, and an attack starts clear of its own. */
static void draw_arrow(const Grid *grid, const MapMark *mark, Writer *writer)
{
    static const char *const classes[] = {
        [MARK_MOVE] = "move", [MARK_RETREAT] = "retreat", [MARK_ATTACK] = "attack"};
    const bool is_attack = mark->kind == MARK_ATTACK;
    const MapPoint end = centre_of(grid, mark->cells[mark->cell_count - 1]);
    const MapPoint before = centre_of(grid, mark->cells[mark->cell_count - 2]);
    const MapPoint start = towards(centre_of(grid, mark->cells[0]), centre_of(grid, mark->cells[1]),
                                   is_attack ? 34 : 0);
    const MapPoint tip = towards(end, before, is_attack ? 30 : 42);
    const MapPoint neck = towards(end, before, is_attack ? 51 : 64);
    const MapPoint wing = {0.62 * (tip.y - neck.y), 0.62 * (neck.x - tip.x)};
    const int width = is_attack ? 6 : 9;
    html_format(writer, "<g class=\"%s\" stroke-linecap=\"round\">", classes[mark->kind]);
    for (int edge = 4; edge >= 0; edge -= 4) {
        const char *colour = edge > 0 ? "#fff" : is_attack ? MAP_RED : chart_colour(mark->colour);
        html_format(writer, "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" ", colour,
                    width + edge);
        if (mark->kind == MARK_RETREAT)
            html_format(writer, "stroke-dasharray=\".1 14\" ");
        html_format(writer, "d=\"");
        put_shaft(grid, mark, start, neck, writer);
        html_format(writer, "\"/><path fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\" d=\"", colour,
                    colour, edge);
        put_point(writer, "M", tip);
        put_point(writer, "L", (MapPoint){neck.x + wing.x, neck.y + wing.y});
        put_point(writer, "L", (MapPoint){neck.x - wing.x, neck.y - wing.y});
        html_format(writer, "z\"/>");
    }
    html_format(writer, "</g>");
}

static void draw_in_cell(const Grid *grid, const MapMark *mark, GridCell cell, Writer *writer)
{
    const MapPoint centre = centre_of(grid, cell);
    if (mark->kind == MARK_REMOVAL) {
        html_format(writer,
                    "<path class=\"removal\" stroke=\"%s\" stroke-width=\"8\" "
                    "stroke-linecap=\"round\" d=\"M%d %dl34 34m0-34l-34 34\"/>",
                    chart_colour(mark->colour), rounded(centre.x) - 17, rounded(centre.y) - 17);
    } else {
        const bool is_fault = mark->kind == MARK_FAULT;
        html_format(writer,
                    "<path class=\"%s\" fill=\"%s\" fill-opacity=\"%s\" stroke=\"%s\" "
                    "stroke-width=\"5\" d=\"",
                    is_fault ? "fault" : "picked", is_fault ? MAP_RED : "#ffe14d",
                    is_fault ? ".2" : ".45", is_fault ? MAP_RED : "#e0a800");
        put_outline(writer, grid, cell, 0.96);
        html_format(writer, "\"/>");
    }
}

/* It goes on the side of the counter that is away from the attack, if there is one. */
static void draw_loss(const Grid *grid, const MapMark *loss, const MapMark *attack, Writer *writer)
{
    const MapPoint centre = centre_of(grid, loss->cells[0]);
    int side = 1;
    for (size_t i = 0; attack != NULL && i < attack->cell_count; i++)
        if (centre_of(grid, attack->cells[i]).x > centre.x + 1)
            side = -1;
    html_format(writer,
                "<g class=\"loss\" transform=\"translate(%d %d)\"><circle r=\"16\" "
                "fill=\"" MAP_RED "\" stroke=\"#fff\" stroke-width=\"2.5\"/><text y=\"7\" "
                "font-size=\"%d\" fill=\"#fff\">\u2212%d</text></g>",
                rounded(centre.x) + 48 * side, rounded(centre.y), loss->amount < 10 ? 20 : 15,
                loss->amount);
}

static void draw_kind(const Grid *grid, const MapMark *marks, size_t count, MarkKind kind,
                      Writer *writer)
{
    const MapMark *attack = NULL;
    for (size_t i = 0; i < count && attack == NULL; i++)
        attack = marks[i].kind == MARK_ATTACK ? &marks[i] : NULL;
    for (size_t i = 0; i < count; i++) {
        const MapMark *mark = &marks[i];
        if (mark->kind != kind || mark->cell_count < (kind <= MARK_ATTACK ? 2U : 1U))
            continue;
        if (kind <= MARK_ATTACK)
            draw_arrow(grid, mark, writer);
        else if (kind == MARK_LOSS)
            draw_loss(grid, mark, attack, writer);
        else
            for (size_t c = 0; c < mark->cell_count; c++)
                draw_in_cell(grid, mark, mark->cells[c], writer);
    }
}

void map_draw_marks(const Grid *grid, const MapMark *marks, size_t count, MarkLayer layer,
                    Writer *writer)
{
    static const struct {
        MarkKind kind;
        MarkLayer layer;
    } upwards[MARK_KIND_COUNT] = {{MARK_CELL, BELOW_COUNTERS},    {MARK_FAULT, BELOW_COUNTERS},
                                  {MARK_MOVE, BELOW_COUNTERS},    {MARK_RETREAT, BELOW_COUNTERS},
                                  {MARK_REMOVAL, BELOW_COUNTERS}, {MARK_ATTACK, ABOVE_COUNTERS},
                                  {MARK_LOSS, ABOVE_COUNTERS}};
    size_t attacks = 0;
    for (size_t i = 0; i < count; i++)
        attacks += marks[i].kind == MARK_ATTACK;
    for (size_t i = 0; i < MARK_KIND_COUNT; i++) {
        const bool is_lowered = upwards[i].kind == MARK_ATTACK && attacks > MOST_ATTACKS_ON_TOP;
        if ((is_lowered ? BELOW_COUNTERS : upwards[i].layer) == layer)
            draw_kind(grid, marks, count, upwards[i].kind, writer);
    }
}
