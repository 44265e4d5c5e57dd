#include "rules/compile/term.h"

#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/convert.h"
#include "rules/compile/deck.h"
#include "rules/compile/declare.h"
#include "rules/compile/step.h"

static const Expr *compile_fallback(const Scope *scope, Reference reference, Spot spot)
{
    const Declared *list = draft_declared(scope->draft, reference);
    const XmlNode *node = list->nodes[reference.index];
    const Type *type = list->items[reference.index].type;
    Scope *inner = scope_enter_owner(scope, node, reference.path, spot);
    if (inner == NULL)
        return NULL;
    if (reference.kind != REFERENCE_ATTRIBUTE)
        inner->kind = reference.kind == REFERENCE_FACT ? SCOPE_ORDER : SCOPE_GAME;
    CompileState progress = {0};
    ScopeVisit visit;
    if (!scope_begin_visit_of(scope, node, &progress, spot, &visit))
        return NULL;
    const Expr *value =
        compile_attribute(inner, node, node_get(node, "is") ? "is" : "default", type);
    scope_end_visit(scope, &visit);
    scope->draft->default_depth += progress.depth;
    return value;
}

/* A function that has not yet found its role goes through the units, if nothing else can be meant.
 */
static bool has_unit_in_hand(const Scope *scope, Spot spot)
{
    const Draft *draft = scope->draft;
    if (scope_is_looping(scope, 0))
        return true;
    for (size_t r = 1; r < draft->order.role_count; r++)
        if (draft->roles[r].many || draft->roles[r].optional)
            return false;
    return scope_is_looping(scope, NOT_FOUND) && scope_use_path(scope, 0, spot);
}

const Expr *term_input(const Scope *scope, Reference reference, Spot spot)
{
    Draft *draft = scope->draft;
    if (reference.kind == REFERENCE_FACT &&
        fact_is_of_each(draft->roles, &draft->facts.items[reference.index]) &&
        has_unit_in_hand(scope, spot))
        reference.path = 0;
    const Type *type = reference.kind == REFERENCE_NAMED ? &YES_NO_TYPE : &NUMBER_TYPE;
    if (reference.kind == REFERENCE_IDENTITY) {
        type = draft->paths[reference.path].owner == OWNER_UNIT ? &UNIT_TYPE : &SIDE_TYPE;
    } else if (reference.index != NOT_FOUND) {
        const Attribute attribute = draft_declared(draft, reference)->items[reference.index];
        type = attribute.type;
        if (attribute.default_kind >= DEFAULT_COMPUTED &&
            draft_find_reference(draft, reference) == NOT_FOUND)
            reference.fallback = compile_fallback(scope, reference, spot);
    }
    return build_leaf(scope->loader, EXPR_INPUT, type, draft_add_reference(draft, reference));
}

static void offer_declared(const Declared *list, Suggestion *suggestion)
{
    for (size_t i = 0; i < list->count; i++)
        if (!list->items[i].automatic)
            suggestion_offer(suggestion, list->items[i].heading.id);
}

static void offer_origins(const Declarations *origins, Suggestion *suggestion)
{
    for (size_t i = 0; i < origins->count; i++)
        suggestion_offer(suggestion, node_id(origins->items[i].item.node));
}

static void offer_members(const Loader *loader, OwnerKind owner, Suggestion *suggestion)
{
    offer_declared(&loader->attributes[owner], suggestion);
    for (const XmlNode *part = loader->rules->tree->first_child; part != NULL; part = part->next)
        if (node_is(part, declare_owner_name(owner)))
            node_offer_children(part, "lookup", suggestion);
    if (owner == OWNER_UNIT)
        suggestion_offer(suggestion, "side");
}

static void offer_roles(const Scope *scope, Suggestion *suggestion)
{
    for (const Binding *alias = scope->aliases; alias != NULL; alias = alias->next)
        suggestion_offer(suggestion, alias->name);
    for (size_t i = 0; i < scope->draft->order.role_count; i++)
        suggestion_offer(suggestion, scope->draft->roles[i].heading.id);
}

