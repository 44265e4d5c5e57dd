/* The sections of a sheet, other than the orders. */
#include "sheet/sheet_rows.h"

static const Setting in_place = {0};

static void add_section(Sheet *sheet, SheetSection section, Arena *arena)
{
    if (section.table_count > 0 || section.about.rule)
        *APPEND(arena, sheet->sections, sheet->section_count) = section;
}

static void add_one_table(Sheet *sheet, const Wording *wording, const char *heading,
                          SheetTable table)
{
    SheetSection section = {.heading = heading};
    sheet_add_table(wording, &section, table);
    add_section(sheet, section, wording->arena);
}

static void add_options(Sheet *sheet, Wording wording)
{
    SheetTable table = {.name_label = "Option", .value_label = "Values"};
    for (const XmlNode *node = wording.root->first_child; node; node = node->next)
        if (node_is(node, "option") && node_get(node, "id"))
            sheet_add_row(&wording, &table,
                          row_for_attribute(&wording, &in_place, node, &sheet->rules->options));
    add_one_table(sheet, &wording, "Options", table);
}

static void add_dice(Sheet *sheet, Wording wording)
{
    SheetTable table = {.name_label = "Die", .value_label = "Faces"};
    for (const XmlNode *node = wording.root->first_child; node; node = node->next) {
        if (!node_is(node, "die"))
            continue;
        SheetRow row = row_for(&wording, &in_place, node);
        row.value = node_get(node, "faces");
        sheet_add_row(&wording, &table, row);
    }
    add_one_table(sheet, &wording, "Dice", table);
}

typedef struct {
    const Attributes *declared;
    SheetTable attributes;
    SheetTable phases;
    SheetTable requirements;
    SheetTable terms;
} OwnerTables;

static void add_to_owner(Wording *wording, const Setting *setting, const XmlNode *node,
                         void *context)
{
    OwnerTables *tables = context;
    if (node_is(node, "attribute")) {
        sheet_add_row(wording, &tables->attributes,
                      row_for_attribute(wording, setting, node, tables->declared));
    } else if (node_is(node, "lookup")) {
        sheet_add_row(wording, &tables->terms, row_for_term(wording, setting, node));
    } else if (node_is(node, "halves")) {
        sheet_walk(wording, setting, node, add_to_owner, tables);
    } else if (node_is(node, "phase")) {
        SheetRow row = row_for(wording, setting, node);
        row.value = node_is(node->parent, "halves") ? "each side in turn" : "both sides";
        sheet_add_row(wording, &tables->phases, row);
    } else {
        sheet_add_requirement(wording, setting, node, &tables->requirements);
    }
}

static void add_owner(Sheet *sheet, Wording wording, OwnerKind kind)
{
    static const char *const elements[] = {
        [OWNER_UNIT] = "unit", [OWNER_SIDE] = "side", [OWNER_TURN] = "turn"};
    static const char *const headings[] = {
        [OWNER_UNIT] = "Units", [OWNER_SIDE] = "Sides", [OWNER_TURN] = "The turn"};
    SheetSection section = {.heading = headings[kind]};
    OwnerTables tables = {
        .declared = &sheet->rules->attributes[kind],
        .attributes = {.name_label = "Attribute", .value_label = "Values"},
        .phases = {.heading = "Sequence of play",
                   .name_label = "Phase",
                   .value_label = "Played by"},
        .requirements = {.heading = "Not allowed"},
    };
    for (const XmlNode *node = wording.root->first_child; node; node = node->next) {
        if (!node_is(node, elements[kind]))
            continue;
        row_note(&wording, &section.about,
                 "strength is counted as:", wording_of(&wording, &in_place, node, "strength"));
        if (node_get(node, MARK_REMOVED))
            section.about.marks.removed = node_get(node, MARK_REMOVED);
        sheet_walk(&wording, &(Setting){.marks = marks_of(node, in_place.marks)}, node,
                   add_to_owner, &tables);
    }
    sheet_add_table(&wording, &section, tables.attributes);
    sheet_add_table(&wording, &section, tables.phases);
    sheet_add_table(&wording, &section, tables.requirements);
    sheet_add_terms(&wording, &section, tables.terms);
    add_section(sheet, section, wording.arena);
}

static void add_intentions(Sheet *sheet, Wording wording)
{
    static const char *const details[] = {"order", "kind",   "result", "value", "modifier",
                                          "when",  "chance", "from",   "to",    NULL};
    SheetTable table = {0};
    for (const XmlNode *node = wording.root->first_child; node; node = node->next) {
        if (!node_is(node, "promise") && !node_is(node, "intended"))
            continue;
        SheetRow row = row_for(&wording, &in_place, node);
        row.name = NULL;
        for (const char *const *detail = details; *detail; detail++)
            row_note(&wording, &row, *detail, node_get(node, *detail));
        sheet_add_row(&wording, &table, row);
    }
    add_one_table(sheet, &wording, "What the designer intends", table);
}

Sheet sheet_make(const Rules *rules, Arena *arena)
{
    Sheet sheet = {.rules = rules, .title = rules->title ? rules->title : rules->heading.id};
    const Wording wording = {.arena = arena, .root = rules->tree};
    add_options(&sheet, wording);
    add_dice(&sheet, wording);
    add_owner(&sheet, wording, OWNER_UNIT);
    add_owner(&sheet, wording, OWNER_SIDE);
    add_owner(&sheet, wording, OWNER_TURN);
    for (const XmlNode *node = rules->tree->first_child; node; node = node->next) {
        if (node_is(node, "about"))
            *APPEND(arena, sheet.paragraphs, sheet.paragraph_count) =
                row_for(&wording, &in_place, node);
        else if (node_is(node, "order"))
            *APPEND(arena, sheet.sections, sheet.section_count) = sheet_order(rules, node, arena);
    }
    add_section(&sheet, sheet_board(rules, arena), arena);
    const char *removed = node_get(rules->tree, MARK_REMOVED);
    if (removed)
        *APPEND(arena, sheet.paragraphs, sheet.paragraph_count) =
            (SheetRow){.marks.removed = removed};
    add_intentions(&sheet, wording);
    return sheet;
}
