/* umpire stats: counts each report on its own, and adds them up in the order of the files. */
#include "render/stats.h"
#include "base/memory.h"
#include "cli/batch.h"
#include "cli/overwrite.h"
#include "render/summary.h"
#include "stats/count.h"
#include "system/output.h"
#include "write/finding.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PROBLEMS = 10 }; /* of each severity, shown for each report */

/* One report. */
typedef struct {
    Stats stats;
    Arena arena;
    Diagnostics problems;
    size_t kept[SEVERITY_UNREADABLE + 1];
    size_t left_out;
    Tally tally;
} Counted;

/* The whole run. */
typedef struct {
    Call *call;
    bool by_player;
    Stats total;
    Counted *first; /* a single game has more to tell than a total can hold */
    Status status;
} Archive;

static void keep_problem(void *context, const Diagnostic *finding)
{
    Counted *counted = context;
    if (!diagnostic_is_always_shown(finding))
        return;
    if (counted->kept[finding->severity] == MOST_PROBLEMS) {
        counted->left_out++;
        return;
    }
    counted->kept[finding->severity]++;
    diagnostics_copy(&counted->problems, finding);
}

static void *count_report(const void *context, const ReportFile *file, RulesCache *rules_cache,
                          Writer *out)
{
    (void)out;
    const Archive *archive = context;
    Counted *counted = memory_new(1, sizeof *counted);
    counted->problems.arena = &counted->arena;
    GameCount *game_count = game_count_new(&counted->stats, archive->by_player);
    game_count_pass_findings(game_count, keep_problem, counted);
    const Listener listener = game_count_listener(game_count);
    counted->tally = report_file_replay(file, rules_cache, &archive->call->overrides, &listener);
    game_count_free(game_count);
    return counted;
}

static void counted_free(Counted *counted)
{
    if (counted == NULL)
        return;
    stats_free(&counted->stats);
    arena_free(&counted->arena);
    free(counted);
}

/* A file that breaks off is left out: damage may show only at its end. */
static void add_to_total(void *context, void *result, Writer *out)
{
    (void)out;
    Archive *archive = context;
    Counted *counted = result;
    Writer *err = archive->call->err;
    archive->status = status_worse(archive->status, call_status(archive->call, &counted->tally));
    findings_write(err, &counted->problems);
    if (counted->left_out > 0)
        writer_line(err, STYLE_DIM, "  umpire check lists the other %zu", counted->left_out);
    if (counted->tally.read_to_end)
        stats_merge(&archive->total, &counted->stats);
    if (counted->tally.read_to_end && archive->first == NULL)
        archive->first = counted;
    else
        counted_free(counted);
}

static void write_text(const Stats *stats, const Call *call)
{
    Article article = {.arena = call->arena};
    const StatsSections sections = {.stats = stats, .article = &article};
    const char *title = stats->games > 1
                            ? arena_format(call->arena, "%" PRIu64 " games", stats->games)
                        : stats->title ? stats->title
                                       : "One game";
    article_add(&article, BLOCK_TITLE, "%s: %" PRIu64 " order%s", title, stats->orders,
                plural(stats->orders));
    if (stats->decided_by != DECIDED_BY_NOTHING) {
        const ToldResult result = stats_result(stats, call->arena);
        article_add(&article, BLOCK_PARAGRAPH, "%s.%s%s", result.headline,
                    *result.reason != '\0' ? " " : "", result.reason);
    }
    stats_add_totals(&sections);
    stats_add_losses(&sections);
    stats_add_units(&sections);
    article_add(&article, BLOCK_HEADING, "The umpire's findings");
    summary_tell(&stats->summary, &article);
    stats_add_slips(&sections);
    stats_add_rolls(&sections);
    stats_add_luck(&sections);
    stats_add_turning_points(&sections);
    stats_add_dice(&sections);
    stats_tell_verdict(stats, &article);
    stats_tell_caveats(stats, &article);
    article_write_text(&article, call->out);
}

static bool wants_records(const Call *call)
{
    return call->json || call_flag_is(call, "format", "csv");
}

static bool show_chart(const Call *call, const Figure *figure, Diagnostics *problems)
{
    ChartImage image;
    if (!chart_draw(&figure->chart, &(ChartOptions){.format = CHART_TEXT}, call->arena, &image,
                    problems))
        return false;
    writer_end_line(call->out);
    writer_bytes(call->out, image.bytes, image.length);
    return true;
}

