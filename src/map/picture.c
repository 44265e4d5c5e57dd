/* The frame of a map, and the order of its layers. */
#include "map/parts.h"

enum { LABEL_MARGIN = 32, PLAIN_MARGIN = 14 };

MapWindow map_whole(const Grid *grid)
{
    return (MapWindow){{0, 0}, {grid->columns - 1, grid->rows - 1}};
}

static int clamped(int number, int low, int high)
{
    return number < low ? low : number > high ? high : number;
}

MapWindow map_around(const Grid *grid, const GridCell *cells, size_t count, int margin)
{
    const GridCell corner = map_whole(grid).last;
    if (count == 0)
        return map_whole(grid);
    MapWindow window = {corner, {0, 0}};
    for (size_t i = 0; i < count; i++) {
        window.first.column = clamped(cells[i].column - margin, 0, window.first.column);
        window.first.row = clamped(cells[i].row - margin, 0, window.first.row);
        window.last.column = clamped(cells[i].column + margin, window.last.column, corner.column);
        window.last.row = clamped(cells[i].row + margin, window.last.row, corner.row);
    }
    return window;
}

bool map_window_holds(MapWindow window, GridCell cell)
{
    return cell.column >= window.first.column && cell.column <= window.last.column &&
           cell.row >= window.first.row && cell.row <= window.last.row;
}

size_t map_window_size(MapWindow window)
{
    return (size_t)(window.last.column - window.first.column + 1) *
           (size_t)(window.last.row - window.first.row + 1);
}

GridCell map_window_cell(MapWindow window, size_t index)
{
    const int columns = window.last.column - window.first.column + 1;
    return (GridCell){window.first.column + (int)index % columns,
                      window.first.row + (int)index / columns};
}

/* Hexes are staggered, so the two cells at each corner decide it. */
static MapBox box_of(const Grid *grid, MapWindow window)
{
    MapPoint least = {HUGE_VAL, HUGE_VAL};
    MapPoint most = {0, 0};
    for (int i = 0; i < 8; i++) {
        const GridCell from = i < 4 ? window.first : window.last;
        const int inwards = i < 4 ? 1 : -1;
        const GridCell cell = {from.column + inwards * (i % 2), from.row + inwards * (i / 2 % 2)};
        MapPoint corners[OUTLINE_MOST_CORNERS];
        const size_t count =
            map_window_holds(window, cell) ? outline_corners(grid, cell, corners) : 0;
        for (size_t c = 0; c < count; c++) {
            least = (MapPoint){fmin(least.x, corners[c].x), fmin(least.y, corners[c].y)};
            most = (MapPoint){fmax(most.x, corners[c].x), fmax(most.y, corners[c].y)};
        }
    }
    return (MapBox){rounded(100 * least.x), rounded(100 * least.y),
                    rounded(100 * (most.x - least.x)), rounded(100 * (most.y - least.y))};
}

static void draw_coordinates(const Grid *grid, MapWindow window, MapBox box, Writer *writer)
{
    html_format(writer, "<g fill=\"#6b6450\" font-size=\"20\" font-weight=\"normal\">");
    for (int column = window.first.column; column <= window.last.column; column++)
        html_format(writer, "<text x=\"%d\" y=\"%d\">%s</text>",
                    rounded(centre_of(grid, (GridCell){column, window.first.row}).x), box.y - 8,
                    cell_column_name(column).text);
    for (int row = window.first.row; row <= window.last.row; row++)
        html_format(writer, "<text x=\"%d\" y=\"%d\">%d</text>", box.x - LABEL_MARGIN / 2,
                    rounded(centre_of(grid, (GridCell){window.first.column, row}).y) + 7, row + 1);
    html_format(writer, "</g>\n");
}

static int key_of(const MapScene *scene, MapBox box, Writer *writer)
{
    const MapPoint corner = {box.x - PLAIN_MARGIN, box.y + box.height + PLAIN_MARGIN};
    return scene->key == NULL
               ? 0
               : draw_key(scene->board, scene->key, corner, box.width + 2 * PLAIN_MARGIN, writer);
}

MapSize map_size(const MapScene *scene)
{
    const MapBox box = box_of(&scene->board->grid, scene->window);
    return (MapSize){box.width + LABEL_MARGIN + PLAIN_MARGIN,
                     box.height + LABEL_MARGIN + PLAIN_MARGIN + key_of(scene, box, NULL)};
}

MapBox map_view_box(const MapScene *scene)
{
    const MapBox box = box_of(&scene->board->grid, scene->window);
    const MapSize size = map_size(scene);
    return (MapBox){box.x - LABEL_MARGIN, box.y - LABEL_MARGIN, size.width, size.height};
}

static void begin_picture(const char *title, MapBox view, Writer *writer)
{
    html_format(writer,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"map\" role=\"img\" "
                "aria-label=\"%s\" viewBox=\"%d %d %d %d\" width=\"%d\" height=\"%d\" "
                "font-family=\"" MAP_FONT "\" font-weight=\"bold\" text-anchor=\"middle\" "
                "stroke-linejoin=\"round\" fill=\"" MAP_INK "\">\n",
                title, view.x, view.y, view.width, view.height, view.width, view.height);
    html_format(writer,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"" MAP_PAPER "\"/>\n",
                view.x, view.y, view.width, view.height);
}

void map_begin(const MapScene *scene, Writer *writer)
{
    const Grid *grid = &scene->board->grid;
    begin_picture(scene->title != NULL ? scene->title : "The board", map_view_box(scene), writer);
    draw_coordinates(grid, scene->window, box_of(grid, scene->window), writer);
}

void map_write_key_alone(const Board *board, const MapKey *key, int width, Writer *writer)
{
    const MapPoint corner = {PLAIN_MARGIN, 8};
    const int inside = width - 2 * PLAIN_MARGIN;
    const int height = (int)corner.y + draw_key(board, key, corner, inside, NULL);
    begin_picture("The key to the board", (MapBox){0, 0, width, height}, writer);
    draw_key(board, key, corner, inside, writer);
    html_format(writer, "</svg>\n");
}

void map_end(const MapScene *scene, Writer *writer)
{
    key_of(scene, box_of(&scene->board->grid, scene->window), writer);
    html_format(writer, "</svg>\n");
}

void map_write(const MapScene *scene, Writer *writer)
{
    const Grid *grid = &scene->board->grid;
    const MapBox box = box_of(grid, scene->window);
    const bool is_part = map_window_size(scene->window) < grid_cell_count(grid);
    map_begin(scene, writer);
    if (is_part) /* this cuts off what runs out of the window */
        html_format(writer,
                    "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">",
                    box.x - 4, box.y - 4, box.width + 8, box.height + 8, box.x - 4, box.y - 4,
                    box.width + 8, box.height + 8);
    if (scene->ground_id != NULL && !is_part)
        html_format(writer, "<use href=\"#%s\"/>", scene->ground_id);
    else
        map_draw_ground(scene->board, scene->window, writer);
    map_draw_marks(grid, scene->marks, scene->mark_count, BELOW_COUNTERS, writer);
    for (size_t i = 0; i < scene->stack_count; i++)
        if (map_window_holds(scene->window, scene->stacks[i].cell))
            map_draw_stack(grid, &scene->stacks[i], writer);
    map_draw_marks(grid, scene->marks, scene->mark_count, ABOVE_COUNTERS, writer);
    if (is_part)
        html_format(writer, "</svg>");
    map_end(scene, writer);
}
