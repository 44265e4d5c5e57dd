/* Counters: a side's colour, the usual map symbol, strength, losses, facing and a name. */
#include "chart/chart.h"
#include "map/parts.h"

enum { HALF_WIDTH = 34, HALF_HEIGHT = 20, MOST_PIPS = 8 };

void draw_symbol(UnitSymbol symbol, const char *colour, Writer *writer)
{
    static const char *const lines[SYMBOL_COUNT] = {
        [SYMBOL_NONE] = "",
        [SYMBOL_CROSS] = "l34 22m0-22l-34 22",
        [SYMBOL_SLASH] = "m34 0l-34 22",
        [SYMBOL_DOT] = "",
        [SYMBOL_STAR] = "",
        [SYMBOL_OVAL] = "m11 6h12a5 5 0 0 1 0 10h-12a5 5 0 0 1 0-10"};
    if (symbol == SYMBOL_STAR) {
        html_format(writer,
                    "<path class=\"star\" fill=\"%s\" d=\"M0-14l3.5 9.2 9.8.5-7.6 6.2 "
                    "2.5 9.4L0 6l-8.2 5.3 2.5-9.4-7.6-6.2 9.8-.5z\"/>",
                    colour);
        return;
    }
    html_format(writer,
                "<path class=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2.4\" "
                "d=\"M-17-11h34v22h-34z%s\"/>",
                SYMBOL_SHAPES[symbol], colour, lines[symbol]);
    if (symbol == SYMBOL_DOT)
        html_format(writer, "<circle r=\"5.5\" fill=\"%s\"/>", colour);
}

/* A point on the rim, on the side that it faces. */
static void draw_facing(const Grid *grid, Direction facing, const char *colour, Writer *writer)
{
    const double bearing = outline_bearing(grid, facing);
    const MapPoint way = {sin(bearing / DEGREES_PER_RADIAN), -cos(bearing / DEGREES_PER_RADIAN)};
    const double reach =
        fmin(HALF_WIDTH / fmax(fabs(way.x), 1e-9), HALF_HEIGHT / fmax(fabs(way.y), 1e-9));
    html_format(writer,
                "<path class=\"facing\" transform=\"rotate(%d)\" fill=\"%s\" stroke=\"" MAP_INK
                "\" stroke-width=\"1.5\" d=\"M0 %dl13 22h-26z\"/>",
                rounded(bearing), colour, -rounded(reach) - 13);
}

/* A pip for each point: white if it is left, and red if it is lost. Too many make a bar. */
static void draw_losses(const MapCounter *counter, Writer *writer)
{
    const int pips = counter->full_strength <= MOST_PIPS ? counter->full_strength : 1;
    const double length = 60;
    const double left = length * fmax(0, counter->strength) / counter->full_strength;
    html_format(writer, "<g class=\"losses\"><path fill=\"" MAP_INK "\" d=\"M-31 10h62v8h-62z\"/>");
    html_format(writer, "<path fill=\"#ff4136\" d=\"M-30 11h60v6h-60z\"/>");
    html_format(writer, "<path fill=\"#fff\" d=\"M-30 11h%dv6H-30z\"/>", rounded(left));
    html_format(writer, "<path stroke=\"" MAP_INK "\" stroke-width=\"2\" d=\"M-30 10v8");
    for (int i = 1; i <= pips; i++)
        html_format(writer, "M%d 10v8", rounded(i * length / pips) - 30);
    html_format(writer, "\"/></g>");
}

static bool has_losses(const MapCounter *counter)
{
    return value_is_plain(counter->strength) && value_is_plain(counter->full_strength) &&
           counter->full_strength > 0 && counter->strength < counter->full_strength;
}

static void draw_strength(Value strength, int y, const char *ink, Writer *writer)
{
    const int size = !value_is_plain(strength) || (strength >= 0 && strength < 10) ? 27
                     : strength < 100                                              ? 19
                                                                                   : 13;
    html_format(writer, "<text class=\"strength\" x=\"19\" y=\"%d\" font-size=\"%d\" fill=\"%s\">",
                y + rounded(0.36 * size), size, ink);
    if (value_is_plain(strength))
        html_format(writer, "%d</text>", strength);
    else
        html_format(writer, "?</text>");
}

void draw_counter(const Grid *grid, const MapCounter *counter, Writer *writer)
{
    const bool is_astray = counter->fate == COUNTER_ASTRAY;
    const char *colour = counter->colour == CHART_GREY ? "#6b7178" : chart_colour(counter->colour);
    const char *ink = is_astray ? colour : "#fff";
    const int y = has_losses(counter) ? -4 : 0;
    if (counter->has_facing && counter->fate == COUNTER_PRESENT)
        draw_facing(grid, counter->facing, colour, writer);
    if (!is_astray)
        html_format(writer, "<rect x=\"-32\" y=\"-17\" width=\"68\" height=\"40\" rx=\"5\" "
                            "fill-opacity=\".3\"/>");
    html_format(writer, "<rect x=\"-34\" y=\"-20\" width=\"68\" height=\"40\" rx=\"4\" ");
    if (is_astray)
        html_format(writer,
                    "fill=\"" MAP_PAPER "\" stroke=\"%s\" stroke-width=\"3\" "
                    "stroke-dasharray=\"7 4\"/>",
                    colour);
    else
        html_format(writer, "fill=\"%s\" stroke=\"" MAP_INK "\" stroke-width=\"1.5\"/>", colour);
    html_format(writer, "<g transform=\"translate(%d %d)\">",
                counter->strength == VALUE_NONE ? 0 : -11, y);
    draw_symbol(counter->symbol, ink, writer);
    html_format(writer, "</g>");
    if (counter->strength != VALUE_NONE)
        draw_strength(counter->strength, y, ink, writer);
    if (has_losses(counter))
        draw_losses(counter, writer);
    if (counter->fate == COUNTER_FALLEN)
        html_format(writer, "<g stroke-linecap=\"round\"><path stroke=\"#fff\" stroke-width=\"11\" "
                            "d=\"M-30-22l60 44m0-44l-60 44\"/><path stroke=\"" MAP_RED
                            "\" stroke-width=\"6\" d=\"M-30-22l60 44m0-44l-60 44\"/></g>");
}

