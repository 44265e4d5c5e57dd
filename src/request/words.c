/* Reading the words of a request. */
#include "request/request.h"

#include <string.h>

enum { DEEPEST_ENTRY = 8 };

const char *request_value(const Request *request, const char *name)
{
    const size_t length = strlen(name);
    for (size_t i = 0; i < request->count; i++) {
        const char *word = request->words[i];
        if (strncmp(word, "--", 2) == 0)
            i++; /* what a flag gives is named by the rules, and may have any name */
        else if (strncmp(word, name, length) == 0 && word[length] == '=')
            return word + length + 1;
    }
    return NULL;
}

const char *request_need(Request *request, const char *name)
{
    const char *value = request_value(request, name);
    if (value == NULL)
        request_refuse(request, "the request gives no %s", name);
    return value;
}

bool request_says(const Request *request, const char *name)
{
    const char *value = request_value(request, name);
    return value != NULL && strcmp(value, "yes") == 0;
}

XmlAttribute request_pair(const char *word, Arena *arena)
{
    const char *equals = strchr(word, '=');
    if (equals == NULL)
        return (XmlAttribute){NULL, word};
    return (XmlAttribute){arena_copy(arena, word, (size_t)(equals - word)), equals + 1};
}

XmlAttribute *request_pairs(const Request *request, const char *flag, size_t *count)
{
    XmlAttribute *pairs = NULL;
    *count = 0;
    for (size_t i = 0; i + 1 < request->count; i++) {
        if (strcmp(request->words[i], flag) != 0)
            continue;
        const XmlAttribute pair = request_pair(request->words[++i], request->arena);
        if (pair.name != NULL)
            *APPEND(request->arena, pairs, *count) = pair;
    }
    return pairs;
}

/* Unlike a value, a name is written into the report as it is. */
static bool is_attribute_name(const char *name)
{
    for (const char *at = name; *at != '\0'; at++) {
        const bool is_letter = (*at >= 'a' && *at <= 'z') || (*at >= 'A' && *at <= 'Z') ||
                               *at == '_' || (unsigned char)*at >= 0x80U;
        if (!is_letter && (at == name || strchr("0123456789.-", *at) == NULL))
            return false;
    }
    return *name != '\0';
}

/* Where two kinds share a name, the parent tells them apart. ELEMENT_COUNT if there is none. */
static ElementKind kind_named(const char *name, const Entry *parent)
{
    for (ElementKind kind = 0; kind < ELEMENT_COUNT; kind++)
        if (strcmp(grammar_form(kind)->name, name) == 0 &&
            (parent == NULL || grammar_allows(grammar_form(parent->kind), kind)))
            return kind;
    return ELEMENT_COUNT;
}

/* What is pasted from elsewhere may hold characters that no report can. */
static const char *without_controls(const char *text, Arena *arena)
{
    char *copy = arena_string(arena, text);
    for (char *at = copy; *at != '\0'; at++)
        if ((unsigned char)*at < ' ' && *at != '\n')
            *at = ' ';
    return copy;
}

static bool take_word(Entry *entry, const char *word, Arena *arena)
{
    if (*word == ':') {
        entry->text = without_controls(word + 1, arena);
        return form_is_prose(grammar_form(entry->kind));
    }
    const XmlAttribute pair = request_pair(word, arena);
    const char *name = pair.name != NULL ? name_joined(arena, pair.name) : "";
    return is_attribute_name(name) &&
           entry_set(entry, name, without_controls(pair.value, arena), arena);
}

Entry *request_entries(Request *request)
{
    Entry *first = NULL;
    Entry *open[DEEPEST_ENTRY + 1] = {NULL};
    Entry **place[DEEPEST_ENTRY + 1] = {&first};
    size_t depth = 0;
    for (size_t i = 0; i < request->entry_word_count; i++) {
        const char *word = request->entry_words[i];
        const ElementKind kind = *word == '<' ? kind_named(word + 1, open[depth]) : ELEMENT_COUNT;
        if (kind != ELEMENT_COUNT && depth < DEEPEST_ENTRY) {
            Entry *entry = entry_new(kind, request->arena);
            *place[depth] = entry;
            place[depth++] = &entry->next;
            open[depth] = entry;
            place[depth] = &entry->first_child;
        } else if (depth > 0 && strcmp(word, ">") == 0) {
            depth--;
        } else if (depth == 0 || !take_word(open[depth], word, request->arena)) {
            request_refuse(request, "\"%s\" has no place in that entry", word);
            return NULL;
        }
    }
    if (first != NULL && depth == 0)
        return first;
    request_refuse(request, "the request gives no whole entry");
    return NULL;
}

void entry_json(Json *json, const char *key, const Entry *entry)
{
    json_begin_object(json, key);
    json_put_string(json, "kind", grammar_form(entry->kind)->name);
    json_begin_object(json, "values");
    for (size_t i = 0; i < entry->attribute_count; i++)
        json_put_string(json, entry->attributes[i].name, entry->attributes[i].value);
    json_end_object(json);
    json_put_optional(json, "text", entry->text);
    json_begin_array(json, "children");
    for (const Entry *child = entry->first_child; child != NULL; child = child->next)
        entry_json(json, NULL, child);
    json_end_array(json);
    json_end_object(json);
}

RequestHandler answer_echo;

/* echo ENTRY...: the entries as they were understood, and as a report would have them. */
bool answer_echo(Request *request)
{
    const Entry *first = request_entries(request);
    if (first == NULL)
        return false;
    json_begin_array(request->json, "entries");
    for (const Entry *entry = first; entry != NULL; entry = entry->next)
        entry_json(request->json, NULL, entry);
    json_end_array(request->json);
    Text text = text_new(request->arena);
    entry_write(&text, first, &(TextLayout){.indent = "  ", .line_end = "\n"}, 0);
    json_put_string(request->json, "text", text_string(&text));
    return true;
}
