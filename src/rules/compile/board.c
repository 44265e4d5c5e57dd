/* What a rule set says about boards. */
#include "rules/compile/parts.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/declare.h"

#include <string.h>

/* NULL if the type suits the measure. */
static const char *type_wanted(MeasureType wants, const Type *type, Arena *arena)
{
    switch (wants) {
    case WANTS_ANY_VALUES:
        return type_is_reference(type) ? "words, numbers, or yes and no" : NULL;
    case WANTS_WHICH_PARTY:
        return type->kind == TYPE_WORD && type->high == 2
                   ? NULL
                   : "three words, for neither, the unit and the target";
    case WANTS_NUMBER:
        return type->kind == TYPE_NUMBER ? NULL : "a range of numbers";
    case WANTS_RETREAT_LENGTH:
        return type->kind == TYPE_NUMBER && type->low == 0 && type->high <= LONGEST_RETREAT
                   ? NULL
                   : arena_format(arena, "a range from 0 to at most %d", LONGEST_RETREAT);
    default:
        return type->kind == TYPE_YES_NO ? NULL : "yes and no";
    }
}

/* A unit's attribute is offered only the measures that suit it. */
static const char *list_measures(const XmlNode *node, Arena *arena)
{
    const char *names[BOARD_MEASURE_COUNT];
    size_t count = 0;
    for (size_t i = BOARD_UNMEASURED + 1; i < BOARD_MEASURE_COUNT; i++)
        if (!node_is(node, "attribute") || BOARD_MEASURES[i].of == MEASURE_OF_UNIT)
            names[count++] = BOARD_MEASURES[i].name;
    Text list = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&list, i, count, " or ");
        text_add(&list, names[i]);
    }
    return text_string(&list);
}

static BoardMeasure find_measure(Loader *loader, const XmlNode *node)
{
    const char *name = node_get(node, "board");
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = BOARD_UNMEASURED + 1; i < BOARD_MEASURE_COUNT; i++) {
        if (name_equal(name, BOARD_MEASURES[i].name))
            return (BoardMeasure)i;
        suggestion_offer(&suggestion, BOARD_MEASURES[i].name);
    }
    const size_t before = loader->fault_count;
    loader_fail(loader, spot_of(node, "board"), "board cannot be \"%s\"%s", name,
                suggestion_text(&suggestion, &loader->scratch));
    if (loader->fault_count > before)
        diagnostics_note(loader->problems, "the board can measure %s",
                         list_measures(node, &loader->scratch));
    return BOARD_UNMEASURED;
}

void board_load_measure(Loader *loader, Attribute *attribute, const XmlNode *node)
{
    if (node_get(node, "board") == NULL)
        return;
    const BoardMeasure measure = find_measure(loader, node);
    if (measure == BOARD_UNMEASURED)
        return;
    const Spot spot = spot_of(node, "board");
    const MeasureRule *rule = &BOARD_MEASURES[measure];
    const char *wanted = type_wanted(rule->wants, attribute->type, &loader->scratch);
    if (node_is(node, "attribute") &&
        !(node_is(node->parent, "unit") && rule->of == MEASURE_OF_UNIT))
        loader_fail(loader, spot,
                    "only a unit's attribute can come from the board, and only its %s",
                    list_measures(node, &loader->scratch));
    else if (wanted != NULL)
        loader_fail(loader, spot, "for this measure, the values of %s must be %s", node_id(node),
                    wanted);
    else
        attribute->measure = measure;
}

static void read_setting(Loader *loader, const XmlNode *node, const char *name,
                         BoardSetting *setting)
{
    static const char prefix[] = "option.";
    const char *text = node_get(node, name);
    if (text == NULL)
        return;
    setting->option = strncmp(text, prefix, strlen(prefix)) == 0
                          ? name_table_find(&loader->options.names, text + strlen(prefix))
                          : NOT_FOUND;
    if (setting->option == NOT_FOUND
            ? !number_parse_yes_no(text, &setting->value)
            : loader->options.items[setting->option].type->kind != TYPE_YES_NO)
        loader_fail(loader, spot_of(node, name),
                    "%s should be yes, no, or option.NAME for an option that is yes or no", name);
}