/* A counter's share of its cell. The counter shrinks to fit, but its name never does. */
typedef struct {
    MapPoint centre;
    double scale;
    double width;
    size_t lines;
} CellShare;

static CellShare share_of(size_t index, size_t count)
{
    if (count == 1)
        return (CellShare){{0, 0}, 1, 97, 2};
    if (count == 2)
        return (CellShare){{0, index == 0 ? -25 : 25}, 0.72, 97, 1};
    if (count == 3 && index == 0)
        return (CellShare){{0, -25}, 0.66, 97, 1};
    const size_t place = count == 3 ? index + 1 : index;
    return (CellShare){{place % 2 == 0 ? -24 : 24, place < 2 ? -25 : 25}, 0.62, 47, 1};
}

static bool faces_south(const MapCounter *counter)
{
    return counter->has_facing && counter->facing >= DIRECTION_SE &&
           counter->facing <= DIRECTION_SW;
}

static void draw_named(const Grid *grid, const MapCounter *counter, MapPoint middle,
                       CellShare share, bool is_above, Writer *writer, Arena *arena)
{
    static const char *const fates[] = {"", " astray", " fallen"};
    const char *lines[2];
    const char *name = counter->symbol == SYMBOL_STAR && share.lines == 1
                           ? lettering_surname(counter->name, share.width)
                           : counter->name;
    const size_t count = lettering_fit(name, share.width, share.lines, lines, arena);
    const double half = share.scale * HALF_HEIGHT;
    const double block = (double)count * LINE_HEIGHT;
    const double shift = (is_above ? 1 : -1) * (share.lines > 1 ? block / 2 - 5 : block / 2);
    html_format(writer,
                "<g class=\"counter%s\" data-unit=\"%zu\" transform=\"translate(%d %d)\">"
                "<title>%s%s</title>",
                fates[counter->fate], counter->unit, rounded(middle.x + share.centre.x),
                rounded(middle.y + share.centre.y), counter->name,
                counter->fate == COUNTER_ASTRAY ? ", last seen here" : "");
    writer_format(writer, STYLE_PLAIN, "<g transform=\"translate(0 %d)scale(%.2f)\">",
                  rounded(shift), share.scale);
    draw_counter(grid, counter, writer);
    html_format(writer, "</g>");
    const double top = is_above ? shift - half - block - 3 : shift + half + 1;
    draw_lettering(lines, count, (MapPoint){0, top + LINE_HEIGHT - 1}, share.width, writer);
    html_format(writer, "</g>\n");
}

void map_draw_stack(const Grid *grid, const MapStack *stack, Writer *writer)
{
    Arena arena = {0};
    const MapPoint middle = centre_of(grid, stack->cell);
    const size_t shares = stack->count < MOST_STACKED ? stack->count : MOST_STACKED;
    const size_t drawn = stack->count > MOST_STACKED ? MOST_STACKED - 1 : shares;
    /* Generals stand behind the troops, and names behind their counters, so that neither comes
     * between two who fight. The front is drawn last, so that no counter's point covers a name. */
    const MapCounter *from_front[MOST_STACKED];
    size_t count = 0;
    for (int generals = 0; generals <= 1; generals++)
        for (size_t i = 0; i < drawn; i++)
            if ((stack->counters[i].symbol == SYMBOL_STAR) == generals)
                from_front[count++] = &stack->counters[i];
    const bool is_south = count > 0 && faces_south(from_front[0]);
    for (size_t i = count; i-- > 0;)
        draw_named(grid, from_front[i], middle, share_of(is_south ? count - 1 - i : i, shares),
                   is_south, writer, &arena);
    if (drawn < stack->count) {
        const CellShare last = share_of(drawn, shares);
        const char *more = arena_format(&arena, "+%zu", stack->count - drawn);
        draw_lettering(&more, 1, (MapPoint){middle.x + last.centre.x, middle.y + last.centre.y + 6},
                       last.width, writer);
    }
    arena_free(&arena);
}

void map_key_note(MapKey *key, const MapCounter *counter)
{
    key->symbols[counter->symbol] = true;
    key->has_losses |= has_losses(counter);
    key->has_facings |= counter->has_facing;
    key->has_strays |= counter->fate == COUNTER_ASTRAY;
}
