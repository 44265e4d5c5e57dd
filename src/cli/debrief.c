/* umpire debrief: one game as a page, or as something to paste into a blog. */
#include "base/filename.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/overwrite.h"
#include "debrief/collect.h"
#include "debrief/page.h"
#include "system/output.h"
#include "write/article_html.h"
#include "write/finding.h"
#include "write/image.h"

#include <string.h>

typedef enum { FORM_PAGE, FORM_FRAGMENT, FORM_MARKDOWN } DebriefForm;

static bool draw_for_page(Figure *figure, Arena *arena, Diagnostics *problems)
{
    const ChartOptions wide_options = {.id = arena_format(arena, "wide-%s-", figure->name)};
    const ChartOptions narrow_options = {.id = arena_format(arena, "narrow-%s-", figure->name)};
    Chart for_phones = figure->chart;
    for_phones.narrow = true;
    ChartImage wide;
    ChartImage narrow;
    if (!chart_draw(&figure->chart, &wide_options, arena, &wide, problems) ||
        !chart_draw(&for_phones, &narrow_options, arena, &narrow, problems))
        return false;
    figure->svg = wide.bytes;
    figure->narrow_svg = narrow.bytes;
    return true;
}

/* Pictures lie beside the output and take its name; failing that, here and with the report's. */
static const char *picture_stem(const Call *call)
{
    const char *output = call_flag(call, "output");
    const bool has_file = output != NULL && strcmp(output, "-") != 0 &&
                          strncmp(output, "/dev/", strlen("/dev/")) != 0;
    const char *path = has_file ? output : filename_of(call->arguments[0]);
    if (strcmp(path, "-") == 0)
        return "debrief";
    const char *dot = strrchr(filename_of(path), '.');
    return arena_copy(call->arena, path, dot != NULL ? (size_t)(dot - path) : strlen(path));
}

static bool draw_to_file(Figure *figure, Call *call, Diagnostics *problems)
{
    /* The user did not choose these names, so one that is taken gives way to "post-luck-2.png". */
    const char *stem = arena_format(call->arena, "%s-%s", picture_stem(call), figure->name);
    const char *path = arena_format(call->arena, "%s.png", stem);
    for (size_t number = 2; overwrite_loss(call, path) != NULL; number++)
        path = arena_format(call->arena, "%s-%zu.png", stem, number);
    if (!output_save_chart(path, &figure->chart, CHART_PNG, problems))
        return false;
    const char *relative = arena_format(call->arena, "./%s", filename_of(path));
    figure->address = image_address(relative, call->arena) + strlen("./");
    writer_line(call->err, STYLE_PLAIN, "Upload this with it: %s", path);
    return true;
}

/* Without its charts the debrief is still worth having, so a failure is only a warning. */
static void draw_figures(const Article *article, DebriefForm form, Call *call)
{
    Diagnostics problems = {.arena = call->arena};
    for (size_t i = 0; i < article->count; i++) {
        Figure *figure = article->blocks[i].figure;
        if (figure == NULL || (form == FORM_PAGE ? draw_for_page(figure, call->arena, &problems)
                                                 : draw_to_file(figure, call, &problems)))
            continue;
        problems.last->severity = SEVERITY_WARNING;
        diagnostics_note(&problems, "the debrief is written with its tables, but lacks charts");
        findings_write(call->err, &problems);
        return;
    }
}

/* A page takes in the notes' pictures, and says so, since the report may be someone else's. The
 * other forms show them from beside the output. */
static void place_pictures(const Article *article, DebriefForm form, Call *call)
{
    const char *report = call->arguments[0];
    for (size_t i = 0; i < article->count; i++) {
        Block *block = &article->blocks[i];
        if (block->kind != BLOCK_NOTE || block->address == NULL)
            continue;
        if (form != FORM_PAGE) {
            overwrite_keep_picture(call, block->address, report);
            overwrite_keep_picture(call, block->address, picture_stem(call));
            continue;
        }
        const EmbeddedImage image = image_embed(block->address, report, call->arena);
        block->embedded = image.address;
        if (image.address != NULL)
            writer_line(call->err, STYLE_PLAIN, "Taken into the page: %s", image.path);
    }
}

static Status write_debrief(Call *call, Collector *collector, DebriefForm form, const Tally *tally)
{
    if (!tally->read_to_end)
        return call_fail(call, &collector->problems);
    findings_write(call->err, &collector->problems);
    if (collector->only_turn != WHOLE_GAME && !collector->turn_found)
        return call_refuse(call, "%s has no turn %d", call->arguments[0], collector->only_turn);
    const Article article =
        collector_article(collector, stats_figures(&collector->stats, call->arena));
    place_pictures(&article, form, call);
    draw_figures(&article, form, call);
    if (form == FORM_MARKDOWN)
        article_write_markdown(&article, call->out);
    else if (form == FORM_FRAGMENT)
        article_write_fragment(&article, call->out);
    else
        debrief_write_page(&article, &collector->map, call->out);
    return call_status(call, tally);
}

static Status run(Call *call)
{
    const DebriefForm form = call_flag_is(call, "format", "markdown") ? FORM_MARKDOWN
                             : call_flag(call, "fragment") != NULL    ? FORM_FRAGMENT
                                                                      : FORM_PAGE;
    int only_turn = WHOLE_GAME;
    if (!call_number(call, "turn", 0, VALUE_LIMIT, &only_turn))
        return STATUS_TROUBLE;
    if (only_turn != WHOLE_GAME && form == FORM_PAGE)
        return call_refuse(call, "--turn goes with --fragment or --format markdown");
    call->out->colour = false;
    Collector *collector = collector_new(only_turn);
    const Listener listener = collector_listener(collector);
    const Tally tally = call_replay(call, &listener);
    const Status status = write_debrief(call, collector, form, &tally);
    collector_free(collector);
    return status;
}

static const Flag FLAGS[] = {
    {"fragment", 0, NULL, NULL, "Write HTML to paste into a blog, with charts as PNG files"},
    {"format", 0, "html|markdown", NULL, "Write HTML (the default), or Markdown and PNG files"},
    {"turn", 0, "N", NULL, "In a fragment or Markdown, tell only this turn"},
};

const Command debrief_command = {
    .name = "debrief",
    .usage = "REPORT -o FILE",
    .summary = "Put a game on one web page: was it the dice or the general?",
    .description = "Writes one page that needs no other file: the verdict, the turning points, the "
                   "charts, the findings, the roster and every turn with the writer's notes. With "
                   "a board, a map steps through the game.\n"
                   "The exit status is that of check.",
    .examples = "umpire debrief waterloo.xml -o waterloo.html\n"
                "umpire debrief waterloo.xml --fragment --turn 3 -o turn3.html\n"
                "umpire debrief waterloo.xml --format markdown -o waterloo.md",
    .least_arguments = 1,
    .most_arguments = 1,
    .missing = "a report: a file, or - for standard input",
    .shared = TAKES_OVERRIDES | TAKES_STRICT | TAKES_COLOR | TAKES_OUTPUT,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
