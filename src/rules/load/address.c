#include "rules/load/address.h"

#include "base/suggestion.h"
#include "rules/load/syntax.h"

#include <string.h>

typedef struct {
    Loader *loader;
    XmlNode *root;
    const char *key;
    const char *condition; /* if not NULL, the `when` of the case that is sought instead */
    Nodes found;
    Suggestion suggestion;
    bool trying; /* only to see whether a shared table is worth copying */
    size_t hits;
} PartSearch;

const char *address_key_attribute(const XmlNode *node)
{
    if (node_get(node, "id") != NULL)
        return "id";
    if (node_is(node, "band") || node_is(node, "otherwise"))
        return "result";
    if (node_is(node, "natural"))
        return "face";
    if (node_is(node, "outcome") || node_is(node, "allow"))
        return "value";
    return node_is(node, "row") ? "for" : "id";
}

const char *address_key(const XmlNode *node)
{
    if (node_is(node, "unit") || node_is(node, "side") || node_is(node, "turn") ||
        node_is(node, "keep") || node_is(node, "halves") || node_is(node, "board") ||
        (node_is(node, "cap") && node_get(node, "id") == NULL))
        return node->tag.name;
    return node_get(node, address_key_attribute(node));
}

/* A roll may use one table twice, with different arguments, and so lead to one element twice. */
static void add_found(PartSearch *search, XmlNode *node)
{
    enum { COMPARISONS_IN_A_STEP = 64 };
    if (!loader_spend(search->loader, spot_of(node, NULL),
                      search->found.count / COMPARISONS_IN_A_STEP))
        return;
    for (size_t i = 0; i < search->found.count; i++)
        if (search->found.items[i] == node)
            return;
    *APPEND(&search->loader->scratch, search->found.items, search->found.count) = node;
}

/* Alike but for blanks. They are not names: "is -1" is not "is 1". */
static bool conditions_equal(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " ");
        b += strspn(b, " ");
        if (*a != *b || *a == '\0')
            return *a == *b;
    }
}

static bool is_sought(const PartSearch *search, const XmlNode *node, const char *key)
{
    if (search->condition == NULL)
        return key != NULL && name_equal(key, search->key);
    return node_is(node, "case") && node_get(node, "when") != NULL &&
           conditions_equal(node_get(node, "when"), search->condition);
}

static void search_in(PartSearch *search, XmlNode *parent, size_t depth);

static void search_table(PartSearch *search, XmlNode *user, const char *id, size_t depth)
{
    XmlNode *own = node_child(user, "table", id);
    XmlNode *shared = node_child(search->root, "table", id);
    if (own == NULL && shared != NULL) {
        PartSearch trial = *search;
        trial.trying = true;
        search_in(&trial, shared, depth);
        const bool wanted = trial.hits > search->hits && !search->trying;
        if (!wanted) {
            search->suggestion = trial.suggestion;
            search->hits = trial.hits;
            return;
        }
        own = node_clone(search->loader->arena, shared);
        node_insert(user, own, NULL);
    }
    if (own != NULL)
        search_in(search, own, depth);
}

static void search_in(PartSearch *search, XmlNode *parent, size_t depth)
{
    Loader *loader = search->loader;
    for (XmlNode *child = parent->first_child; child && depth < MOST_NESTING; child = child->next) {
        const bool own_table = node_is(child, "table") && parent != search->root;
        const char *key = own_table ? NULL : address_key(child);
        if (!loader_spend(loader, spot_of(child, NULL), 1))
            return;
        if (is_sought(search, child, key)) {
            search->hits++;
            if (!search->trying)
                add_found(search, child);
            continue;
        }
        if (key != NULL)
            suggestion_offer(&search->suggestion, key);
        /* A path need not name these on its way. */
        if (search->condition == NULL &&
            (node_is(child, "case") || node_is(child, "halves") || node_is(child, "then")))
            search_in(search, child, depth + 1);
    }
    if (depth >= MOST_NESTING || node_get(parent, "table") == NULL)
        return;
    const Syntax *tables = syntax_parse_list(loader, parent, "table");
    for (size_t i = 0; tables != NULL && i < tables->operand_count; i++)
        if (tables->operands[i]->name != NULL)
            search_table(search, parent, tables->operands[i]->name, depth + 1);
}

/* What is done to a shared table is also done to the copies that rolls have been given. */
static void add_copies(PartSearch *search, XmlNode *parent, size_t depth)
{
    for (XmlNode *child = parent->first_child; child && depth < MOST_NESTING; child = child->next) {
        if (!loader_spend(search->loader, spot_of(child, NULL), 1))
            return;
        if (depth > 0 && node_is(child, "table") && name_equal(node_id(child), search->key))
            add_found(search, child);
        else
            add_copies(search, child, depth + 1);
    }
}

Nodes address_step(Loader *loader, XmlNode *root, Nodes parents, const char *key, Spot spot)
{
    PartSearch search = {
        .loader = loader, .root = root, .key = key, .suggestion = suggestion_for(key)};
    for (size_t i = 0; i < parents.count; i++)
        search_in(&search, parents.items[i], 0);
    if (parents.count > 0 && parents.items[0] == root && node_child(root, "table", key) != NULL)
        add_copies(&search, root, 0);
    if (search.found.count == 0 && strncmp(key, "when ", strlen("when ")) == 0)
        search.condition = key + strlen("when ");
    for (size_t i = 0; i < parents.count && search.condition != NULL; i++)
        search_in(&search, parents.items[i], 0);
    if (search.found.count > 0 || parents.count == 0)
        return search.found;
    const char *advice = suggestion_text(&search.suggestion, &loader->scratch);
    if (parents.items[0] != root)
        loader_fail(loader, spot, "there is no \"%s\" in \"%s\"%s", key,
                    address_key(parents.items[0]) ? address_key(parents.items[0])
                                                  : node_get(parents.items[0], "when"),
                    advice);
    else if (loader_fail(loader, spot, "there is no \"%s\" at the top of the rule set%s", key,
                         advice) &&
             search.suggestion.best == NULL)
        diagnostics_note(loader->problems,
                         "what is inside something else needs its path, such as ORDER/ROLL");
    return search.found;
}

Nodes address_follow(Loader *loader, XmlNode *root, const XmlNode *amendment, const char *attribute)
{
    Nodes nodes = {0};
    *APPEND(&loader->scratch, nodes.items, nodes.count) = root;
    const Words steps = loader_split(loader, node_get(amendment, attribute), "/");
    for (size_t i = 0; i < steps.count; i++)
        nodes = address_step(loader, root, nodes, steps.items[i].text,
                             spot_in(amendment, attribute, steps.items[i].offset));
    return nodes;
}