/* "ATTRIBUTE is VALUE", of a unit. */
static bool read_test(Loader *loader, Words words, size_t *attribute, Value *value)
{
    const Declared *attributes = &loader->attributes[OWNER_UNIT];
    const bool well_formed = words.count == 3 && name_equal(words.items[1].text, "is");
    const size_t index =
        well_formed ? name_table_find(&attributes->names, words.items[0].text) : NOT_FOUND;
    ValueSet set = {0};
    if (index == NOT_FOUND || type_is_reference(attributes->items[index].type) ||
        !type_read(attributes->items[index].type, words.items[2].text, &set) || !set_is_single(set))
        return false;
    *attribute = index;
    *value = set_only(set);
    return true;
}

static void read_leaders(Loader *loader, const XmlNode *node)
{
    BoardRules *board = &loader->rules->board;
    if (node_get(node, "leaders") != NULL &&
        !read_test(loader, loader_list(loader, node_get(node, "leaders")), &board->leader_attribute,
                   &board->leader_value))
        loader_fail(loader, spot_of(node, "leaders"),
                    "leaders should name a unit's attribute and one of its values, as in "
                    "\"ATTRIBUTE is VALUE\"");
}

static void read_symbol(Loader *loader, const XmlNode *node)
{
    BoardRules *board = &loader->rules->board;
    SymbolRule rule = {(UnitSymbol)loader_choice(loader, node, "shape",
                                                 "plain cross slash dot oval star", SYMBOL_NONE),
                       NOT_FOUND, 0};
    const char **name = &board->symbol_names[rule.symbol];
    const char *own = name_spoken(loader->arena, node_id(node));
    *name = *name == NULL ? own : arena_format(loader->arena, "%s or %s", *name, own);
    const Words tests = loader_split(loader, node_get(node, "units"), ",");
    if (tests.count == 0)
        *APPEND(loader->arena, board->symbols, board->symbol_count) = rule;
    for (size_t i = 0; i < tests.count; i++) {
        if (read_test(loader, loader_list(loader, tests.items[i].text), &rule.attribute,
                      &rule.value))
            *APPEND(loader->arena, board->symbols, board->symbol_count) = rule;
        else if (!loader_is_inherited(loader, node)) /* house rules may have other kinds of unit */
            loader_fail(loader, spot_in(node, "units", tests.items[i].offset),
                        "units should name a unit's attribute and one of its values, as in "
                        "\"ATTRIBUTE is VALUE\", with commas between several");
    }
}

static void read_home(Loader *loader, const XmlNode *node)
{
    const Declared *attributes = &loader->attributes[OWNER_SIDE];
    if (node_get(node, "home") == NULL)
        return;
    const size_t index = name_table_find(&attributes->names, node_get(node, "home"));
    const Type *type = index != NOT_FOUND ? attributes->items[index].type : NULL;
    bool is_compass = type != NULL && type->kind == TYPE_WORD;
    for (Value word = 0; is_compass && word <= type->high; word++) {
        const char *text = type->words[word];
        is_compass = name_equal(text, "north") || name_equal(text, "south") ||
                     name_equal(text, "east") || name_equal(text, "west");
    }
    if (is_compass)
        loader->rules->board.home_attribute = index;
    else
        loader_fail(loader, spot_of(node, "home"),
                    "home should name a side's attribute whose values are among north, south, "
                    "east and west");
}

/* Leaves `number` as it is if the attribute is left out. */
static void read_small_number(Loader *loader, const XmlNode *node, const char *name, int low,
                              int *number)
{
    enum { LARGEST = 100 };
    if (node_get(node, name) != NULL)
        loader_number(loader, spot_of(node, name), node_get(node, name), low, LARGEST, number);
}

/* False if nothing in the list takes its value from this terrain. */
static bool check_value(Loader *loader, const XmlNode *node, Attributes list)
{
    const size_t index = name_table_find(&list.names, node_get(node, "set"));
    if (index == NOT_FOUND || list.items[index].measure != BOARD_TERRAIN)
        return false;
    const Type *type = list.items[index].type;
    const Words words = loader_split(loader, node_get(node, "to"), ",");
    for (size_t i = 0; i < words.count; i++) {
        const char *text = words.items[i].text;
        ValueSet set;
        if (!type_read(type, text, &set))
            loader_fail(loader, spot_of(node, "to"), "%s cannot be \"%s\"%s", node_get(node, "set"),
                        text, type_advice(type, text, &loader->scratch));
    }
    return true;
}

