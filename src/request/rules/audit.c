/* audit rules=NAME [--option A=B]: what an audit finds. With before=NAME it is set against those
 * rules, under the same options. [name=TEXT] and [before-name=TEXT] are for the charts.
 *
 * cures rules=NAME [--option A=B]: the house rules that end it. */
#include "render/audit.h"
#include "base/english.h"
#include "cure/amendment.h"
#include "render/cure.h"
#include "request/rules/question.h"
#include "rules/load/node.h"

#include <ctype.h>
#include <string.h>

enum { MOST_CHARTS = 4, MOST_IN_STRIP = 7 };

static const char *const HEADLINES[] = {[ANOMALY_IMMUNE] = "Impossible on any throw",
                                        [ANOMALY_CERTAIN] = "Certain on any throw",
                                        [ANOMALY_GAP] = "A throw with no result",
                                        [ANOMALY_OVERLAP] = "A throw with two results",
                                        [ANOMALY_DEAD] = "A rule that never matters",
                                        [ANOMALY_BACKWARDS] = "A modifier that works backwards",
                                        [ANOMALY_PROMISE] = "A promise that is broken",
                                        [ANOMALY_DIP] = "A chance that goes both up and down"};

typedef struct {
    AuditView view;
    Planner *planner; /* NULL until it has been audited */
    bool is_earlier;
} Audited;

typedef struct {
    Request *request;
    const AuditView *view;
    const AuditView *before; /* may be NULL */
    size_t chart_count;
} Findings;

/* The rules that house rules extend may lack some of their options. */
static bool audit(Request *request, const char *name, Audited *audited)
{
    AuditView *view = &audited->view;
    const Rules *rules = name != NULL ? request_rules(request, name).rules : NULL;
    if (rules == NULL)
        return false;
    size_t count = 0;
    size_t kept = 0;
    XmlAttribute *options = request_pairs(request, "--option", &count);
    for (size_t i = 0; i < count; i++)
        if (!audited->is_earlier ||
            name_table_find(&rules->options.names, options[i].name) != NOT_FOUND)
            options[kept++] = options[i];
    if (!variant_read(&view->variant, rules, options, kept, request->problems))
        return false;
    view->rules_name = name;
    audited->planner = planner_new(rules);
    view->audit = audit_rules(&view->variant, NULL, audited->planner, request->arena);
    return true;
}

/* "Fire (shot)". */
static const char *subject_of(const OrderType *order, const char *result, Arena *arena)
{
    const char *name = capitalised(name_spoken(arena, order->heading.id), arena);
    return result == NULL || name_equal(result, order->heading.id)
               ? name
               : arena_format(arena, "%s (%s)", name, name_spoken(arena, result));
}

/* The part of the rules at fault, and where the rule book has it. */
static void put_rule(Json *json, const Rules *rules, const Anomaly *anomaly, Arena *arena)
{
    const XmlNode *part = part_at(rules->tree, anomaly->place);
    const XmlNode *holder = part_holder(part);
    json_put_string(json, "rule",
                    holder != NULL ? capitalised(holder_words(holder, arena), arena)
                                   : subject_of(anomaly->order, anomaly->result, arena));
    if (part == NULL)
        return;
    const char *page = node_inherit(part, "page");
    if (page != NULL)
        json_put_string(json, "page",
                        isdigit((unsigned char)*page) ? arena_format(arena, "page %s", page)
                                                      : page);
    json_put_optional(json, "cite", node_inherit(part, "cite"));
}

static void put_example(Json *json, const Anomaly *anomaly, Arena *arena)
{
    const Example *example = &anomaly->example;
    if (!example->can_be_asked)
        return;
    json_begin_object(json, "example");
    json_put_string(json, "order", anomaly->order->heading.id);
    json_begin_object(json, "facts");
    for (size_t i = 0; i < example->count; i++) {
        const XmlAttribute fact = {example->settings[i].input->name,
                                   example_values(example, i, arena)};
        if (example->settings[i].input->place > 1)
            continue;
        json_put_string(json, fact.name, fact.value);
    }
    json_end_object(json);
    json_put_bool(json, "fought",
                  example->plan->rules->strength != NOT_FOUND &&
                      order_has_role(anomaly->order, "target"));
    json_end_object(json);
}

