/* umpire record: takes lines from a prompt, a file or a pipe, and keeps the report saved. */
#include "base/memory.h"
#include "cli/command.h"
#include "cli/line_input.h"
#include "cli/prompt.h"
#include "cli/record_open.h"
#include "dialogue/run_line.h"
#include "render/summary.h"
#include "system/output.h"
#include "write/finding.h"

#include <limits.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Saving a long report after each line of a long file would take quadratic time. So lines that
 * have come already are saved together, and are answered only once they are safe. */
enum { ALWAYS_SAVED_BELOW = 64 * 1024, UNSAVED_SHARE = 16 };

typedef struct {
    Call *call;
    RulesCache *rules_cache;
    FileLock file_lock;
    LineRunner runner;
    Random dice;
    Prompt *prompt; /* one of these two is NULL */
    LineInput *lines;
    size_t line_number;
    size_t skipped;
    size_t old_warnings; /* outside the orders, in the report as it was opened */
    bool failed;         /* nothing more can be saved */

    size_t first_unsaved; /* the number of a line, or 0 */
    size_t saved_length;
    Text replies; /* to the lines from there on */
    Arena reply_arena;
    Arena scratch; /* for one line */
} Session;

static size_t report_length(const Session *session)
{
    return recording_report_text(session->runner.table.recording)->document.length;
}

static bool save(Session *session, Diagnostics *problems)
{
    XmlInput file;
    session->saved_length = report_length(session);
    return recording_file(session->runner.table.recording, &file, problems) &&
           file_lock_save(&session->file_lock, file.bytes, file.length, session->prompt != NULL,
                          problems);
}

static void fail(Session *session, const Diagnostics *problems)
{
    findings_write(session->call->err, problems);
    session->failed = true;
}

static void save_and_reply(Session *session)
{
    Diagnostics problems = {.arena = &session->scratch};
    if (session->first_unsaved == 0 || save(session, &problems)) {
        writer_bytes(session->call->out, text_string(&session->replies), session->replies.length);
        fflush(stdout);
    } else {
        if (session->prompt != NULL)
            diagnostics_note(&problems, "the report is whole, but lacks this last line");
        else
            diagnostics_note(&problems, "the report is whole, but lacks the notes from line %zu on",
                             session->first_unsaved);
        fail(session, &problems);
    }
    session->first_unsaved = 0;
    arena_reset(&session->reply_arena);
    session->replies = text_new(&session->reply_arena);
}

static bool can_wait(const Session *session)
{
    const size_t saved = session->saved_length;
    return session->lines != NULL && lines_are_waiting(session->lines) &&
           saved >= ALWAYS_SAVED_BELOW && report_length(session) < saved + saved / UNSAVED_SHARE &&
           session->replies.length < saved;
}

/* Someone may mend the report in an editor between two lines. */
static bool follow_changes(Session *session, Diagnostics *problems)
{
    if (session->first_unsaved != 0 || !file_lock_sees_change(&session->file_lock))
        return recording_catch_up(session->runner.table.recording, problems);
    FileLock file_lock = session->file_lock;
    Recording *changed = record_open(&file_lock, session->rules_cache, NULL, problems);
    if (changed == NULL)
        return false;
    recording_free(session->runner.table.recording);
    session->runner.table.recording = changed;
    session->file_lock = file_lock;
    writer_line(session->call->out, STYLE_NOTE, "%s has been edited, and was read again.",
                file_lock.path);
    return true;
}

/* False when there is to be no more. */
static bool take_line(Session *session, const Source *line)
{
    Diagnostics problems = {.arena = &session->scratch};
    if (!follow_changes(session, &problems)) {
        fail(session, &problems);
        session->failed = session->prompt == NULL;
        return !session->failed;
    }
    const Reply reply =
        run_line(&session->runner, (Position){line, 0, session->line_number}, &session->scratch);
    text_add(&session->replies, reply.text);
    session->skipped += reply.kind == REPLY_REFUSED && session->prompt == NULL;
    if (reply.kind == REPLY_CHANGED && session->first_unsaved == 0)
        session->first_unsaved = session->line_number;
    if (!can_wait(session))
        save_and_reply(session);
    return reply.kind != REPLY_QUIT && !session->failed;
}

static bool next_line(Session *session, Source *line)
{
    arena_reset(&session->scratch);
    session->line_number++;
    if (session->prompt != NULL) {
        const char *typed = prompt_read(session->prompt, false);
        *line = (Source){.text = arena_string(&session->scratch, typed ? typed : "")};
        line->length = strlen(line->text);
        return typed != NULL;
    }
    Diagnostics problems = {.arena = &session->scratch};
    const bool more = lines_next(session->lines, line, &problems);
    if (problems.count > 0)
        fail(session, &problems);
    return more;
}

