#include "rules/compile/draft.h"

#include "rules/compile/declare.h"
#include "rules/compile/scope.h"

void draft_begin(Draft *draft, Loader *loader, const XmlNode *node)
{
    Scope *scope = ARENA_NEW(&loader->scratch, Scope, 1);
    *scope = (Scope){.loader = loader, .draft = draft, .kind = SCOPE_ORDER};
    *draft = (Draft){.loader = loader, .node = node, .scope = scope, .unmentioned = NOT_FOUND};
    draft->order.heading = loader_heading(node);
    draft->order.phase = NOT_FOUND;
    draft_add_role(draft, (Heading){.id = "unit", .position = node->tag.position});
}

OrderType draft_finish(const Draft *draft)
{
    OrderType order = draft->order;
    order.roles = draft->roles;
    order.facts = declare_finish(&draft->facts);
    order.paths = draft->paths;
    order.references = draft->references;
    order.lets = draft->lets;
    order.requires = draft->requires;
    order.rolls = draft->rolls;
    order.roll_names = draft->roll_origins.names;
    order.results = draft->results;
    order.result_names = draft->result_origins.names;
    order.effects = draft->effects;
    return order;
}

static size_t add_path(Draft *draft, Path path)
{
    for (size_t i = 0; i < draft->order.path_count; i++) {
        const Path *old = &draft->paths[i];
        if (old->kind == path.kind && old->role == path.role && old->parent == path.parent &&
            old->attribute == path.attribute)
            return i;
    }
    Loader *loader = draft->loader;
    if (draft->order.path_count >= MOST_ITEMS)
        loader_give_up(loader, "this order reaches too many units through their attributes");
    if (path.parent != NOT_FOUND)
        path.name = arena_format(loader->arena, "%s.%s", draft->paths[path.parent].name, path.name);
    *APPEND(loader->arena, draft->paths, draft->order.path_count) = path;
    return draft->order.path_count - 1;
}

size_t draft_add_role(Draft *draft, Heading heading)
{
    const size_t role = draft->order.role_count;
    APPEND(draft->loader->arena, draft->roles, draft->order.role_count)->heading = heading;
    return add_path(draft, (Path){PATH_ROLE, OWNER_UNIT, role, NOT_FOUND, NOT_FOUND, heading.id});
}

size_t draft_find_role(Draft *draft, const char *name)
{
    for (size_t role = 0; role < draft->order.role_count; role++) {
        if (!name_equal(draft->roles[role].heading.id, name))
            continue;
        if (role == draft->unmentioned)
            draft->unmentioned = NOT_FOUND;
        return role;
    }
    return NOT_FOUND;
}

size_t draft_turn(Draft *draft)
{
    return add_path(draft, (Path){PATH_TURN, OWNER_TURN, NOT_FOUND, NOT_FOUND, NOT_FOUND, "turn"});
}

size_t draft_side(Draft *draft, size_t path)
{
    const Path parent = draft->paths[path];
    if (parent.owner == OWNER_SIDE)
        return path;
    return add_path(draft, (Path){PATH_SIDE, OWNER_SIDE, parent.role, path, NOT_FOUND, "side"});
}

size_t draft_link(Draft *draft, size_t path, size_t attribute)
{
    const Path parent = draft->paths[path];
    const Attribute *link = &draft->loader->attributes[parent.owner].items[attribute];
    const OwnerKind owner = link->type->kind == TYPE_UNIT ? OWNER_UNIT : OWNER_SIDE;
    return add_path(draft,
                    (Path){PATH_LINK, owner, parent.role, path, attribute, link->heading.id});
}

Declared *draft_declared(Draft *draft, Reference reference)
{
    if (reference.kind == REFERENCE_OPTION)
        return &draft->loader->options;
    if (reference.kind == REFERENCE_FACT)
        return &draft->facts;
    return &draft->loader->attributes[draft->paths[reference.path].owner];
}

size_t draft_find_reference(const Draft *draft, Reference reference)
{
    for (size_t i = 0; i < draft->order.reference_count; i++) {
        const Reference *old = &draft->references[i];
        if (old->kind == reference.kind && old->path == reference.path &&
            old->index == reference.index)
            return i;
    }
    return NOT_FOUND;
}

size_t draft_add_reference(Draft *draft, Reference reference)
{
    enum { MOST_REFERENCES = 5 * MOST_ITEMS };
    const size_t old = draft_find_reference(draft, reference);
    if (old != NOT_FOUND)
        return old;
    if (draft->order.reference_count >= MOST_REFERENCES)
        loader_give_up(draft->loader, "this order reads too many attributes");
    *APPEND(draft->loader->arena, draft->references, draft->order.reference_count) = reference;
    return draft->order.reference_count - 1;
}

size_t draft_add_let(Draft *draft, Heading heading, const Expr *value, bool for_audit)
{
    *APPEND(draft->loader->arena, draft->lets, draft->order.let_count) =
        (Let){heading, value, for_audit};
    return draft->order.let_count - 1;
}

bool declarations_add(Loader *loader, Declarations *origins, Item item)
{
    const size_t earlier = name_table_find(&origins->names, node_id(item.node));
    if (earlier != NOT_FOUND) {
        loader_fail_twice(loader, item.node, origins->items[earlier].item.node);
        return false;
    }
    if (origins->count >= MOST_ITEMS) {
        loader_fail(loader, spot_of(item.node, NULL), "an order can have at most %d of these",
                    MOST_ITEMS);
        return false;
    }
    name_table_add(&origins->names, loader->arena, node_id(item.node), origins->count);
    APPEND(&loader->scratch, origins->items, origins->count)->item = item;
    return true;
}
