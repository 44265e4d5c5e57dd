/* A whole <order>, and Rules.lone_unit. */
#include "rules/compile/parts.h"

#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/convert.h"
#include "rules/compile/declare.h"
#include "rules/compile/step.h"

enum { MOST_ROLES = 32 };

static void declare_role(Draft *draft, const XmlNode *node)
{
    Loader *loader = draft->loader;
    const char *id = node_id(node);
    const XmlNode *first = node_child(draft->node, "role", id);
    if (first != node || name_equal(id, "side") || name_equal(id, "turn") ||
        name_equal(id, "option")) {
        loader_fail_twice(loader, node, first != node ? first : NULL);
        return;
    }
    size_t role = draft_find_role(draft, id);
    if (role == NOT_FOUND && draft->order.role_count >= MOST_ROLES) {
        loader_fail(loader, spot_of(node, NULL), "an order can have at most %d roles", MOST_ROLES);
        return;
    }
    if (role == NOT_FOUND)
        role = draft_add_role(draft, loader_heading(node));
    draft->roles[role] =
        (Role){loader_heading(node), node_flag(node, "many", false),
               node_flag(node, "optional", false), node_flag(node, "friendly", false)};
}

/* So that a faulty default is found even if nothing reads it. */
static void refer_to_computed(Draft *draft, ReferenceKind kind)
{
    Reference reference = {.kind = kind, .path = NOT_FOUND};
    const Declared *list = draft_declared(draft, reference);
    for (; reference.index < list->count; reference.index++)
        if (list->items[reference.index].default_kind >= DEFAULT_COMPUTED)
            term_input(draft->scope, reference, spot_of(list->nodes[reference.index], NULL));
}

static void compile_phase(Draft *draft)
{
    Loader *loader = draft->loader;
    draft->order.any_half = loader_choice(loader, draft->node, "half", "own any", 0) == 1;
    if (node_get(draft->node, "phase") == NULL)
        return;
    if (loader->phases == NULL) {
        loader_fail(loader, spot_of(draft->node, "phase"),
                    "there are no phases; list them as <phase> elements in <turn>");
        return;
    }
    const Expr *phase = compile_attribute(draft->scope, draft->node, "phase", loader->phases);
    const Heading heading = {.id = "phase", .position = draft->node->tag.position};
    draft->order.phase = draft_add_let(draft, heading, phase, false);
}

/* NULL for a role, a fact, or anything else that is no step. */
static const StepCompiler *step_of(const XmlNode *node)
{
    for (size_t i = 0; i < STEP_COMPILER_COUNT; i++)
        if (node_is(node, STEP_COMPILERS[i]->forms->name))
            return STEP_COMPILERS[i];
    return NULL;
}

static void add_inherited(Draft *draft)
{
    for (size_t i = 0; i < STEP_COMPILER_COUNT; i++)
        if (STEP_COMPILERS[i]->add_inherited != NULL)
            STEP_COMPILERS[i]->add_inherited(draft);
}

void procedure_compile_part(Draft *draft)
{
    const Items contents = items_of(draft->scope, draft->node);
    for (size_t i = 0; i < contents.count; i++)
        if (node_is(contents.items[i].node, "role"))
            declare_role(draft, contents.items[i].node);
    bool facts_are_sound = true;
    for (size_t i = 0; i < contents.count; i++) {
        const Item item = contents.items[i];
        const StepCompiler *step = step_of(item.node);
        if (step != NULL && step->declare != NULL)
            step->declare(draft, item);
        else if (node_is(item.node, "fact"))
            facts_are_sound &= declare_stated(draft->loader, &draft->facts, item.node) != NULL;
    }
    /* Every use of a faulty fact would be blamed too. */
    if (!facts_are_sound)
        return;

    refer_to_computed(draft, REFERENCE_FACT);
    for (size_t i = 0; i < STEP_COMPILER_COUNT; i++)
        if (STEP_COMPILERS[i]->compile_declared != NULL)
            STEP_COMPILERS[i]->compile_declared(draft);
    if (node_is(draft->node, "order"))
        add_inherited(draft);
    for (size_t i = 0; i < contents.count; i++) {
        const StepCompiler *step = step_of(contents.items[i].node);
        if (step != NULL && step->compile != NULL)
            step->compile(contents.items[i]);
    }
    compile_phase(draft);
}

