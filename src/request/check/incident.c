/* The verdict on one incident, as an IncidentVerdict of src/page/check/replies.ts. */
#include "base/english.h"
#include "judge/wording.h"
#include "request/check/happening.h"
#include "request/check/incident_report.h"
#include "request/form/describe.h"
#include "sheet/names.h"

#include <string.h>

typedef struct {
    Request *request;
    const IncidentReport *report;
    Happenings happenings;
    Findings findings;
} Judgement;

static void put_blank(Json *json, const char *kind, const char *id)
{
    json_begin_object(json, NULL);
    json_put_string(json, "kind", kind);
    json_put_string(json, "id", id);
    json_end_object(json);
}

static bool guesses_roles(const IncidentReport *report)
{
    for (size_t i = 0; i < report->order->role_count; i++)
        if (report->is_guessed[i])
            return true;
    return false;
}

/* What would settle it. */
static void put_blanks(Json *json, const IncidentReport *report, const JudgedOrder *judged,
                       Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    json_begin_array(json, "blanks");
    for (size_t i = 0; judged->verdict != VERDICT_UNCHECKED && i < report->order->role_count; i++)
        if (report->is_guessed[i])
            put_blank(json, "role", report->order->roles[i].heading.id);
    for (size_t i = 0; i < judged->needs.count; i++) {
        const Need *need = &judged->needs.items[i];
        if (need->roll != NOT_FOUND) {
            put_blank(json, "roll", plan->order->rolls[need->roll].heading.id);
            continue;
        }
        const Input *input = &plan->inputs[need->input];
        const char *fact = form_fact_id(plan->rules, plan->order, input->reference, arena);
        if (input->kind == REFERENCE_OPTION)
            put_blank(json, "option", input->attribute->heading.id);
        else if (fact != NULL)
            put_blank(json, "fact", fact);
    }
    json_end_array(json);
}

/* What the rules give: all that is settled, and the choices left for what is claimed. */
static void put_results(Json *json, const State *state, const JudgedOrder *judged, Arena *arena)
{
    json_begin_array(json, "gives");
    const size_t count = judged->order && judged->results ? judged->order->result_count : 0;
    for (size_t i = 0; i < count; i++) {
        const Result *result = &judged->order->results[i];
        ValueSet set = judged->results[i];
        const Value value = set_only(set);
        const bool may_not_arise = set.none;
        set.none = false;
        if (result->kind == RESULT_REPORTED || set.unknown || set.mask == 0 ||
            (!value_is_plain(value) && !judged->evidence->results[i].given))
            continue;
        const char *words = value_is_plain(value)
                                ? judged_outcome(judged, i, value, arena)
                                : arena_format(arena, "%s: %s%s", name_of(&result->heading, arena),
                                               wording_values(state, result->type, set, arena),
                                               may_not_arise ? ", if it arises" : "");
        json_begin_object(json, NULL);
        json_put_string(json, "id", result->heading.id);
        if (value_is_plain(value))
            json_put_string(json, "value", type_show(result->type, value, arena));
        json_put_string(json, "words", english_sentence(words, arena));
        json_end_object(json);
    }
    json_end_array(json);
}

static bool is_told_by_finding(const JudgedOrder *judged, const char *working)
{
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        if (finding->working != NULL && strcmp(finding->working, working) == 0)
            return true;
    return false;
}

/* A roll of which nothing is said would only list all that might have applied to it. */
static void put_working(Json *json, const JudgedOrder *judged, Arena *arena)
{
    json_begin_array(json, "working");
    for (size_t i = 0; judged->order != NULL && i < judged->order->roll_count; i++) {
        const Roll *roll = &judged->order->rolls[i];
        const bool is_said =
            judged->evidence->rolls[i].present ||
            (roll->result != NOT_FOUND && judged->evidence->results[roll->result].given);
        const char *working = is_said ? judged_working(judged, i, arena) : NULL;
        if (working != NULL && !is_told_by_finding(judged, working))
            json_put_string(
                json, NULL,
                arena_format(arena, "%s: %s.", title_of(&roll->heading, arena), working));
    }
    json_end_array(json);
}

/* The gravest finding's. */
static const char *fault_of(const Findings *findings)
{
    const Finding *worst = findings->items;
    for (size_t i = 1; i < findings->count; i++)
        if (findings->items[i].severity > worst->severity)
            worst = &findings->items[i];
    return worst->message;
}

