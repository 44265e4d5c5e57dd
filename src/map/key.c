/* The key to a map: its sides, symbols, marks and terrain, each drawn as on the map itself. */
#include "chart/chart.h"
#include "map/parts.h"

enum { SAMPLE_WIDTH = 48, ROW_HEIGHT = 40, KEY_SIZE = 21 };

static const Grid SAMPLE_GRID = {GRID_SQUARE, STAGGER_EVEN_COLUMNS, 3, 1};

typedef struct {
    const char *label;
    const char *sample; /* SVG about the origin, 48 by 32 */
} KeyItem;

typedef struct {
    KeyItem *items;
    size_t count;
    Arena arena;
    Text sample; /* of the item in hand, which `writer` adds to */
    Writer writer;
} KeyItems;

static Writer *begin_item(KeyItems *list, const char *transform)
{
    list->sample = text_new(&list->arena);
    list->writer = writer_into(&list->sample);
    html_format(&list->writer, "<g transform=\"%s\" stroke-linejoin=\"round\">", transform);
    return &list->writer;
}

static void end_item(KeyItems *list, const char *label)
{
    html_format(&list->writer, "</g>");
    *APPEND(&list->arena, list->items, list->count) = (KeyItem){label, text_string(&list->sample)};
}

static void add_counter(KeyItems *list, MapCounter counter, const char *label)
{
    draw_counter(&SAMPLE_GRID, &counter,
                 begin_item(list, counter.has_facing ? "translate(0 3)scale(.55)" : "scale(.62)"));
    end_item(list, label);
}

static void add_counters(KeyItems *list, const MapKey *key)
{
    for (size_t i = 0; i < key->side_count; i++) {
        html_format(begin_item(list, "scale(1)"),
                    "<rect x=\"-21\" y=\"-13\" width=\"42\" height=\"26\" rx=\"3\" fill=\"%s\" "
                    "stroke=\"" MAP_INK "\"/>",
                    chart_colour(key->sides[i].colour));
        end_item(list, key->sides[i].name);
    }
    for (UnitSymbol symbol = SYMBOL_NONE; symbol < SYMBOL_COUNT; symbol++) {
        if (key->symbols[symbol] && key->symbol_names[symbol] != NULL) {
            draw_symbol(symbol, MAP_INK, begin_item(list, "scale(1)"));
            end_item(list, key->symbol_names[symbol]);
        }
    }
    const MapCounter plain = {.colour = CHART_GREY, .strength = VALUE_NONE};
    MapCounter counter = plain;
    counter.has_facing = true;
    if (key->has_facings)
        add_counter(list, counter, "facing");
    if (key->has_losses)
        add_counter(list, (MapCounter){.colour = CHART_GREY, .strength = 2, .full_strength = 3},
                    "2 left, 1 lost");
    counter = plain;
    counter.fate = COUNTER_ASTRAY;
    if (key->has_strays)
        add_counter(list, counter, "last seen here");
}

static void add_marks(KeyItems *list, const MapKey *key)
{
    static const struct {
        const char *label;
        const char *transform;
    } marks[] = {[MARK_MOVE] = {"move", "scale(.65)translate(-77 -50)"},
                 [MARK_RETREAT] = {"retreat", "scale(.65)translate(-77 -50)"},
                 [MARK_ATTACK] = {"attack", "scale(.9)translate(-102 -50)"},
                 [MARK_REMOVAL] = {"left the field", "scale(.6)translate(-50 -50)"}};
    static const GridCell cells[] = {{0, 0}, {1, 0}};
    for (MarkKind kind = MARK_MOVE; kind <= MARK_REMOVAL; kind++) {
        if (!key->marks[kind])
            continue;
        const MapMark mark = {kind, key->side_count > 0 ? key->sides[0].colour : CHART_GREY, cells,
                              kind == MARK_REMOVAL ? 1 : 2, 0};
        Writer *writer = begin_item(list, marks[kind].transform);
        map_draw_marks(&SAMPLE_GRID, &mark, 1, BELOW_COUNTERS, writer);
        map_draw_marks(&SAMPLE_GRID, &mark, 1, ABOVE_COUNTERS, writer);
        end_item(list, marks[kind].label);
    }
}

/* Each is a board of one square. */
static void add_terrain(KeyItems *list, const Board *board)
{
    Board square = *board;
    square.grid = (Grid){GRID_SQUARE, STAGGER_EVEN_COLUMNS, 1, 1};
    square.ground = &square.terrain_used;
    for (size_t i = 0; i < board->terrain_count; i++) {
        square.terrain_used = board->terrain_used & (UINT32_C(1) << i);
        if (square.terrain_used == 0)
            continue;
        map_draw_ground(&square, map_whole(&square.grid),
                        begin_item(list, "scale(.32)translate(-50 -50)"));
        end_item(list, name_spoken(&list->arena, board->terrain_names[i]));
    }
}

static void list_items(KeyItems *list, const Board *board, const MapKey *key)
{
    add_counters(list, key);
    add_marks(list, key);
    add_terrain(list, board);
}

int draw_key(const Board *board, const MapKey *key, MapPoint corner, double width, Writer *writer)
{
    KeyItems list = {0};
    list_items(&list, board, key);
    MapPoint at = {0, 0};
    for (size_t i = 0; i < list.count; i++) {
        const double needs = SAMPLE_WIDTH + lettering_width(list.items[i].label, KEY_SIZE) + 18;
        if (at.x > 0 && at.x + needs > width)
            at = (MapPoint){0, at.y + ROW_HEIGHT};
        if (writer != NULL) {
            html_format(writer, "<g transform=\"translate(%d %d)\">",
                        rounded(corner.x + at.x) + SAMPLE_WIDTH / 2,
                        rounded(corner.y + at.y) + ROW_HEIGHT / 2);
            writer_raw(writer, list.items[i].sample);
            html_format(writer,
                        "<text x=\"27\" y=\"7\" text-anchor=\"start\" font-size=\"%d\" "
                        "font-weight=\"%s\">%s</text></g>\n",
                        KEY_SIZE, i < key->side_count ? "bold" : "normal", list.items[i].label);
        }
        at.x += needs;
    }
    arena_free(&list.arena);
    return rounded(at.y) + ROW_HEIGHT + 8;
}

void map_write_key(const Board *board, const MapKey *key, Writer *writer)
{
    KeyItems list = {0};
    list_items(&list, board, key);
    for (size_t i = 0; i < list.count; i++) {
        html_format(writer, "<span><svg viewBox=\"-24 -17 48 34\" aria-hidden=\"true\" "
                            "text-anchor=\"middle\" font-weight=\"bold\">");
        writer_raw(writer, list.items[i].sample);
        html_format(writer, i < key->side_count ? "</svg><b>%s</b></span> " : "</svg>%s</span> ",
                    list.items[i].label);
    }
    arena_free(&list.arena);
}
