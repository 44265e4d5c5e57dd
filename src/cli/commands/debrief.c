/* umpire debrief: one game as a page, or as something to paste into a blog. */
#include "base/memory.h"
#include "cli/photos.h"
#include "cli/post.h"
#include "debrief/chronicle.h"
#include "debrief/page.h"
#include "write/finding.h"

static void warn_of_unmapped_turns(Call *call, size_t count)
{
    Diagnostics problems = {.arena = call->arena};
    diagnostics_add(&problems, SEVERITY_WARNING, "map", (Position){0},
                    "a post has maps of %d turns, so this one lacks the last %zu", MOST_POSTED_MAPS,
                    count);
    diagnostics_note(&problems, "--turn N makes a post of any one turn");
    findings_write(call->err, &problems);
}

static Status write_debrief(Call *call, const Chronicle *chronicle, OutputForm form,
                            const Tally *tally)
{
    Collector *collector = chronicle->collector;
    if (!tally->read_to_end)
        return call_fail(call, &collector->problems);
    findings_write(call->err, &collector->problems);
    if (collector->only_turn != WHOLE_GAME && !collector->turn_found)
        return call_refuse(call, "%s has no turn %d", call->arguments[0], collector->only_turn);
    const Figures figures = stats_figures(&collector->stats, call->arena);
    if (form == FORM_PAGE) {
        const Article appendix = debrief_appendix(collector, figures);
        photos_place(call, &collector->notes, form, call->arguments[0]);
        post_draw(call, &appendix, form);
        debrief_write_page(collector, &appendix, call->out);
    } else {
        const Article article = chronicle_article(chronicle, figures);
        photos_place(call, &article, form, call->arguments[0]);
        post_write(call, &article, form);
    }
    if (chronicle->map_count > MOST_POSTED_MAPS)
        warn_of_unmapped_turns(call, chronicle->map_count - MOST_POSTED_MAPS);
    return call_status(call, tally);
}

static Status run(Call *call)
{
    const OutputForm form = post_form(call, FORM_PAGE);
    int only_turn = WHOLE_GAME;
    if (!call_number(call, "turn", 0, VALUE_LIMIT, &only_turn))
        return STATUS_TROUBLE;
    if (only_turn != WHOLE_GAME && form == FORM_PAGE)
        return call_refuse(call, "--turn goes with --fragment or --format markdown");
    call->out->colour = false;
    Collector *collector = collector_new(only_turn);
    Chronicle *chronicle = chronicle_new(collector);
    const Listener listener =
        form == FORM_PAGE ? collector_listener(collector) : chronicle_listener(chronicle);
    const Tally tally = call_replay(call, &listener);
    const Status status = write_debrief(call, chronicle, form, &tally);
    collector_free(collector);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "format",
     .value = "html|markdown",
     .help = "Write HTML (the default), or Markdown and PNG files"},
    {.name = "turn", .value = "N", .help = "In a fragment or Markdown, tell only this turn"},
};

const Command debrief_command = {
    .name = "debrief",
    .usage = "REPORT -o FILE",
    .summary = "Put a game on one web page: was it the dice or the general?",
    .description =
        "Writes one page that needs no other file: who won and why, the deciding moments, "
        "every turn with the writer's notes, the mistakes and the charts. With "
        "a board, a map steps through the game.\n"
        "The exit status is that of check.",
    .examples = "umpire debrief waterloo.xml -o waterloo.html\n"
                "umpire debrief waterloo.xml --fragment --turn 3 -o turn3.html\n"
                "umpire debrief waterloo.xml --format markdown -o waterloo.md",
    .least_arguments = 1,
    .most_arguments = 1,
    .missing = "a report: a file, or - for standard input",
    .shared = TAKES_OVERRIDES | TAKES_STRICT | TAKES_FRAGMENT | TAKES_COLOR | TAKES_OUTPUT,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
