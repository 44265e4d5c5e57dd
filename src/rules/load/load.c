#include "rules/load/load.h"

#include "base/memory.h"
#include "rules/compile/compile.h"
#include "rules/compile/deck.h"
#include "rules/compile/declare.h"
#include "rules/compile/parts.h"
#include "rules/load/files.h"
#include "rules/load/grammar.h"

#include <stdlib.h>

static Loader loader_new(Diagnostics *problems)
{
    Rules *rules = memory_new(1, sizeof *rules);
    rules->strength = NOT_FOUND;
    rules->first_half = NOT_FOUND;
    return (Loader){.rules = rules, .arena = &rules->arena, .problems = problems};
}

/* A name that is taken stays so: an order's own comes first, and then those of house rules. */
static void declare_synonyms(Loader *loader, bool of_house_rules)
{
    NameTable *names = &loader->rules->order_names;
    NameTable listed = {0};
    for (size_t i = 0; i < loader->rules->order_count; i++) {
        const XmlNode *order = loader->drafts[i].node;
        if ((node_get(order, MARK_AMENDED) != NULL) != of_house_rules)
            continue;
        const Words others = loader_list(loader, node_get(order, "also"));
        for (const Word *word = others.items; word < END_OF(others.items, others.count); word++) {
            if (name_table_find(&listed, word->text) != NOT_FOUND)
                loader_fail(loader, spot_in(order, "also", word->offset),
                            "\"%s\" is already another name for an order", word->text);
            else
                name_table_add(&listed, &loader->scratch, word->text, i);
            if (name_table_find(names, word->text) == NOT_FOUND)
                name_table_add(names, loader->arena, arena_string(loader->arena, word->text), i);
        }
    }
}

/* An order may ask about one that comes later, so all have their places before any is compiled. */
static void declare_names(Loader *loader)
{
    Rules *rules = loader->rules;
    dice_declare(loader);
    declare_all(loader);
    decks_declare(loader);
    for (const XmlNode *part = rules->tree->first_child; part != NULL; part = part->next) {
        const XmlNode *first = node_child(rules->tree, part->tag.name, node_id(part));
        if (*node_id(part) != '\0' && first != part)
            loader_fail_twice(loader, part, first);
        if (node_is(part, "formula") && function_is_built_in(node_id(part)))
            loader_fail(loader, spot_of(part, "id"), "\"%s\" is the name of a built-in function",
                        node_id(part));
        if (node_is(part, "order")) {
            name_table_add(&rules->order_names, loader->arena, node_id(part), rules->order_count);
            APPEND(&loader->scratch, loader->drafts, rules->order_count)->node = part;
        }
    }
    declare_synonyms(loader, true);
    declare_synonyms(loader, false);
}

static void compile_orders(Loader *loader)
{
    for (size_t i = 0; i < loader->rules->order_count; i++)
        procedure_compile_order(&loader->drafts[i], loader, loader->drafts[i].node);
    promises_compile(loader);
    fight_terms_add_lets(loader);
    fight_readings_lift(loader);
    board_load_all(loader);
    Draft *lone_unit = ARENA_NEW(&loader->scratch, Draft, 1);
    procedure_compile_lone_unit(lone_unit, loader);
    decks_compile_chits(lone_unit);
    loader->rules->lone_unit = draft_finish(lone_unit);
    did_flags_add_effects(loader);
    fight_terms_mirror(loader);
}

static void publish(Loader *loader)
{
    Rules *rules = loader->rules;
    OrderType *orders = ARENA_NEW(loader->arena, OrderType, rules->order_count + 1);
    for (size_t i = 0; i < rules->order_count; i++)
        orders[i] = draft_finish(&loader->drafts[i]);
    rules->orders = orders;
    rules->heading = loader_heading(rules->tree);
    rules->title = node_get(rules->tree, "title");
    rules->author = node_get(rules->tree, "author");
    rules->source = node_get(rules->tree, "source");
    rules->options = declare_finish(&loader->options);
    for (OwnerKind owner = OWNER_UNIT; owner < OWNER_KIND_COUNT; owner++)
        rules->attributes[owner] = declare_finish(&loader->attributes[owner]);
    rules->dice = loader->dice;
    rules->die_count = loader->die_count;
    strength_find_tests(rules, &loader->scratch);
}

/* A stage runs only if those before it found nothing, so that no fault is blamed on another. */
static Rules *finish(Loader *loader, const XmlNode *tree)
{
    static void (*const stages[])(Loader *) = {forms_check, declare_names, compile_orders, publish};
    loader->rules->tree = tree;
    for (size_t i = 0; i < COUNT_OF(stages) && tree != NULL && loader->fault_count == 0; i++)
        stages[i](loader);
    arena_free(&loader->scratch);
    if (tree != NULL && loader->fault_count == 0)
        return loader->rules;
    rules_free(loader->rules);
    return NULL;
}

Rules *rules_load(const char *name, const char *beside, Position named_at, Diagnostics *problems)
{
    Loader loader = loader_new(problems);
    return finish(&loader, files_read(&loader, name, beside, named_at));
}

Rules *rules_load_inline(const XmlNode *element, const char *base, const char *beside,
                         Diagnostics *problems)
{
    Loader loader = loader_new(problems);
    return finish(&loader,
                  files_assemble(&loader, node_clone(loader.arena, element), base, beside));
}

Rules *rules_load_text(const char *name, const char *text, size_t length, Diagnostics *problems)
{
    Loader loader = loader_new(problems);
    const XmlInput input = {
        .path = arena_string(loader.arena, name), .bytes = text, .length = length};
    XmlNode *root = xml_tree_read(&input, loader.arena, problems);
    return finish(&loader, root ? files_assemble(&loader, root, NULL, NULL) : NULL);
}

Rules *rules_load_for_fight(const Rules *rules, FightTerms *terms, Diagnostics *problems)
{
    Loader loader = loader_new(problems);
    loader.fight = terms;
    return finish(&loader, node_clone(loader.arena, rules->tree));
}

void rules_free(Rules *rules)
{
    if (rules == NULL)
        return;
    arena_free(&rules->arena);
    free(rules);
}
