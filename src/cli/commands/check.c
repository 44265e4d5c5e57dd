/* umpire check: findings as they come, then how much could be confirmed. */
#include "base/memory.h"
#include "cli/batch.h"
#include "render/summary.h"
#include "render/verdict.h"

#include <stdlib.h>

enum { REMARKS_SHOWN = 5 }; /* for each report, without --verbose */

/* The whole run. */
typedef struct {
    const Call *call;
    bool quiet;
    bool verbose;
    Summary total;
    Status status;
} Check;

/* One report. */
typedef struct {
    const Check *check;
    Writer *out;
    Summary summary;
    Spool findings;
    size_t remarks;
    Arena scratch;
    Tally tally;
} Checked;

static void write_remark(Checked *checked, const char *file, const JudgedOrder *judged)
{
    Writer *out = checked->out;
    if (++checked->remarks > REMARKS_SHOWN && !checked->check->verbose)
        return;
    writer_format(out, STYLE_BOLD, "%s:%zu:", file, judged->position.line);
    writer_spaces(out, 1);
    writer_format(out, verdict_style(judged->verdict), "%s:", verdict_name(judged->verdict));
    writer_line(out, STYLE_PLAIN, " %s", judged->remark);
}

static void order_as_text(void *context, const Replay *replay, const JudgedOrder *judged)
{
    Checked *checked = context;
    summary_add_order(&checked->summary, judged);
    findings_write(checked->out, &judged->findings);
    if (judged->remark != NULL && !checked->check->quiet &&
        !diagnostics_have(&judged->findings, SEVERITY_UNREADABLE))
        write_remark(checked, replay_heading(replay)->file, judged);
}

static void finding_as_text(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    Checked *checked = context;
    finding_write(checked->out, finding);
}

static void end_as_text(Checked *checked, const char *file)
{
    const Check *check = checked->check;
    summary_end_report(&checked->summary, &checked->tally);
    if (check->quiet)
        return;
    summary_write(&checked->summary, checked->out, file, check->verbose);
    if (checked->remarks > REMARKS_SHOWN && !check->verbose)
        writer_line(checked->out, STYLE_DIM, "  --verbose says why %zu more could not be confirmed",
                    checked->remarks - REMARKS_SHOWN);
}

static void order_as_json(void *context, const Replay *replay, const JudgedOrder *judged)
{
    Checked *checked = context;
    if (checked->check->quiet && judged->findings.count == 0)
        return;
    Json json;
    verdict_begin_json(&json, checked->out, replay_heading(replay)->file, judged,
                       &checked->scratch);
    json_end_line(&json);
    arena_reset(&checked->scratch);
}

static void finding_as_json(void *context, const Replay *replay, const Diagnostic *finding)
{
    Checked *checked = context;
    spool_add(&checked->findings, finding, replay_heading(replay)->file);
}

static void *check_report(const void *context, const ReportFile *file, RulesCache *rules_cache,
                          Writer *out)
{
    const Check *check = context;
    const bool json = check->call->json;
    Checked *checked = memory_new(1, sizeof *checked);
    checked->check = check;
    checked->out = out;
    const Listener listener = {.context = checked,
                               .order = json ? order_as_json : order_as_text,
                               .finding = json ? finding_as_json : finding_as_text};
    checked->tally = report_file_replay(file, rules_cache, &check->call->overrides, &listener);
    if (json)
        tally_json(out, file->path, &checked->tally, &checked->findings);
    else
        end_as_text(checked, file->path);
    spool_free(&checked->findings);
    arena_free(&checked->scratch);
    return checked;
}

static void add_to_total(void *context, void *result, Writer *out)
{
    (void)out;
    Check *check = context;
    Checked *checked = result;
    check->status = status_worse(check->status, call_status(check->call, &checked->tally));
    summary_merge(&check->total, &checked->summary);
    summary_free(&checked->summary);
    free(checked);
}

static Status run(Call *call)
{
    Check check = {.call = call,
                   .quiet = call_flag(call, "quiet") != NULL,
                   .verbose = call_flag(call, "verbose") != NULL};
    if (check.quiet && check.verbose)
        return call_refuse(call, "choose either --quiet or --verbose");
    if (!batch_run(&(Batch){&check, check_report, add_to_total}, call))
        return STATUS_TROUBLE;
    if (check.total.reports > 1 && !check.quiet) {
        writer_end_line(call->out);
        summary_write(&check.total, call->out,
                      arena_format(call->arena, "In all %zu reports", check.total.reports),
                      check.verbose);
    }
    summary_free(&check.total);
    return check.status;
}

static const Flag FLAGS[] = {
    {.name = "quiet", .letter = 'q', .help = "Print the findings and nothing else"},
    {.name = "verbose", .letter = 'v', .help = "Say for every order why it could not be confirmed"},
};

const Command check_command = {
    .name = "check",
    .usage = "REPORT...",
    .summary = "Say what was illegal or miscalculated in battle reports",
    .description =
        "Replays each report under the rules that it names, and prints what was illegal, wrong or "
        "a slip, then how many orders could be confirmed.\n"
        "A REPORT is an XML file, which may be gzipped, a folder of them, or - for standard input.",
    .examples = "umpire check waterloo.xml\n"
                "umpire check waterloo.xml --rules club.xml\n"
                "umpire check archive/ --quiet",
    .least_arguments = 1,
    .most_arguments = ANY_NUMBER,
    .missing = "a report: a file, a folder, or - for standard input",
    .shared = TAKES_OVERRIDES | TAKES_STRICT | TAKES_PRINTING | TAKES_JOBS,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
