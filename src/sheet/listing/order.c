/* The section of a listing for one order type. */
#include "sheet/listing/rows.h"

static ListedRow row_for_role(ListedItem item)
{
    ListedRow row = row_for(item);
    row.value = arena_format(item.wording->arena, "%s%s",
                             node_flag(item.node, "many", false) ? "units" : "a unit",
                             node_flag(item.node, "optional", false) ? ", or none" : "");
    if (node_flag(item.node, "friendly", false))
        row_note(&row, "", "on the unit's side");
    return row;
}

static Article endings_of(ListedItem order)
{
    Article table = listing_table(order.wording->arena, "A fight ends", "Ending|Winner");
    for (const XmlNode *node = order.wording->root->first_child; node; node = node->next) {
        if (!node_is(node, "ending") || !node_says(node, "order", node_id(order.node)))
            continue;
        const ListedItem item = item_inside((ListedItem){.wording = order.wording}, node);
        ListedRow row = row_for(item);
        row.value = node_get(node, "winner");
        row.text = row.text ? wording_message(item) : NULL;
        row_note(&row, "if", wording_of(item, "when"));
        listing_add_row(&table, row);
    }
    return table;
}

void listing_add_order(Article *listing, const Rules *rules, const XmlNode *node)
{
    Arena *arena = listing->arena;
    Wording wording = {
        .arena = arena, .root = rules->tree, .order = order_find(rules, node_id(node))};
    const ListedItem order = {.wording = &wording, .node = node};
    ListedRow about = row_for(item_inside(order, node));
    row_note(&about, "also called", node_get(node, "also"));
    row_note(&about, "phase:", wording_of(order, "phase"));
    if (wording.order->any_half)
        row_note(&about, "", "in either side's half of the turn");

    Article facts = listing_table(arena, NULL, "Fact|Values");
    Article requirements = listing_table(arena, "Not allowed", NULL);
    Article rolls = {.arena = arena};
    Article consequences = listing_table(arena, "Afterwards", NULL);
    Article others = listing_table(arena, "Also", NULL);
    Article terms = listing_table(arena, "Terms", "");
    const ListedItems contents = item_contents(order);
    for (size_t i = 0; i < contents.count; i++) {
        const ListedItem item = contents.items[i];
        if (node_is(item.node, "role"))
            listing_add_row(&facts, row_for_role(item));
        else if (node_is(item.node, "fact"))
            listing_add_row(&facts, row_for_attribute(item, &wording.order->facts));
        else if (node_is(item.node, "let"))
            listing_add_row(&terms, row_for_term(item));
        else if (node_is(item.node, "roll") || node_is(item.node, "result"))
            listing_add_roll_or_result(&rolls, item);
        else if (node_is(item.node, "choice"))
            listing_add_choice(&rolls, item);
        else if (node_is(item.node, "then"))
            listing_add_consequence(&consequences, item, 0);
        else if (node_is(item.node, "require"))
            listing_add_requirement(&requirements, item);
        else if (!node_is(item.node, "board")) /* which has a section of its own */
            listing_add_other(&others, item, 0);
    }

    article_add(listing, BLOCK_HEADING, "Order: %s", about.name);
    listing_add_paragraph(listing, about);
    listing_add_table(listing, facts);
    listing_add_table(listing, requirements);
    article_append(listing, rolls.blocks, rolls.count);
    listing_add_table(listing, consequences);
    listing_add_table(listing, endings_of(order));
    listing_add_table(listing, others);
    listing_add_terms(listing, terms, &wording);
}
