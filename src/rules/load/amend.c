#include "rules/load/amend.h"

#include "base/memory.h"
#include "base/suggestion.h"
#include "rules/compile/declare.h"
#include "rules/load/address.h"
#include "rules/load/grammar.h"
#include "rules/load/syntax.h"

#include <string.h>

/* The rolls and results that have been removed, each with its order. */
typedef struct {
    struct Removal {
        XmlNode *order;
        const char *id;
    } * items;
    size_t count;
} Removals;

typedef struct {
    Loader *loader;
    Removals *removals;
    XmlNode *root;
    const char *by; /* NULL while a rule set is only being put together from its own parts */
} Amender;

static void insert_copy(const Amender *amender, const XmlNode *node, XmlNode *parent,
                        const XmlNode *before)
{
    Arena *arena = amender->loader->arena;
    XmlNode *copy = node_clone(arena, node);
    for (size_t i = 0; i < COUNT_OF(PASSED_DOWN); i++)
        if (node_inherit(node, PASSED_DOWN[i]) != NULL)
            node_set(arena, copy, PASSED_DOWN[i], node_inherit(node, PASSED_DOWN[i]));
    if (amender->by != NULL)
        node_set(arena, copy, MARK_AMENDED, amender->by);
    node_insert(parent, copy, before);
}

/* It stands at the top, and speaks of an order. */
static bool is_about_order(const XmlNode *node)
{
    return node_is(node, "promise") || node_is(node, "intended") || node_is(node, "ending");
}

static void add_at_top(const Amender *amender, const XmlNode *node)
{
    XmlNode *old = *node_id(node) ? node_child(amender->root, node->tag.name, node_id(node)) : NULL;
    const bool supersedes = amender->by && is_about_order(node);
    if (old != NULL && !supersedes) {
        loader_fail_twice(amender->loader, node, old);
        return;
    }
    insert_copy(amender, node, amender->root, old);
    if (old != NULL)
        node_detach(old);
}

static Nodes of_kind(Loader *loader, Nodes nodes, const char *kind)
{
    Nodes kept = {0};
    for (size_t i = 0; i < nodes.count; i++)
        if (node_is(nodes.items[i], kind))
            *APPEND(&loader->scratch, kept.items, kept.count) = nodes.items[i];
    return kept;
}

/* NULL if they are all of one kind. */
static const char *other_kind(Nodes nodes)
{
    for (size_t i = 1; i < nodes.count; i++)
        if (!node_is(nodes.items[i], nodes.items[0]->tag.name))
            return nodes.items[i]->tag.name;
    return NULL;
}

/* Of namesakes, such as an option and an order, the one that is likeliest to take children. */
static XmlNode *container_among(Nodes nodes)
{
    for (size_t i = 0; i < nodes.count; i++)
        if (node_is(nodes.items[i], "order") || node_is(nodes.items[i], "roll"))
            return nodes.items[i];
    for (size_t i = 0; i < nodes.count; i++)
        if (nodes.items[i]->first_child != NULL)
            return nodes.items[i];
    return nodes.count > 0 ? nodes.items[0] : NULL;
}

static void add_children(const Amender *amender, const XmlNode *amendment, XmlNode *parent)
{
    enum { WORK_OF_ADDING = 100 }; /* finding the end of a long list of children */
    for (const XmlNode *child = amendment->first_child; child != NULL; child = child->next) {
        if (!loader_spend(amender->loader, spot_of(child, NULL), WORK_OF_ADDING))
            return;
        if (parent == amender->root)
            add_at_top(amender, child);
        else
            insert_copy(amender, child, parent, NULL);
    }
}

/* <remove> takes its path as an id, so players will try that on the other two. */
static bool has_stray_path(Loader *loader, const XmlNode *amendment, const char *attribute)
{
    if (node_get(amendment, attribute) != NULL || strchr(node_id(amendment), '/') == NULL)
        return false;
    loader_fail(
        loader, spot_of(amendment, "id"),
        "<%s> takes the path of what holds the part, as %s=\"...\", and the part has its own id",
        amendment->tag.name, attribute);
    return true;
}

static void add(const Amender *amender, const XmlNode *amendment)
{
    if (has_stray_path(amender->loader, amendment, "to"))
        return;
    const Nodes found = address_follow(amender->loader, amender->root, amendment, "to");
    const XmlNode *container = container_among(found);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i] == container ||
            (node_is(container, "table") && node_is(found.items[i], "table")))
            add_children(amender, amendment, found.items[i]);
}

