/* The section of a sheet that holds only on a board. */
#include "sheet/sheet_rows.h"

static SheetRow row_for_terrain(SheetItem item)
{
    Arena *arena = item.wording->arena;
    SheetRow row = row_for(item);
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
        sheet_add_row(table, (SheetRow){.name = name, .text = text_string(&list)});
}

/* The requirements of all the orders share a table. The rest has one for each order. */
static void add_order_board(Article *requirements, Article *rest, SheetItem board)
{
    const char *order = name_spoken(rest->arena, node_id(board.node->parent));
    Article others =
        sheet_table(rest->arena, arena_format(rest->arena, "Also in the order %s", order), NULL);
    const SheetItems contents = item_contents(board);
    for (size_t i = 0; i < contents.count; i++) {
        if (node_is(contents.items[i].node, "require"))
            sheet_add_requirement(requirements, contents.items[i]);
        else
            sheet_add_other(&others, contents.items[i], 0);
    }
    sheet_add_table(rest, others);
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
        sheet_add_row(table, (SheetRow){.text = text});
}

static bool any_order_measures(const Rules *rules, BoardMeasure measure)
{
    for (size_t i = 0; i < rules->order_count; i++)
        if (order_measures(&rules->orders[i], measure) ||
            order_measures(&rules->board.orders[i].before, measure))
            return true;
    return false;
}

static void add_sight(Article *sheet, const Rules *rules)
{
    if (!any_order_measures(rules, BOARD_IN_SIGHT) &&
        !any_order_measures(rules, BOARD_IN_SIGHT_OVER_UNITS))
        return;
    Article table = sheet_table(sheet->arena, "A line of sight, from centre to centre", NULL);
    add_setting(&table, rules, BOARD_SEE_PAST_EDGES,
                "gets past obstacles that it only touches, unless they are on both sides",
                "is blocked even by an obstacle that it only touches");
    add_setting(&table, rules, BOARD_SEE_OVER_LOWER_UNITS,
                "passes over units that stand lower than either end", NULL);
    add_setting(&table, rules, BOARD_SEE_OVER_LOWER_TERRAIN,
                "passes over terrain on ground lower than either end", NULL);
    sheet_add_table(sheet, table);
}

static void add_going(Article *sheet, const Rules *rules)
{
    const BoardRules *board = &rules->board;
    Arena *arena = sheet->arena;
    Article table = sheet_table(arena, "Moves and retreats", NULL);
    if (board->open_cost != 1)
        sheet_add_row(&table,
                      (SheetRow){.text = arena_format(arena, "open ground costs %d to enter",
                                                      board->open_cost)});
    if (board->friends != FRIENDS_SHARE)
        sheet_add_row(&table,
                      (SheetRow){.text = board->friends == FRIENDS_PASS
                                             ? "may pass through friends, but not end among them"
                                             : "cannot enter a friend's cell"});
    if (board->home_attribute != NOT_FOUND) {
        const char *edge = rules->attributes[OWNER_SIDE].items[board->home_attribute].heading.id;
        sheet_add_row(&table,
                      (SheetRow){.text = arena_format(arena, "a retreat goes towards the side's %s",
                                                      name_spoken(arena, edge))});
    }
    sheet_add_table(sheet, table);
}

void sheet_add_board(Article *sheet, const Rules *rules)
{
    Wording wording = {.arena = sheet->arena, .root = rules->tree};
    const SheetItem top = {.wording = &wording};
    Article terrain = sheet_table(sheet->arena, NULL, "Terrain");
    Article measured = sheet_table(sheet->arena, "Worked out from the board", "");
    Article requirements = sheet_table(sheet->arena, "Not allowed", NULL);
    Article rest = {.arena = sheet->arena};
    for (const XmlNode *node = rules->tree->first_child; node; node = node->next) {
        wording.order = order_find(rules, node_id(node));
        add_measured(&measured, node, wording.order);
        for (const XmlNode *child = node->first_child; child; child = child->next) {
            if (node_is(child, "terrain"))
                sheet_add_row(&terrain, row_for_terrain(item_inside(top, child)));
            else if (node_is(child, "board"))
                add_order_board(&requirements, &rest, item_inside(top, child));
        }
    }
    sheet_add_table(sheet, terrain);
    add_sight(sheet, rules);
    add_going(sheet, rules);
    sheet_add_table(sheet, measured);
    sheet_add_table(sheet, requirements);
    article_append(sheet, rest.blocks, rest.count);
}
