/* The sections of a sheet, other than the orders. */
#include "sheet/sheet_rows.h"

static const char legend[] =
    "A star marks a default. \"Inferred\" marks a reading where the sources are silent, and "
    "\"not public\" what must come from your rule book.";

/* Drops the heading before, if nothing has come under it. */
static void end_section(Article *sheet)
{
    if (sheet->blocks[sheet->count - 1].kind == BLOCK_HEADING)
        sheet->count--;
}

static void add_one_table(Article *sheet, const char *heading, Article table)
{
    article_add(sheet, BLOCK_HEADING, "%s", heading);
    sheet_add_table(sheet, table);
    end_section(sheet);
}

static SheetRow row_with_value(SheetItem item, const char *value)
{
    SheetRow row = row_for(item);
    row.value = value;
    return row;
}

/* The section for all the elements called `element`: units, sides or the turn. */
static void add_owner(Article *sheet, const Rules *rules, OwnerKind kind, const char *element,
                      const char *heading)
{
    Wording wording = {.arena = sheet->arena, .root = rules->tree};
    SheetRow about = {.rule = text_new(sheet->arena)};
    Article attributes = sheet_table(sheet->arena, NULL, "Attribute|Values");
    Article phases = sheet_table(sheet->arena, "Sequence of play", "Phase|Played by");
    Article requirements = sheet_table(sheet->arena, "Not allowed", NULL);
    Article terms = sheet_table(sheet->arena, "Terms", "");
    for (const XmlNode *node = rules->tree->first_child; node; node = node->next) {
        if (!node_is(node, element))
            continue;
        const SheetItem owner = item_inside((SheetItem){.wording = &wording}, node);
        row_note(&about, "strength is counted as:", wording_of(owner, "strength"));
        about.marks.removed = owner.marks.removed ? owner.marks.removed : about.marks.removed;
        for (const XmlNode *child = node->first_child; child; child = child->next) {
            const SheetItem item = item_inside(owner, child);
            if (node_is(child, "attribute"))
                sheet_add_row(&attributes, row_for_attribute(item, &rules->attributes[kind]));
            else if (node_is(child, "lookup"))
                sheet_add_row(&terms, row_for_term(item));
            else if (node_is(child, "require"))
                sheet_add_requirement(&requirements, item);
            else if (node_is(child, "phase"))
                sheet_add_row(&phases, row_with_value(item, "both sides"));
            else if (node_is(child, "halves"))
                for (const XmlNode *phase = child->first_child; phase; phase = phase->next)
                    sheet_add_row(&phases,
                                  row_with_value(item_inside(owner, phase), "each side in turn"));
        }
    }
    article_add(sheet, BLOCK_HEADING, "%s", heading);
    sheet_add_paragraph(sheet, about);
    sheet_add_table(sheet, attributes);
    sheet_add_table(sheet, phases);
    sheet_add_table(sheet, requirements);
    sheet_add_terms(sheet, terms, &wording);
    end_section(sheet);
}

static SheetRow row_for_deck(SheetItem item)
{
    Arena *arena = item.wording->arena;
    Text cards = text_new(arena);
    const char *listed = node_get(item.node, "cards");
    text_add(&cards, listed ? listed : "");
    for (const XmlNode *node = item.node->first_child; node; node = node->next) {
        const char *copies = wording_of(item_inside(item, node), "copies");
        const char *number = node_get(node, "number");
        text_separate(&cards, ", ");
        text_format(&cards, "%s%s%s (%s)", node_id(node), number ? "=" : "", number ? number : "",
                    copies ? copies : "1");
    }
    const char *chits = wording_of(item, "per_unit");
    SheetRow row =
        row_with_value(item, chits ? "chits in the sides' colours" : text_string(&cards));
    row_note(&row, "for each unit in play:", chits);
    if (node_flag(item.node, "per_side", false))
        row_note(&row, "", "each side has its own");
    row_note(&row, "", "refilled when empty");
    if (!node_says(item.node, "lasts", "game"))
        row_note(&row, "and after each", node_get(item.node, "lasts"));
    return row;
}

static SheetRow row_for_intention(SheetItem item)
{
    static const char *const details[] = {"order", "kind",   "result", "value", "modifier",
                                          "when",  "chance", "from",   "to",    NULL};
    SheetRow row = row_for(item);
    for (const char *const *detail = details; *detail; detail++)
        row_note(&row, *detail, node_get(item.node, *detail));
    return row;
}

Article sheet_make(const Rules *rules, Arena *arena)
{
    Article sheet = {.arena = arena, .is_reference = true};
    article_add(&sheet, BLOCK_TITLE, "%s", rules->title ? rules->title : rules->heading.id);
    article_append(
        &sheet, &(Block){.kind = BLOCK_BYLINE, .text = rules->author, .address = rules->source}, 1);

    Wording wording = {.arena = arena, .root = rules->tree};
    Article options = sheet_table(arena, NULL, "Option|Values");
    Article dice = sheet_table(arena, NULL, "Die|Faces");
    Article decks = sheet_table(arena, NULL, "Deck|Holds");
    Article orders = {.arena = arena};
    Article intentions = sheet_table(arena, NULL, NULL);
    for (const XmlNode *node = rules->tree->first_child; node; node = node->next) {
        const SheetItem item = item_inside((SheetItem){.wording = &wording}, node);
        if (node_is(node, "about"))
            sheet_add_paragraph(&sheet, row_for(item));
        else if (node_is(node, "option") && node_get(node, "id"))
            sheet_add_row(&options, row_for_attribute(item, &rules->options));
        else if (node_is(node, "die"))
            sheet_add_row(&dice, row_with_value(item, node_get(node, "faces")));
        else if (node_is(node, "deck"))
            sheet_add_row(&decks, row_for_deck(item));
        else if (node_is(node, "order"))
            sheet_add_order(&orders, rules, node);
        else if (node_is(node, "promise") || node_is(node, "intended"))
            sheet_add_row(&intentions, row_for_intention(item));
    }
    sheet_add_paragraph(&sheet, (SheetRow){.marks.removed = node_get(rules->tree, MARK_REMOVED)});
    article_add(&sheet, BLOCK_ASIDE, "%s", legend);

    add_one_table(&sheet, "Options", options);
    add_one_table(&sheet, "Dice", dice);
    add_one_table(&sheet, "Decks and bags", decks);
    add_owner(&sheet, rules, OWNER_UNIT, "unit", "Units");
    add_owner(&sheet, rules, OWNER_SIDE, "side", "Sides");
    add_owner(&sheet, rules, OWNER_TURN, "turn", "The turn");
    article_append(&sheet, orders.blocks, orders.count);
    article_add(&sheet, BLOCK_HEADING, "On a board");
    sheet_add_board(&sheet, rules);
    end_section(&sheet);
    add_one_table(&sheet, "What the designer intends", intentions);
    return sheet;
}
