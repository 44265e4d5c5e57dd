/* umpire record: takes lines from a prompt, a file or a pipe, and keeps the report saved. */
#include "base/memory.h"
#include "cli/command.h"
#include "cli/line_input.h"
#include "cli/prompt.h"
#include "cli/record_open.h"
#include "record/run_line.h"
#include "render/summary.h"
#include "write/finding.h"

#include <limits.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Saving a long report after each line of a long file would take quadratic time. So lines that
 * have come already are saved together, and are answered only once they are safe. */
enum { ALWAYS_SAVED_BELOW = 64 * 1024, UNSAVED_SHARE = 16 };

typedef struct {
    Call *call;
    Shelf *shelf;
    Custody custody;
    Scribe scribe;
    Random dice;
    Prompt *prompt; /* one of these two is NULL */
    Lines *lines;
    size_t line_number;
    size_t skipped;
    size_t old_warnings; /* outside the orders, in the report as it was opened */
    bool failed;         /* nothing more can be saved */

    size_t first_unsaved; /* the number of a line, or 0 */
    size_t saved_length;
    Text replies; /* to the lines from there on */
    Arena reply_arena;
    Arena scratch; /* for one line */
} Sitting;

static size_t report_length(const Sitting *sitting)
{
    return recording_manuscript(sitting->scribe.recording)->document.length;
}

static bool save(Sitting *sitting, Diagnostics *problems)
{
    XmlInput file;
    sitting->saved_length = report_length(sitting);
    return recording_file(sitting->scribe.recording, &file, problems) &&
           custody_save(&sitting->custody, file.bytes, file.length, sitting->prompt != NULL,
                        problems);
}

static void fail(Sitting *sitting, const Diagnostics *problems)
{
    findings_write(sitting->call->err, problems);
    sitting->failed = true;
}

static void save_and_reply(Sitting *sitting)
{
    Diagnostics problems = {.arena = &sitting->scratch};
    if (sitting->first_unsaved == 0 || save(sitting, &problems)) {
        writer_bytes(sitting->call->out, text_string(&sitting->replies), sitting->replies.length);
        fflush(stdout);
    } else {
        if (sitting->prompt != NULL)
            diagnostics_note(&problems, "the report is whole, but lacks this last line");
        else
            diagnostics_note(&problems, "the report is whole, but lacks the notes from line %zu on",
                             sitting->first_unsaved);
        fail(sitting, &problems);
    }
    sitting->first_unsaved = 0;
    arena_reset(&sitting->reply_arena);
    sitting->replies = text_new(&sitting->reply_arena);
}

static bool can_wait(const Sitting *sitting)
{
    const size_t saved = sitting->saved_length;
    return sitting->lines != NULL && lines_are_waiting(sitting->lines) &&
           saved >= ALWAYS_SAVED_BELOW && report_length(sitting) < saved + saved / UNSAVED_SHARE &&
           sitting->replies.length < saved;
}

/* Someone may mend the report in an editor between two lines. */
static bool follow_changes(Sitting *sitting, Diagnostics *problems)
{
    if (sitting->first_unsaved != 0 || !custody_is_breached(&sitting->custody))
        return recording_catch_up(sitting->scribe.recording, problems);
    Custody custody = sitting->custody;
    Recording *changed = record_open(&custody, sitting->shelf, NULL, problems);
    if (changed == NULL)
        return false;
    recording_free(sitting->scribe.recording);
    sitting->scribe.recording = changed;
    sitting->custody = custody;
    writer_line(sitting->call->out, STYLE_NOTE, "%s has been edited, and was read again.",
                custody.path);
    return true;
}

/* False when there is to be no more. */
static bool take_line(Sitting *sitting, const Source *line)
{
    Diagnostics problems = {.arena = &sitting->scratch};
    if (!follow_changes(sitting, &problems)) {
        fail(sitting, &problems);
        sitting->failed = sitting->prompt == NULL;
        return !sitting->failed;
    }
    const Reply reply =
        scribe_take(&sitting->scribe, (Position){line, 0, sitting->line_number}, &sitting->scratch);
    text_add(&sitting->replies, reply.text);
    sitting->skipped += reply.kind == REPLY_REFUSED && sitting->prompt == NULL;
    if (reply.kind == REPLY_CHANGED && sitting->first_unsaved == 0)
        sitting->first_unsaved = sitting->line_number;
    if (!can_wait(sitting))
        save_and_reply(sitting);
    return reply.kind != REPLY_QUIT && !sitting->failed;
}

static bool next_line(Sitting *sitting, Source *line)
{
    arena_reset(&sitting->scratch);
    sitting->line_number++;
    if (sitting->prompt != NULL) {
        const char *typed = prompt_read(sitting->prompt, false);
        *line = (Source){.text = arena_string(&sitting->scratch, typed ? typed : "")};
        line->length = strlen(line->text);
        return typed != NULL;
    }
    Diagnostics problems = {.arena = &sitting->scratch};
    const bool more = lines_next(sitting->lines, line, &problems);
    if (problems.count > 0)
        fail(sitting, &problems);
    return more;
}

static Completions complete(void *context, const char *line, Arena *arena)
{
    Recording *recording = ((Sitting *)context)->scribe.recording;
    if (!recording_catch_up(recording, &(Diagnostics){.arena = arena}))
        return (Completions){0};
    return completions_find(game_judge(recording_game(recording))->state, line, arena);
}

static const char *ask(void *context, const char *question)
{
    const Sitting *sitting = context;
    writer_wrap(sitting->call->out, STYLE_BOLD, question, 0, 2);
    fflush(stdout);
    return prompt_read(sitting->prompt, true);
}