static bool save_chart(Call *call, const Figure *figure, const char *folder, Diagnostics *problems)
{
    ChartFormat format = CHART_SVG;
    if (call_flag(call, "chart-format") != NULL)
        chart_format_parse(call_flag(call, "chart-format"), &format);
    const char *stem = arena_format(call->arena, "%s%s%s", folder,
                                    folder[strlen(folder) - 1] == '/' ? "" : "/", figure->name);
    const char *path = arena_format(call->arena, "%s.%s", stem, chart_format_extension(format));
    if (!overwrite_allowed(call, path, problems))
        return false;
    if (call_flag(call, "script") != NULL) {
        const char *script_path = arena_format(call->arena, "%s.gp", stem);
        const char *script = chart_script(&figure->chart, format, call->arena);
        if (!overwrite_allowed(call, script_path, problems) ||
            !output_save(script_path, script, strlen(script), problems))
            return false;
    }
    if (!output_save_chart(path, &figure->chart, format, problems))
        return false;
    if (!wants_records(call))
        writer_line(call->out, STYLE_PLAIN, "  %s", path);
    return true;
}

/* With --script, a failure does not stop the other sources being kept. */
static Status draw_charts(const Stats *stats, Call *call, const char *folder)
{
    const Figures figures = stats_figures(stats, call->arena);
    const bool on_terminal = strcmp(folder, "-") == 0;
    Diagnostics problems = {.arena = call->arena};
    if (!wants_records(call) && (!on_terminal || figures.count == 0)) {
        writer_end_line(call->out);
        writer_line(call->out, STYLE_BOLD, figures.count > 0 ? "Charts" : "Nothing to chart");
    }
    const bool ready =
        on_terminal || figures.count == 0 || output_make_directory(folder, &problems);
    for (size_t i = 0; ready && i < figures.count; i++) {
        const bool drawn = on_terminal ? show_chart(call, &figures.items[i], &problems)
                                       : save_chart(call, &figures.items[i], folder, &problems);
        if (!drawn && call_flag(call, "script") == NULL)
            break;
    }
    if (problems.count == 0)
        return STATUS_FINE;
    fflush(call->out->file);
    finding_write(call->err, problems.first);
    return STATUS_TROUBLE;
}

static const char *flag_mistake(const Call *call)
{
    const char *folder = call_flag(call, "charts");
    const bool to_files = folder != NULL && strcmp(folder, "-") != 0;
    if (call_flag(call, "only") != NULL && !wants_records(call))
        return "--only goes with --format json or --format csv";
    if (!to_files && (call_flag(call, "script") || call_flag(call, "chart-format")))
        return "--script and --chart-format go with --charts and a folder";
    if (folder != NULL && !to_files && wants_records(call))
        return "charts on the terminal cannot be mixed with JSON or CSV; give --charts a folder";
    return NULL;
}

static Status run(Call *call)
{
    if (flag_mistake(call) != NULL)
        return call_refuse(call, "%s", flag_mistake(call));
    Archive archive = {.call = call, .by_player = call_flag_is(call, "by", "player")};
    if (!batch_run(&(Batch){&archive, count_report, add_to_total}, call) || archive.first == NULL) {
        call->refused = true;
        return STATUS_TROUBLE;
    }
    const Stats *stats = archive.total.games == 1 ? &archive.first->stats : &archive.total;
    if (wants_records(call)) {
        Records records = {.arena = call->arena};
        stats_records(stats, &records);
        if (call_flag_is(call, "format", "csv"))
            records_write_csv(&records, call_flag(call, "only"), call->out);
        else
            records_write_json(&records, call_flag(call, "only"), call->out);
    } else {
        write_text(stats, call);
    }
    if (call_flag(call, "charts") != NULL)
        archive.status =
            status_worse(archive.status, draw_charts(stats, call, call_flag(call, "charts")));
    counted_free(archive.first);
    stats_free(&archive.total);
    return archive.status;
}

static const Flag FLAGS[] = {
    {.name = "by",
     .value = "side|player",
     .help = "Add up by side (the default), or by who played it"},
    {.name = "format",
     .value = "text|json|csv",
     .help = "Write for people (the default), or for programs"},
    {.name = "only", .value = STATS_KINDS, .help = "Keep one kind of JSON or CSV line"},
    {.name = "charts",
     .value = "DIR",
     .help = "Draw the charts into this folder, or with - on the terminal"},
    {.name = "chart-format",
     .value = "svg|png|text",
     .help = "Draw them as SVG (the default), PNG or text"},
    {.name = "script", .help = "Keep each chart's gnuplot source beside it"},
};

const Command stats_command = {
    .name = "stats",
    .usage = "REPORT...",
    .summary = "Count dice, luck, losses and slips, and chart them",
    .description =
        "Adds up one game or a whole archive: hits and losses, the commonest slips, each "
        "side's luck against the exact chances, and whether its dice were fair.\n"
        "The exit status is that of check.",
    .examples = "umpire stats waterloo.xml --charts charts\n"
                "umpire stats archive/ --by player\n"
                "umpire stats archive/ --format csv --only luck",
    .least_arguments = 1,
    .most_arguments = ANY_NUMBER,
    .missing = "a report: a file, a folder, or - for standard input",
    .shared = TAKES_OVERRIDES | TAKES_STRICT | TAKES_COLOR | TAKES_OUTPUT | TAKES_JOBS,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
