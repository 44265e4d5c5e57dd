#include "render/query/query.h"

#include "rules/load/load.h"

#include <string.h>

static const Position typed = {0};

Query query_new(const char *rules, const char *order, Arena *arena)
{
    Query query = {.arena = arena, .rules = rules, .order = order, .problems.arena = arena};
    query_add_version(&query, (Against){0});
    return query;
}

void query_add_version(Query *query, Against against)
{
    size_t count = query->versions.count;
    *APPEND(query->arena, query->asked, count) = (AskedVersion){.against = against};
    *APPEND(query->arena, query->versions.items, query->versions.count) = (Version){0};
}

static const char *without_prefix(const char *name)
{
    return strncmp(name, "option.", strlen("option.")) == 0 ? name + strlen("option.") : name;
}

static bool is_changed(const Against *against, const char *name)
{
    for (size_t i = 0; i < against->setting_count; i++)
        if (name_equal(without_prefix(against->settings[i].name), without_prefix(name)))
            return true;
    return false;
}

/* What is neither an option nor a fact is taken for an option, and refused as one. */
static bool names_a_fact(const Rules *rules, const char *order_name, const char *name)
{
    const OrderType *order = order_find(rules, order_name);
    if (name_table_find(&rules->options.names, without_prefix(name)) != NOT_FOUND)
        return false;
    return strchr(without_prefix(name), '.') != NULL || order == NULL ||
           name_table_find(&order->facts.names, name) != NOT_FOUND;
}

/* Other rules stand at their own defaults, as in the audit. The facts hold for all. */
static bool load_version(Query *query, AskedVersion *asked, Version *version)
{
    Arena *arena = query->arena;
    const Against *against = &asked->against;
    Diagnostics loading = {.arena = arena};
    asked->rules =
        rules_load(against->rules != NULL ? against->rules : query->rules, NULL, typed, &loading);
    if (asked->rules == NULL) {
        query->problems = loading;
        return false;
    }
    XmlAttribute *facts = NULL;
    for (size_t i = 0; i < query->fact_count; i++)
        if (!is_changed(against, query->facts[i].name))
            *APPEND(arena, facts, version->fact_count) = query->facts[i];
    for (size_t i = 0; against->rules == NULL && i < query->option_count; i++)
        if (!is_changed(against, query->options[i].name))
            *APPEND(arena, asked->options, asked->option_count) = query->options[i];
    for (size_t i = 0; i < against->setting_count; i++) {
        const XmlAttribute setting = against->settings[i];
        if (names_a_fact(asked->rules, query->order, setting.name))
            *APPEND(arena, facts, version->fact_count) = setting;
        else
            *APPEND(arena, asked->options, asked->option_count) =
                (XmlAttribute){without_prefix(setting.name), setting.value};
    }
    version->facts = facts;
    return variant_read(&version->variant, asked->rules, asked->options, asked->option_count,
                        &query->problems);
}

bool query_changes(const Query *query, const char *name)
{
    for (size_t v = 0; v < query->versions.count; v++)
        if (is_changed(&query->asked[v].against, name))
            return true;
    return false;
}

static bool is_free_to_vary(Query *query, const char *name)
{
    if (!query_changes(query, name))
        return true;
    diagnostics_add(&query->problems, SEVERITY_UNREADABLE, "usage", typed, "%s", "");
    situation_name_fact(&query->problems, name);
    diagnostics_gloss(&query->problems, " is in both --by and --against; leave it out of one",
                      " is both varied and set side by side; choose one or the other");
    return false;
}

bool query_load(Query *query)
{
    Versions *versions = &query->versions;
    for (size_t v = 0; v < versions->count; v++)
        if (!load_version(query, &query->asked[v], &versions->items[v]))
            return false;
    for (size_t f = 0; f < versions->by_count; f++)
        if (!is_free_to_vary(query, versions->by[f]))
            return false;
    query_name_versions(query);
    return true;
}

void query_free(Query *query)
{
    versions_close(&query->versions);
    for (size_t v = 0; v < query->versions.count; v++)
        if (query->asked[v].rules != NULL)
            rules_free(query->asked[v].rules);
}
