#include "engine/distribution.h"
#include "render/audit.h"
#include "write/json.h"

static const char *const OMISSION_WORDS[] = {
    [OMISSION_REPORTED] = "reported", [OMISSION_UNKNOWN] = "unknown",
    [OMISSION_PARTIES] = "parties",   [OMISSION_ILLEGAL] = "illegal",
    [OMISSION_HARMLESS] = "no_harm",  [OMISSION_TOO_LARGE] = "too_large",
    [OMISSION_IN_PART] = "in_part"};

static void put_condition(Json *json, const Condition *condition, Arena *arena)
{
    json_begin_object(json, NULL);
    json_put_string(json, "name", condition->name);
    if (condition->allowed != NULL) {
        json_begin_array(json, "values");
        for (Value value = 0; value <= condition->type->high; value++)
            if (condition->allowed[value])
                json_put_string(json, NULL, type_show(condition->type, value, arena));
        json_end_array(json);
    }
    if (condition->allowed == NULL && condition->low != VALUE_NONE)
        json_put_integer(json, "from", condition->low);
    if (condition->allowed == NULL && condition->high != VALUE_NONE)
        json_put_integer(json, "to", condition->high);
    json_end_object(json);
}

static void put_when(Json *json, const When *when, Arena *arena)
{
    json_begin_array(json, "when");
    for (size_t c = 0; c < when->count; c++) {
        json_begin_array(json, NULL);
        for (size_t i = 0; i < when->clauses[c].count; i++)
            put_condition(json, &when->clauses[c].conditions[i], arena);
        json_end_array(json);
    }
    json_end_array(json);
    json_put_bool(json, "only_then", when->is_whole);
}

static void put_parties(Json *json, const Plan *plan)
{
    json_begin_array(json, "parties");
    for (size_t r = 0; r < plan->order->role_count; r++) {
        json_begin_object(json, NULL);
        json_put_string(json, "role", plan->order->roles[r].heading.id);
        json_put_count(json, "units", plan->shape.role_sizes[r]);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_anomaly(Json *json, const AuditView *view, const Anomaly *anomaly, Arena *arena)
{
    const bool is_promise = anomaly->kind == ANOMALY_PROMISE;
    json_put_string(json, "order", anomaly->order->heading.id);
    json_put_optional(json, "result", anomaly->result);
    json_put_optional(json, "value", anomaly->value);
    json_put_optional(json, is_promise ? "promise" : "modifier", anomaly->modifier);
    json_put_optional(json, "number", anomaly->kind == ANOMALY_DIP ? anomaly->number : NULL);
    if (is_promise) {
        json_put_bool(json, "holds", anomaly->holds);
        json_put_string(json, "least", fraction_text(anomaly->least, arena));
        json_put_string(json, "most", fraction_text(anomaly->most, arena));
    }
    json_put_digits(json, "situations", integer_text(anomaly->situations, arena));
    json_put_digits(json, "of", integer_text(anomaly->of, arena));
    if (anomaly->when.count > 0)
        put_when(json, &anomaly->when, arena);

    const Example *example = &anomaly->example;
    if (example->found) {
        json_begin_object(json, "example");
        for (size_t i = 0; i < example->count; i++) {
            const Setting *setting = &example->settings[i];
            json_put_value(json, input_label(setting->input, arena),
                           setting->input->attribute->type, setting->value, arena);
        }
        json_end_object(json);
        if (order_has_parties(anomaly->order))
            put_parties(json, example->plan);
        json_put_optional(json, "command", audit_example_command(view, anomaly, arena));
    }

    json_put_bool(json, "intended", anomaly->intended != NULL);
    if (anomaly->is_table_end)
        json_put_bool(json, "table_end", true);
    json_put_count(json, "group", anomaly->cause);
    json_put_string(json, "message", anomaly->sentence);
    const Excerpt place = source_excerpt(anomaly->place, arena);
    json_put_optional(json, "file", place.file);
    json_put_count(json, "line", place.line);
}

void audit_json(Writer *writer, const AuditView *view, const AuditView *before, Arena *arena)
{
    for (size_t i = 0; i < view->audit.anomaly_count; i++) {
        const Anomaly *anomaly = &view->audit.anomalies[i];
        Json json;
        json_begin_line(&json, writer, anomaly_kind_word(anomaly->kind));
        put_anomaly(&json, view, anomaly, arena);
        if (before != NULL && anomaly_is_alarming(anomaly))
            json_put_bool(&json, "new", audit_cures(before, anomaly));
        json_end_line(&json);
    }
    for (size_t i = 0; before != NULL && i < before->audit.anomaly_count; i++) {
        const Anomaly *earlier = &before->audit.anomalies[i];
        if (!audit_cures(view, earlier))
            continue;
        Json json;
        json_begin_line(&json, writer, "cured");
        json_put_string(&json, "anomaly", anomaly_kind_word(earlier->kind));
        put_anomaly(&json, before, earlier, arena);
        json_end_line(&json);
    }
    for (size_t i = 0; i < view->audit.omission_count; i++) {
        const Omission *omission = &view->audit.omissions[i];
        Json json;
        json_begin_line(&json, writer, "unaudited");
        json_put_string(&json, "order", omission->order->heading.id);
        json_put_optional(&json, "result", omission->result);
        json_put_string(&json, "why", OMISSION_WORDS[omission->kind]);
        json_put_string(&json, "message", omission->reason);
        json_end_line(&json);
    }
}
