/* The board and its terrain as SVG, in hundredths of a cell. */
#include "base/memory.h"
#include "debrief/battle_map.h"
#include "write/html.h"

#include <math.h>

enum { MOST_OUTLINED = 4000 }; /* on a larger board, only cells with terrain are drawn */

typedef enum { LOOK_AREA, LOOK_LINE, LOOK_RING, LOOK_SIGN } LookKind;

typedef struct {
    const char *name;
    LookKind kind;
    const char *colour;
    const char *detail; /* attributes of a line or ring, or else a drawing about the centre */
} TerrainLook;

static const char PLAIN_GROUND[] = "#f1ecd9";

/* In the order of drawing. A rule set may name any terrain, and the rest get spare colours. */
static const TerrainLook LOOKS[] = {
    {"clear", LOOK_AREA, PLAIN_GROUND, ""},
    {"field", LOOK_AREA, "#eadc9c",
     "<path d='M-30-18h60M-34-6h68M-34 6h68M-30 18h60' stroke='#cbb965' stroke-width='3'/>"},
    {"hill", LOOK_AREA, "#dcc497",
     "<g fill='none' stroke='#b89a62' stroke-width='2'><ellipse rx='40' ry='33'/>"
     "<ellipse rx='26' ry='20'/><ellipse rx='11' ry='8'/></g>"},
    {"marsh", LOOK_AREA, "#c3d8cb",
     "<path d='M-32-14h24m-12 0v-12M6-22h24m-12 0v-12M-10 28h24m-12 0v-12' stroke='#5f8f86' "
     "stroke-width='3'/>"},
    {"wood", LOOK_AREA, "#b4cd96",
     "<g fill='#7ea566' stroke='#648c50' stroke-width='2'><circle cx='-22' cy='-20' r='13'/>"
     "<circle cx='14' cy='-28' r='12'/><circle cx='29' cy='2' r='12'/><circle cy='-1' r='13'/>"
     "<circle cx='-26' cy='14' r='12'/><circle cx='8' cy='28' r='13'/></g>"},
    {"river", LOOK_LINE, "#8fbcdb", "stroke-width='26'"},
    {"road", LOOK_LINE, "#c2a878", "stroke-width='11'"},
    {"town", LOOK_AREA, "#dbcfc4",
     "<path d='M-34-28h24v16h-24zM6-36h16v24H6zM-32 10h16v22h-16zM10 12h26v16H10z' "
     "fill='#b3806e' stroke='#8a5d4e' stroke-width='2'/>"},
    {"fortification", LOOK_RING, "#6e6259", "stroke-width='8' stroke-dasharray='13 6'"},
    {"fence", LOOK_RING, "#8a6d46", "stroke-width='3' stroke-dasharray='9 4'"},
    {"bridge", LOOK_SIGN, "#6e6259",
     "<rect x='-20' y='-20' width='40' height='40' rx='4' fill='#c2a878' stroke='#6e6259' "
     "stroke-width='5'/>"},
    {"ford", LOOK_SIGN, "#e4eff5",
     "<circle r='17' fill='#e4eff5' stroke='#5d8db0' stroke-width='3' stroke-dasharray='5 4'/>"},
};

static TerrainLook look_of(const Board *board, size_t terrain, size_t *rank)
{
    static const char *const spare[] = {"#d5c8e0", "#e8c9c0", "#c9d3dc", "#d9d9a8", "#bfdcd8"};
    for (*rank = 0; *rank < COUNT_OF(LOOKS); ++*rank)
        if (name_equal(LOOKS[*rank].name, board->terrain_names[terrain]))
            return LOOKS[*rank];
    *rank = 0;
    return (TerrainLook){board->terrain_names[terrain], LOOK_AREA, spare[terrain % COUNT_OF(spare)],
                         ""};
}

static bool has_terrain(uint32_t ground, size_t terrain)
{
    return ((ground >> terrain) & 1U) != 0;
}

static GridCell cell_at(const Grid *grid, size_t index)
{
    return (GridCell){(int)(index % (size_t)grid->columns), (int)(index / (size_t)grid->columns)};
}

static void write_point(Writer *writer, char command, MapPoint point)
{
    writer_format(writer, STYLE_PLAIN, "%c%.0f %.0f", command, 100 * point.x, 100 * point.y);
}

static void write_outline(Writer *writer, const Grid *grid, GridCell cell, double size)
{
    MapPoint corners[OUTLINE_MOST_CORNERS];
    const MapPoint centre = outline_centre(grid, cell);
    const size_t count = outline_corners(grid, cell, corners);
    for (size_t i = 0; i < count; i++)
        write_point(writer, i == 0 ? 'M' : 'L',
                    (MapPoint){centre.x + size * (corners[i].x - centre.x),
                               centre.y + size * (corners[i].y - centre.y)});
    html_format(writer, "z");
}

/* A dot, and a line to each neighbour that has the same. */
static void write_links(Writer *writer, const Board *board, GridCell cell, size_t terrain)
{
    GridCell around[DIRECTION_COUNT];
    const size_t count = grid_neighbours(&board->grid, THROUGH_EDGES, cell, around);
    write_point(writer, 'M', outline_centre(&board->grid, cell));
    html_format(writer, "h0");
    for (size_t i = 0; i < count; i++) {
        if (!has_terrain(board_ground(board, around[i]), terrain))
            continue;
        write_point(writer, 'M', outline_centre(&board->grid, cell));
        write_point(writer, 'L', outline_centre(&board->grid, around[i]));
    }
}

