/* What the editor of house rules asks. */
#include "cure/amendment.h"
#include "cure/snippets.h"
#include "request/findings.h"
#include "request/request.h"
#include "rules/load/grammar.h"
#include "rules/load/load.h"
#include "rules/load/node.h"
#include "write/article.h"

#include <string.h>

/* The loader's own words, since whoever reads them is writing the file. */
static void put_mistakes(Json *json, const Diagnostics *list, const char *file, Arena *arena)
{
    for (const Diagnostic *mistake = list->first; mistake != NULL; mistake = mistake->next) {
        const Excerpt *place = &mistake->place;
        json_begin_object(json, NULL);
        json_put_string(json, "severity",
                        mistake->severity >= SEVERITY_ERROR ? "error" : "warning");
        json_put_string(json, "message", capitalised(mistake->message, arena));
        json_begin_array(json, "notes");
        const Diagnostic plain = plain_finding(mistake, arena);
        for (size_t i = 0; i < plain.note_count; i++)
            json_put_string(json, NULL, capitalised(plain.notes[i], arena));
        json_end_array(json);
        if (place->file != NULL && strcmp(place->file, file) != 0) {
            json_put_string(json, "elsewhere", place->file);
        } else if (place->line > 0) {
            json_put_count(json, "line", place->line);
            json_put_count(json, "column", place->column);
        }
        json_end_object(json);
    }
}

RequestHandler answer_mistakes;

/* mistakes rules=FILE: what is wrong in it, and what it extends. */
bool answer_mistakes(Request *request)
{
    Arena *arena = request->arena;
    const char *file = request_need(request, "rules");
    if (file == NULL)
        return false;
    const XmlNode *root =
        xml_tree_read(&(XmlInput){.path = file}, arena, &(Diagnostics){.arena = arena});
    if (root != NULL)
        json_put_optional(request->json, "extends", node_get(root, "extends"));
    Diagnostics problems = {.arena = arena};
    Rules *rules = rules_load(file, NULL, (Position){0}, &problems);
    json_put_bool(request->json, "loads", rules != NULL);
    json_begin_array(request->json, "mistakes");
    put_mistakes(request->json, rules != NULL ? &rules->warnings : &problems, file, arena);
    json_end_array(request->json);
    json_begin_array(request->json, "files");
    for (size_t i = 0; rules != NULL && i < rules->file_count; i++)
        json_put_string(request->json, NULL, rules->files[i]);
    json_end_array(request->json);
    if (rules != NULL)
        rules_free(rules);
    return true;
}

RequestHandler answer_snippets;

/* snippets rules=NAME [--option A=B]: a file that extends them, and amendments to put in it. */
bool answer_snippets(Request *request)
{
    static const char *const kinds[SNIPPET_KIND_COUNT] = {[SNIPPET_MODIFIER] = "modifier",
                                                          [SNIPPET_OPTION] = "option",
                                                          [SNIPPET_NATURAL] = "natural",
                                                          [SNIPPET_CAP] = "cap"};
    Json *json = request->json;
    Arena *arena = request->arena;
    const char *name = request_need(request, "rules");
    Variant variant;
    if (name == NULL || !request_variant(request, name, &variant))
        return false;
    const Patient patient = {.name = name, .variant = &variant};
    json_put_string(json, "template", house_rule_text((Amendments){0}, &patient, arena));
    const Snippets snippets = snippets_for(variant.rules, arena);
    json_begin_array(json, "snippets");
    for (const Snippet *one = snippets.items; one < END_OF(snippets.items, snippets.count); one++) {
        json_begin_object(json, NULL);
        json_put_string(json, "kind", kinds[one->kind]);
        json_put_string(json, "place", capitalised(one->place, arena));
        json_put_string(json, "label", capitalised(one->label, arena));
        json_put_string(json, "before", one->before);
        json_put_string(json, "figure", one->figure);
        json_put_string(json, "after", one->after);
        json_end_object(json);
    }
    json_end_array(json);
    return true;
}

typedef struct {
    const RuleForm **items;
    size_t count;
} RuleForms;

static void list_form(RuleForms *forms, const RuleForm *form, Arena *arena)
{
    for (size_t i = 0; i < forms->count; i++)
        if (forms->items[i] == form)
            return;
    *APPEND(arena, forms->items, forms->count) = form;
}

static void put_attributes(Json *json, const RuleForm *form, Arena *arena)
{
    json_begin_array(json, "attributes");
    const char *list = form->attributes;
    for (FormEntry entry; forms_next_entry(&list, &entry);) {
        if (*entry.name == '*' || strcmp(entry.name, MARK_BASE) == 0)
            continue;
        const char *label = arena_format(arena, "[%s] ", entry.name);
        const char *help = strstr(form->help, label);
        json_begin_object(json, NULL);
        json_put_string(json, "name", entry.name);
        json_put_bool(json, "flag", strchr(entry.whole, '?') != NULL);
        if (help != NULL) {
            help += strlen(label);
            json_put_string(json, "help", arena_copy(arena, help, strcspn(help, "[")));
        }
        json_end_object(json);
    }
    json_end_array(json);
}

RequestHandler answer_grammar;

/* grammar: each use of an element. One with no "children" may hold any. */
bool answer_grammar(Request *request)
{
    Json *json = request->json;
    Arena *arena = request->arena;
    RuleForms forms = {0};
    list_form(&forms, form_named("rules"), arena);
    json_begin_array(json, "elements");
    for (size_t i = 0; i < forms.count; i++) {
        const RuleForm *form = forms.items[i];
        json_begin_object(json, NULL);
        json_put_string(json, "name", arena_copy(arena, form->name, strcspn(form->name, ".")));
        json_put_string(json, "help", arena_copy(arena, form->help, strcspn(form->help, "[")));
        put_attributes(json, form, arena);
        const char *list = form_children(form, arena);
        if (strcmp(list, "*") != 0) {
            json_begin_array(json, "children");
            for (FormEntry entry; forms_next_entry(&list, &entry);) {
                json_put_string(json, NULL, entry.name);
                list_form(&forms, form_named(entry.whole), arena);
            }
            json_end_array(json);
        }
        json_end_object(json);
    }
    json_end_array(json);
    return true;
}
