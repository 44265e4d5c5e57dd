#include "cli/query.h"

#include "base/text.h"
#include "cli/overwrite.h"
#include "rules/load/load.h"
#include "system/output.h"

#include <string.h>

enum { MOST_AGAINST = 6 }; /* a chart has no more colours that can be told apart */

static const Position typed = {0};

const char *query_list(const Query *query, const char *flag)
{
    Text list = text_new(query->call->arena);
    for (const char **value = call_flags(query->call, flag); *value != NULL; value++) {
        text_separate(&list, ",");
        text_add(&list, *value);
    }
    return list.length > 0 ? text_string(&list) : NULL;
}

static bool read_words(Query *query)
{
    const Call *call = query->call;
    Arena *arena = call->arena;
    for (size_t i = 2; i < call->argument_count; i++) {
        const XmlAttribute fact = call_setting(call, call->arguments[i]);
        if (fact.value != NULL)
            *APPEND(arena, query->facts, query->fact_count) = fact;
        else
            diagnostics_add(&query->problems, SEVERITY_UNREADABLE, "usage", typed,
                            "a fact needs a value, as in %s=yes", fact.name);
    }
    call_warn_of_settings(call, "", query->facts, query->fact_count,
                          "To set one against the other, type --against before the second");
    Versions *versions = &query->versions;
    for (const char *list = query_list(query, "by"); list != NULL;) {
        const char *name = text_take_piece(&list, ',', arena);
        *APPEND(arena, versions->by, versions->by_count) = name;
    }
    APPEND(arena, query->asked, versions->count)->against.rules = NULL;
    for (const char **value = call_flags(call, "against"); *value != NULL; value++) {
        const Against against = against_read(call, *value);
        call_warn_of_settings(call, "", against.settings, against.setting_count,
                              "For a column each, give each its own --against");
        APPEND(arena, query->asked, versions->count)->against = against;
    }
    versions->items = ARENA_NEW(arena, Version, versions->count);
    if (versions->count > MOST_AGAINST + 1)
        diagnostics_add(&query->problems, SEVERITY_UNREADABLE, "size", typed,
                        "there is room for --against %d times, and not %zu", MOST_AGAINST,
                        versions->count - 1);
    return query->problems.count == 0;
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
    const Call *call = query->call;
    Arena *arena = call->arena;
    const Against *against = &asked->against;
    Diagnostics loading = {.arena = arena};
    asked->rules = call_load_rules(
        call, against->rules != NULL ? against->rules : call->arguments[0], typed, &loading);
    if (asked->rules == NULL) {
        query->problems = loading;
        return false;
    }
    XmlAttribute *facts = NULL;
    for (size_t i = 0; i < query->fact_count; i++)
        if (!is_changed(against, query->facts[i].name))
            *APPEND(arena, facts, version->fact_count) = query->facts[i];
    for (size_t i = 0; against->rules == NULL && i < call->overrides.option_count; i++)
        if (!is_changed(against, call->overrides.options[i].name))
            *APPEND(arena, asked->options, asked->option_count) = call->overrides.options[i];
    for (size_t i = 0; i < against->setting_count; i++) {
        const XmlAttribute setting = against->settings[i];
        if (names_a_fact(asked->rules, call->arguments[1], setting.name))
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
    diagnostics_add(&query->problems, SEVERITY_UNREADABLE, "usage", typed,
                    "%s is in both --by and --against; leave it out of one", name);
    return false;
}

bool query_open(Query *query, Call *call)
{
    *query =
        (Query){.call = call, .problems.arena = call->arena, .form = post_form(call, FORM_TEXT)};
    Versions *versions = &query->versions;
    if (!read_words(query))
        return false;
    for (size_t v = 0; v < versions->count; v++)
        if (!load_version(query, &query->asked[v], &versions->items[v]))
            return false;
    for (size_t f = 0; f < versions->by_count; f++)
        if (!is_free_to_vary(query, versions->by[f]))
            return false;
    query_name_versions(query);
    return true;
}

Status query_close(Query *query, bool answered)
{
    versions_close(&query->versions);
    for (size_t v = 0; v < query->versions.count; v++)
        if (query->asked[v].rules != NULL)
            rules_free(query->asked[v].rules);
    return answered ? STATUS_FINE : call_fail(query->call, &query->problems);
}

const char *query_version_name(const Query *query, size_t version)
{
    return query->versions.count > 1 ? query->versions.items[version].name : NULL;
}

bool query_draw(Query *query, const Chart *chart)
{
    const char *path = call_flag(query->call, "chart");
    ChartFormat format = CHART_SVG;
    if (!chart_format_parse(path, &format)) {
        diagnostics_add(&query->problems, SEVERITY_UNREADABLE, "usage", typed,
                        "the chart's name must end in .svg, .png or .txt, and \"%s\" does not",
                        path);
        return false;
    }
    return overwrite_allowed(query->call, path, &query->problems) &&
           output_save_chart(path, chart, format, &query->problems);
}

Medium query_medium(const Query *query)
{
    return query->form == FORM_MARKDOWN ? FOR_MARKDOWN
           : form_is_post(query->form)  ? FOR_HTML
                                        : FOR_TERMINAL;
}

Article query_article(const Query *query, const char *title, const char *description)
{
    Article article = {.arena = query->call->arena};
    article_add(&article, BLOCK_TITLE, "%s", form_is_post(query->form) ? title : description);
    if (form_is_post(query->form))
        article_add(&article, BLOCK_PARAGRAPH, "%s.", description);
    return article;
}
