/* Terrain and counters on their own, for a palette. */
#include "map/parts.h"

static void begin_sample(MapPoint corner, MapPoint size, Writer *writer)
{
    html_format(writer,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%d %d %d %d\" "
                "font-family=\"" MAP_FONT "\" font-weight=\"bold\" text-anchor=\"middle\" "
                "stroke-linejoin=\"round\">",
                rounded(corner.x), rounded(corner.y), rounded(size.x), rounded(size.y));
}

void map_write_ground_sample(const Board *board, uint32_t ground, Writer *writer)
{
    Arena arena = {0};
    Board sample = *board;
    sample.terrain_used = ground;
    sample.ground = ARENA_NEW(&arena, uint32_t, grid_cell_count(&board->grid));
    for (size_t i = 0; i < grid_cell_count(&board->grid); i++)
        sample.ground[i] = ground;
    const MapPoint extent = outline_extent(&board->grid);
    begin_sample((MapPoint){0, 0}, (MapPoint){100 * extent.x, 100 * extent.y}, writer);
    map_draw_ground(&sample, map_whole(&board->grid), writer);
    html_format(writer, "</svg>");
    arena_free(&arena);
}

void map_write_counter_sample(const MapCounter *counter, Writer *writer)
{
    static const Grid square = {GRID_SQUARE, STAGGER_EVEN_COLUMNS, 1, 1};
    begin_sample((MapPoint){-37, -23}, (MapPoint){74, 46}, writer);
    draw_counter(&square, counter, writer);
    html_format(writer, "</svg>");
}
