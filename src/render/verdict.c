#include "render/verdict.h"

#include "render/describe.h"
#include "render/summary.h"

Style verdict_style(Verdict verdict)
{
    static const Style styles[VERDICT_COUNT] = {
        [VERDICT_ILLEGAL] = STYLE_ERROR, [VERDICT_WRONG] = STYLE_ERROR,
        [VERDICT_SLIP] = STYLE_WARNING,  [VERDICT_UNCHECKED] = STYLE_NOTE,
        [VERDICT_POSSIBLE] = STYLE_NOTE, [VERDICT_CONFIRMED] = STYLE_GOOD};
    return styles[verdict];
}

void verdict_begin_json(Json *json, Writer *writer, const char *file, const JudgedOrder *judged,
                        Arena *arena)
{
    json_begin_line(json, writer, "order");
    json_put_string(json, "file", file);
    json_put_count(json, "line", judged->position.line);
    json_put_string(json, "type", judged->type);
    json_put_string(json, "verdict", verdict_name(judged->verdict));
    json_put_optional(json, "remark", judged->remark);
    json_put_bool(json, "admitted", judged->admitted);

    json_begin_object(json, "results");
    const size_t count = judged->order && judged->results ? judged->order->result_count : 0;
    for (size_t i = 0; i < count; i++) {
        const Result *result = &judged->order->results[i];
        const Value value = set_only(judged->results[i]);
        if (value_is_plain(value))
            json_put_value(json, result->heading.id, result->type, value, arena);
    }
    json_end_object(json);

    json_begin_array(json, "untested");
    for (size_t i = 0; i < judged->untested_count; i++)
        json_put_string(json, NULL, untested_id(judged, i));
    json_end_array(json);
    findings_json(json, &judged->findings, file);
}

void roles_json(Json *json, const JudgedOrder *judged)
{
    json_begin_object(json, "roles");
    for (size_t role = 0; role < judged_party_count(judged); role++) {
        const Party *party = &judged->participants.parties[role];
        json_begin_array(json, judged->order->roles[role].heading.id);
        for (size_t i = 0; i < party->count; i++)
            json_put_optional(json, NULL, party->units[i]->id);
        json_end_array(json);
    }
    json_end_object(json);
}

void tally_json(Writer *writer, const char *file, const Tally *tally, Spool *findings)
{
    Json json;
    json_begin_line(&json, writer, "report");
    json_put_string(&json, "file", file);
    json_put_bool(&json, "read_to_end", tally->read_to_end);
    json_begin_object(&json, "verdicts");
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        json_put_count(&json, verdict_name(verdict), tally->verdicts[verdict]);
    json_end_object(&json);
    summary_put_json(&json, tally);
    spool_json(findings, &json, file);
    json_end_line(&json);
}