static void check_what_it_sets(Loader *loader, const XmlNode *node)
{
    if ((node_get(node, "set") == NULL) != (node_get(node, "to") == NULL)) {
        loader_fail(loader, spot_of(node, NULL), "\"set\" and \"to\" go together");
        return;
    }
    if (node_get(node, "set") == NULL)
        return;
    if (loader_split(loader, node_get(node, "to"), ",").count == 0) {
        loader_fail(loader, spot_of(node, "to"), "\"to\" cannot be empty");
        return;
    }
    bool used = check_value(loader, node, declare_finish(&loader->attributes[OWNER_UNIT]));
    for (size_t i = 0; i < loader->rules->order_count; i++) {
        used |= check_value(loader, node, declare_finish(&loader->drafts[i].facts));
        used |= check_value(loader, node, loader->rules->board.orders[i].before.facts);
    }
    /* House rules may have taken away what the original's terrain was for. */
    if (!used && !loader_is_inherited(loader, node))
        loader_fail(loader, spot_of(node, "set"),
                    "there is no fact or unit attribute \"%s\" with board=\"terrain\"",
                    node_get(node, "set"));
}

static void name_terrain(Loader *loader, Spot spot, const char *name)
{
    BoardRules *board = &loader->rules->board;
    if (name_table_find(&board->terrain_names, name) != NOT_FOUND)
        loader_fail(loader, spot, "the name \"%s\" is already taken", name);
    name_table_add(&board->terrain_names, loader->arena, arena_string(loader->arena, name),
                   board->terrain_count);
}

static TerrainRule read_terrain(Loader *loader, const XmlNode *node)
{
    TerrainRule rule = {
        .heading = loader_heading(node),
        .going = (Going)loader_choice(loader, node, "going", "free stop barred", GOING_FREE),
        .sight = (Sight)loader_choice(loader, node, "sight", "clear blocks plateau", SIGHT_CLEAR),
        .sets = node_get(node, "set"),
        .only_from_below = node_flag(node, "from_below", false)};
    read_small_number(loader, node, "height", 0, &rule.height);
    read_small_number(loader, node, "cost", 1, &rule.cost);
    read_small_number(loader, node, "limit", 1, &rule.limit);
    read_small_number(loader, node, "bonus", 0, &rule.bonus);
    check_what_it_sets(loader, node);
    const Words words = loader_split(loader, node_get(node, "to"), ",");
    const char **values = ARENA_NEW(loader->arena, const char *, words.count + 1);
    for (size_t i = 0; i < words.count; i++)
        values[i] = arena_string(loader->arena, words.items[i].text);
    rule.values = values;
    rule.value_count = words.count;
    name_terrain(loader, spot_of(node, "id"), node_id(node));
    const Words others = loader_list(loader, node_get(node, "also"));
    for (size_t i = 0; i < others.count; i++)
        name_terrain(loader, spot_in(node, "also", others.items[i].offset), others.items[i].text);
    return rule;
}

static void read_board(Loader *loader, const XmlNode *node, TerrainRule *terrains)
{
    static const char *const settings[BOARD_SETTING_COUNT] = {
        "corners",        "wide_front",           "wide_rear",
        "see_past_edges", "see_over_lower_units", "see_over_lower_terrain"};
    BoardRules *board = &loader->rules->board;
    board->present = true;
    for (size_t i = 0; i < BOARD_SETTING_COUNT; i++)
        read_setting(loader, node, settings[i], &board->settings[i]);
    read_leaders(loader, node);
    read_home(loader, node);
    read_small_number(loader, node, "cost", 1, &board->open_cost);
    board->friends =
        (Friends)loader_choice(loader, node, "friends", "share pass block", board->friends);
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next) {
        if (node_is(child, "symbol")) {
            read_symbol(loader, child);
            continue;
        }
        if (board->terrain_count == MOST_TERRAIN_RULES) {
            loader_fail(loader, spot_of(child, NULL), "there can be at most %d kinds of terrain",
                        MOST_TERRAIN_RULES);
            return;
        }
        terrains[board->terrain_count] = read_terrain(loader, child);
        board->roads |= (uint32_t)node_flag(child, "road", false) << board->terrain_count;
        board->terrain_count++;
    }
}

static Draft *begin_like(const Draft *order, const XmlNode *node)
{
    Draft *draft = ARENA_NEW(&order->loader->scratch, Draft, 1);
    draft_begin(draft, order->loader, node);
    draft->order.heading = order->order.heading;
    for (size_t r = 0; r < order->order.role_count; r++) {
        if (r > 0)
            draft_add_role(draft, order->roles[r].heading);
        draft->roles[r] = order->roles[r];
    }
    return draft;
}

