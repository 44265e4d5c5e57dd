/* The panels of a sheet in their order, and those that belong to the whole game.
 *
 * fold.c puts the options into a compiled expression, and has the evaluator work out what it can.
 * grid.c does that for every value of what is left, which makes a table, and english.c words
 * whatever will not fit in one. steps.c words the two sides' rolls from each side's point of view,
 * and tells them once if they read the same. */
#include "sheet/sections.h"

#include "rules/load/node.h"

#include <string.h>

/* In bytes of text. The settings come before the orders if that fills no more than this. */
enum { ONE_COLUMN = 1700 };

/* The descriptions of all the elements of one name, at the top of the rule set. */
static void add_texts(Panel *panel, const Rules *rules, const char *element)
{
    for (const XmlNode *node = rules->tree->first_child; node != NULL; node = node->next) {
        const Marks marks = {node_flag(node, "inferred", false),
                             node_get(node, MARK_AMENDED) != NULL};
        if (node_is(node, element) && *node->text != '\0')
            panel_say(panel, NULL, marked(node->text, marks, panel->arena));
    }
}

static void add_defeats(Panel *panel, const Rules *rules)
{
    Arena *arena = panel->arena;
    const Attributes *attributes = &rules->attributes[OWNER_SIDE];
    for (size_t i = 0; i < attributes->count; i++) {
        const Attribute *state = &attributes->items[i];
        if (state->loses)
            panel_say(panel, marked("Defeat", (Marks){.inferred = state->loss_is_inferred}, arena),
                      arena_format(arena, "a side that is %s has lost the game",
                                   name_spoken(arena, state->heading.id)));
    }
}

static void add_sequence(Panel *panel, const Rules *rules)
{
    Arena *arena = panel->arena;
    add_texts(panel, rules, "turn");
    size_t first = NOT_FOUND;
    size_t last = 0;
    for (size_t i = 0; i < rules->phase_count; i++) {
        const Heading *heading = &rules->phases[i].heading;
        if (i == 0)
            panel_add(panel, PART_SEQUENCE, (Passage){0});
        panel_row(panel);
        panel_cell(panel,
                   (Passage){.lead = marked(title_of(heading, arena), marks_of(heading), arena),
                             .text = heading->text ? prose_lowered(heading->text, arena) : NULL});
        if (rules->phases[i].in_halves) {
            first = first == NOT_FOUND ? i : first;
            last = i;
        }
    }
    if (first == last)
        panel->parts[panel->part_count - 1].rows[first].items->note = "each side in turn";
    else if (first != NOT_FOUND)
        panel_say(panel, NULL,
                  arena_format(arena, "One side plays phases %zu to %zu, and then the other.",
                               first + 1, last + 1));
}

/* NULL unless some rule reads the option and so has the expression that gives its default. */
static const char *worked_out_option(Making *making, size_t option)
{
    for (size_t i = 0; i < making->rules->order_count; i++) {
        const OrderType *order = &making->rules->orders[i];
        for (size_t r = 0; r < order->reference_count; r++) {
            const Reference *reference = &order->references[r];
            if (reference->kind != REFERENCE_OPTION || reference->index != option ||
                !reference->fallback)
                continue;
            const Scene scene = scene_new(making, order, making->options);
            return english_value(&scene, fold(&scene, reference->fallback));
        }
    }
    return NULL;
}

static void add_options(Panel *panel, Making *making)
{
    Arena *arena = panel->arena;
    const Scene scene = scene_new(making, &making->rules->lone_unit, making->options);
    panel_table(panel, 0);
    panel_text_cell(panel, "Setting");
    panel_text_cell(panel, "Is");
    for (size_t i = 0; i < making->rules->options.count; i++) {
        const Attribute *option = &making->rules->options.items[i];
        const char *value = name_value(&scene, option->type, making->options[i]);
        if (option->default_kind >= DEFAULT_COMPUTED && !making->is_given[i] &&
            (value = worked_out_option(making, i)) == NULL)
            continue;
        const bool lists_words =
            option->type->kind == TYPE_WORD && making->options[i] == VALUE_UNKNOWN;
        panel_row(panel);
        panel_cell(
            panel,
            (Passage){marked(title_of(&option->heading, arena), marks_of(&option->heading), arena),
                      option->heading.text ? prose_lowered(option->heading.text, arena) : NULL,
                      lists_words ? english_values(&scene, option->type) : NULL});
        panel_text_cell(panel, value);
    }
    panel_end_table(panel);
}

