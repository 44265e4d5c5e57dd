/* The sections of a listing, other than the orders. */
#include "sheet/listing/rows.h"

static const char legend[] =
    "A star marks a default. \"Inferred\" marks a reading where the sources are silent, and "
    "\"not public\" what must come from your rule book.";

/* Drops the heading before, if nothing has come under it. */
static void end_section(Article *listing)
{
    if (listing->blocks[listing->count - 1].kind == BLOCK_HEADING)
        listing->count--;
}

static void add_one_table(Article *listing, const char *heading, Article table)
{
    article_add(listing, BLOCK_HEADING, "%s", heading);
    listing_add_table(listing, table);
    end_section(listing);
}

static ListedRow row_with_value(ListedItem item, const char *value)
{
    ListedRow row = row_for(item);
    row.value = value;
    return row;
}

/* The section for all the elements called `element`: units, sides or the turn. */
static void add_owner(Article *listing, const Rules *rules, OwnerKind kind, const char *element,
                      const char *heading)
{
    Wording wording = {.arena = listing->arena, .root = rules->tree};
    ListedRow about = {.rule = text_new(listing->arena)};
    Article attributes = listing_table(listing->arena, NULL, "Attribute|Values");
    Article phases = listing_table(listing->arena, "Sequence of play", "Phase|Played by");
    Article requirements = listing_table(listing->arena, "Not allowed", NULL);
    Article terms = listing_table(listing->arena, "Terms", "");
    for (const XmlNode *node = rules->tree->first_child; node; node = node->next) {
        if (!node_is(node, element))
            continue;
        const ListedItem owner = item_inside((ListedItem){.wording = &wording}, node);
        row_note(&about, "strength is counted as:", wording_of(owner, "strength"));
        about.marks.removed = owner.marks.removed ? owner.marks.removed : about.marks.removed;
        for (const XmlNode *child = node->first_child; child; child = child->next) {
            const ListedItem item = item_inside(owner, child);
            if (node_is(child, "attribute"))
                listing_add_row(&attributes, row_for_attribute(item, &rules->attributes[kind]));
            else if (node_is(child, "lookup"))
                listing_add_row(&terms, row_for_term(item));
            else if (node_is(child, "require"))
                listing_add_requirement(&requirements, item);
            else if (node_is(child, "phase"))
                listing_add_row(&phases, row_with_value(item, "both sides"));
            else if (node_is(child, "halves"))
                for (const XmlNode *phase = child->first_child; phase; phase = phase->next)
                    listing_add_row(&phases,
                                    row_with_value(item_inside(owner, phase), "each side in turn"));
        }
    }
    article_add(listing, BLOCK_HEADING, "%s", heading);
    listing_add_paragraph(listing, about);
    listing_add_table(listing, attributes);
    listing_add_table(listing, phases);
    listing_add_table(listing, requirements);
    listing_add_terms(listing, terms, &wording);
    end_section(listing);
}

static ListedRow row_for_deck(ListedItem item)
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
    ListedRow row =
        row_with_value(item, chits ? "chits in the sides' colours" : text_string(&cards));
    row_note(&row, "for each unit in play:", chits);
    if (node_flag(item.node, "per_side", false))
        row_note(&row, "", "each side has its own");
    row_note(&row, "", "refilled when empty");
    if (!node_says(item.node, "lasts", "game"))
        row_note(&row, "and after each", node_get(item.node, "lasts"));
    return row;
}

static ListedRow row_for_intention(ListedItem item)
{
    static const char *const details[] = {"order", "kind",   "result", "value", "modifier",
                                          "when",  "chance", "from",   "to",    NULL};
    ListedRow row = row_for(item);
    for (const char *const *detail = details; *detail; detail++)
        row_note(&row, *detail, node_get(item.node, *detail));
    return row;
}

Article listing_make(const Rules *rules, Arena *arena)
{
    Article listing = {.arena = arena, .is_reference = true};
    article_add(&listing, BLOCK_TITLE, "%s", rules->title ? rules->title : rules->heading.id);
    article_append(&listing,
                   &(Block){.kind = BLOCK_BYLINE, .text = rules->author, .address = rules->source},
                   1);

    Wording wording = {.arena = arena, .root = rules->tree};
    Article options = listing_table(arena, NULL, "Option|Values");
    Article dice = listing_table(arena, NULL, "Die|Faces");
    Article decks = listing_table(arena, NULL, "Deck|Holds");
    Article orders = {.arena = arena};
    Article intentions = listing_table(arena, NULL, NULL);
    for (const XmlNode *node = rules->tree->first_child; node; node = node->next) {
        const ListedItem item = item_inside((ListedItem){.wording = &wording}, node);
        if (node_is(node, "about"))
            listing_add_paragraph(&listing, row_for(item));
        else if (node_is(node, "option") && node_get(node, "id"))
            listing_add_row(&options, row_for_attribute(item, &rules->options));
        else if (node_is(node, "die"))
            listing_add_row(&dice, row_with_value(item, node_get(node, "faces")));
        else if (node_is(node, "deck"))
            listing_add_row(&decks, row_for_deck(item));
        else if (node_is(node, "order"))
            listing_add_order(&orders, rules, node);
        else if (node_is(node, "promise") || node_is(node, "intended"))
            listing_add_row(&intentions, row_for_intention(item));
    }
    listing_add_paragraph(&listing,
                          (ListedRow){.marks.removed = node_get(rules->tree, MARK_REMOVED)});
    article_add(&listing, BLOCK_ASIDE, "%s", legend);

    add_one_table(&listing, "Options", options);
    add_one_table(&listing, "Dice", dice);
    add_one_table(&listing, "Decks and bags", decks);
    add_owner(&listing, rules, OWNER_UNIT, "unit", "Units");
    add_owner(&listing, rules, OWNER_SIDE, "side", "Sides");
    add_owner(&listing, rules, OWNER_TURN, "turn", "The turn");
    article_append(&listing, orders.blocks, orders.count);
    article_add(&listing, BLOCK_HEADING, "On a board");
    listing_add_board(&listing, rules);
    end_section(&listing);
    add_one_table(&listing, "What the designer intends", intentions);
    return listing;
}
