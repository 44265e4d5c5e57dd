#include "game/board_drawing.h"

#include "base/text.h"
#include "game/places.h"

#include <string.h>

enum {
    INSIDE = 5,         /* characters between a cell's walls */
    PITCH = INSIDE + 1, /* neighbours share a wall */
    GUTTER = 4,         /* for the numbers of the rows */
    MOST_COLUMNS = 24,
    MOST_ROWS = 30
};

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

void frame_take(Frame *frame, GridCell cell)
{
    if (!frame->any)
        frame->low = frame->high = cell;
    frame->any = true;
    frame->low =
        (GridCell){lesser(frame->low.column, cell.column), lesser(frame->low.row, cell.row)};
    frame->high =
        (GridCell){greater(frame->high.column, cell.column), greater(frame->high.row, cell.row)};
}

void frame_take_unit(Frame *frame, const Owner *unit)
{
    if (unit == NULL || (unit->place.where != WHERE_CELL && unit->place.tag[0] == '\0'))
        return;
    frame_take(frame, unit->place.cell);
    if (!frame->unit.is_given)
        frame->unit = (PicturedCell){true, unit->place.cell.column, unit->place.cell.row};
}

Frame frame_widen(const Board *board, Frame frame, int margin)
{
    const Grid *grid = &board->grid;
    frame.low.column = greater(lesser(frame.low.column, grid->columns - 1) - margin, 0);
    frame.low.row = greater(lesser(frame.low.row, grid->rows - 1) - margin, 0);
    frame.high.column = lesser(lesser(frame.high.column, grid->columns) + margin,
                               lesser(grid->columns, frame.low.column + MOST_COLUMNS) - 1);
    frame.high.row = lesser(lesser(frame.high.row, grid->rows) + margin,
                            lesser(grid->rows, frame.low.row + MOST_ROWS) - 1);
    return frame;
}

/* A byte below the space stands for the arrow of Direction one less. */
typedef struct {
    char *bytes;
    size_t width;
    size_t height;
} CharacterGrid;

static char *spot_on(const CharacterGrid *characters, int x, int y)
{
    return &characters->bytes[(size_t)y * characters->width + (size_t)x];
}

static void write_on(char *at, const char *text, size_t most)
{
    for (size_t i = 0; i < most && text[i] != '\0'; i++)
        at[i] = (char)(text[i] > ' ' && text[i] <= '~' ? text[i] : '_');
}

const char *drawing_tag(const State *state, const Owner *unit, Arena *arena)
{
    char *tag = arena_string(arena, unit->place.tag);
    const bool capitals = unit->side != NULL && unit->side->team == state->sides[0]->team;
    for (char *at = tag; capitals && *at != '\0'; at++)
        if (*at >= 'a' && *at <= 'z')
            *at = (char)(*at - 'a' + 'A');
    return tag;
}

static void draw_units(const State *state, GridCell cell, char *inside, Arena *arena)
{
    const Owner *shown = place_occupant(state, cell);
    if (shown == NULL)
        return;
    if (shown->place.next_in_cell != NULL)
        inside[INSIDE - 1] = '+';
    while (shown->place.next_in_cell != NULL && place_is_leader(state, shown))
        shown = shown->place.next_in_cell;
    write_on(inside, drawing_tag(state, shown, arena), TAG_LENGTH);
    if (shown->place.has_facing)
        inside[TAG_LENGTH] = (char)(shown->place.facing + 1);
}

/* Two kinds of terrain share the space. */
static void draw_ground(const Board *board, GridCell cell, char *floor)
{
    const char *names[2] = {NULL, NULL};
    for (size_t i = 0; i < board->terrain_count && names[1] == NULL; i++)
        if ((board_ground(board, cell) >> i & 1U) != 0)
            names[names[0] != NULL] = board->terrain_names[i];
    memset(floor, '_', INSIDE);
    if (names[1] != NULL) {
        write_on(floor, names[0], 2);
        floor[2] = '+';
        write_on(floor + 3, names[1], 2);
    } else if (names[0] != NULL) {
        write_on(floor, names[0], strlen(names[0]) > INSIDE ? INSIDE - 1 : INSIDE);
    }
}