static void put_remarks(Json *json, AnomalyCause cause, Arena *arena)
{
    Article remarks = {.arena = arena};
    article_add(&remarks, BLOCK_POINT, "%s", "");
    audit_cause_remarks(&remarks, cause);
    json_begin_array(json, "remarks");
    for (size_t i = 0; i < remarks.blocks->line_count; i++)
        json_put_string(json, NULL, remarks.blocks->lines[i]);
    json_end_array(json);
}

/* A bar of no length is easily missed, where a cell that says "never" is not. */
static Chart as_strip(Chart chart)
{
    if (chart.percent && chart.x_label != NULL && chart.categories != NULL &&
        chart.count <= MOST_IN_STRIP)
        chart.kind = CHART_HEAT_MAP;
    return chart;
}

/* `owner` is the audit that has them. */
static bool put_causes(Findings *findings, const char *key, const AuditView *owner,
                       AnomalyCauses causes)
{
    Json *json = findings->request->json;
    Arena *arena = findings->request->arena;
    json_begin_array(json, key);
    for (const AnomalyCause *cause = causes.items; cause < END_OF(causes.items, causes.count);
         cause++) {
        const Anomaly *lead = cause->lead;
        json_begin_object(json, NULL);
        json_put_count(json, "number", lead->cause);
        json_put_string(json, "headline", HEADLINES[lead->kind]);
        json_put_string(json, "sentence", lead->sentence);
        json_put_string(json, "share", anomaly_share_text(lead, arena));
        put_rule(json, owner->variant.rules, lead, arena);
        put_remarks(json, *cause, arena);
        put_example(json, lead, arena);
        Chart chart;
        if (findings->chart_count < MOST_CHARTS &&
            audit_chart(lead, findings->view, findings->before, &chart, arena) &&
            !chart_json(findings->request, "chart",
                        arena_format(arena, "anomaly%zu", ++findings->chart_count),
                        as_strip(chart)))
            return false;
        json_end_object(json);
    }
    json_end_array(json);
    return true;
}

static void put_aside(Json *json, const char *subject, const char *text, const char *detail)
{
    json_begin_object(json, NULL);
    json_put_string(json, "subject", subject);
    json_put_string(json, "text", text);
    json_put_optional(json, "detail", detail);
    json_end_object(json);
}

/* The promises that hold, or else what is intended. */
static void put_unalarming(Json *json, const char *key, const Audit *audit, bool holds,
                           Arena *arena)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < audit->anomaly_count; i++) {
        const Anomaly *anomaly = &audit->anomalies[i];
        if (anomaly_is_alarming(anomaly) || anomaly->holds != holds ||
            (i > 0 && anomaly[-1].cause == anomaly->cause))
            continue;
        const char *why = anomaly->intended != NULL ? anomaly->intended->heading.text : NULL;
        put_aside(json, subject_of(anomaly->order, anomaly->result, arena), anomaly->sentence,
                  why != NULL ? english_sentence(why, arena) : NULL);
    }
    json_end_array(json);
}

/* Those with one reason are told together. */
static void put_omissions(Json *json, const Audit *audit, Arena *arena)
{
    bool *written = ARENA_NEW(arena, bool, audit->omission_count);
    json_begin_array(json, "omitted");
    for (size_t first = 0; first < audit->omission_count; first++) {
        const Omission *omission = &audit->omissions[first];
        Text subjects = text_new(arena);
        for (size_t i = first; i < audit->omission_count; i++) {
            const Omission *other = &audit->omissions[i];
            if (written[i] || strcmp(other->reason, omission->reason) != 0)
                continue;
            written[i] = true;
            text_separate(&subjects, ", ");
            text_add(&subjects, subject_of(other->order, other->result, arena));
        }
        const char *reason =
            omission->plain_reason != NULL ? omission->plain_reason : omission->reason;
        if (subjects.length > 0)
            put_aside(
                json, text_string(&subjects),
                capitalised(arena_format(arena, "%s: %s.", omission_mark(omission), reason), arena),
                NULL);
    }
    json_end_array(json);
}

