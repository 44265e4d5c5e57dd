#include "cli/query.h"

#include "base/text.h"
#include "cli/overwrite.h"
#include "system/output.h"
#include "write/finding.h"

static const Position typed = {0};

const char *query_list(const Call *call, const char *flag)
{
    Text list = text_new(call->arena);
    for (const char **value = call_flags(call, flag); *value != NULL; value++) {
        text_separate(&list, ",");
        text_add(&list, *value);
    }
    return list.length > 0 ? text_string(&list) : NULL;
}

static bool read_words(Query *query, const Call *call)
{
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
    for (const char *list = query_list(call, "by"); list != NULL;) {
        const char *name = text_take_piece(&list, ',', arena);
        *APPEND(arena, versions->by, versions->by_count) = name;
    }
    for (const char **value = call_flags(call, "against"); *value != NULL; value++) {
        const Against against = against_read(call, *value);
        call_warn_of_settings(call, "", against.settings, against.setting_count,
                              "For a column each, give each its own --against");
        query_add_version(query, against);
    }
    if (versions->count > MOST_AGAINST + 1)
        diagnostics_add(&query->problems, SEVERITY_UNREADABLE, "size", typed,
                        "there is room for --against %d times, and not %zu", MOST_AGAINST,
                        versions->count - 1);
    return query->problems.count == 0;
}

bool query_open(Query *query, const Call *call)
{
    *query = query_new(call->arguments[0], call->arguments[1], call->arena);
    query->options = call->overrides.options;
    query->option_count = call->overrides.option_count;
    const bool is_sound = read_words(query, call) && query_load(query);
    for (size_t v = 0; v < query->versions.count; v++)
        if (query->asked[v].rules != NULL)
            findings_write(call->err, &query->asked[v].rules->warnings);
    return is_sound;
}

Status query_close(Query *query, Call *call, bool answered)
{
    query_free(query);
    return answered ? STATUS_FINE : call_fail(call, &query->problems);
}

const char *query_version_name(const Query *query, size_t version)
{
    return query->versions.count > 1 ? query->versions.items[version].name : NULL;
}

bool query_draw(Query *query, Call *call, const Chart *chart)
{
    const char *path = call_flag(call, "chart");
    ChartFormat format = CHART_SVG;
    if (!chart_format_parse(path, &format)) {
        diagnostics_add(&query->problems, SEVERITY_UNREADABLE, "usage", typed,
                        "the chart's name must end in .svg, .png or .txt, and \"%s\" does not",
                        path);
        return false;
    }
    return overwrite_allowed(call, path, &query->problems) &&
           output_save_chart(path, chart, format, &query->problems);
}

Medium query_medium(OutputForm form)
{
    return form == FORM_MARKDOWN ? FOR_MARKDOWN : form_is_post(form) ? FOR_HTML : FOR_TERMINAL;
}

Article query_article(const Call *call, OutputForm form, const char *title, const char *description)
{
    Article article = {.arena = call->arena};
    article_add(&article, BLOCK_TITLE, "%s", form_is_post(form) ? title : description);
    if (form_is_post(form))
        article_add(&article, BLOCK_PARAGRAPH, "%s.", description);
    return article;
}
