/* The additions to an order that is to be fought to the finish. */
#include "rules/compile/parts.h"

#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/deck.h"
#include "rules/compile/step.h"

static size_t add_let(Draft *draft, const char *id, const Expr *value)
{
    const Heading heading = {.id = id, .position = draft->node->tag.position};
    return draft_add_let(draft, heading, value, true);
}

static size_t add_strength(Draft *draft, size_t role)
{
    const XmlNode *unit = NULL;
    for (const XmlNode *part = draft->loader->rules->tree->first_child; part; part = part->next)
        if (node_is(part, "unit") && node_get(part, "strength") != NULL)
            unit = part;
    const Scope *scope = scope_enter_owner(draft->scope, unit, role, spot_of(unit, "strength"));
    return add_let(draft, "strength",
                   scope ? compile_attribute(scope, unit, "strength", &NUMBER_TYPE) : NULL);
}

/* Its "unit" is always the one that began, which has the role `unit` in this round. */
static size_t add_until(Draft *draft, const XmlNode *node, size_t unit, size_t target)
{
    const Binding second = {.name = "target", .role = target};
    const Binding first = {.name = "unit", .role = unit, .next = &second};
    Scope scope = *draft->scope;
    scope.aliases = unit == 0 ? NULL : &first;
    return add_let(draft, "until", compile_attribute(&scope, node, "until", &YES_NO_TYPE));
}

static const size_t *add_cards_drawn(Draft *draft, size_t roll)
{
    const Deck *deck = draft->rolls[roll].draw ? draft->rolls[roll].draw->deck : NULL;
    if (deck == NULL || deck->per_unit || deck->lasts == LASTS_ORDER || deck->lasts == LASTS_HALF ||
        deck->lasts == LASTS_TURN)
        return NULL;
    const Spot spot = spot_of(draft->node, NULL);
    size_t *lets = ARENA_NEW(draft->loader->arena, size_t, deck->card_count);
    for (size_t k = 0; k < deck->card_count; k++)
        lets[k] =
            add_let(draft, "drawn",
                    build_amount_if(draft->loader, roll_read(draft->scope, roll, ROLL_MADE, spot),
                                    draw_read_count(draft->scope, roll, k, spot)));
    return lets;
}

void fight_terms_add_lets(Loader *loader)
{
    FightTerms *terms = loader->fight;
    if (terms == NULL)
        return;
    Draft *draft = &loader->drafts[terms->order];
    const size_t target = draft_find_role(draft, "target");
    terms->strengths[0] = add_strength(draft, 0);
    terms->strengths[1] = add_strength(draft, target);
    terms->cards_drawn = ARENA_NEW(loader->arena, const size_t *, draft->order.roll_count);
    for (size_t r = 0; r < draft->order.roll_count; r++)
        terms->cards_drawn[r] = add_cards_drawn(draft, r);
    terms->untils[0] = terms->untils[1] = NOT_FOUND;
    if (terms->until == NULL)
        return;
    XmlNode *node = ARENA_NEW(loader->arena, XmlNode, 1);
    *node = (XmlNode){.tag.name = "fight", .text = ""};
    node_set(loader->arena, node, "until", terms->until);
    terms->untils[0] = add_until(draft, node, 0, target);
    if (terms->alternate)
        terms->untils[1] = add_until(draft, node, target, 0);
}

static size_t mirror_path(Draft *draft, size_t index, size_t target)
{
    if (index == NOT_FOUND)
        return index;
    const Path path = draft->paths[index];
    if (path.role != 0 && path.role != target)
        return index;
    if (path.kind == PATH_ROLE)
        return index == 0 ? target : 0;
    const size_t parent = mirror_path(draft, path.parent, target);
    return path.kind == PATH_SIDE ? draft_side(draft, parent)
                                  : draft_link(draft, parent, path.attribute);
}

/* Whatever the order reads of one fighter is made a reference of the other too. */
void fight_terms_mirror(Loader *loader)
{
    FightTerms *terms = loader->fight;
    if (terms == NULL || !terms->alternate || loader->fault_count > 0)
        return;
    Draft *draft = &loader->drafts[terms->order];
    const size_t target = draft_find_role(draft, "target");
    size_t *references = NULL;
    for (size_t count = 0; count < draft->order.reference_count && !loader->exhausted;) {
        Reference mirror = draft->references[count];
        if (mirror.kind != REFERENCE_FACT)
            mirror.path = mirror_path(draft, mirror.path, target);
        mirror.fallback = NULL;
        term_input(draft->scope, mirror, spot_of(draft->node, NULL));
        *APPEND(loader->arena, references, count) = draft_find_reference(draft, mirror);
    }
    size_t *paths = NULL;
    for (size_t count = 0; count < draft->order.path_count && !loader->exhausted;) {
        const size_t mirror = mirror_path(draft, count, target);
        *APPEND(loader->arena, paths, count) = mirror;
    }
    terms->mirror_references = references;
    terms->mirror_paths = paths;
}
