/* The section of a listing that holds only on a board. */
#include "sheet/listing/rows.h"

#include "base/memory.h"
#include "sheet/ground.h"

static ListedRow row_for_terrain(ListedItem item)
{
    Arena *arena = item.wording->arena;
    ListedRow row = row_for(item);
    const Words values = words_split(node_get(item.node, "to"), ",", arena);
    if (node_get(item.node, "set") != NULL)
        text_format(&row.rule, "%s is ", node_get(item.node, "set"));
    for (size_t i = 0; i < values.count && row.rule.length > 0; i++) {
        text_list_separator(&row.rule, i, values.count, " or ");
        text_add(&row.rule, values.items[i].text);
    }
    if (node_flag(item.node, "from_below", false))
        row_note(&row, "", "only against an enemy below");
    row_note(&row, "height", node_get(item.node, "height"));
    if (node_says(item.node, "sight", "blocks"))
        row_note(&row, "", "blocks sight");
    if (node_says(item.node, "sight", "plateau"))
        row_note(&row, "", "blocks sight, except between units that stand as high");
    row_note(&row, "going:", node_get(item.node, "going"));
    row_note(&row, "costs", node_get(item.node, "cost"));
    row_note(&row, "limits a move into or within it to", node_get(item.node, "limit"));
    row_note(&row, "a move that keeps to it goes further by", node_get(item.node, "bonus"));
    if (node_flag(item.node, "road", false))
        row_note(&row, "", "along it, other terrain is ignored");
    row_note(&row, "also called", node_get(item.node, "also"));
    return row;
}

static void add_measured(Article *table, const XmlNode *parent, const OrderType *order)
{
    Text list = text_new(table->arena);
    for (const XmlNode *node = parent->first_child; node; node = node->next) {
        if (node_get(node, "board") == NULL)
            continue;
        text_separate(&list, ", ");
        text_add(&list, name_spoken(table->arena, node_id(node)));
        const size_t fact = order ? name_table_find(&order->facts.names, node_id(node)) : NOT_FOUND;
        if (fact != NOT_FOUND && fact_is_of_each(order->roles, &order->facts.items[fact]))
            text_add(&list, " (each unit's own)");
    }
    const char *name = *node_id(parent) ? name_spoken(table->arena, node_id(parent)) : "a unit";
    if (list.length > 0)
        listing_add_row(table, (ListedRow){.name = name, .text = text_string(&list)});
}

/* The requirements of all the orders share a table. The rest has one for each order. */
static void add_order_board(Article *requirements, Article *rest, ListedItem board)
{
    const char *order = name_spoken(rest->arena, node_id(board.node->parent));
    Article others =
        listing_table(rest->arena, arena_format(rest->arena, "Also in the order %s", order), NULL);
    const ListedItems contents = item_contents(board);
    for (size_t i = 0; i < contents.count; i++) {
        if (node_is(contents.items[i].node, "require"))
            listing_add_requirement(requirements, contents.items[i]);
        else
            listing_add_other(&others, contents.items[i], 0);
    }
    listing_add_table(rest, others);
}

/* `yes` and `no` are what to say of each value; either may be NULL. */
static void add_setting(Article *table, const Rules *rules, BoardSettingKind kind, const char *yes,
                        const char *no)
{
    const BoardSetting *setting = &rules->board.settings[kind];
    const char *text = setting->value ? yes : no;
    if (setting->option != NOT_FOUND)
        text = arena_format(
            table->arena, "%s, with the option %s", yes,
            name_spoken(table->arena, rules->options.items[setting->option].heading.id));
    if (text != NULL)
        listing_add_row(table, (ListedRow){.text = text});
}

static void add_sight(Article *listing, const Rules *rules)
{
    if (!any_order_measures(rules, BOARD_IN_SIGHT) &&
        !any_order_measures(rules, BOARD_IN_SIGHT_OVER_UNITS))
        return;
    Article table = listing_table(listing->arena, "A line of sight, from centre to centre", NULL);
    for (size_t i = 0; i < COUNT_OF(SIGHT_WORDS); i++)
        add_setting(&table, rules, SIGHT_WORDS[i].kind, SIGHT_WORDS[i].yes, SIGHT_WORDS[i].no);
    listing_add_table(listing, table);
}

static void add_going(Article *listing, const Rules *rules)
{
    const BoardRules *board = &rules->board;
    Arena *arena = listing->arena;
    Article table = listing_table(arena, "Moves and retreats", NULL);
    if (board->open_cost != 1)
        listing_add_row(&table,
                        (ListedRow){.text = arena_format(arena, "open ground costs %d to enter",
                                                         board->open_cost)});
    if (board->friends != FRIENDS_SHARE)
        listing_add_row(&table,
                        (ListedRow){.text = board->friends == FRIENDS_PASS
                                                ? "may pass through friends, but not end among them"
                                                : "cannot enter a friend's cell"});
    if (board->home_attribute != NOT_FOUND) {
        const char *edge = rules->attributes[OWNER_SIDE].items[board->home_attribute].heading.id;
        listing_add_row(
            &table, (ListedRow){.text = arena_format(arena, "a retreat goes towards the side's %s",
                                                     name_spoken(arena, edge))});
    }
    listing_add_table(listing, table);
}

void listing_add_board(Article *listing, const Rules *rules)
{
    Wording wording = {.arena = listing->arena, .root = rules->tree};
    const ListedItem top = {.wording = &wording};
    Article terrain = listing_table(listing->arena, NULL, "Terrain");
    Article measured = listing_table(listing->arena, "Worked out from the board", "");
    Article requirements = listing_table(listing->arena, "Not allowed", NULL);
    Article rest = {.arena = listing->arena};
    for (const XmlNode *node = rules->tree->first_child; node; node = node->next) {
        wording.order = order_find(rules, node_id(node));
        add_measured(&measured, node, wording.order);
        for (const XmlNode *child = node->first_child; child; child = child->next) {
            if (node_is(child, "terrain"))
                listing_add_row(&terrain, row_for_terrain(item_inside(top, child)));
            else if (node_is(child, "board"))
                add_order_board(&requirements, &rest, item_inside(top, child));
        }
    }
    listing_add_table(listing, terrain);
    add_sight(listing, rules);
    add_going(listing, rules);
    listing_add_table(listing, measured);
    listing_add_table(listing, requirements);
    article_append(listing, rest.blocks, rest.count);
}
