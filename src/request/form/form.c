/* The requests from which the page makes its forms. */
#include "request/form/describe.h"
#include "request/request.h"
#include "rules/load/load.h"

RequestHandler answer_rule_sets, answer_form;

/* rule-sets: those that are built in. */
bool answer_rule_sets(Request *request)
{
    json_begin_array(request->json, "ruleSets");
    const char *name = NULL;
    for (size_t i = 0; (name = rules_builtin_name(i, request->arena)) != NULL; i++) {
        const Rules *rules = request_rules(request, name).rules;
        if (rules == NULL)
            return false;
        json_begin_object(request->json, NULL);
        form_put_summary(request->json, rules, request->arena);
        json_end_object(request->json);
    }
    json_end_array(request->json);
    return true;
}

/* form RULES [unsaid=yes] [--option NAME=VALUE]...
 * With `unsaid`, an option that is not given may be anything, and does not have its default. */
bool answer_form(Request *request)
{
    Variant variant;
    if (request->count == 0)
        return request_refuse(request, "the request names no rules");
    if (!request_variant(request, request->words[0], &variant))
        return false;
    const Attributes *options = &variant.rules->options;
    if (request_says(request, "unsaid")) {
        ValueSet *sets = ARENA_NEW(request->arena, ValueSet, options->count + 1);
        for (size_t i = 0; i < options->count; i++)
            sets[i] = set_is_empty(variant.options[i]) ? type_everything(options->items[i].type)
                                                       : variant.options[i];
        variant.options = sets;
    }
    form_put_rule_set(request->json, &variant, request->arena);
    return true;
}