void term_offer_names(const Scope *scope, Suggestion *suggestion)
{
    const Draft *draft = scope->draft;
    for (const Binding *binding = scope->parameters; binding != NULL; binding = binding->next)
        suggestion_offer(suggestion, binding->name);
    if (scope->kind == SCOPE_OWNER)
        offer_members(scope->loader, draft->paths[scope->owner].owner, suggestion);
    if (scope->kind != SCOPE_ORDER)
        return;
    offer_roles(scope, suggestion);
    offer_declared(&draft->facts, suggestion);
    offer_origins(&draft->let_origins, suggestion);
    offer_origins(&draft->result_origins, suggestion);
    for (size_t i = 0; i < draft->order.roll_count; i++)
        if (draft->rolls[i].result == NOT_FOUND)
            suggestion_offer(suggestion, draft->rolls[i].heading.id);
}

static size_t find_role(const Scope *scope, const char *name)
{
    if (scope->kind != SCOPE_ORDER)
        return NOT_FOUND;
    const Binding *alias = binding_find(scope->aliases, name);
    return alias ? alias->role : draft_find_role(scope->draft, name);
}

size_t term_find_role(const Scope *scope, const Syntax *syntax)
{
    const ScopePassage meant = scope_unwrap(scope, syntax);
    return meant.syntax->kind == SYNTAX_NAME ? find_role(meant.scope, meant.syntax->name)
                                             : NOT_FOUND;
}

size_t term_role(const Scope *scope, const char *name, Spot spot)
{
    const Syntax word = {.kind = SYNTAX_NAME, .name = name, .spot = spot};
    const size_t role = term_find_role(scope, &word);
    if (role != NOT_FOUND)
        return role;
    const ScopePassage meant = scope_unwrap(scope, &word);
    if (meant.syntax->kind != SYNTAX_NAME) {
        scope_fail(meant.scope, syntax_start(meant.syntax), "a role, such as unit, is needed here");
        return NOT_FOUND;
    }
    Suggestion suggestion = suggestion_for(meant.syntax->name);
    for (const Binding *binding = meant.scope->parameters; binding; binding = binding->next)
        suggestion_offer(&suggestion, binding->name);
    offer_roles(meant.scope, &suggestion);
    scope_fail(meant.scope, meant.syntax->spot, "there is no role \"%s\"%s", meant.syntax->name,
               suggestion_text(&suggestion, &scope->loader->scratch));
    return NOT_FOUND;
}

size_t term_role_in(const Scope *scope, const XmlNode *node, const char *attribute,
                    size_t otherwise)
{
    const char *name = node_get(node, attribute);
    return name ? term_role(scope, name, spot_of(node, attribute)) : otherwise;
}

/* A role, "side" or "turn". */
static size_t find_owner(const Scope *scope, const char *name)
{
    Draft *draft = scope->draft;
    const size_t role = find_role(scope, name);
    if (role != NOT_FOUND || scope->kind == SCOPE_GAME)
        return role;
    if (name_equal(name, "turn"))
        return draft_turn(draft);
    const size_t self = scope->kind == SCOPE_OWNER ? scope->owner : find_role(scope, "unit");
    const OwnerKind owner = draft->paths[self].owner;
    if (name_equal(name, "side") && owner != OWNER_TURN)
        return draft_side(draft, self);
    return name_equal(name, "unit") && owner == OWNER_UNIT ? self : NOT_FOUND;
}

/* False if whoever is at `path` has nothing of that name. */
static bool find_member(const Scope *scope, size_t path, const Syntax *syntax, Term *term)
{
    const OwnerKind owner = scope->draft->paths[path].owner;
    const size_t index = name_table_find(&scope->loader->attributes[owner].names, syntax->name);
    if (index != NOT_FOUND && !scope->loader->attributes[owner].items[index].automatic) {
        const Reference reference = {.kind = REFERENCE_ATTRIBUTE, .path = path, .index = index};
        *term = term_from(term_input(scope, reference, syntax->spot));
        return true;
    }
    const XmlNode *lookup = declare_find_lookup(scope->loader, owner, syntax->name);
    if (lookup == NULL)
        return false;
    const Scope *inner = scope_enter_owner(scope, lookup, path, syntax->spot);
    *term = term_from(inner ? definition_compile(inner, lookup, NULL) : NULL);
    return true;
}

