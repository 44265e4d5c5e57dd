#include "rules/compile/did_flags.h"

#include "rules/compile/build.h"
#include "rules/compile/declare.h"
#include "rules/compile/term.h"

static size_t add_flag(Loader *loader, Deed deed)
{
    const XmlNode *order = loader->drafts[deed.order].node;
    const char *id = name_equal(deed.role, "unit")
                         ? arena_format(loader->arena, "did %s", node_id(order))
                         : arena_format(loader->arena, "did %s as %s", node_id(order), deed.role);
    Declared *attributes = &loader->attributes[OWNER_UNIT];
    /* House rules may have had an attribute of this name before the rules came to need it. */
    while (name_table_find(&attributes->names, id) != NOT_FOUND)
        id = arena_format(loader->arena, "%s already", id);
    deed.attribute = attributes->count;
    *APPEND(&loader->scratch, loader->deeds, loader->deed_count) = deed;
    Attribute *flag = declare_append(loader, attributes, NULL, id);
    flag->heading.position = order->tag.position;
    flag->lasts = LASTS_TURN;
    flag->changes = CHANGES_UP;
    flag->automatic = true;
    flag->written = true;
    return deed.attribute;
}

size_t deed_flag(const Scope *scope, const Syntax *order, const Syntax *role)
{
    Loader *loader = scope->loader;
    const Deed deed = {.order = loader_find_order(loader, order->name, order->spot),
                       .role = role ? role->name : "unit",
                       .asked = role ? role->spot : order->spot};
    if (deed.order == NOT_FOUND)
        return NOT_FOUND;
    for (size_t i = 0; i < loader->deed_count; i++)
        if (loader->deeds[i].order == deed.order && name_equal(loader->deeds[i].role, deed.role))
            return loader->deeds[i].attribute;
    return add_flag(loader, deed);
}

void deed_add_effects(Loader *loader)
{
    for (size_t i = 0; i < loader->deed_count; i++) {
        const Deed deed = loader->deeds[i];
        Draft *draft = &loader->drafts[deed.order];
        const size_t role = term_role(draft->scope, deed.role, deed.asked);
        if (role == NOT_FOUND)
            continue;
        const Reference flag = {REFERENCE_ATTRIBUTE, role, deed.attribute, NULL};
        *APPEND(loader->arena, draft->effects, draft->order.effect_count) = (Effect){
            .heading = loader->attributes[OWNER_UNIT].items[deed.attribute].heading,
            .kind = EFFECT_SET,
            .each = role,
            .reference = draft_add_reference(draft, flag),
            .value = build_constant(loader, &YES_NO_TYPE, 1),
        };
    }
}
