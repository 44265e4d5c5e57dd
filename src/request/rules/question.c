#include "request/rules/question.h"

#include <string.h>

static void read_word(Query *query, XmlAttribute word)
{
    Arena *arena = query->arena;
    if (strcmp(word.name, "by") == 0) {
        *APPEND(arena, query->versions.by, query->versions.by_count) = word.value;
    } else if (strcmp(word.name, "beside-rules") == 0) {
        query_add_version(query, (Against){.rules = word.value});
    } else if (strcmp(word.name, "beside") == 0) {
        XmlAttribute *setting = ARENA_NEW(arena, XmlAttribute, 1);
        *setting = request_pair(word.value, arena);
        if (setting->name != NULL)
            query_add_version(query, (Against){.settings = setting, .setting_count = 1});
    }
}

bool question_open(Request *request, Query *query)
{
    *query =
        query_new(request_need(request, "rules"), request_need(request, "order"), request->arena);
    if (query->rules == NULL || query->order == NULL)
        return false;
    query->title = request_value(request, "title");
    query->options = request_pairs(request, "--option", &query->option_count);
    query->facts = request_pairs(request, "--fact", &query->fact_count);
    const char **names = NULL;
    size_t name_count = 0;
    for (size_t i = 0; i < request->count; i++) {
        const XmlAttribute word = request_pair(request->words[i], request->arena);
        if (word.name == NULL)
            i++; /* a flag, and then what it gives */
        else if (strcmp(word.name, "name") == 0)
            *APPEND(request->arena, names, name_count) = word.value;
        else
            read_word(query, word);
    }
    if (query->versions.count > MOST_AGAINST + 1)
        return request_refuse(request, "there is room for %d others side by side", MOST_AGAINST);
    for (size_t v = 0; v < name_count && v < query->versions.count; v++)
        query->asked[v].against.name = *names[v] != '\0' ? names[v] : NULL;
    return query_load(query);
}

void asked_json(Request *request, const Query *query, const char *situation)
{
    const char *rest = query->fact_count + query->versions.by_count > 0
                           ? "All else is as usual."
                           : "The situation is the usual one.";
    json_put_string(
        request->json, "asked",
        arena_format(request->arena, "%s. %s", capitalised(situation, request->arena), rest));
}

bool question_close(Request *request, Query *query, bool answered)
{
    if (!answered)
        diagnostics_copy_all(request->problems, query->problems.first);
    query_free(query);
    return answered;
}
