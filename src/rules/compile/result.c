#include "rules/compile/result.h"

#include "base/memory.h"
#include "rules/compile/band.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/convert.h"
#include "rules/compile/declare.h"
#include "rules/compile/item.h"
#include "rules/compile/roll.h"

static void add_result(Draft *draft, Item item, Items contents)
{
    if (!declarations_add(draft->loader, &draft->result_origins, item))
        return;
    const size_t index = draft->order.result_count;
    const size_t roll = name_table_find(&draft->roll_origins.names, node_id(item.node));
    draft->result_origins.items[index].contents = contents;
    *APPEND(draft->loader->arena, draft->results, draft->order.result_count) =
        (Result){.heading = loader_heading(item.node), .roll = NOT_FOUND};
    if (roll != NOT_FOUND)
        draft->rolls[roll].result = index;
}

static bool has_bands(Items contents)
{
    for (size_t i = 0; i < contents.count; i++)
        if (band_is_band(contents.items[i].node))
            return true;
    return false;
}

void result_declare(Draft *draft, Item item)
{
    const Items contents = items_of(item.scope, item.node);
    for (size_t i = 0; i < contents.count; i++) {
        const Item child = contents.items[i];
        if (!band_is_band(child.node) && !node_is(child.node, "outcome"))
            scope_fail(child.scope, spot_of(child.node, NULL),
                       "a <result> has no dice, so it cannot use a table with a <%s>",
                       child.node->tag.name);
    }
    add_result(draft, item, contents);
}

void result_declare_for_roll(Draft *draft, size_t roll)
{
    const Declaration origin = draft->roll_origins.items[roll];
    if (has_bands(origin.contents) ||
        (origin.contents.broken && draft->rolls[roll].result == NOT_FOUND)) {
        add_result(draft, origin.item, origin.contents);
        return;
    }
    for (size_t i = 0; i < origin.contents.count; i++)
        if (node_is(origin.contents.items[i].node, "outcome"))
            scope_fail(origin.contents.items[i].scope, spot_of(origin.contents.items[i].node, NULL),
                       "a roll with no bands has no outcomes; put this in a <result>");
    static const char *const of_a_result[] = {"values", "harms", "worth"};
    for (size_t i = 0; i < COUNT_OF(of_a_result) && !origin.contents.broken; i++)
        if (node_get(origin.item.node, of_a_result[i]) != NULL)
            scope_fail(origin.item.scope, spot_of(origin.item.node, of_a_result[i]),
                       "a roll with no bands has no result; put \"%s\" on a <result>",
                       of_a_result[i]);
}

static void compile_formula(Result *result, Item item)
{
    const Syntax *syntax = syntax_parse(item.scope->loader, item.node, "is");
    result->kind = RESULT_FORMULA;
    result->value = result->type
                        ? compile_as(item.scope, syntax, result->type)
                        : convert_settle(item.scope, compile_value(item.scope, syntax, NULL));
    if (result->type != NULL || result->value == NULL)
        return;
    if (result->value->type->kind > TYPE_WORD)
        convert_refuse(item.scope, result->value, syntax, "a word, a number or a yes or no");
    else
        result->type = result->value->type;
}

static void compile_banded(Result *result, Item item, Items contents)
{
    const Scope *scope = item.scope;
    if (node_is(item.node, "roll")) {
        const size_t roll = name_table_find(&scope->draft->roll_origins.names, node_id(item.node));
        result->when = roll_read(scope, roll, ROLL_MADE, spot_of(item.node, "id"));
        result->value = roll_read(scope, roll, ROLL_TOTAL, spot_of(item.node, "id"));
    } else {
        result->value = compile_attribute(scope, item.node, "on", &NUMBER_TYPE);
    }
    if (result->value && result->value->kind == EXPR_ROLL && result->value->part == ROLL_TOTAL)
        result->roll = result->value->index;
    if (result->type == NULL)
        result->type = band_infer_type(scope->loader, contents);
    band_compile_bands(result, item, contents);
}

static size_t compile_about(Item item)
{
    const Declarations *rolls = &item.scope->draft->roll_origins;
    const size_t roll = name_table_find(&rolls->names, node_id(item.node));
    if (node_get(item.node, "about") == NULL && roll != NOT_FOUND)
        item = rolls->items[roll].item;
    return term_role_in(item.scope, item.node, "about", NOT_FOUND);
}

static void compile_result(Result *result, Item item, Items contents)
{
    Loader *loader = item.scope->loader;
    const XmlNode *node = item.node;
    const bool reported = node_get(node, "from") != NULL;
    result->about = compile_about(item);
    if (contents.broken || !loader_at_most_one(loader, node, "is on from") ||
        ((reported || node_get(node, "values")) && !(result->type = declare_type(loader, node))))
        return;
    if (!node_is(node, "roll"))
        result->when = compile_when(item);
    if (has_bands(contents) == (reported || node_get(node, "is") != NULL)) {
        scope_fail(item.scope, spot_of(node, NULL),
                   "a <result> needs just one of \"is\", bands, or from=\"report\"");
    } else if (reported) {
        loader_choice(loader, node, "from", "report", 0);
        result->kind = RESULT_REPORTED;
    } else if (node_get(node, "is") != NULL) {
        compile_formula(result, item);
    } else {
        compile_banded(result, item, contents);
    }
    if (result->type != NULL)
        band_compile_outcomes(result, item, contents);
}

const Expr *result_read(const Scope *scope, size_t index, Spot spot)
{
    Declaration *origin = &scope->draft->result_origins.items[index];
    Result *result = &scope->draft->results[index];
    ScopeVisit visit;
    if (scope_begin_visit(scope, origin, STAGE_WHEN, spot, &visit)) {
        compile_result(result, origin->item, origin->contents);
        scope_end_visit(scope, &visit);
    }
    return result->type ? build_leaf(scope->loader, EXPR_RESULT, result->type, index) : NULL;
}
