#include "rules/compile/step.h"

#include "rules/compile/term.h"

/* No step sees a <case>: items_of() hands each one the conditions that it lies under. */
static const RuleForm CASE_FORMS[] = {
    {"case.order", "when=!", STEPS,
     "Adds its condition to the requirements, rolls, results and consequences inside."},
};
static const StepCompiler CASE_COMPILER = {CASE_FORMS, COUNT_OF(CASE_FORMS),
                                           .within = {"order", "case.order"}};

const StepCompiler *const STEP_COMPILERS[] = {
    &LET_COMPILER,    &REQUIRE_COMPILER, &CHECK_COMPILER, &ROLL_COMPILER, &MODIFIER_COMPILER,
    &RESULT_COMPILER, &CHOICE_COMPILER,  &CASE_COMPILER,  &THEN_COMPILER, &LIMIT_COMPILER,
};
const size_t STEP_COMPILER_COUNT = COUNT_OF(STEP_COMPILERS);

static void gather(Items *items, const Scope *scope, const XmlNode *node, const Guard *guard,
                   size_t depth)
{
    Loader *loader = scope->loader;
    if (depth > MOST_NESTING || items->count > 10 * MOST_ITEMS)
        loader_give_up(loader, "this is too large once its tables are written out");
    const Syntax *calls = node_get(node, "table") ? syntax_parse_list(loader, node, "table") : NULL;
    for (size_t i = 0; calls != NULL && i < calls->operand_count; i++) {
        const Scope *inner = scope_call(scope, "table", calls->operands[i]);
        if (inner != NULL)
            gather(items, inner, inner->part, guard, depth + 1);
        else
            items->broken = true;
    }
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next) {
        if (!loader_spend(loader, spot_of(child, NULL), 1))
            return;
        if (node_is(child, "case")) {
            Guard *inner = ARENA_NEW(&loader->scratch, Guard, 1);
            *inner = (Guard){child, scope, guard};
            gather(items, scope, child, inner, depth + 1);
        } else if (!node_is(child, "table")) {
            *APPEND(&loader->scratch, items->items, items->count) = (Item){child, scope, guard};
        }
    }
}

Items items_of(const Scope *scope, const XmlNode *node)
{
    Items items = {0};
    gather(&items, scope, node, NULL, 0);
    return items;
}

/* The name stands for the role even where it was a parameter's. */
static const Scope *with_alias(const Scope *scope, const char *name, size_t role)
{
    Arena *scratch = &scope->loader->scratch;
    Scope *inner = ARENA_NEW(scratch, Scope, 1);
    Binding *alias = ARENA_NEW(scratch, Binding, 1);
    *alias = (Binding){.name = name, .role = role, .next = scope->aliases};
    *inner = *scope;
    inner->aliases = alias;
    inner->parameters = NULL;
    for (const Binding *old = scope->parameters; old != NULL; old = old->next) {
        if (name_equal(old->name, name))
            continue;
        Binding *kept = ARENA_NEW(scratch, Binding, 1);
        *kept = *old;
        kept->next = inner->parameters;
        inner->parameters = kept;
    }
    return inner;
}

void item_for_each(Item item, EachVisitor *visit, void *context)
{
    const Scope *scope = item.scope;
    const char *as = node_get(item.node, "as");
    const Words names = loader_split(scope->loader, node_get(item.node, "each"), ", \t\n\r");
    if (names.count == 0 && as != NULL)
        scope_fail(scope, spot_of(item.node, "as"),
                   "\"as\" names the unit of an \"each\"; add one");
    else if (names.count == 0)
        visit(context, item, NOT_FOUND);
    for (size_t i = 0; i < names.count; i++) {
        const Spot spot = spot_in(item.node, "each", names.items[i].offset);
        const size_t role = term_role(scope, names.items[i].text, spot);
        if (role == NOT_FOUND || !loader_spend(scope->loader, spot, 1))
            continue;
        const bool in_hand = scope_is_looping(scope, role);
        if (as != NULL || i > 0)
            item.scope = with_alias(scope, as ? as : names.items[0].text, role);
        Loop loop;
        scope_begin_loop(scope, &loop, role);
        visit(context, item, in_hand ? NOT_FOUND : role);
        scope_end_loop(scope, &loop);
    }
}