/* What `node` takes the place of: its namesakes of its own kind, or else of any one kind. */
static Nodes replaced_by(const Amender *amender, Nodes parents, const XmlNode *node)
{
    Loader *loader = amender->loader;
    const char *key = address_key(node);
    if (key == NULL) {
        loader_fail(loader, spot_of(node, NULL),
                    "this <%s> needs an id, to say what it replaces; a part that has no id is "
                    "replaced with whatever holds it",
                    node->tag.name);
        return (Nodes){0};
    }
    const Spot spot = spot_of(node, address_key_attribute(node));
    const Nodes namesakes = address_step(loader, amender->root, parents, key, spot);
    const Nodes alike = of_kind(loader, namesakes, node->tag.name);
    if (alike.count > 0)
        return alike;
    if (other_kind(namesakes) == NULL)
        return namesakes;
    loader_fail(loader, spot, "\"%s\" names both <%s> and <%s>; remove one, and add yours", key,
                namesakes.items[0]->tag.name, other_kind(namesakes));
    return (Nodes){0};
}

static void replace(const Amender *amender, const XmlNode *amendment)
{
    Loader *loader = amender->loader;
    if (has_stray_path(loader, amendment, "in"))
        return;
    const Nodes parents = address_follow(loader, amender->root, amendment, "in");
    /* All is found before anything changes, so that two new bands can replace one old one. */
    Nodes *olds = NULL;
    size_t count = 0;
    for (const XmlNode *child = amendment->first_child; child != NULL; child = child->next)
        *APPEND(&loader->scratch, olds, count) = replaced_by(amender, parents, child);

    const XmlNode *child = amendment->first_child;
    for (size_t i = 0; i < count && child != NULL; i++, child = child->next)
        for (size_t j = 0; j < olds[i].count; j++)
            if (j == 0 || olds[i].items[j]->parent != olds[i].items[j - 1]->parent)
                insert_copy(amender, child, olds[i].items[j]->parent, olds[i].items[j]);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < olds[i].count; j++)
            node_detach(olds[i].items[j]);
}

static void take_out(const Amender *amender, XmlNode *node)
{
    /* What the designer said of an order goes with it. */
    XmlNode *next = NULL;
    for (XmlNode *child = amender->root->first_child; child && node_is(node, "order");
         child = next) {
        next = child->next;
        const char *about = node_get(child, "order");
        if (is_about_order(child) && about != NULL && name_equal(about, node_id(node)))
            node_detach(child);
    }
    XmlNode *order = node->parent;
    while (node_is(order, "case"))
        order = order->parent;
    if (node_is(node, "roll") || node_is(node, "result") || node_is(node, "choice"))
        *APPEND(&amender->loader->scratch, amender->removals->items, amender->removals->count) =
            (struct Removal){order, node_id(node)};
    Arena *arena = amender->loader->arena;
    const char *earlier = node_get(node->parent, MARK_REMOVED);
    const char *key = address_key(node);
    if (key != NULL) /* a <case> that was found by its condition has none */
        node_set(arena, node->parent, MARK_REMOVED,
                 earlier ? arena_format(arena, "%s, %s", earlier, key) : key);
    node_detach(node);
}

static void remove_part(const Amender *amender, const XmlNode *amendment)
{
    Loader *loader = amender->loader;
    const char *kind = node_get(amendment, "kind");
    const Nodes found = address_follow(loader, amender->root, amendment, "id");
    const Nodes nodes = kind ? of_kind(loader, found, kind) : found;
    if (found.count == 0)
        return;
    if (found.items[0] == amender->root)
        loader_fail(loader, spot_of(amendment, "id"), "this path names nothing to remove");
    else if (nodes.count == 0)
        loader_fail(loader, spot_of(amendment, "kind"), "the kind of \"%s\" is <%s>, not <%s>",
                    node_id(amendment), found.items[0]->tag.name, kind);
    else if (other_kind(nodes) != NULL)
        loader_fail(loader, spot_of(amendment, "id"),
                    "\"%s\" names both <%s> and <%s>; say which, as in kind=\"%s\"",
                    node_id(amendment), nodes.items[0]->tag.name, other_kind(nodes),
                    other_kind(nodes));
    else
        for (size_t i = 0; i < nodes.count; i++)
            take_out(amender, nodes.items[i]);
}

