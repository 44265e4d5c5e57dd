/* Terrain in one table, and how the board is read. */
#include "sheet/ground.h"

#include "base/memory.h"
#include "sheet/sections.h"

#include <string.h>

static const char *gives_words(const TerrainRule *terrain, Arena *arena)
{
    Text text = text_new(arena);
    if (terrain->sets != NULL) {
        const char *name = name_spoken(arena, terrain->sets);
        const char *first = terrain->values[0];
        const bool is_open = terrain->value_count > 1 || strcmp(first, "?") == 0;
        bool is_just_that = true;
        for (size_t i = 0; i < terrain->value_count; i++) {
            const char *value = terrain->values[i];
            is_just_that &= name_equal(value, "yes") || name_equal(value, name) ||
                            (is_open && (name_equal(value, "no") || name_equal(value, "none") ||
                                         strcmp(value, "?") == 0));
        }
        text_format(&text, "%s%s", is_open && is_just_that ? "perhaps " : "", name);
        for (size_t i = 0; i < terrain->value_count && !is_just_that; i++)
            text_format(&text, "%s%s", i == 0 ? ": " : " or ",
                        name_spoken(arena, terrain->values[i]));
        text_add(&text, terrain->only_from_below ? ", against an enemy below" : "");
    }
    if (terrain->height != 0) {
        text_separate(&text, "; ");
        text_format(&text, "height %d", terrain->height);
    }
    return text_string(&text);
}

static const char *going_words(const TerrainRule *terrain, bool is_road, Arena *arena)
{
    static const char *const goings[] = {
        [GOING_FREE] = "", [GOING_STOP] = "stop on entering", [GOING_BARRED] = "no entry"};
    Text text = text_new(arena);
    text_add(&text, goings[terrain->going]);
    const struct {
        int number;
        const char *before;
        const char *after;
    } figures[] = {{terrain->cost, "costs ", " to enter"},
                   {terrain->limit, "a move into or in it is at most ", ""},
                   {terrain->bonus, "+", " to a move wholly on it"}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (figures[i].number == 0)
            continue;
        text_separate(&text, "; ");
        text_format(&text, "%s%d%s", figures[i].before, figures[i].number, figures[i].after);
    }
    if (is_road) {
        text_separate(&text, "; ");
        text_add(&text, "along it, ignore other terrain");
    }
    return text_string(&text);
}

const char *terrain_effect(const BoardRules *board, size_t kind, Arena *arena)
{
    static const char *const sights[] = {[SIGHT_CLEAR] = "",
                                         [SIGHT_BLOCKS] = "blocks sight",
                                         [SIGHT_PLATEAU] =
                                             "blocks sight, unless both ends are as high"};
    const TerrainRule *terrain = &board->terrains[kind];
    const char *gives = gives_words(terrain, arena);
    const char *const parts[] = {*gives != '\0' ? arena_format(arena, "gives %s", gives) : "",
                                 going_words(terrain, (board->roads >> kind & 1U) != 0, arena),
                                 sights[terrain->sight]};
    Text text = text_new(arena);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (*parts[i] != '\0')
            text_separate(&text, "; ");
        text_add(&text, parts[i]);
    }
    return text_string(&text);
}

static void add_terrain(Panel *panel, const BoardRules *board)
{
    static const char *const sights[] = {[SIGHT_CLEAR] = "",
                                         [SIGHT_BLOCKS] = "blocks",
                                         [SIGHT_PLATEAU] = "blocks, unless both ends are as high"};
    Arena *arena = panel->arena;
    const char **plain = NULL;
    size_t plain_count = 0;
    panel_table(panel, NOT_FOUND);
    panel_text_cell(panel, "Terrain");
    panel_text_cell(panel, "Gives");
    panel_text_cell(panel, "Movement");
    panel_text_cell(panel, "Sight");
    for (size_t i = 0; i < board->terrain_count; i++) {
        const TerrainRule *terrain = &board->terrains[i];
        const char *gives = gives_words(terrain, arena);
        const char *going = going_words(terrain, (board->roads >> i & 1U) != 0, arena);
        if (!*gives && !*going && terrain->sight == SIGHT_CLEAR && terrain->heading.text == NULL) {
            *APPEND(arena, plain, plain_count) = name_of(&terrain->heading, arena);
            continue;
        }
        panel_row(panel);
        panel_cell(panel, (Passage){.lead = marked(title_of(&terrain->heading, arena),
                                                   marks_of(&terrain->heading), arena),
                                    .note = terrain->heading.text});
        panel_text_cell(panel, gives);
        panel_text_cell(panel, going);
        panel_text_cell(panel, sights[terrain->sight]);
    }
    panel_end_table(panel);
    if (plain_count > 0)
        panel_say(panel, "No effect is given for", english_list(plain, plain_count, " or ", arena));
}