static bool find_in_order(const Scope *scope, const Syntax *syntax, Term *term)
{
    const Draft *draft = scope->draft;
    const Spot spot = syntax->spot;
    size_t index = NOT_FOUND;
    if ((index = find_role(scope, syntax->name)) != NOT_FOUND)
        term->path = index;
    else if ((index = name_table_find(&draft->facts.names, syntax->name)) != NOT_FOUND)
        term->value = term_input(scope, (Reference){REFERENCE_FACT, NOT_FOUND, index, NULL}, spot);
    else if ((index = name_table_find(&draft->let_origins.names, syntax->name)) != NOT_FOUND)
        term->value = let_read(scope, index, spot);
    else if ((index = name_table_find(&draft->result_origins.names, syntax->name)) != NOT_FOUND)
        term->value = result_read(scope, index, spot);
    else if ((index = name_table_find(&draft->roll_origins.names, syntax->name)) != NOT_FOUND)
        term->value = draft->rolls[index].draw != NULL && draft->rolls[index].draw->is_one_card
                          ? draw_read_card(scope, index, spot)
                          : roll_read(scope, index, ROLL_TOTAL, spot);
    return index != NOT_FOUND;
}

static Term resolve_name(const Scope *scope, const Syntax *syntax, const Type *expected)
{
    Loader *loader = scope->loader;
    const char *name = syntax->name;
    Term term = term_from(NULL);
    const size_t word = expected ? name_table_find(&expected->lookup, name) : NOT_FOUND;
    if (word != NOT_FOUND)
        return term_from(build_constant(loader, expected, (Value)word));
    const Binding *parameter = binding_find(scope->parameters, name);
    if (parameter != NULL && parameter->value != NULL)
        return term_from(parameter->value);
    if (parameter != NULL)
        return compile_term(scope->caller, parameter->argument, expected);
    if ((scope->kind == SCOPE_ORDER && find_in_order(scope, syntax, &term)) ||
        (scope->kind == SCOPE_OWNER && find_member(scope, scope->owner, syntax, &term)) ||
        (term.path = find_owner(scope, name)) != NOT_FOUND)
        return term;
    if (name_equal(name, "yes") || name_equal(name, "no"))
        return term_from(build_constant(loader, &YES_NO_TYPE, name_equal(name, "yes")));
    const XmlNode *formula = node_child(loader->rules->tree, "formula", name);
    if (formula != NULL && node_get(formula, "of") == NULL)
        return term_from(definition_call(scope, syntax, expected));
    const size_t die = dice_find(loader, name);
    return term_from(die != NOT_FOUND ? dice_use(loader, die, syntax->spot)
                                      : convert_stray(scope, syntax));
}

static const Expr *read_listed(const Scope *scope, ReferenceKind kind, const Syntax *syntax)
{
    Reference reference = {.kind = kind, .path = NOT_FOUND};
    const Declared *list = draft_declared(scope->draft, reference);
    if ((reference.index = name_table_find(&list->names, syntax->name)) != NOT_FOUND)
        return term_input(scope, reference, syntax->spot);
    Suggestion suggestion = suggestion_for(syntax->name);
    offer_declared(list, &suggestion);
    return scope_fail(scope, syntax->spot, "there is no %s \"%s\"%s",
                      kind == REFERENCE_OPTION ? "option" : "fact", syntax->name,
                      suggestion_text(&suggestion, &scope->loader->scratch));
}

static const Expr *read_result(const Scope *scope, const Syntax *syntax)
{
    const Declarations *results = &scope->draft->result_origins;
    const size_t index = name_table_find(&results->names, syntax->name);
    if (index != NOT_FOUND)
        return result_read(scope, index, syntax->spot);
    Suggestion suggestion = suggestion_for(syntax->name);
    offer_origins(results, &suggestion);
    return scope_fail(scope, syntax->spot, "there is no result \"%s\"%s", syntax->name,
                      suggestion_text(&suggestion, &scope->loader->scratch));
}

