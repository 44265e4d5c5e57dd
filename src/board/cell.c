#include "board/cell.h"

#include "base/name.h"
#include "base/number.h"

#include <stdio.h>
#include <string.h>

enum {
    LETTERS = 26,
    MOST_LETTERS = 3,  /* a longer run is a word, not a column */
    MOST_ROWS = 999999 /* far off any board, yet safe to do sums with */
};

static const char DIGITS[] = "0123456789";

static const struct {
    const char *name;
    const char *word;
    const char *joined;
} COMPASS[DIRECTION_COUNT] = {{"N", "north", "north"}, {"NE", "north-east", "northeast"},
                              {"E", "east", "east"},   {"SE", "south-east", "southeast"},
                              {"S", "south", "south"}, {"SW", "south-west", "southwest"},
                              {"W", "west", "west"},   {"NW", "north-west", "northwest"}};

bool cell_equal(GridCell a, GridCell b)
{
    return a.column == b.column && a.row == b.row;
}

/* From 1, or 0 for anything but a letter. */
static int letter_number(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return letter - 'A' + 1;
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 1 : 0;
}

static const char *skip_blanks(const char *text)
{
    size_t left = strlen(text);
    for (size_t blank = number_blank_length(text, left); blank > 0;
         blank = number_blank_length(text, left)) {
        text += blank;
        left -= blank;
    }
    return text;
}

bool cell_parse(const char *text, GridCell *cell)
{
    text = skip_blanks(text);
    int column = 0;
    for (int i = 0; i < MOST_LETTERS && letter_number(*text) > 0; i++)
        column = column * LETTERS + letter_number(*text++);
    int row = 0;
    if (column == 0 || !number_parse(text, &row) || row == 0 || row > MOST_ROWS || row < -MOST_ROWS)
        return false;
    /* The dash of "C-4" has been read as a minus sign. */
    *cell = (GridCell){column - 1, (row < 0 ? -row : row) - 1};
    return true;
}

const char *cell_block_end(const char *text, size_t *first_length)
{
    const size_t to_row = strcspn(text, DIGITS);
    const size_t length = to_row + strspn(text + to_row, DIGITS);
    const char *rest = skip_blanks(text + length);
    const size_t separator = *rest == ':' ? 1 : number_dash_length(rest, strlen(rest));
    *first_length = separator > 0 ? length : strlen(text);
    return separator > 0 ? rest + separator : text;
}

CellName cell_column_name(int column)
{
    if (column < 0)
        return (CellName){"?"};
    size_t length = 0;
    for (int rest = column; rest >= 0; rest = rest / LETTERS - 1)
        length++;
    CellName name = {""};
    for (int rest = column; rest >= 0; rest = rest / LETTERS - 1)
        name.text[--length] = (char)('A' + rest % LETTERS);
    return name;
}

CellName cell_name(GridCell cell)
{
    if (cell.column < 0 || cell.row < 0)
        return (CellName){"?"};
    CellName name = cell_column_name(cell.column);
    size_t used = strlen(name.text);
    (void)snprintf(name.text + used, sizeof name.text - used, "%u", (unsigned)cell.row + 1);
    return name;
}

bool direction_parse(const char *text, Direction *direction)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (name_equal(text, COMPASS[i].name) || name_equal(text, COMPASS[i].word) ||
            name_equal(text, COMPASS[i].joined)) {
            *direction = (Direction)i;
            return true;
        }
    }
    return false;
}

const char *direction_name(Direction direction)
{
    return COMPASS[direction].name;
}

const char *direction_word(Direction direction)
{
    return COMPASS[direction].word;
}

Direction direction_opposite(Direction direction)
{
    return (Direction)((direction + DIRECTION_COUNT / 2) % DIRECTION_COUNT);
}
