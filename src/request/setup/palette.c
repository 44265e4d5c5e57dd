/* What a game under a rule set may be made of: grids, terrain, edges and kinds of unit. */
#include "base/english.h"
#include "base/memory.h"
#include "map/map.h"
#include "request/request.h"
#include "sheet/ground.h"
#include "sheet/names.h"

#include <string.h>

RequestHandler answer_palette;

static const char *ground_sample(const Board *board, uint32_t ground, Arena *arena)
{
    Text svg = text_new(arena);
    Writer writer = writer_into(&svg);
    map_write_ground_sample(board, ground, &writer);
    return text_string(&svg);
}

static void put_shapes(Json *json, Arena *arena)
{
    static const struct {
        const char *label;
        Grid grid;
    } shapes[] = {{"Squares", {GRID_SQUARE, STAGGER_EVEN_COLUMNS, 3, 3}},
                  {"Hexes in columns", {GRID_HEX, STAGGER_EVEN_COLUMNS, 3, 2}},
                  {"Hexes in rows", {GRID_HEX, STAGGER_EVEN_ROWS, 2, 3}}};
    json_begin_array(json, "shapes");
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const Grid *grid = &shapes[i].grid;
        json_begin_object(json, NULL);
        json_put_string(json, "label", shapes[i].label);
        json_put_string(json, "grid", GRID_SHAPE_NAMES[grid->shape]);
        json_begin_array(json, "staggers");
        for (size_t s = 0; s < 2 && grid->shape == GRID_HEX; s++)
            json_put_string(json, NULL, STAGGER_NAMES[grid->stagger + s]);
        json_end_array(json);
        json_put_string(json, "svg", ground_sample(&(Board){.grid = *grid}, 0, arena));
        json_end_object(json);
    }
    json_end_array(json);
}

/* Rules that name no terrain take any, so they are offered all that the map can draw. */
static Board one_square(const BoardRules *rules)
{
    Board square = {.grid = {GRID_SQUARE, STAGGER_EVEN_COLUMNS, 1, 1}};
    for (; square.terrain_count < rules->terrain_count; square.terrain_count++)
        square.terrain_names[square.terrain_count] =
            rules->terrains[square.terrain_count].heading.id;
    for (; rules->terrain_count == 0 && map_terrain_name(square.terrain_count) != NULL;
         square.terrain_count++)
        square.terrain_names[square.terrain_count] = map_terrain_name(square.terrain_count);
    return square;
}

static void put_terrains(Json *json, const BoardRules *rules, Arena *arena)
{
    const Board square = one_square(rules);
    const char *open = ground_sample(&square, 0, arena);
    json_put_string(json, "open", open);
    json_begin_array(json, "terrains");
    for (size_t i = 0; i < square.terrain_count && rules->present; i++) {
        const bool is_ruled = i < rules->terrain_count;
        const Heading heading =
            is_ruled ? rules->terrains[i].heading : (Heading){.id = square.terrain_names[i]};
        const char *effect = is_ruled ? terrain_effect(rules, i, arena) : "";
        const char *svg = ground_sample(&square, UINT32_C(1) << i, arena);
        const char *help = description_of(&heading, arena);
        if (*effect == '\0' && help == NULL && strcmp(svg, open) == 0)
            continue; /* it is only a name for open ground */
        json_begin_object(json, NULL);
        json_put_string(json, "id", heading.id);
        json_put_string(json, "label", title_of(&heading, arena));
        json_put_optional(json, "effect", *effect ? english_sentence(effect, arena) : NULL);
        json_put_optional(json, "help", help ? english_sentence(help, arena) : NULL);
        json_put_string(json, "svg", svg);
        json_end_object(json);
    }
    json_end_array(json);
}

/* Where the rules send retreats to a side's own edge, only those that they know. */
static void put_edges(Json *json, const Rules *rules)
{
    static const Direction edges[] = {DIRECTION_S, DIRECTION_N, DIRECTION_W, DIRECTION_E};
    const size_t index = rules->board.home_attribute;
    const Attribute *home = rules->board.present && index != NOT_FOUND
                                ? &rules->attributes[OWNER_SIDE].items[index]
                                : NULL;
    json_put_optional(json, "edgeAttribute", home ? home->heading.id : NULL);
    json_begin_array(json, "edges");
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        ValueSet set;
        if (home == NULL || type_read(home->type, direction_word(edges[i]), &set))
            json_put_string(json, NULL, direction_word(edges[i]));
    }
    json_end_array(json);
}

/* The attribute that says what a unit is: that by which it is drawn, or else one called "type". */
static size_t kind_attribute(const Rules *rules)
{
    const Attributes *attributes = &rules->attributes[OWNER_UNIT];
    const size_t candidates[] = {rules->board.symbol_count > 0 ? rules->board.symbols[0].attribute
                                                               : NOT_FOUND,
                                 name_table_find(&attributes->names, "type"),
                                 rules->board.present ? rules->board.leader_attribute : NOT_FOUND};
    for (size_t i = 0; i < COUNT_OF(candidates); i++)
        if (candidates[i] != NOT_FOUND && attributes->items[candidates[i]].type->kind == TYPE_WORD)
            return candidates[i];
    return NOT_FOUND;
}

static void put_kinds(Json *json, const Rules *rules, Arena *arena)
{
    const size_t index = kind_attribute(rules);
    const Attribute *attribute =
        index != NOT_FOUND ? &rules->attributes[OWNER_UNIT].items[index] : NULL;
    json_put_optional(json, "kindAttribute", attribute ? attribute->heading.id : NULL);
    json_begin_array(json, "kinds");
    for (Value value = 0; attribute != NULL && value <= attribute->type->high; value++) {
        const BoardRules *board = &rules->board;
        const bool leads =
            board->present && board->leader_attribute == index && board->leader_value == value;
        json_begin_object(json, NULL);
        json_put_string(json, "value", attribute->type->words[value]);
        json_put_string(json, "label",
                        title_of(&(Heading){.id = attribute->type->words[value]}, arena));
        json_put_bool(json, "leads", leads);
        json_end_object(json);
    }
    json_end_array(json);
}

/* palette rules=NAME */
bool answer_palette(Request *request)
{
    const char *name = request_need(request, "rules");
    const Rules *rules = name != NULL ? request_rules(request, name).rules : NULL;
    if (rules == NULL)
        return false;
    put_shapes(request->json, request->arena);
    put_terrains(request->json, &rules->board, request->arena);
    put_edges(request->json, rules);
    json_put_bool(request->json, "stacking", rules->board.friends == FRIENDS_SHARE);
    put_kinds(request->json, rules, request->arena);
    return true;
}