static Completions complete(void *context, const char *line, Arena *arena)
{
    Recording *recording = ((Session *)context)->runner.table.recording;
    if (!recording_catch_up(recording, &(Diagnostics){.arena = arena}))
        return (Completions){0};
    return completions_find(replay_judge(recording_replay(recording))->state, line, arena);
}

static const char *ask(void *context, const char *question)
{
    const Session *session = context;
    writer_raw(session->call->out, question);
    fflush(stdout);
    return prompt_read(session->prompt, true);
}

/* They are written into the report, so that `check` will judge it as it was judged here. */
static bool add_options(Session *session, Diagnostics *problems)
{
    const Overrides *overrides = &session->call->overrides;
    for (size_t i = 0; i < overrides->option_count; i++) {
        const XmlAttribute *given = &overrides->options[i];
        XmlAttribute attributes[] = {{"name", given->name}, {"value", given->value}};
        const Entry option = {ELEMENT_OPTION, attributes, COUNT_OF(attributes), NULL, NULL, NULL};
        const char *label = arena_format(problems->arena, "option %s", given->name);
        if (!recording_add(session->runner.table.recording, &option, label, NULL, problems))
            break;
    }
    for (Diagnostic *problem = problems->first; problem; problem = problem->next)
        problem->place = (Excerpt){0};
    return problems->count == 0;
}

/* Of a game that is yet to begin, at a prompt, unless its heading says otherwise. */
static bool make_full_record(Session *session, Diagnostics *problems)
{
    Recording *recording = session->runner.table.recording;
    const State *state = table_judge(&session->runner.table)->state;
    XmlAttribute full = {"record", "full"};
    return state->turn_number == 0 && !state->in_turn && state->last_order == 0 &&
           !report_text_says_record(recording_report_text(recording)) &&
           recording_add(
               recording,
               &(Entry){.kind = ELEMENT_REPORT, .attributes = &full, .attribute_count = 1},
               "report record=full", NULL, problems);
}

static void open_prompt(Session *session, bool is_made_full)
{
    LineRunner *runner = &session->runner;
    Writer *out = session->call->out;
    const Rules *rules = table_judge(&runner->table)->state->rules;
    writer_line(out, STYLE_BOLD, "Recording %s: %s", session->file_lock.path,
                rules->title ? rules->title : rules->heading.id);
    writer_line(out, STYLE_PLAIN,
                "Each line is saved at once. Tab completes a word, help explains, and quit stops.");
    if (is_made_full)
        writer_line(out, STYLE_PLAIN,
                    "This is a full record. If you will leave orders out: report record=excerpt");
    session->prompt = prompt_new(complete, session);
    runner->table.asks = true;
    runner->ask = ask;
    runner->save = output_save;
    writer_raw(out, run_greeting(runner, &session->scratch));
    fflush(stdout);
}

static bool begin(Session *session, Diagnostics *problems)
{
    const Call *call = session->call;
    const bool interactive = call->argument_count == 1 && isatty(STDIN_FILENO);
    if (!interactive)
        session->lines = lines_open(call->argument_count > 1 ? call->arguments[1] : "-", problems);
    if (problems->count > 0 || !file_lock_take(&session->file_lock, call->arguments[0], problems))
        return false;
    session->runner.table.recording =
        record_open(&session->file_lock, session->rules_cache, call->overrides.rules, problems);
    if (session->runner.table.recording == NULL || !add_options(session, problems))
        return false;
    session->old_warnings =
        replay_tally(recording_replay(session->runner.table.recording))->warnings_outside_orders;
    const bool is_new = !session->file_lock.exists || session->file_lock.seen.st_size == 0;
    const bool is_made_full = interactive && make_full_record(session, problems);
    if (problems->count > 0)
        return false;
    session->saved_length = report_length(session);
    if ((is_new || is_made_full || call->overrides.option_count > 0) && !save(session, problems))
        return false;
    if (interactive)
        open_prompt(session, is_made_full);
    return true;
}

/* The last reading of the whole report, as `check` would do it. */
typedef struct {
    Summary summary;
    Writer *out;
    size_t old_warnings;
} FinalCheck;

static void count_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    (void)replay;
    summary_add_order(&((FinalCheck *)context)->summary, judged);
}