static void gather_removed(Passages *lines, const XmlNode *node, const char *place, Arena *arena)
{
    const char *name = *node_id(node) ? name_spoken(arena, node_id(node)) : node->tag.name;
    if (node->parent != NULL && !node_is(node, "case"))
        place = place ? arena_format(arena, "%s, %s", place, name) : name;
    if (node_get(node, MARK_REMOVED) != NULL)
        passages_add(
            lines,
            (Passage){.text = name_spoken(arena, node_get(node, MARK_REMOVED)), .note = place},
            arena);
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next)
        gather_removed(lines, child, place, arena);
}

static void add_panel(Sheet *sheet, Panel panel)
{
    if (panel.part_count > 0)
        *APPEND(sheet->arena, sheet->panels, sheet->panel_count) = panel;
}

static const char *key_for(const Sheet *sheet)
{
    static const char *const meanings[][2] = {
        {SHEET_BLANK, SHEET_BLANK " fill in from your rule book."},
        {SHEET_INFERRED, SHEET_INFERRED " inferred, where the sources are silent."}};
    Text all = text_new(sheet->arena);
    for (size_t i = 0; i < sheet->panel_count; i++)
        text_format(&all, "%s %s", sheet->panels[i].title, panel_plain(&sheet->panels[i]));
    Text key = text_new(sheet->arena);
    for (size_t i = 0; i < 2; i++) {
        if (strstr(text_string(&all), meanings[i][0]) != NULL) {
            text_separate(&key, " ");
            text_add(&key, meanings[i][1]);
        }
    }
    return key.length > 0 ? text_string(&key) : NULL;
}

Sheet sheet_make(const Variant *variant, Arena *arena)
{
    const Rules *rules = variant->rules;
    Making *making = making_new(variant, arena);
    Sheet sheet = {.arena = arena,
                   .title = rules->title ? rules->title : name_spoken(arena, rules->heading.id),
                   .author = rules->author,
                   .source = rules->source};
    Sheet orders = {.arena = arena};
    add_orders(&orders, making);

    Panel dice = {.arena = arena,
                  .title = rules->deck_count > 0 ? "Dice, cards and chits" : "Dice"};
    add_dice_and_decks(&dice, making);
    Panel troops = {.arena = arena, .title = "Troops"};
    add_texts(&troops, rules, "unit");
    add_owners(&troops, making, OWNER_UNIT);
    Panel sides = {.arena = arena, .title = "Each side"};
    add_texts(&sides, rules, "side");
    add_owners(&sides, making, OWNER_SIDE);
    add_defeats(&sides, rules);
    Panel turn = {.arena = arena, .title = "Turn sequence"};
    add_sequence(&turn, rules);
    add_owners(&turn, making, OWNER_TURN);
    Panel ground = {.arena = arena, .title = "Terrain"};
    add_texts(&ground, rules, "board");
    add_ground(&ground, making);
    Panel options = {.arena = arena, .title = "Settings"};
    add_options(&options, making);
    Panel about = {.arena = arena, .title = "About these rules"};
    add_texts(&about, rules, "about");
    for (size_t i = 0; i < about.part_count; i++)
        about.parts[i].words = (Passage){.note = about.parts[i].words.text};
    Passages removed = {0};
    gather_removed(&removed, rules->tree, NULL, arena);
    panel_list(&about, "Taken out " SHEET_HOUSE_RULE, removed);

    add_panel(&sheet, turn);
    add_panel(&sheet, troops);
    add_panel(&sheet, sides);
    add_panel(&sheet, dice);
    add_panel(&sheet, ground);
    size_t length = strlen(panel_plain(&options));
    for (size_t i = 0; i < sheet.panel_count; i++)
        length += strlen(panel_plain(&sheet.panels[i]));
    if (length <= ONE_COLUMN)
        add_panel(&sheet, options);
    for (size_t i = 0; i < orders.panel_count; i++)
        *APPEND(arena, sheet.panels, sheet.panel_count) = orders.panels[i];
    if (length > ONE_COLUMN)
        add_panel(&sheet, options);
    add_panel(&sheet, about);
    sheet.key = key_for(&sheet);
    return sheet;
}
