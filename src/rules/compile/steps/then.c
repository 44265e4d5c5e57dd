/* <then>: consequences. */
#include "rules/compile/step.h"

#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/deck.h"

static const RuleForm FORMS[] = {
    {"then", "when= each as set= to= forget= reset= refill do+", "then add.step",
     "A consequence, or a group of them. [set] The attribute to set. [to] Its new value. "
     "[forget] An attribute to make open. [reset] An attribute to return to its default. "
     "[refill] A deck or bag to put every card back in. "
     "[do] Consequences to run, as name(arguments)."},
    {"add.step", "to=! value=! when= each as", "",
     "Adds to an attribute. [to] The attribute to add to."},
    {"consequence", "id! of", "then add.step", "Consequences written once and used by name."},
};

typedef struct {
    Effect *items;
    size_t count;
} Effects;

/* Where the copies of one element go, and the condition of the cases around it. */
typedef struct {
    Effects *list;
    const Expr *cases;
} Destination;

static void compile_into(Effects *list, Item item);

static Effect new_effect(Item item, EffectKind kind)
{
    return (Effect){.heading = scope_heading(item.scope, item.node),
                    .kind = kind,
                    .each = NOT_FOUND,
                    .reference = NOT_FOUND};
}

static void add_change(Effects *list, Item item, const char *attribute, EffectKind kind)
{
    if (node_get(item.node, attribute) == NULL)
        return;
    /* The attribute that it changes, as it would be read. */
    Draft *draft = item.scope->draft;
    const Syntax *syntax = syntax_parse(draft->loader, item.node, attribute);
    const Expr *place = compile_value(item.scope, syntax, NULL);
    if (place == NULL)
        return;
    if (place->kind != EXPR_INPUT || draft->references[place->index].kind != REFERENCE_ATTRIBUTE) {
        scope_fail(item.scope, syntax_start(syntax),
                   "\"%s\" cannot be changed; only an attribute can, such as unit.NAME",
                   node_get(item.node, attribute));
        return;
    }
    const Reference reference = draft->references[place->index];
    draft_declared(draft, reference)->items[reference.index].written = true;
    Effect effect = new_effect(item, kind);
    effect.reference = place->index;
    if (node_is(item.node, "add") && place->type->kind != TYPE_NUMBER)
        scope_fail(item.scope, spot_of(item.node, "to"),
                   "\"%s\" is not a number, so nothing can be added to it",
                   node_get(item.node, "to"));
    else if (node_is(item.node, "add"))
        effect.value =
            build_binary(item.scope->loader, EXPR_ADD, place,
                         compile_attribute(item.scope, item.node, "value", &NUMBER_TYPE));
    else if (kind == EFFECT_SET)
        effect.value = compile_attribute(item.scope, item.node, "to", place->type);
    *APPEND(item.scope->loader->arena, list->items, list->count) = effect;
}

static void add_refill(Effects *list, Item item)
{
    const Deck *deck = deck_named(item, "refill");
    if (deck == NULL)
        return;
    Draft *draft = item.scope->draft;
    Effect effect = new_effect(item, EFFECT_SET);
    effect.reference = draft_add_reference(
        draft, (Reference){REFERENCE_ATTRIBUTE, draft_turn(draft), deck->refill, NULL});
    effect.value = build_constant(draft->loader, &YES_NO_TYPE, 1);
    *APPEND(draft->loader->arena, list->items, list->count) = effect;
}

static void add_children(Effects *list, const Scope *scope, const XmlNode *node)
{
    Loader *loader = scope->loader;
    if (++loader->depth > MOST_DEPTH / 2)
        loader_give_up(loader, "these consequences are nested too deeply once written out");
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next)
        if (loader_spend(loader, spot_of(child, NULL), 4))
            compile_into(list, (Item){child, scope, NULL});
    loader->depth--;
}

static void add_steps(Effects *list, Item item)
{
    const XmlNode *node = item.node;
    if (node_is(node, "add")) {
        add_change(list, item, "to", EFFECT_SET);
        return;
    }
    if ((node_get(node, "set") == NULL) != (node_get(node, "to") == NULL))
        scope_fail(item.scope, spot_of(node, NULL), "\"set\" and \"to\" go together");
    loader_at_most_one(item.scope->loader, node, "set forget reset refill do");
    add_change(list, item, "set", EFFECT_SET);
    add_change(list, item, "forget", EFFECT_FORGET);
    add_change(list, item, "reset", EFFECT_RESET);
    add_refill(list, item);
    const Syntax *calls =
        node_get(node, "do") ? syntax_parse_list(item.scope->loader, node, "do") : NULL;
    for (size_t i = 0; calls != NULL && i < calls->operand_count; i++) {
        const Scope *inner = scope_call(item.scope, "consequence", calls->operands[i]);
        if (inner != NULL)
            add_children(list, inner, inner->part);
    }
    add_children(list, item.scope, node);
}

static const Heading *only_call(Item item)
{
    Loader *loader = item.scope->loader;
    if (node_get(item.node, "do") == NULL || item.node->first_child != NULL)
        return NULL;
    const Syntax *calls = syntax_reread(item.node, "do", true, &loader->scratch);
    const char *name = calls != NULL && calls->operand_count == 1 ? calls->operands[0]->name : NULL;
    const XmlNode *part = name ? node_child(loader->rules->tree, "consequence", name) : NULL;
    if (part == NULL)
        return NULL;
    Heading *heading = ARENA_NEW(loader->arena, Heading, 1);
    *heading = loader_heading(part);
    return heading;
}

static void compile_for_role(void *context, Item item, size_t role)
{
    const Destination *destination = context;
    Loader *loader = item.scope->loader;
    const Expr *when = compile_attribute(item.scope, item.node, "when", &YES_NO_TYPE);
    Effects steps = {0};
    add_steps(&steps, item);
    Effect effect = new_effect(item, EFFECT_GROUP);
    if (steps.count == 1 && item.node->first_child == NULL && node_get(item.node, "do") == NULL) {
        effect = steps.items[0];
    } else {
        effect.children = steps.items;
        effect.child_count = steps.count;
    }
    effect.called = only_call(item);
    effect.each = role;
    effect.when = build_both(loader, destination->cases, when);
    *APPEND(loader->arena, destination->list->items, destination->list->count) = effect;
}

static void compile_into(Effects *list, Item item)
{
    Destination destination = {list, compile_guard(item.guard)};
    item_for_each(item, compile_for_role, &destination);
}

static void compile_then(Item item)
{
    Draft *draft = item.scope->draft;
    Effects list = {draft->effects, draft->order.effect_count};
    compile_into(&list, item);
    draft->effects = list.items;
    draft->order.effect_count = list.count;
}

const StepCompiler THEN_COMPILER = {FORMS, COUNT_OF(FORMS), .within = {"order", "case.order"},
                                    .compile = compile_then};