static void set_option(const Amender *amender, const XmlNode *setting)
{
    Loader *loader = amender->loader;
    const char *attribute = node_get(setting, "name") ? "name" : "id";
    const char *name = node_get(setting, attribute);
    const char *text = node_get(setting, "value");
    if (name == NULL || text == NULL) {
        loader_fail(
            loader, spot_of(setting, NULL),
            "to set an option, give its \"name\" and its \"value\"; to make one, its \"id\"");
        return;
    }
    XmlNode *option = node_child(amender->root, "option", name);
    if (option == NULL) {
        Suggestion suggestion = suggestion_for(name);
        node_offer_children(amender->root, "option", &suggestion);
        loader_fail(loader, spot_of(setting, attribute), "there is no option \"%s\"%s", name,
                    suggestion_text(&suggestion, &loader->scratch));
        return;
    }
    const Type *type = declare_type(loader, option);
    DefaultKind kind = DEFAULT_VALUE;
    Value value = 0;
    if (type == NULL)
        return;
    if (!declare_plain_default(type, text, &kind, &value)) {
        loader_fail(loader, spot_of(setting, "value"), "the option %s cannot be \"%s\"%s",
                    node_id(option), text, type_advice(type, text, &loader->scratch));
        return;
    }
    node_set(loader->arena, option, "is", NULL);
    node_set(loader->arena, option, "default", text);
    if (amender->by != NULL)
        node_set(loader->arena, option, MARK_AMENDED, amender->by);
}

static void apply(const Amender *amender, const XmlNode *node)
{
    static const struct {
        const char *name;
        void (*apply)(const Amender *, const XmlNode *);
    } amendments[] = {
        {"add", add}, {"replace", replace}, {"remove", remove_part}, {"option", set_option}};
    const bool declares = node_is(node, "option") && node_get(node, "name") == NULL &&
                          node_get(node, "value") == NULL;
    for (size_t i = 0; !declares && i < COUNT_OF(amendments); i++) {
        if (!node_is(node, amendments[i].name))
            continue;
        if (forms_check_tag(amender->loader, node, amendments[i].name))
            amendments[i].apply(amender, node);
        return;
    }
    add_at_top(amender, node);
}

/* The tree goes by the house rules' name, and by the original's where they have none. */
static XmlNode *new_root(Loader *loader, XmlNode *original, const XmlNode *house)
{
    static const char *const kept[] = {"id", "title", "author", "source", MARK_REMOVED};
    XmlNode *root = original ? original : ARENA_NEW(loader->arena, XmlNode, 1);
    const XmlNode before = *root;
    root->tag = house->tag;
    root->text = house->text;
    for (size_t i = 0; original != NULL && i < COUNT_OF(kept); i++)
        if (node_get(house, kept[i]) == NULL)
            node_set(loader->arena, root, kept[i], node_get(&before, kept[i]));
    /* Each part has its own copy of these, so that the house rules' do not cover the original. */
    for (size_t i = 0; i < COUNT_OF(PASSED_DOWN); i++)
        node_set(loader->arena, root, PASSED_DOWN[i], NULL);
    return root;
}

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
        if (node_is(child, "roll") || node_is(child, "result") || node_is(child, "choice"))
            *APPEND(&loader->scratch, gone->items, gone->count) = (Word){.text = node_id(child)};
        node_detach(child);
    }
}

/* What can never happen once a roll or result has been removed goes with it, unless it is the house
 * rules' own. This comes after every amendment, since a later one may put in another of that name.
 */
static void remove_orphans(Loader *loader, XmlNode *order, const char *result)
{
    Words gone = {0};
    *APPEND(&loader->scratch, gone.items, gone.count) = (Word){.text = result};
    for (size_t i = 0; i < gone.count; i++)
        if (!has_part(order, gone.items[i].text))
            remove_below(loader, order, gone.items[i].text, &gone);
}

XmlNode *amend_rules(Loader *loader, XmlNode *original, XmlNode *house)
{
    Removals removals = {0};
    Amender amender = {
        .loader = loader, .removals = &removals, .root = new_root(loader, original, house)};
    if (original != NULL)
        amender.by = *node_id(house) != '\0' ? node_id(house) : "house rules";
    const size_t before = loader->fault_count;
    for (const XmlNode *child = house->first_child; child != NULL; child = child->next)
        apply(&amender, child);
    for (size_t i = 0; i < removals.count; i++)
        remove_orphans(loader, removals.items[i].order, removals.items[i].id);
    return loader->fault_count == before && !loader->exhausted ? amender.root : NULL;
}
