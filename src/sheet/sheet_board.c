/* The section of a sheet that holds only on a board. */
#include "sheet/sheet_rows.h"

#include "base/text.h"

static const Setting in_place = {0};

static SheetRow row_for_terrain(const Wording *wording, const XmlNode *node)
{
    SheetRow row = row_for(wording, &in_place, node);
    const Pieces values = pieces_of(node_get(node, "to"), ",", wording->arena);
    Text gives = text_new(wording->arena);
    for (size_t i = 0; i < values.count; i++) {
        text_list_separator(&gives, i, values.count, " or ");
        text_add(&gives, values.items[i]);
    }
    if (node_get(node, "set") != NULL)
        row_note(wording, &row, arena_format(wording->arena, "%s is", node_get(node, "set")),
                 text_string(&gives));
    if (node_flag(node, "from_below", false))
        row_note(wording, &row, "", "only against an enemy below");
    row_note(wording, &row, "height", node_get(node, "height"));
    row_note(wording, &row, "going:", node_get(node, "going"));
    row_note(wording, &row, "also called", node_get(node, "also"));
    return row;
}

static void add_measured(const Wording *wording, const XmlNode *parent, SheetTable *table)
{
    Text list = text_new(wording->arena);
    for (const XmlNode *node = parent->first_child; node; node = node->next) {
        if (node_get(node, "board") == NULL)
            continue;
        text_separate(&list, ", ");
        text_add(&list, name_spoken(wording->arena, node_id(node)));
    }
    const char *name = *node_id(parent) ? name_spoken(wording->arena, node_id(parent)) : "a unit";
    if (list.length > 0)
        sheet_add_row(wording, table, (SheetRow){.name = name, .text = text_string(&list)});
}

static void add_requirements(Wording *wording, const XmlNode *order, SheetTable *table)
{
    for (const XmlNode *node = order->first_child; node; node = node->next)
        if (node_is(node, "board"))
            sheet_walk(wording, &(Setting){.marks = marks_of(node, in_place.marks)}, node,
                       sheet_add_requirement, table);
}

SheetSection sheet_board(const Rules *rules, Arena *arena)
{
    Wording wording = {.arena = arena, .root = rules->tree};
    SheetSection section = {.heading = "On a board"};
    SheetTable terrain = {.name_label = "Terrain"};
    SheetTable measured = {.heading = "Worked out from the board", .name_label = ""};
    SheetTable requirements = {.heading = "Not allowed"};
    for (const XmlNode *node = rules->tree->first_child; node; node = node->next) {
        for (const XmlNode *kind = node->first_child; kind; kind = kind->next)
            if (node_is(kind, "terrain"))
                sheet_add_row(&wording, &terrain, row_for_terrain(&wording, kind));
        add_measured(&wording, node, &measured);
        if (!node_is(node, "order"))
            continue;
        wording.order = order_find(rules, node_id(node));
        add_requirements(&wording, node, &requirements);
    }
    sheet_add_table(&wording, &section, terrain);
    sheet_add_table(&wording, &section, measured);
    sheet_add_table(&wording, &section, requirements);
    return section;
}
