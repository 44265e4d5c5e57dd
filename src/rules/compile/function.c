/* The functions of the expression language. */
#include "rules/compile/compile.h"

#include "base/memory.h"
#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/convert.h"
#include "rules/compile/declare.h"

typedef struct Function Function;
struct Function {
    const char *name;
    const Expr *(*compile)(const Scope *scope, const Syntax *call, const Function *function);
    ExprKind kind;
    size_t fewest;
    size_t most;
    const char *example;
};

static const Expr *extreme(const Scope *scope, const Syntax *call, const Function *function)
{
    const Expr *value = compile_as(scope, call->operands[0], &NUMBER_TYPE);
    for (size_t i = 1; i < call->operand_count; i++)
        value = build_binary(scope->loader, function->kind, value,
                             compile_as(scope, call->operands[i], &NUMBER_TYPE));
    return value;
}

static const Expr *absolute(const Scope *scope, const Syntax *call, const Function *function)
{
    return build_unary(scope->loader, function->kind,
                       compile_as(scope, call->operands[0], &NUMBER_TYPE));
}

static const Expr *known(const Scope *scope, const Syntax *call, const Function *function)
{
    const Expr *value = convert_settle(scope, compile_value(scope, call->operands[0], NULL));
    const Expr model = {.kind = function->kind, .type = &YES_NO_TYPE};
    return value ? build_expr(scope->loader, model, &value, 1) : NULL;
}

static const Expr *misused(const Scope *scope, const Syntax *call, const Function *function)
{
    return scope_fail(scope, call->spot, "%s() is written like this: %s", function->name,
                      function->example);
}

static const Expr *rounded_up(const Scope *scope, const Syntax *call, const Function *function)
{
    const ScopePassage division = scope_unwrap(scope, call->operands[0]);
    if (division.syntax->kind != SYNTAX_DIVIDE)
        return misused(scope, call, function);
    const Expr *top = compile_as(division.scope, division.syntax->operands[0], &NUMBER_TYPE);
    const Expr *bottom = compile_as(division.scope, division.syntax->operands[1], &NUMBER_TYPE);
    return build_binary(scope->loader, function->kind, top, bottom);
}

static const Expr *looped(const Scope *scope, const Syntax *call, const Function *function)
{
    size_t role = NOT_FOUND;
    if (call->operand_count == 2 && (role = term_find_role(scope, call->operands[0])) == NOT_FOUND)
        return misused(scope, call, function);
    Loop loop;
    scope_begin_loop(scope, &loop, role);
    const Syntax *last = call->operands[call->operand_count - 1];
    const Type *type = name_equal(function->name, "sum") ? &NUMBER_TYPE : &YES_NO_TYPE;
    const Expr *body = function->kind == EXPR_SAME || function->kind == EXPR_FIRST
                           ? convert_settle(scope, compile_value(scope, last, NULL))
                           : compile_as(scope, last, type);
    scope_end_loop(scope, &loop);
    role = loop.role != NOT_FOUND ? loop.role : loop.fallback;
    if (body != NULL && role == NOT_FOUND)
        return scope_fail(scope, call->spot, "%s() needs a role to go through, as in %s",
                          function->name, function->example);
    return build_loop(scope->loader, function->kind, role, body);
}

static const Expr *counted(const Scope *scope, const Syntax *call, const Function *function)
{
    const size_t role = term_find_role(scope, call->operands[0]);
    if (call->operand_count == 2 || role == NOT_FOUND)
        return looped(scope, call, function);
    return build_loop(scope->loader, EXPR_SUM, role, build_number(scope->loader, 1));
}

static size_t unit_or_side(const Scope *scope, const Syntax *syntax)
{
    const size_t path = term_owner(scope, syntax);
    if (path == NOT_FOUND || scope->draft->paths[path].owner != OWNER_TURN)
        return path;
    scope_fail(scope, syntax_start(syntax), "a unit or a side is needed here, not the turn");
    return NOT_FOUND;
}

