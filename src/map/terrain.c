/* The ground: tints, contours, trees, houses and the grid. Each kind is a few paths for all its
 * cells, so a picture needs no ids, and a page can hold any number of them. */
#include "base/memory.h"
#include "map/parts.h"

enum { MOST_DETAILED = 4000 }; /* a picture of more cells has no grid, trees or houses */

#define OPEN_GROUND "#ece7cb"

/* Path data that is repeated about the centre of each cell. It starts with a relative move. */
typedef struct {
    const char *paint;
    const char *shape;
} Motif;

typedef struct {
    const char *name;
    const char *tint; /* NULL to leave the ground as it is */
    const char *ring; /* the paint of a line round the cell, or NULL */
    Motif motifs[3];
    bool is_built; /* it is drawn over the roads */
} TerrainLook;

/* Each tree is a dot, made by the round end of a line with no length. */
#define TREES                                                                                      \
    "-20-26h.1m24-5h.1m20 13h.1m-56 14h.1m26-2h.1m36 11h.1m-20 9h.1m-33 8h.1m22 11h.1m22-4h.1"
#define DOTS "fill='none' stroke-linecap='round' "
#define HOUSES                                                                                     \
    "-33-27h22v13h-22zm43-11h13v22h-13zm17 20h12v11h-12zm-63 27h13v19h-13zm17 "                    \
    "14h10v14h-10zm30-10h24v13h-24z"

/* In the order of drawing. A rule set may name any terrain, and the rest get spare tints. */
static const TerrainLook LOOKS[] = {
    {.name = "clear"},
    {.name = "river"},
    {.name = "road"},
    {.name = "bridge"},
    {.name = "ford"},
    {.name = "hill", .tint = "#e3d5a9"},
    {.name = "field",
     .tint = "#ebdc9a",
     .motifs = {{"stroke='#cdb963' stroke-width='2.5' stroke-dasharray='7 3'",
                 "-27-33h54m-61 13h68m-74 13h80m-80 14h80m-74 13h68m-61 13h54"}}},
    {.name = "marsh",
     .tint = "#c8dbc9",
     .motifs = {{"stroke='#6f9fb8' stroke-width='2'", "-36-12h28m12-10h26m-42 52h28m2-22h24"},
                {"fill='none' stroke='#55805f' stroke-width='2'",
                 "-28-24l6 10v-13m6 3l-6 10m33-20l6 10v-13m6 3l-6 10m-21 42l6 10v-13m6 3l-6 10"}}},
    {.name = "wood",
     .tint = "#bfd19b",
     .motifs = {{DOTS "stroke='#55794a' stroke-width='25' transform='translate(1 2)'", TREES},
                {DOTS "stroke='#7fa665' stroke-width='22'", TREES},
                {DOTS "stroke='#9bbc7c' stroke-width='10' transform='translate(-3 -3)'", TREES}}},
    {.name = "town",
     .tint = "#dcd2c1",
     .motifs = {{"fill='#8c8172' transform='translate(2 3)'", HOUSES},
                {"fill='#bd7a62' stroke='#74493b' stroke-width='1.5'", HOUSES}},
     .is_built = true},
    {.name = "fortification",
     .ring = "stroke='#5f5346' stroke-width='9' stroke-dasharray='12 7'",
     .is_built = true},
    {.name = "fence",
     .ring = "stroke='#80623c' stroke-width='3' stroke-dasharray='13 3 3 3'",
     .is_built = true},
};

const char *map_terrain_name(size_t index)
{
    return index < COUNT_OF(LOOKS) ? LOOKS[index].name : NULL;
}

uint32_t terrain_bit(const Board *board, const char *name)
{
    for (size_t i = 0; i < board->terrain_count; i++)
        if (name_equal(board->terrain_names[i], name))
            return board->terrain_used & (UINT32_C(1) << i);
    return 0;
}

bool cell_has(const Board *board, GridCell cell, uint32_t terrains)
{
    return grid_contains(&board->grid, cell) && (board_ground(board, cell) & terrains) != 0;
}

void put_outline(Writer *writer, const Grid *grid, GridCell cell, double size)
{
    MapPoint corners[OUTLINE_MOST_CORNERS];
    const size_t count = outline_corners(grid, cell, corners);
    for (size_t i = 0; i < count; i++)
        put_point(writer, i == 0 ? "M" : " ",
                  point_between(centre_of(grid, cell),
                                (MapPoint){100 * corners[i].x, 100 * corners[i].y}, size));
    html_format(writer, "z");
}

/* The cells of one terrain that are in the picture. */
typedef struct {
    const Board *board;
    MapWindow window;
    uint32_t terrain;
    Writer *writer;
} Patch;

static void end_with_outlines(const Patch *patch, double size)
{
    html_format(patch->writer, " d=\"");
    for (size_t i = 0; i < map_window_size(patch->window); i++)
        if (cell_has(patch->board, map_window_cell(patch->window, i), patch->terrain))
            put_outline(patch->writer, &patch->board->grid, map_window_cell(patch->window, i),
                        size);
    html_format(patch->writer, "\"/>\n");
}

static void draw_tint(const Patch *patch, const char *tint)
{
    html_format(patch->writer, "<path fill=\"%s\"", tint);
    end_with_outlines(patch, 1);
}