/* They are written into the report, so that `check` will judge it as it was judged here. */
static bool add_options(Sitting *sitting, Diagnostics *problems)
{
    const Overrides *overrides = &sitting->call->overrides;
    for (size_t i = 0; i < overrides->option_count; i++) {
        const XmlAttribute *given = &overrides->options[i];
        XmlAttribute attributes[] = {{"name", given->name}, {"value", given->value}};
        const Entry option = {ELEMENT_OPTION, attributes, COUNT_OF(attributes), NULL, NULL, NULL};
        const char *label = arena_format(problems->arena, "option %s", given->name);
        if (!recording_add(sitting->scribe.recording, &option, label, NULL, problems))
            break;
    }
    for (Diagnostic *problem = problems->first; problem; problem = problem->next)
        problem->place = (Excerpt){0};
    return problems->count == 0;
}

static void open_prompt(Sitting *sitting)
{
    const Rules *rules = recording_vocabulary(sitting->scribe.recording).rules;
    writer_line(sitting->call->out, STYLE_BOLD, "Recording %s: %s", sitting->custody.path,
                rules->title ? rules->title : rules->heading.id);
    writer_line(sitting->call->out, STYLE_PLAIN,
                "Each line is saved at once. Tab completes a word, help explains, and quit stops.");
    sitting->prompt = prompt_new(complete, sitting);
    sitting->scribe.ask = ask;
}

static bool begin(Sitting *sitting, Diagnostics *problems)
{
    const Call *call = sitting->call;
    const bool at_table = call->argument_count == 1 && isatty(STDIN_FILENO);
    if (!at_table)
        sitting->lines = lines_open(call->argument_count > 1 ? call->arguments[1] : "-", problems);
    if (problems->count > 0 || !custody_take(&sitting->custody, call->arguments[0], problems))
        return false;
    sitting->scribe.recording =
        record_open(&sitting->custody, sitting->shelf, call->overrides.rules, problems);
    if (sitting->scribe.recording == NULL || !add_options(sitting, problems))
        return false;
    sitting->old_warnings =
        game_tally(recording_game(sitting->scribe.recording))->warnings_outside_orders;
    const bool is_new = !sitting->custody.exists || sitting->custody.seen.st_size == 0;
    sitting->saved_length = report_length(sitting);
    if ((is_new || call->overrides.option_count > 0) && !save(sitting, problems))
        return false;
    if (at_table)
        open_prompt(sitting);
    return true;
}

/* The last reading of the whole report, as `check` would do it. */
typedef struct {
    Summary summary;
    Writer *out;
    size_t old_warnings;
} Closing;

static void count_order(void *context, const Game *game, const JudgedOrder *judged)
{
    (void)game;
    summary_add_order(&((Closing *)context)->summary, judged);
}

/* Only now can it be told that a unit was referred to and never listed. The warnings about typed
 * lines were in the replies, which leaves those that the report came with. */
static void show_finding(void *context, const Game *game, const Diagnostic *finding)
{
    const Closing *closing = context;
    const bool was_shown = finding->severity == SEVERITY_WARNING &&
                           game_tally(game)->warnings_outside_orders > closing->old_warnings;
    if (diagnostic_is_always_shown(finding) && !was_shown)
        finding_write(closing->out, finding);
}

static Status sum_up(const Sitting *sitting)
{
    const char *path = sitting->custody.path;
    Closing closing = {.out = sitting->call->out, .old_warnings = sitting->old_warnings};
    const Listener listener = {.context = &closing, .order = count_order, .finding = show_finding};
    const Tally tally = game_replay(sitting->shelf, &(XmlInput){.path = path}, NULL, &listener);
    summary_end_report(&closing.summary, &tally);
    summary_write(&closing.summary, closing.out, path, false);
    summary_free(&closing.summary);
    if (sitting->skipped == 0)
        return call_status(sitting->call, &tally);
    writer_line(closing.out, STYLE_ERROR, "  %zu line%s of the notes %s skipped", sitting->skipped,
                plural(sitting->skipped), sitting->skipped == 1 ? "was" : "were");
    return STATUS_TROUBLE;
}

static Status sit(Sitting *sitting)
{
    Diagnostics problems = {.arena = sitting->call->arena};
    if (!begin(sitting, &problems))
        return call_fail(sitting->call, &problems);
    for (Source line; next_line(sitting, &line) && take_line(sitting, &line);)
        continue;
    save_and_reply(sitting);
    return sitting->failed ? STATUS_TROUBLE : sum_up(sitting);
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
    Sitting sitting = {.call = call,
                       .shelf = shelf_new(),
                       .dice = random_seeded(seed >= 0 ? (uint64_t)seed : random_fresh_seed())};
    sitting.replies = text_new(&sitting.reply_arena);
    sitting.scribe = (Scribe){.dice = call_flag(call, "roll") ? &sitting.dice : NULL,
                              .context = &sitting,
                              .colour = call->out->colour};
    const Status status = sit(&sitting);
    prompt_free(sitting.prompt);
    lines_close(sitting.lines);
    recording_free(sitting.scribe.recording);
    custody_release(&sitting.custody);
    shelf_free(sitting.shelf);
    arena_free(&sitting.reply_arena);
    arena_free(&sitting.scratch);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "rules", .value = "RULES", .help = "Start a new report, under this rule set"},
    {.name = "option",
     .value = "NAME=VALUE",
     .help = "Write this option of the rule set into the report; may be repeated"},
    {.name = "roll", .help = "Throw the dice that are not typed, and ask for the players' choices"},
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