static void draw_cell(const State *state, const Frame *frame, GridCell cell,
                      const CharacterGrid *characters, Arena *arena)
{
    const Grid *grid = &state->board->grid;
    const bool flat_top = grid_staggers_columns(grid);
    const bool shifted = grid_is_shifted(grid, cell);
    const int x =
        GUTTER + PITCH * (cell.column - frame->low.column) + (shifted && !flat_top ? PITCH / 2 : 0);
    const int y = 2 + 2 * (cell.row - frame->low.row) + (shifted && flat_top);
    for (char *roof = spot_on(characters, x + 1, y - 1);
         roof <= spot_on(characters, x + INSIDE, y - 1); roof++)
        if (*roof == ' ')
            *roof = '_';
    *spot_on(characters, x, y) = *spot_on(characters, x + PITCH, y + 1) = flat_top ? '/' : '|';
    *spot_on(characters, x, y + 1) = *spot_on(characters, x + PITCH, y) = flat_top ? '\\' : '|';
    draw_units(state, cell, spot_on(characters, x + 1, y), arena);
    draw_ground(state->board, cell, spot_on(characters, x + 1, y + 1));
    if (frame->has_mark && cell_equal(frame->mark, cell))
        *spot_on(characters, x + (place_occupant(state, cell) ? INSIDE : PITCH / 2), y) = '*';
}

static const char *as_lines(const CharacterGrid *characters, Arena *arena)
{
    static const char *const arrows[DIRECTION_COUNT] = {"\u2191", "\u2197", "\u2192", "\u2198",
                                                        "\u2193", "\u2199", "\u2190", "\u2196"};
    Text text = text_new(arena);
    for (size_t y = 0; y < characters->height; y++) {
        const char *line = spot_on(characters, 0, (int)y);
        size_t length = characters->width;
        while (length > 0 && line[length - 1] == ' ')
            length--;
        for (size_t x = 0; x < length; x++) {
            if (line[x] < ' ')
                text_add(&text, arrows[line[x] - 1]);
            else
                text_add_bytes(&text, &line[x], 1);
        }
        text_add(&text, length > 0 ? "\n" : "");
    }
    return text_string(&text);
}

const char *drawing_make(const State *state, Frame frame, Arena *arena)
{
    const int columns = frame.high.column - frame.low.column + 1;
    const int rows = frame.high.row - frame.low.row + 1;
    CharacterGrid characters = {.width = GUTTER + PITCH * ((size_t)columns + 1),
                                .height = 2 * (size_t)rows + 3};
    characters.bytes = arena_new(arena, characters.height, characters.width);
    memset(characters.bytes, ' ', characters.width * characters.height);
    for (int column = 0; column < columns; column++)
        write_on(spot_on(&characters, GUTTER + PITCH * column + PITCH / 2, 0),
                 cell_column_name(frame.low.column + column).text, INSIDE);
    /* Each number stands beside its own cell of the first column. */
    const Grid *grid = &state->board->grid;
    const int top = 2 + (grid_staggers_columns(grid) && grid_is_shifted(grid, frame.low));
    for (int row = 0; row < rows; row++) {
        const char *number = arena_format(arena, "%d", frame.low.row + row + 1);
        write_on(spot_on(&characters, GUTTER - 1 - (int)strlen(number), top + 2 * row), number,
                 GUTTER);
        for (int column = 0; column < columns; column++)
            draw_cell(state, &frame, (GridCell){frame.low.column + column, frame.low.row + row},
                      &characters, arena);
    }
    return as_lines(&characters, arena);
}

void drawing_attach(const State *state, Frame frame, Diagnostics *findings)
{
    if (frame.has_mark)
        frame_take(&frame, frame.mark);
    Diagnostic *finding = findings->last;
    if (!frame.any || finding == NULL)
        return;
    finding->picture = drawing_make(state, frame_widen(state->board, frame, 1), findings->arena);
    finding->marked = (PicturedCell){frame.has_mark, frame.mark.column, frame.mark.row};
    finding->unit = frame.unit;
}