static const Expr *named(const Scope *scope, const Syntax *call, const Function *function)
{
    (void)function;
    size_t path = term_find_role(scope, call->operands[0]);
    if (path == NOT_FOUND && (path = unit_or_side(scope, call->operands[0])) == NOT_FOUND)
        return NULL;
    return term_input(scope, (Reference){REFERENCE_NAMED, path, NOT_FOUND, NULL}, call->spot);
}

static const Expr *team_of(const Scope *scope, const Syntax *syntax)
{
    const size_t path = unit_or_side(scope, syntax);
    if (path == NOT_FOUND)
        return NULL;
    const Reference team = {REFERENCE_TEAM, draft_side(scope->draft, path), NOT_FOUND, NULL};
    return term_input(scope, team, syntax->spot);
}

static const Expr *allied(const Scope *scope, const Syntax *call, const Function *function)
{
    const Expr *first = team_of(scope, call->operands[0]);
    const Expr *same =
        build_binary(scope->loader, EXPR_EQUAL, first, team_of(scope, call->operands[1]));
    return function->kind == EXPR_NOT ? build_unary(scope->loader, EXPR_NOT, same) : same;
}

/* did() reads an automatic flag: a unit's attribute for each order and role asked about. This gives
 * its index, or NOT_FOUND after a report. A NULL role is "unit". */
static size_t did_flag_find(const Scope *scope, const Syntax *order, const Syntax *role)
{
    Loader *loader = scope->loader;
    DidFlag did = {.order = loader_find_order(loader, order->name, order->spot),
                   .role = role ? role->name : "unit",
                   .asked = role ? role->spot : order->spot};
    if (did.order == NOT_FOUND)
        return NOT_FOUND;
    for (size_t i = 0; i < loader->did_flag_count; i++)
        if (loader->did_flags[i].order == did.order &&
            name_equal(loader->did_flags[i].role, did.role))
            return loader->did_flags[i].attribute;

    const XmlNode *node = loader->drafts[did.order].node;
    const char *id = name_equal(did.role, "unit")
                         ? arena_format(loader->arena, "did %s", node_id(node))
                         : arena_format(loader->arena, "did %s as %s", node_id(node), did.role);
    Declared *attributes = &loader->attributes[OWNER_UNIT];
    /* House rules may have had an attribute of this name before the rules came to need it. */
    while (name_table_find(&attributes->names, id) != NOT_FOUND)
        id = arena_format(loader->arena, "%s already", id);
    did.attribute = attributes->count;
    *APPEND(&loader->scratch, loader->did_flags, loader->did_flag_count) = did;
    Attribute *flag = declare_append(loader, attributes, NULL, id);
    flag->heading.position = node->tag.position;
    flag->lasts = LASTS_TURN;
    flag->changes = CHANGES_UP;
    flag->automatic = true;
    flag->written = true;
    return did.attribute;
}

void did_flags_add_effects(Loader *loader)
{
    for (size_t i = 0; i < loader->did_flag_count; i++) {
        const DidFlag did = loader->did_flags[i];
        Draft *draft = &loader->drafts[did.order];
        const size_t role = term_role(draft->scope, did.role, did.asked);
        if (role == NOT_FOUND)
            continue;
        const Reference flag = {REFERENCE_ATTRIBUTE, role, did.attribute, NULL};
        *APPEND(loader->arena, draft->effects, draft->order.effect_count) = (Effect){
            .heading = loader->attributes[OWNER_UNIT].items[did.attribute].heading,
            .kind = EFFECT_SET,
            .each = role,
            .reference = draft_add_reference(draft, flag),
            .value = build_constant(loader, &YES_NO_TYPE, 1),
        };
    }
}