static void draw_details(const Patch *patch, const TerrainLook *look)
{
    Writer *writer = patch->writer;
    if (look->ring != NULL) {
        html_format(writer, "<path fill=\"none\" %s", look->ring);
        end_with_outlines(patch, 0.88);
    }
    for (size_t m = 0;
         m < COUNT_OF(look->motifs) && map_window_size(patch->window) <= MOST_DETAILED &&
         look->motifs[m].shape != NULL;
         m++) {
        html_format(writer, "<path %s d=\"", look->motifs[m].paint);
        for (size_t i = 0; i < map_window_size(patch->window); i++) {
            const GridCell cell = map_window_cell(patch->window, i);
            if (!cell_has(patch->board, cell, patch->terrain))
                continue;
            put_point(writer, "M", centre_of(&patch->board->grid, cell));
            html_format(writer, "m%s", look->motifs[m].shape);
        }
        html_format(writer, "\"/>\n");
    }
}

/* A line to each neighbour of the same hill, and the corner between two that are side by side. */
static void put_ridges(const Patch *patch, GridCell cell)
{
    const Grid *grid = &patch->board->grid;
    Direction ways[DIRECTION_COUNT];
    const size_t count = grid_facings(grid, ways);
    put_point(patch->writer, "M", centre_of(grid, cell));
    html_format(patch->writer, "h.1");
    for (size_t i = 0; i < count; i++) {
        const GridCell one = grid_step(grid, cell, ways[i]);
        const GridCell next = grid_step(grid, cell, ways[(i + 1) % count]);
        if (!cell_has(patch->board, one, patch->terrain))
            continue;
        put_point(patch->writer, "M", centre_of(grid, cell));
        put_point(patch->writer, " ", centre_of(grid, one));
        const GridCell beyond = grid_step(grid, one, ways[(i + 1) % count]);
        if (cell_has(patch->board, next, patch->terrain) &&
            (grid->shape == GRID_HEX || cell_has(patch->board, beyond, patch->terrain)))
            put_point(patch->writer, " ", centre_of(grid, next));
    }
}

/* Ever thinner strokes along the same ridges leave contours, which run on from cell to cell. */
static void draw_contours(const Patch *patch)
{
    static const struct {
        const char *colour;
        int width;
    } levels[] = {{"#b89c66", 90}, {"#dcc793", 87}, {"#b0915a", 62},
                  {"#d3b97f", 59}, {"#a8874f", 32}, {"#c9ab6d", 29}};
    for (size_t l = 0; l < COUNT_OF(levels) && map_window_size(patch->window) <= MOST_DETAILED;
         l++) {
        html_format(patch->writer,
                    "<path fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\" "
                    "stroke-linecap=\"round\" d=\"",
                    levels[l].colour, levels[l].colour, levels[l].width);
        for (size_t i = 0; i < map_window_size(patch->window); i++)
            if (cell_has(patch->board, map_window_cell(patch->window, i), patch->terrain))
                put_ridges(patch, map_window_cell(patch->window, i));
        html_format(patch->writer, "\"/>\n");
    }
}

static void draw_unknown_terrain(Patch patch)
{
    static const char *const spare[] = {"#d5c8e0", "#e8c9c0", "#c9d3dc", "#d9d9a8", "#bfdcd8"};
    uint32_t unknown = patch.board->terrain_used;
    for (size_t i = 0; i < COUNT_OF(LOOKS); i++)
        unknown &= ~terrain_bit(patch.board, LOOKS[i].name);
    for (size_t i = 0; i < patch.board->terrain_count; i++) {
        patch.terrain = unknown & (UINT32_C(1) << i);
        if (patch.terrain != 0)
            draw_tint(&patch, spare[i % COUNT_OF(spare)]);
    }
}

/* The ground without its grid. */
static void draw_terrain(const Board *board, MapWindow window, Writer *writer)
{
    Patch patch = {board, window, 0, writer};
    draw_unknown_terrain(patch);
    for (size_t i = 0; i < COUNT_OF(LOOKS); i++) {
        patch.terrain = terrain_bit(board, LOOKS[i].name);
        if (patch.terrain != 0 && LOOKS[i].tint != NULL)
            draw_tint(&patch, LOOKS[i].tint);
    }
    patch.terrain = terrain_bit(board, "hill");
    if (patch.terrain != 0)
        draw_contours(&patch);
    for (int built = 0; built <= 1; built++) {
        if (built)
            draw_ways(board, window, writer);
        for (size_t i = 0; i < COUNT_OF(LOOKS); i++) {
            patch.terrain = terrain_bit(board, LOOKS[i].name);
            if (patch.terrain != 0 && LOOKS[i].is_built == built)
                draw_details(&patch, &LOOKS[i]);
        }
    }
}

static void draw_cells(const Grid *grid, MapWindow window, const char *paint, Writer *writer)
{
    const MapPoint extent = outline_extent(grid);
    html_format(writer, "<path %s d=\"", paint);
    if (map_window_size(window) > MOST_DETAILED)
        html_format(writer, "M0 0H%dV%dH0z", rounded(100 * extent.x), rounded(100 * extent.y));
    else
        for (size_t i = 0; i < map_window_size(window); i++)
            put_outline(writer, grid, map_window_cell(window, i), 1);
    html_format(writer, "\"/>\n");
}

void map_draw_ground(const Board *board, MapWindow window, Writer *writer)
{
    draw_cells(&board->grid, window, "fill='" OPEN_GROUND "'", writer);
    draw_terrain(board, window, writer);
    draw_cells(&board->grid, window,
               "fill='none' stroke='#776f55' stroke-opacity='.45' stroke-width='1.3'", writer);
}
