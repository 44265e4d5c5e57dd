/* umpire audit: searches every situation for anomalies. */
#include "render/audit.h"
#include "base/memory.h"
#include "cli/command.h"
#include "replay/forces.h"
#include "rules/load/load.h"
#include "write/finding.h"

#include <string.h>

typedef struct {
    Overrides asked;
    Rules *rules;
    Planner *planner;
    AuditView view;
} AuditedRules;

static bool search(AuditedRules *audited, const Call *call, Diagnostics *problems)
{
    const Overrides *asked = &audited->asked;
    AuditView *view = &audited->view;
    *view = (AuditView){.rules_name = asked->rules, .report = call_flag(call, "report")};
    audited->rules = rules_load(asked->rules, NULL, (Position){0}, problems);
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
    view->audit = audit_rules(&view->variant, view->report != NULL ? &forces : NULL,
                              audited->planner, call->arena);
    return true;
}

static void audited_free(AuditedRules *audited)
{
    planner_free(audited->planner);
    if (audited->rules != NULL)
        rules_free(audited->rules);
}

/* A file of rules may have "=" in its name too. */
static bool names_an_option(const char *value)
{
    const char *ending = strrchr(value, '.');
    return strchr(value, '=') != NULL && strchr(value, '/') == NULL &&
           (ending == NULL || strcmp(ending, ".xml") != 0);
}

/* Other rules stand as they are. Options alone amend the rules and options being audited. */
static Overrides read_against(const Call *call)
{
    Overrides against = {0};
    const char **values = call_flags(call, "against");
    for (const char **value = values; *value != NULL; value++)
        if (!names_an_option(*value))
            against.rules = *value;
    XmlAttribute *options = NULL;
    for (size_t i = 0; against.rules == NULL && i < call->overrides.option_count; i++)
        *APPEND(call->arena, options, against.option_count) = call->overrides.options[i];
    for (const char **value = values; *value != NULL; value++)
        if (names_an_option(*value))
            *APPEND(call->arena, options, against.option_count) = call_setting(call, *value);
    against.options = options;
    against.rules = against.rules != NULL ? against.rules : call->arguments[0];
    return against;
}

static Status status_of(const Audit *audit)
{
    if (audit_is_cut_short(audit))
        return STATUS_TROUBLE;
    return audit->anomaly_count > 0 && anomaly_is_alarming(audit->anomalies) ? STATUS_FOUND
                                                                             : STATUS_FINE;
}

static Status run(Call *call)
{
    Diagnostics problems = {.arena = call->arena};
    AuditedRules audited = {.asked = call->overrides};
    audited.asked.rules = call->arguments[0];
    AuditedRules baseline = {.asked = read_against(call)};
    const AuditView *before = call_flag(call, "against") != NULL ? &baseline.view : NULL;
    Status status = STATUS_TROUBLE;
    if (search(&audited, call, &problems) &&
        (before == NULL || search(&baseline, call, &problems))) {
        findings_write(call->err, &problems);
        if (call->json)
            audit_json(call->out, &audited.view, before, call->arena);
        else
            audit_write(call->out, &audited.view, before, call->arena);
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
                "umpire audit club.xml --against published.xml",
    .least_arguments = 1,
    .most_arguments = 1,
    .missing = "a rule set: a built-in name or a file",
    .shared = TAKES_OPTION | TAKES_PRINTING,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