static void write_shapes(Writer *writer, const Board *board, size_t terrain, TerrainLook look)
{
    if (look.kind == LOOK_AREA)
        html_format(writer, "<path fill=\"%s\" d=\"", look.colour);
    else
        writer_format(writer, STYLE_PLAIN, "<path fill=\"none\" stroke=\"%s\" %s %s d=\"",
                      look.colour, look.kind == LOOK_LINE ? "stroke-linecap='round'" : "",
                      look.detail);
    for (size_t i = 0; i < grid_cell_count(&board->grid); i++) {
        if (!has_terrain(board->ground[i], terrain))
            continue;
        if (look.kind == LOOK_LINE)
            write_links(writer, board, cell_at(&board->grid, i), terrain);
        else
            write_outline(writer, &board->grid, cell_at(&board->grid, i),
                          look.kind == LOOK_RING ? 0.86 : 1);
    }
    html_format(writer, "\"/>\n");
}

static void write_signs(Writer *writer, const Board *board, size_t terrain, TerrainLook look)
{
    writer_format(writer, STYLE_PLAIN, "<defs><g id=\"terrain-%zu\">%s</g></defs>", terrain,
                  look.detail);
    for (size_t i = 0; i < grid_cell_count(&board->grid); i++) {
        const MapPoint centre = outline_centre(&board->grid, cell_at(&board->grid, i));
        if (has_terrain(board->ground[i], terrain))
            html_format(writer, "<use href=\"#terrain-%zu\" x=\"%d\" y=\"%d\"/>", terrain,
                        (int)llround(100 * centre.x), (int)llround(100 * centre.y));
    }
}

static void write_terrain(Writer *writer, const Board *board, size_t wanted_rank)
{
    for (size_t terrain = 0; terrain < board->terrain_count; terrain++) {
        size_t rank = 0;
        const TerrainLook look = look_of(board, terrain, &rank);
        if (rank != wanted_rank || !has_terrain(board->terrain_used, terrain))
            continue;
        if (look.kind != LOOK_SIGN)
            write_shapes(writer, board, terrain, look);
        if (look.kind == LOOK_AREA || look.kind == LOOK_SIGN)
            write_signs(writer, board, terrain, look);
    }
}

static void write_cells(Writer *writer, const Grid *grid, const char *paint)
{
    const MapPoint extent = outline_extent(grid);
    writer_format(writer, STYLE_PLAIN, "<path %s d=\"", paint);
    if (grid_cell_count(grid) > MOST_OUTLINED)
        writer_format(writer, STYLE_PLAIN, "M0 0H%.0fV%.0fH0z", 100 * extent.x, 100 * extent.y);
    for (size_t i = 0; i < grid_cell_count(grid) && grid_cell_count(grid) <= MOST_OUTLINED; i++)
        write_outline(writer, grid, cell_at(grid, i), 1);
    html_format(writer, "\"/>\n");
}

void battle_map_write_ground(const BattleMap *map, Writer *writer)
{
    const Board *board = &map->board;
    const Grid *grid = &board->grid;
    html_format(writer, "<svg class=\"ground\" aria-hidden=\"true\"><defs><g id=\"ground\">\n");
    write_cells(writer, grid, arena_format(map->arena, "fill='%s'", PLAIN_GROUND));
    for (size_t rank = 0; rank < COUNT_OF(LOOKS); rank++)
        write_terrain(writer, board, rank);
    write_cells(writer, grid, "fill='none' stroke='#8d8468' stroke-opacity='.45'");

    html_format(writer, "<g fill=\"#6b6555\" font-size=\"22\" text-anchor=\"middle\">");
    for (int column = 0; column < grid->columns; column++)
        html_format(writer, "<text x=\"%d\" y=\"-10\">%s</text>",
                    (int)llround(100 * outline_centre(grid, (GridCell){column, 0}).x),
                    cell_column_name(column).text);
    for (int row = 0; row < grid->rows; row++)
        html_format(writer, "<text x=\"-20\" y=\"%d\">%d</text>",
                    (int)llround(100 * outline_centre(grid, (GridCell){0, row}).y) + 8, row + 1);
    html_format(writer, "</g>");
    html_format(writer, "</g></defs></svg>\n");
}

void battle_map_write_key(const BattleMap *map, Writer *writer)
{
    const Board *board = &map->board;
    html_format(writer, "<p class=\"key\">");
    for (size_t terrain = 0; terrain < board->terrain_count; terrain++) {
        size_t rank = 0;
        if (has_terrain(board->terrain_used, terrain))
            html_format(writer, "<span><i style=\"background:%s\"></i>%s</span> ",
                        look_of(board, terrain, &rank).colour,
                        name_spoken(map->arena, board->terrain_names[terrain]));
    }
    html_format(writer, "<span>A counter shows strength, and points where it faces.</span> "
                        "<span>A solid arrow is a move, a dotted one a retreat, and a black one "
                        "an attack.</span> "
                        "<span class=\"tap\">Tap a map to see the whole board.</span></p>\n");
}