static void compile_order(Draft *draft, Loader *loader, const XmlNode *node, bool with_target)
{
    draft_begin(draft, loader, node);
    if (with_target)
        draft->unmentioned =
            draft_add_role(draft, (Heading){.id = "target", .position = node->tag.position});
    procedure_compile_part(draft);
}

/* Roles must be settled before any other path is made, and only writing out every part shows
 * whether "target" is one. So the order is tried with it, and done again if it went unused. */
void procedure_compile_order(Draft *draft, Loader *loader, const XmlNode *node)
{
    compile_order(draft, loader, node, true);
    if (draft->unmentioned != NOT_FOUND && loader->fault_count == 0)
        compile_order(draft, loader, node, false);
    draft->order.verb = node_get(node, "verb");
}

static size_t path_to(Draft *draft, OwnerKind owner)
{
    if (owner == OWNER_UNIT)
        return 0;
    return owner == OWNER_SIDE ? draft_side(draft, 0) : draft_turn(draft);
}

/* In a draft that is thrown away, so that a faulty lookup is found even if nothing reads it. */
static void check_lookups(Loader *loader, OwnerKind owner, const XmlNode *part)
{
    Draft *trial = ARENA_NEW(&loader->scratch, Draft, 1);
    draft_begin(trial, loader, part);
    for (const XmlNode *child = part->first_child; child != NULL; child = child->next) {
        if (!node_is(child, "lookup"))
            continue;
        const Scope *scope =
            scope_enter_owner(trial->scope, child, path_to(trial, owner), spot_of(child, NULL));
        if (scope != NULL)
            convert_settle(scope, definition_compile(scope, child, NULL));
    }
}

static void compile_strength(Draft *draft, const XmlNode *unit)
{
    const Scope *scope = scope_enter_owner(draft->scope, unit, 0, spot_of(unit, "strength"));
    if (scope == NULL)
        return;
    const Heading heading = {.id = "strength", .position = unit->tag.position};
    draft->loader->rules->strength = draft_add_let(
        draft, heading, compile_attribute(scope, unit, "strength", &NUMBER_TYPE), false);
}

static void read_first_half(Draft *draft, const XmlNode *halves)
{
    const Scope *scope =
        scope_enter_owner(draft->scope, halves, draft_turn(draft), spot_of(halves, NULL));
    const Expr *first = scope ? compile_attribute(scope, halves, "first", &SIDE_TYPE) : NULL;
    if (first == NULL)
        return;
    if (first->kind == EXPR_INPUT && draft->references[first->index].path == draft_turn(draft))
        draft->loader->rules->first_half = draft->references[first->index].index;
    else
        scope_fail(scope, spot_of(halves, "first"), "\"first\" must be an attribute of the turn");
}

static void refer_to_attributes(Draft *draft, OwnerKind owner, size_t *done)
{
    const Declared *list = &draft->loader->attributes[owner];
    const size_t path = path_to(draft, owner);
    for (; *done < list->count; ++*done) {
        const XmlNode *node = list->nodes[*done] ? list->nodes[*done] : draft->node;
        term_input(draft->scope, (Reference){REFERENCE_ATTRIBUTE, path, *done, NULL},
                   spot_of(node, NULL));
    }
}

void procedure_compile_lone_unit(Draft *draft, Loader *loader)
{
    const XmlNode *root = loader->rules->tree;
    draft_begin(draft, loader, root);
    draft->order.heading = (Heading){.id = "", .position = root->tag.position};
    for (OwnerKind owner = OWNER_UNIT; owner < OWNER_KIND_COUNT; owner++)
        path_to(draft, owner);
    for (OwnerKind owner = OWNER_UNIT; owner < OWNER_KIND_COUNT; owner++) {
        for (const XmlNode *part = root->first_child; part != NULL; part = part->next) {
            if (!node_is(part, declare_owner_name(owner)))
                continue;
            check_lookups(loader, owner, part);
            if (node_get(part, "strength") != NULL)
                compile_strength(draft, part);
            for (const XmlNode *child = part->first_child; child != NULL; child = child->next)
                if (node_is(child, "halves"))
                    read_first_half(draft, child);
        }
    }
    add_inherited(draft);
    refer_to_computed(draft, REFERENCE_OPTION);
    size_t done[OWNER_KIND_COUNT] = {0};
    for (OwnerKind owner = OWNER_UNIT; owner < OWNER_KIND_COUNT; owner++)
        refer_to_attributes(draft, owner, &done[owner]);
    /* A side's or turn's default may have added a did() flag. */
    refer_to_attributes(draft, OWNER_UNIT, &done[OWNER_UNIT]);
}