bool any_order_measures(const Rules *rules, BoardMeasure measure)
{
    for (size_t i = 0; i < rules->order_count; i++)
        if (order_measures(&rules->orders[i], measure) ||
            order_measures(&rules->board.orders[i].before, measure))
            return true;
    return false;
}

const SightWords SIGHT_WORDS[3] = {
    {BOARD_SEE_PAST_EDGES,
     "gets past obstacles that it only touches, unless they are on both sides",
     "is blocked even by an obstacle that it only touches"},
    {BOARD_SEE_OVER_LOWER_UNITS, "passes over units that stand lower than either end", NULL},
    {BOARD_SEE_OVER_LOWER_TERRAIN, "passes over terrain on ground lower than either end", NULL}};

/* `no` may be NULL. One that is left to an option that is not set shows only among the blanks. */
static void add_setting(Passages *lines, const Making *making, BoardSettingKind kind,
                        const char *yes, const char *no)
{
    const BoardSetting *setting = &making->rules->board.settings[kind];
    const bool is_option = setting->option != NOT_FOUND;
    const Value value = is_option ? making->options[setting->option] : setting->value;
    const Marks marks =
        is_option ? marks_of(&making->rules->options.items[setting->option].heading) : (Marks){0};
    if (value == 1 || (value == 0 && no != NULL))
        passages_add(lines, (Passage){.text = marked(value ? yes : no, marks, making->arena)},
                     making->arena);
}

void add_ground(Panel *panel, const Making *making)
{
    const Rules *rules = making->rules;
    const BoardRules *board = &rules->board;
    Arena *arena = panel->arena;
    if (!board->present)
        return;
    add_terrain(panel, board);
    Passages lines = {0};
    add_setting(&lines, making, BOARD_CORNERS, "squares that meet at a corner are one step apart",
                "on squares, count steps through the edges, and not the corners");
    add_setting(&lines, making, BOARD_WIDE_FRONT, "on hexes, a unit's front is three sides", NULL);
    add_setting(&lines, making, BOARD_WIDE_REAR, "on hexes, a unit's rear is three sides", NULL);
    if (board->open_cost != 1)
        passages_add(&lines,
                     (Passage){.text = arena_format(arena, "open ground costs %d to enter",
                                                    board->open_cost)},
                     arena);
    if (board->friends != FRIENDS_SHARE)
        passages_add(
            &lines,
            (Passage){.text = board->friends == FRIENDS_PASS
                                  ? "a unit may pass through friends, but not end among them"
                                  : "a unit cannot enter a friend's square or hex"},
            arena);
    if (board->home_attribute != NOT_FOUND)
        passages_add(&lines, (Passage){.text = "a retreat goes towards the side's own edge"},
                     arena);
    panel_list(panel, "On the board", lines);
    const bool units_block = any_order_measures(rules, BOARD_IN_SIGHT);
    if (!units_block && !any_order_measures(rules, BOARD_IN_SIGHT_OVER_UNITS))
        return;
    lines = (Passages){0};
    if (units_block)
        passages_add(&lines, (Passage){.text = "is blocked by units, as well as by terrain"},
                     arena);
    for (size_t i = 0; i < COUNT_OF(SIGHT_WORDS); i++)
        add_setting(&lines, making, SIGHT_WORDS[i].kind, SIGHT_WORDS[i].yes, SIGHT_WORDS[i].no);
    panel_list(panel, "A line of sight, from centre to centre", lines);
}