static BoardEffect compile_effect(Draft *after, const XmlNode *node, BoardEffectKind kind)
{
    Loader *loader = after->loader;
    const Heading heading = loader_heading(node);
    BoardEffect effect = {kind,
                          term_role(after->scope, node_get(node, "who"), spot_of(node, "who")),
                          NOT_FOUND, NOT_FOUND};
    const Expr *when = compile_attribute(after->scope, node, "when", &YES_NO_TYPE);
    if (node_get(node, "cells") != NULL) {
        const Expr *cells = compile_attribute(after->scope, node, "cells", &NUMBER_TYPE);
        const Expr *zero = build_number(loader, 0);
        cells = build_amount_if(loader, when, build_binary(loader, EXPR_MAX, cells, zero));
        effect.cells = draft_add_let(after, heading, cells, false);
        when = build_binary(loader, EXPR_BELOW, zero, cells);
    } else if (node_get(node, "when") == NULL) {
        loader_fail(loader, spot_of(node, NULL),
                    "<retreat> needs the attribute \"when\" or \"cells\"");
    }
    effect.when = draft_add_let(after, heading, when, false);
    return effect;
}

static void compile_part(BoardOrder *part, const Draft *order, const XmlNode *node)
{
    Loader *loader = order->loader;
    if (part->present) {
        loader_fail(loader, spot_of(node, NULL), "an order can have only one <board>");
        return;
    }
    part->present = true;
    part->moves = node_flag(node, "moves", false);
    part->takes_leader = node_flag(node, "takes_leader", false);
    Draft *before = begin_like(order, node);
    procedure_compile_part(before);
    for (size_t i = 0; i < before->facts.count; i++)
        if (node_get(before->facts.nodes[i], "default") == NULL)
            before->facts.items[i].default_kind = DEFAULT_OPEN;
    part->before = draft_finish(before);

    static const char *const kinds[] = {"retreat", "displace", "leader_falls"};
    Draft *after = begin_like(order, node);
    for (size_t i = 0; i < order->order.result_count; i++) {
        Attribute *fact = declare_append(loader, &after->facts, NULL, order->results[i].heading.id);
        fact->type = order->results[i].type;
        fact->default_kind = DEFAULT_OPEN;
    }
    BoardEffect *effects = NULL;
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next) {
        for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
            if (node_is(child, kinds[kind]))
                *APPEND(loader->arena, effects, part->effect_count) =
                    compile_effect(after, child, (BoardEffectKind)kind);
    }
    part->effects = effects;
    part->after = draft_finish(after);
}

static void read_initiative(Loader *loader, const XmlNode *halves, BoardRules *board)
{
    board->initiative = node_get(halves, "roll");
    const char *die = node_get(halves, "die");
    int sides = 0;
    if (die == NULL)
        return;
    if (board->initiative == NULL)
        loader_fail(loader, spot_of(halves, "die"),
                    "this die needs a name for its roll, such as roll=\"initiative\"");
    else if ((*die != 'd' && *die != 'D') || !number_parse(die + 1, &sides) || sides < 2 ||
             sides > MOST_SIDES)
        loader_fail(loader, spot_of(halves, "die"),
                    "die cannot be \"%s\"; name one die, from d2 to d%d", die, MOST_SIDES);
    else
        board->initiative_sides = sides;
}

void board_load_all(Loader *loader)
{
    Rules *rules = loader->rules;
    if (loader->fault_count > 0)
        return;
    BoardOrder *parts = ARENA_NEW(loader->arena, BoardOrder, rules->order_count + 1);
    TerrainRule *terrains = ARENA_NEW(loader->arena, TerrainRule, MOST_TERRAIN_RULES);
    rules->board = (BoardRules){.leader_attribute = NOT_FOUND,
                                .home_attribute = NOT_FOUND,
                                .open_cost = 1,
                                .terrains = terrains,
                                .orders = parts};
    for (size_t i = 0; i < BOARD_SETTING_COUNT; i++)
        rules->board.settings[i].option = NOT_FOUND;
    rules->board.settings[BOARD_SEE_PAST_EDGES].value = true;
    /* These come first, because terrain may give their facts a value. */
    for (size_t i = 0; i < rules->order_count; i++)
        for (const XmlNode *node = loader->drafts[i].node->first_child; node; node = node->next)
            if (node_is(node, "board"))
                compile_part(&parts[i], &loader->drafts[i], node);
    for (const XmlNode *node = rules->tree->first_child; node != NULL; node = node->next) {
        if (node_is(node, "board"))
            read_board(loader, node, terrains);
        for (const XmlNode *child = node->first_child; child != NULL; child = child->next)
            if (node_is(child, "halves"))
                read_initiative(loader, child, &rules->board);
    }
}