/* Only now can it be told that a unit was referred to and never listed. The warnings about typed
 * lines were in the replies, which leaves those that the report came with. */
static void show_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    const FinalCheck *final_check = context;
    const bool was_shown =
        finding->severity == SEVERITY_WARNING &&
        replay_tally(replay)->warnings_outside_orders > final_check->old_warnings;
    if (diagnostic_is_always_shown(finding) && !was_shown)
        finding_write(final_check->out, finding);
}

static Status sum_up(const Session *session)
{
    const char *path = session->file_lock.path;
    FinalCheck final_check = {.out = session->call->out, .old_warnings = session->old_warnings};
    const Listener listener = {
        .context = &final_check, .order = count_order, .finding = show_finding};
    const Tally tally =
        replay_file(session->rules_cache, &(XmlInput){.path = path}, NULL, &listener);
    summary_end_report(&final_check.summary, &tally);
    summary_write(&final_check.summary, final_check.out, path, false);
    summary_free(&final_check.summary);
    if (session->skipped == 0)
        return call_status(session->call, &tally);
    writer_line(final_check.out, STYLE_ERROR, "  %zu line%s of the notes %s skipped",
                session->skipped, plural(session->skipped), session->skipped == 1 ? "was" : "were");
    return STATUS_TROUBLE;
}

static Status run_session(Session *session)
{
    Diagnostics problems = {.arena = session->call->arena};
    if (!begin(session, &problems))
        return call_fail(session->call, &problems);
    for (Source line; next_line(session, &line) && take_line(session, &line);)
        continue;
    save_and_reply(session);
    return session->failed ? STATUS_TROUBLE : sum_up(session);
}

/* For when the user gives no seed. */
static uint64_t fresh_seed(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    Random mixer = random_seeded(nanoseconds ^ ((uint64_t)getpid() << 40));
    return random_next(&mixer);
}

static Status run(Call *call)
{
    int seed = -1;
    if (!call_number(call, "seed", 0, INT_MAX, &seed))
        return STATUS_TROUBLE;
    if (seed >= 0 && call_flag(call, "roll") == NULL)
        return call_refuse(call, "--seed is for the dice of --roll; add that, or leave it out");
    if (strcmp(call->arguments[0], "-") == 0)
        return call_refuse(call, "the report must be a file, since it is saved after each line");
    /* A limit on file size is then a failed write, and a closed pipe loses no notes. */
    (void)signal(SIGXFSZ, SIG_IGN);
    (void)signal(SIGPIPE, SIG_IGN);
    Session session = {.call = call,
                       .rules_cache = rules_cache_new(),
                       .dice = random_seeded(seed >= 0 ? (uint64_t)seed : fresh_seed())};
    session.replies = text_new(&session.reply_arena);
    session.runner = (LineRunner){.table = {.dice = call_flag(call, "roll") ? &session.dice : NULL},
                                  .context = &session,
                                  .colour = call->out->colour};
    const Status status = run_session(&session);
    prompt_free(session.prompt);
    lines_close(session.lines);
    recording_free(session.runner.table.recording);
    file_lock_release(&session.file_lock);
    rules_cache_free(session.rules_cache);
    arena_free(&session.runner.table.arena);
    arena_free(&session.reply_arena);
    arena_free(&session.scratch);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "rules", .value = "RULES", .help = "Start a new report, under this rule set"},
    {.name = "option",
     .value = "NAME=VALUE",
     .help = "Write this option of the rule set into the report; may be repeated",
     .repeats = true},
    {.name = "roll",
     .help = "Throw the dice that are not typed; at a prompt, the initiative and chits too"},
    {.name = "seed", .value = "N", .help = "With --roll, throw the same dice each time"},
};

const Command record_command = {
    .name = "record",
    .usage = "REPORT [NOTES]",
    .summary = "Write a report from short typed lines",
    .description =
        "Takes one line at a time, at a prompt or from a file of notes or a pipe, judges it and "
        "saves it in the report. A new report needs --rules; one that exists is continued. A line "
        "that cannot be read is named and skipped.\n"
        "An order is its type, the unit, any target, and then facts, rolls and results as "
        "NAME=VALUE. Type help at the prompt for the rest.",
    .examples = "umpire record game.xml --rules club.xml\n"
                "umpire record game.xml notes.txt\n"
                "umpire record game.xml --roll",
    .least_arguments = 1,
    .most_arguments = 2,
    .missing = "the file to write the report in",
    .shared = TAKES_STRICT | TAKES_COLOR,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