/* The report had to suppose something that was not said, and the verdict rests on it. */
typedef enum { SUPPOSING_NOTHING, SUPPOSING_ROLES, SUPPOSING_DICE } Supposing;

static Supposing supposing_of(const IncidentReport *report, Verdict verdict)
{
    if (verdict != VERDICT_UNCHECKED && guesses_roles(report))
        return SUPPOSING_ROLES;
    return report->may_lack_dice && verdict <= VERDICT_SLIP ? SUPPOSING_DICE : SUPPOSING_NOTHING;
}

static bool leaves_out_results(const JudgedOrder *judged)
{
    for (size_t i = 0; i < judged->order->result_count; i++)
        if (judged->evidence->results[i].given)
            return false;
    return judged->order->result_count > 0;
}

/* Nothing is settled on a supposition, and dice from which nothing is said to follow confirm
 * nothing. */
static Verdict verdict_of(const JudgedOrder *judged, Supposing supposing)
{
    const bool is_idle = judged->verdict == VERDICT_CONFIRMED && leaves_out_results(judged);
    return supposing != SUPPOSING_NOTHING || is_idle ? VERDICT_POSSIBLE : judged->verdict;
}

static const char *sentence_of(const Judgement *judgement, const JudgedOrder *judged,
                               const char *doubt)
{
    const Supposing supposing = supposing_of(judgement->report, judged->verdict);
    if (supposing == SUPPOSING_DICE)
        return "It does not stand if those were all the dice, but that is not said.";
    if (judged->verdict <= VERDICT_SLIP)
        return supposing == SUPPOSING_ROLES
                   ? "It does not stand if nobody else took part, but that is not said."
                   : fault_of(&judgement->findings);
    if (judged->verdict != VERDICT_CONFIRMED)
        return doubt;
    if (supposing == SUPPOSING_ROLES)
        return "It stands if nobody else took part, but that is not said.";
    if (leaves_out_results(judged))
        return "So far it is as the rules say, but no result is claimed.";
    return judgement->report->is_complete ? "It is as the rules say."
                                          : "It is as the rules say, whatever is left blank.";
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    if (finding->severity == SEVERITY_UNREADABLE)
        diagnostics_copy(((Judgement *)context)->request->problems, finding);
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    Judgement *judgement = context;
    Json *json = judgement->request->json;
    Arena *arena = judgement->request->arena;
    Happening *order = happenings_add(
        &judgement->happenings,
        (Happening){.kind = HAPPENING_ORDER, .line = judged->position.line, .number = 1});
    happenings_tell_order(&judgement->happenings, order, replay, judged, arena);
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next) {
        on_finding(context, replay, finding);
        findings_add(&judgement->findings, finding, arena);
    }
    static const char *const supposed[] = {[SUPPOSING_ROLES] = "roles", [SUPPOSING_DICE] = "dice"};
    const Supposing supposing = supposing_of(judgement->report, judged->verdict);
    json_put_string(json, "verdict", verdict_name(verdict_of(judged, supposing)));
    json_put_string(json, "sentence", sentence_of(judgement, judged, order->doubt));
    json_put_optional(json, "supposing", supposed[supposing]);
    json_put_bool(json, "untested", judged->untested_count > 0);
    happening_json(json, "listed", &judgement->findings, order, NULL, arena);
    put_results(json, replay_judge(replay)->state, judged, arena);
    put_working(json, judged, arena);
    put_blanks(json, judgement->report, judged, arena);
}

RequestHandler answer_incident;

/* incident rules=RULES [complete=yes] [all-dice=yes] [title=TEXT] [source=TEXT] [--option
 * NAME=VALUE]...
 *          [--units ROLE=COUNT]... [--name ROLE_PLACE=NAME]... <order ...>
 * The order has what is said of it, but not its roles. What is judged is the report that is given
 * back. */
bool answer_incident(Request *request)
{
    IncidentReport report;
    if (!incident_report(request, &report))
        return false;
    Judgement judgement = {request, &report, .happenings = {.arena = request->arena}};
    judgement.findings.happenings = &judgement.happenings;
    const XmlInput input = {
        .path = "incident.xml", .bytes = report.text, .length = strlen(report.text)};
    replay_file(request_rules_cache(request, request_value(request, "rules")), &input, NULL,
                &(Listener){.context = &judgement, .order = on_order, .finding = on_finding});
    json_put_string(request->json, "report", report.text);
    return request->problems->count == 0;
}