static const Expr *did(const Scope *scope, const Syntax *call, const Function *function)
{
    const size_t first = call->kind == SYNTAX_METHOD;
    size_t path = scope->kind == SCOPE_OWNER ? scope->owner : NOT_FOUND;
    if (call->kind == SYNTAX_METHOD && (path = term_owner(scope, call->operands[0])) == NOT_FOUND)
        return NULL;
    const Syntax *order = scope_unwrap(scope, call->operands[first]).syntax;
    const Syntax *role = scope_unwrap(scope, call->operands[call->operand_count - 1]).syntax;
    if (path == NOT_FOUND || scope->draft->paths[path].owner != OWNER_UNIT ||
        order->kind != SYNTAX_NAME || role->kind != SYNTAX_NAME)
        return misused(scope, call, function);
    const size_t flag = did_flag_find(scope, order, call->operand_count - first == 2 ? role : NULL);
    if (flag == NOT_FOUND)
        return NULL;
    return term_input(scope, (Reference){REFERENCE_ATTRIBUTE, path, flag, NULL}, call->spot);
}

static const Function FUNCTIONS[] = {
    {"min", extreme, EXPR_MIN, 2, SIZE_MAX, "min(a, b)"},
    {"max", extreme, EXPR_MAX, 2, SIZE_MAX, "max(a, b)"},
    {"abs", absolute, EXPR_ABS, 1, 1, "abs(a)"},
    {"known", known, EXPR_KNOWN, 1, 1, "known(a)"},
    {"round_up", rounded_up, EXPR_DIVIDE_UP, 1, 1, "round_up(a / b)"},
    {"any", looped, EXPR_ANY, 1, 2, "any(unit.x is y) or any(unit, unit.x is y)"},
    {"all", looped, EXPR_ALL, 1, 2, "all(unit.x is y) or all(unit, unit.x is y)"},
    {"same", looped, EXPR_SAME, 1, 2, "same(unit.x) or same(unit, unit.x)"},
    {"sum", looped, EXPR_SUM, 1, 2, "sum(unit.x) or sum(unit, unit.x)"},
    {"first", looped, EXPR_FIRST, 1, 2, "first(unit.x) or first(unit, unit.x)"},
    {"count", counted, EXPR_SUM, 1, 2, "count(unit) or count(unit.x is y)"},
    {"named", named, EXPR_INPUT, 1, 1, "named(unit)"},
    {"friends", allied, EXPR_EQUAL, 2, 2, "friends(unit, target)"},
    {"enemies", allied, EXPR_NOT, 2, 2, "enemies(unit, target)"},
    {"did", did, EXPR_INPUT, 1, 2, "unit.did(ORDER) or unit.did(ORDER, ROLE)"},
};

static const Function *find_function(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (name_equal(FUNCTIONS[i].name, name))
            return &FUNCTIONS[i];
    return NULL;
}

bool function_is_built_in(const char *name)
{
    return find_function(name) != NULL;
}

const Expr *function_compile(const Scope *scope, const Syntax *call, const Type *expected)
{
    const Function *function = find_function(call->name);
    const bool method = call->kind == SYNTAX_METHOD;
    if (method && (function == NULL || function->compile != did))
        return scope_fail(scope, call->spot, "only did(...) can follow a dot with brackets");
    if (function == NULL && node_child(scope->loader->rules->tree, "formula", call->name) != NULL)
        return definition_call(scope, call, expected);
    /* It is not in the table, so that a rule set may have a formula of this name. */
    if (function == NULL && name_equal(call->name, "mod"))
        return call->operand_count == 2
                   ? compile_remainder(scope, call)
                   : scope_fail(scope, call->spot, "mod is written like this: a mod b");
    if (function == NULL) {
        Suggestion suggestion = suggestion_for(call->name);
        node_offer_children(scope->loader->rules->tree, "formula", &suggestion);
        for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
            suggestion_offer(&suggestion, FUNCTIONS[i].name);
        return scope_fail(scope, call->spot, "there is no formula or function \"%s\"%s", call->name,
                          suggestion_text(&suggestion, &scope->loader->scratch));
    }
    const size_t given = call->operand_count - method;
    if (given < function->fewest || given > function->most)
        return misused(scope, call, function);
    return function->compile(scope, call, function);
}
