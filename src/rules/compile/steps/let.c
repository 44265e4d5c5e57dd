/* <let>: a named expression. */
#include "rules/compile/step.h"

#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/convert.h"

static const RuleForm FORMS[] = {
    {"let", DEFINED, "row add.term", "A named expression."},
};

/* A let that was named like a role or a fact could never be read. */
static void declare_let(Draft *draft, Item item)
{
    const char *id = node_id(item.node);
    const XmlNode *fact = node_child(draft->node, "fact", id);
    if (fact != NULL || draft_find_role(draft, id) != NOT_FOUND)
        loader_fail_twice(draft->loader, item.node, fact);
    else if (declarations_add(draft->loader, &draft->let_origins, item))
        draft_add_let(draft, loader_heading(item.node), NULL, false);
}

static void need(const Scope *scope, size_t index, Spot spot)
{
    Draft *draft = scope->draft;
    Declaration *origin = &draft->let_origins.items[index];
    ScopeVisit visit;
    if (!scope_begin_visit(scope, origin, STAGE_WHEN, spot, &visit))
        return;
    const Expr *value = definition_compile(draft->scope, origin->item.node, NULL);
    draft->lets[index].value = convert_settle(draft->scope, value);
    scope_end_visit(scope, &visit);
}

const Expr *let_read(const Scope *scope, size_t index, Spot spot)
{
    need(scope, index, spot);
    const Expr *value = scope->draft->lets[index].value;
    return value ? build_leaf(scope->loader, EXPR_LET, value->type, index) : NULL;
}

static void compile_lets(Draft *draft)
{
    for (size_t i = 0; i < draft->let_origins.count; i++)
        need(draft->scope, i, spot_of(draft->node, NULL));
}

const StepCompiler LET_COMPILER = {FORMS, COUNT_OF(FORMS), .within = {"order", "board.order"},
                                   .declare = declare_let, .compile_declared = compile_lets};