/* What can stand only before a dot: "option", "fact", "result" or a roll. */
static bool find_in_group(const Scope *scope, const Syntax *member, const Expr **value)
{
    const ScopePassage group = scope_unwrap(scope, member->operands[0]);
    if (group.syntax->kind != SYNTAX_NAME)
        return false;
    const char *name = group.syntax->name;
    const bool in_order = group.scope->kind == SCOPE_ORDER;
    const size_t roll = name_table_find(&scope->draft->roll_origins.names, name);
    if (name_equal(name, "option"))
        *value = read_listed(scope, REFERENCE_OPTION, member);
    else if (in_order && roll != NOT_FOUND && roll_has_part(scope->draft, roll, member->name))
        *value = roll_read_named(scope, roll, member);
    else if (in_order && name_equal(name, "fact"))
        *value = read_listed(scope, REFERENCE_FACT, member);
    else if (in_order && name_equal(name, "result"))
        *value = read_result(scope, member);
    else if (in_order && roll != NOT_FOUND && find_owner(group.scope, name) == NOT_FOUND)
        *value = roll_refuse_part(scope, roll, member);
    else
        return false;
    return true;
}

Term term_resolve(const Scope *scope, const Syntax *syntax, const Type *expected)
{
    if (syntax->kind == SYNTAX_NAME)
        return resolve_name(scope, syntax, expected);
    Term term = term_from(NULL);
    if (find_in_group(scope, syntax, &term.value))
        return term;
    const size_t path = term_owner(scope, syntax->operands[0]);
    if (path == NOT_FOUND || find_member(scope, path, syntax, &term))
        return term;
    const OwnerKind owner = scope->draft->paths[path].owner;
    if (owner == OWNER_UNIT && name_equal(syntax->name, "side"))
        return (Term){draft_side(scope->draft, path), NULL};
    Suggestion suggestion = suggestion_for(syntax->name);
    offer_members(scope->loader, owner, &suggestion);
    return term_from(scope_fail(scope, syntax->spot, "a %s has no attribute \"%s\"%s",
                                declare_owner_name(owner), syntax->name,
                                suggestion_text(&suggestion, &scope->loader->scratch)));
}

const Expr *term_value(const Scope *scope, Term term, const Syntax *syntax)
{
    if (term.path == NOT_FOUND)
        return term.value;
    if (scope->draft->paths[term.path].owner == OWNER_TURN)
        return scope_fail(scope, syntax->spot, "say which of the turn's attributes, after a dot");
    if (!scope_use_path(scope, term.path, syntax_start(syntax)))
        return NULL;
    return term_input(scope, (Reference){REFERENCE_IDENTITY, term.path, NOT_FOUND, NULL},
                      syntax->spot);
}

size_t term_path(const Scope *scope, Term term)
{
    const Expr *value = term.value;
    if (value == NULL || value->kind != EXPR_INPUT || value->type->kind < TYPE_UNIT)
        return term.path;
    const Reference reference = scope->draft->references[value->index];
    if (reference.kind == REFERENCE_ATTRIBUTE)
        return draft_link(scope->draft, reference.path, reference.index);
    return reference.path;
}

size_t term_owner(const Scope *scope, const Syntax *syntax)
{
    const ScopePassage meant = scope_unwrap(scope, syntax);
    Term term = term_from(NULL);
    if (meant.syntax->kind == SYNTAX_NAME)
        term.path = find_owner(meant.scope, meant.syntax->name);
    if (term.path == NOT_FOUND)
        term = compile_term(scope, syntax, NULL);
    const size_t path = term_path(scope, term);
    if (path != NOT_FOUND)
        return scope_use_path(scope, path, syntax_start(syntax)) ? path : NOT_FOUND;
    if (term.value != NULL && term.value->type->kind >= TYPE_UNIT)
        scope_fail(scope, syntax_start(syntax),
                   "a unit or side can be looked into only through a role or an attribute");
    else
        convert_refuse(scope, term.value, syntax, "a unit or a side");
    return NOT_FOUND;
}
