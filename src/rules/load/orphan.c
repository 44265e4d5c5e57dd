#include "rules/load/orphan.h"

#include "rules/load/syntax.h"

static bool is_named(const Syntax *syntax, const char *name)
{
    return syntax->kind == SYNTAX_NAME && name_equal(syntax->name, name);
}

/* Can the condition hold only if the result arose? */
static bool needs(const Syntax *condition, const char *result)
{
    bool found = condition->kind == SYNTAX_IN && is_named(condition->operands[0], result);
    for (size_t i = 0; i < condition->operand_count; i++) {
        if (condition->kind == SYNTAX_AND && needs(condition->operands[i], result))
            return true;
        found = found && !is_named(condition->operands[i], "none");
    }
    return found;
}

static bool is_roll_or_result(const XmlNode *node)
{
    return node_is(node, "roll") || node_is(node, "result");
}

static bool has_part(const XmlNode *parent, const char *id)
{
    for (const XmlNode *child = parent->first_child; child != NULL; child = child->next)
        if (node_is(child, "case") ? has_part(child, id) : name_equal(node_id(child), id))
            return true;
    return false;
}

static void remove_below(Loader *loader, XmlNode *parent, const char *result, Words *gone)
{
    XmlNode *next = NULL;
    for (XmlNode *child = parent->first_child; child != NULL; child = next) {
        next = child->next;
        if (node_get(child, MARK_AMENDED) != NULL)
            continue;
        const Syntax *when = node_get(child, "when") ? syntax_parse(loader, child, "when") : NULL;
        if (when == NULL || !needs(when, result)) {
            remove_below(loader, child, result, gone);
            continue;
        }
        if (is_roll_or_result(child))
            *APPEND(&loader->scratch, gone->items, gone->count) = (Word){.text = node_id(child)};
        node_detach(child);
    }
}

void orphans_remove(Loader *loader, XmlNode *order, const char *result)
{
    Words gone = {0};
    *APPEND(&loader->scratch, gone.items, gone.count) = (Word){.text = result};
    for (size_t i = 0; i < gone.count; i++)
        if (!has_part(order, gone.items[i].text))
            remove_below(loader, order, gone.items[i].text, &gone);
}
