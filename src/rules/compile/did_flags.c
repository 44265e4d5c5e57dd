#include "rules/compile/did_flags.h"

#include "rules/compile/build.h"
#include "rules/compile/declare.h"
#include "rules/compile/term.h"

static size_t add_flag(Loader *loader, DidFlag did)
{
    const XmlNode *order = loader->drafts[did.order].node;
    const char *id = name_equal(did.role, "unit")
                         ? arena_format(loader->arena, "did %s", node_id(order))
                         : arena_format(loader->arena, "did %s as %s", node_id(order), did.role);
    Declared *attributes = &loader->attributes[OWNER_UNIT];
    /* House rules may have had an attribute of this name before the rules came to need it. */
    while (name_table_find(&attributes->names, id) != NOT_FOUND)
        id = arena_format(loader->arena, "%s already", id);
    did.attribute = attributes->count;
    *APPEND(&loader->scratch, loader->did_flags, loader->did_flag_count) = did;
    Attribute *flag = declare_append(loader, attributes, NULL, id);
    flag->heading.position = order->tag.position;
    flag->lasts = LASTS_TURN;
    flag->changes = CHANGES_UP;
    flag->automatic = true;
    flag->written = true;
    return did.attribute;
}

size_t did_flag_find(const Scope *scope, const Syntax *order, const Syntax *role)
{
    Loader *loader = scope->loader;
    const DidFlag did = {.order = loader_find_order(loader, order->name, order->spot),
                         .role = role ? role->name : "unit",
                         .asked = role ? role->spot : order->spot};
    if (did.order == NOT_FOUND)
        return NOT_FOUND;
    for (size_t i = 0; i < loader->did_flag_count; i++)
        if (loader->did_flags[i].order == did.order &&
            name_equal(loader->did_flags[i].role, did.role))
            return loader->did_flags[i].attribute;
    return add_flag(loader, did);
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
