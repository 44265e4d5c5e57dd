/* An order's consequences in a listing. */
#include "sheet/listing/rows.h"

/* NULL if the step only holds or calls others. */
static const char *action_of(ListedItem item)
{
    Arena *arena = item.wording->arena;
    const char *to = wording_of(item, "to");
    const char *set = wording_of(item, "set");
    const char *forget = wording_of(item, "forget");
    const char *reset = wording_of(item, "reset");
    const Expression amount = expression_of(item, "value");
    if (amount.syntax && amount.syntax->kind == SYNTAX_NEGATE)
        return arena_format(arena, "take %s from %s",
                            wording_expression(item.wording, expression_operand(amount, 0), true),
                            to);
    if (amount.syntax)
        return arena_format(arena, "add %s to %s", wording_of(item, "value"), to);
    if (set)
        return arena_format(arena, "%s becomes %s", set, to);
    if (node_get(item.node, "refill"))
        return arena_format(arena, "the %s is refilled",
                            name_spoken(arena, node_get(item.node, "refill")));
    if (forget)
        return arena_format(arena, "%s is no longer known", forget);
    return reset ? arena_format(arena, "%s returns to its default", reset) : NULL;
}

void listing_add_consequence(Article *table, ListedItem item, size_t depth)
{
    if (!node_is(item.node, "then") && !node_is(item.node, "add")) {
        listing_add_other(table, item, depth);
        return;
    }
    Condition when = item.cases;
    if (!wording_condition(item, &when))
        return;
    item.cases = (Condition){0};
    ListedRow row = row_for(item);
    const char *each = wording_each(item);
    const char *action = action_of(item);
    if (each)
        text_format(&row.rule, "%s%s", each, when.text ? ", " : ":");
    if (when.text)
        text_format(&row.rule, "if %s:", when.text);
    if (action) {
        text_separate(&row.rule, " ");
        text_add(&row.rule, action);
    }
    if (row.rule.length > 0) {
        row.depth = depth++;
        listing_add_row(table, row);
        item.marks = (ListedMarks){0};
    }
    const ListedItems steps = item_contents(item);
    for (size_t i = 0; i < steps.count; i++)
        listing_add_consequence(table, steps.items[i], depth);
}