static bool tell(Request *request, const AuditView *view, const AuditView *before)
{
    Json *json = request->json;
    Arena *arena = request->arena;
    Findings findings = {request, view, before, 0};
    json_put_string(json, "summary", english_sentence(audit_summary(view, arena), arena));
    json_put_bool(json, "incomplete",
                  audit_is_cut_short(&view->audit) ||
                      (before != NULL && audit_is_cut_short(&before->audit)));
    json_put_bool(json, "searched", view->audit.results_searched > 0);
    put_unalarming(json, "proved", &view->audit, true, arena);
    put_unalarming(json, "intended", &view->audit, false, arena);
    put_omissions(json, &view->audit, arena);
    if (before == NULL)
        return put_causes(&findings, "anomalies", view,
                          audit_causes(view, SECTION_ALL, NULL, arena));
    return put_causes(&findings, "cured", before,
                      audit_causes(before, SECTION_GONE, view, arena)) &&
           put_causes(&findings, "brought", view,
                      audit_causes(view, SECTION_GONE, before, arena)) &&
           put_causes(&findings, "anomalies", view,
                      audit_causes(view, SECTION_SHARED, before, arena));
}

RequestHandler answer_audit;

bool answer_audit(Request *request)
{
    const char *earlier = request_value(request, "before");
    Audited now = {.view.label = request_value(request, "name")};
    Audited before = {.view.label = request_value(request, "before-name"), .is_earlier = true};
    const bool answered = audit(request, request_need(request, "rules"), &now) &&
                          (earlier == NULL || audit(request, earlier, &before)) &&
                          tell(request, &now.view, earlier != NULL ? &before.view : NULL);
    planner_free(before.planner);
    planner_free(now.planner);
    return answered;
}

static void put_cure(Json *json, const Cures *cures, const Cure *cure, Arena *arena)
{
    json_begin_object(json, NULL);
    json_put_string(json, "sentence", cure->sentence);
    json_put_string(json, "changes", cure_disturbance_text(cure->disturbance, arena));
    json_put_string(json, "rules", cure->rules);
    json_begin_array(json, "ends");
    for (size_t f = 0; f < cures->fault_count; f++)
        if (cure->ends[f])
            json_put_count(json, NULL, cures->faults[f].anomalies->cause);
    json_end_array(json);
    json_begin_array(json, "brings");
    for (size_t i = 0; i < cure->broken_count; i++)
        json_put_string(json, NULL, cure->broken[i]);
    json_end_array(json);
    json_end_object(json);
}

RequestHandler answer_cures;

bool answer_cures(Request *request)
{
    Json *json = request->json;
    Arena *arena = request->arena;
    Audited audited = {0};
    const AuditView *view = &audited.view;
    if (!audit(request, request_need(request, "rules"), &audited))
        return false;
    const Patient patient = {view->rules_name, &view->variant, NULL, audited.planner, &view->audit};
    const Cures cures = cures_find(&patient, arena);
    json_put_bool(json, "incomplete", cures.cut_short);
    json_begin_array(json, "cures");
    for (size_t i = 0; i < cures.count; i++)
        put_cure(json, &cures, &cures.items[i], arena);
    json_end_array(json);
    json_begin_array(json, "uncured");
    for (size_t f = 0; f < cures.fault_count; f++) {
        if (cures_end(&cures, f))
            continue;
        json_begin_object(json, NULL);
        json_put_count(json, "number", cures.faults[f].anomalies->cause);
        json_put_string(json, "why",
                        english_sentence(cures_why_none(&cures, &cures.faults[f]), arena));
        json_end_object(json);
    }
    json_end_array(json);
    planner_free(audited.planner);
    return true;
}
