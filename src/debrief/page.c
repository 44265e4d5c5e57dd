/* The order of the page: the story, the map, the turns, the mistakes, and last the figures. All of
 * it can be read without its script. */
#include "debrief/page.h"

#include "debrief/page_parts.h"
#include "debrief/stepper.h"
#include "render/summary.h"
#include "write/html.h"

Article debrief_appendix(Collector *collector, Figures figures)
{
    Article article = {.arena = &collector->arena};
    const StatsSections sections = {&collector->stats, figures, &article};
    if (collector->roster.count + collector->settings.count > 0)
        article_add(&article, BLOCK_HEADING, "The armies and the set-up")->id = "roster";
    article_append(&article, collector->roster.blocks, collector->roster.count);
    article_append(&article, collector->settings.blocks, collector->settings.count);
    article_add(&article, BLOCK_HEADING, "The dice or the general?")->id = "verdict";
    stats_tell_verdict(&collector->stats, &article);
    stats_tell_caveats(&collector->stats, &article);
    stats_add_totals(&sections);
    stats_add_losses(&sections);
    stats_add_units(&sections);
    stats_add_luck(&sections);
    stats_add_rolls(&sections);
    stats_add_dice(&sections);
    article_add(&article, BLOCK_HEADING, "What could be checked")->id = "checked";
    summary_tell(&collector->stats.summary, &article);
    return article;
}

void page_write_close_up(const Page *page, BattleView view, const char *title)
{
    view.title = title;
    view.ground_id = STEPPER_GROUND;
    html_format(page->markup.writer, "<div class=\"close-up\">");
    battle_map_write_svg(&page->collector->map, &view, page->markup.writer);
    html_format(page->markup.writer, "</div>");
}

static void write_contents(const Page *page, bool has_game)
{
    Writer *writer = page->markup.writer;
    html_format(writer, "<nav>");
    if (page->has_map)
        html_format(writer, "<a href=\"#map\">The battlefield</a> ");
    if (has_game)
        html_format(writer, "<a href=\"#game\">How it went</a> ");
    if (page->collector->findings.count > 0)
        html_format(writer, "<a href=\"#findings\">The umpire's findings</a> ");
    html_format(writer, "<a href=\"#figures\">The figures</a></nav>\n");
}

static void write_appendix(const Page *page, const Article *appendix)
{
    Writer *writer = page->markup.writer;
    html_format(writer, "<h2 id=\"figures\">The figures</h2>\n");
    for (size_t i = 0; i < appendix->count; i++) {
        const Block *block = &appendix->blocks[i];
        if (block->kind == BLOCK_HEADING)
            html_format(writer, "<details class=\"fold\" id=\"%s\"><summary>%s</summary>\n",
                        block->id, block->text);
        else
            markup_block(&page->markup, block);
        if (i + 1 == appendix->count || block[1].kind == BLOCK_HEADING)
            html_format(writer, "</details>\n");
    }
}

void debrief_write_page(const Collector *collector, const Article *appendix, Writer *writer)
{
    Arena *arena = appendix->arena;
    const Page page = {
        collector, {.writer = writer, .arena = arena}, battle_map_has_units(&collector->map)};
    html_begin_page(writer, collector->heading.blocks[0].text,
                    arena_format(arena, "%s%s%s", markup_style(arena), PAGE_STYLE,
                                 page.has_map ? STEPPER_STYLE : ""));
    page_write_top(&page);
    write_contents(&page, collector->has_begun);
    html_format(writer, "<main>\n");
    const size_t first = page_write_preface(&page);
    if (page.has_map) {
        html_format(writer, "<h2 id=\"map\">The battlefield</h2>\n");
        stepper_write(&collector->map, writer);
    }
    page_write_game(&page, first);
    page_write_findings(&page);
    write_appendix(&page, appendix);
    html_format(writer, "</main>\n<footer class=\"aside\">Checked and charted by umpire.</footer>\n"
                        "<script>\n");
    writer_raw(writer, page.has_map ? STEPPER_SCRIPT : "");
    writer_raw(writer, PAGE_SCRIPT);
    html_format(writer, "</script>\n");
    html_end_page(writer);
}
