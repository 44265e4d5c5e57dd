/* umpire audit: searches every situation for anomalies. */
#include "render/audit.h"
#include "base/memory.h"
#include "cli/against.h"
#include "cli/overwrite.h"
#include "cli/post.h"
#include "render/cure.h"
#include "replay/forces.h"
#include "rules/load/load.h"
#include "write/finding.h"

typedef struct {
    Overrides asked;
    Rules *rules;
    Planner *planner;
    AuditView view;
    const Cures *cures; /* NULL unless they were asked for */
} AuditedRules;

static bool search(AuditedRules *audited, const Call *call, Diagnostics *problems)
{
    const Overrides *asked = &audited->asked;
    AuditView *view = &audited->view;
    *view = (AuditView){.rules_name = asked->rules, .report = call_flag(call, "report")};
    audited->rules = call_load_rules(call, asked->rules, (Position){0}, problems);
    if (audited->rules == NULL)
        return false;
    *problems = (Diagnostics){.arena = call->arena};
    Forces forces;
    if (!variant_read(&view->variant, audited->rules, asked->options, asked->option_count,
                      problems) ||
        (view->report != NULL &&
         !forces_read(&forces, &view->variant, view->report, asked, problems)))
        return false;
    audited->planner = planner_new(audited->rules);
    const Patient patient = {asked->rules, &view->variant, view->report != NULL ? &forces : NULL,
                             audited->planner, &view->audit};
    view->audit = audit_rules(patient.variant, patient.forces, patient.planner, call->arena);
    if (call_flag(call, "cure") != NULL) {
        Cures *cures = ARENA_NEW(call->arena, Cures, 1);
        *cures = cures_find(&patient, call->arena);
        audited->cures = cures;
    }
    return true;
}

static void audited_free(AuditedRules *audited)
{
    planner_free(audited->planner);
    if (audited->rules != NULL)
        rules_free(audited->rules);
}

static Status status_of(const Audit *audit)
{
    if (audit_is_cut_short(audit))
        return STATUS_TROUBLE;
    return audit->anomaly_count > 0 && anomaly_is_alarming(audit->anomalies) ? STATUS_FOUND
                                                                             : STATUS_FINE;
}

static void write_audit(Call *call, AuditedRules *audited, const AuditView *before)
{
    AuditView *view = &audited->view;
    const OutputForm form = post_form(call, FORM_TEXT);
    if (form == FORM_JSON) {
        audit_json(call->out, view, before, call->arena);
        if (audited->cures != NULL)
            cures_json(call->out, audited->cures, call->arena);
        return;
    }
    Article article = {.arena = call->arena};
    view->has_charts = form_is_post(form);
    if (form_is_post(form))
        article_add(&article, BLOCK_TITLE, AUDIT_TITLE "%s",
                    rules_title(view->variant.rules, view->rules_name, call->arena));
    audit_article(&article, view, before);
    if (audited->cures != NULL)
        cures_article(&article, audited->cures, view->rules_name);
    post_write(call, &article, form);
}

static Status run(Call *call)
{
    if (call_flag(call, "cure") != NULL && call_flag(call, "against") != NULL)
        return call_refuse(
            call, "--cure sets each cure against the rules themselves, so leave out --against");
    Diagnostics problems = {.arena = call->arena};
    AuditedRules audited = {.asked = call->overrides};
    audited.asked.rules = call->arguments[0];
    AuditedRules baseline = {.asked = against_as_one(call)};
    const AuditView *before = call_flag(call, "against") != NULL ? &baseline.view : NULL;
    Status status = STATUS_TROUBLE;
    if (search(&audited, call, &problems) &&
        (before == NULL || search(&baseline, call, &problems))) {
        findings_write(call->err, &problems);
        write_audit(call, &audited, before);
        if (before == NULL || !audit_is_cut_short(&before->audit))
            status = status_of(&audited.view.audit);
    } else {
        call_fail(call, &problems);
    }
    audited_free(&baseline);
    audited_free(&audited);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "against",
     .value = "RULES",
     .help = "Show what is cured and what is new, against other rules or an option's NAME=VALUE",
     .repeats = true},
    {.name = "cure", .help = "Also search for small house rules that end the anomalies"},
    {.name = "report", .value = "FILE", .help = "Search only that game's forces"},
};

const Command audit_command = {
    .name = "audit",
    .usage = "RULES",
    .summary = "Search a rule set for anomalies",
    .description =
        "Works out every legal situation of every order. It reports harm that is impossible or "
        "certain, rolls with no result or two, modifiers and bands that never matter, modifiers "
        "that hurt whom they should favour, and whether the designer's promises hold.\n"
        "The exit status is 1 if there is an anomaly that the rule set does not acknowledge, and "
        "2 if the search was too large to finish.",
    .examples = "umpire audit club.xml\n"
                "umpire audit club.xml --cure\n"
                "umpire audit club.xml --against published.xml\n"
                "umpire audit club.xml --fragment -o post.html",
    .least_arguments = 1,
    .most_arguments = 1,
    .missing = "a rule set: a built-in name or a file",
    .shared = TAKES_OPTION | TAKES_POSTING,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
