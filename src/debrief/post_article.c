/* The order of a post: the story, the game turn by turn, and last the dice and the findings. */
#include "debrief/chronicle.h"
#include "debrief/story.h"
#include "render/summary.h"

#include <string.h>

static void add_part(Article *article, const Article *part)
{
    article_append(article, part->blocks, part->count);
}

/* A column for each side fits a narrow blog, where a column for each figure does not. */
static void add_scores(const StatsSections *sections)
{
    Article *article = sections->article;
    Article across = {.arena = article->arena};
    if (!stats_add_totals(&(StatsSections){sections->stats, sections->figures, &across}))
        return;
    const Block *table = across.blocks;
    static const char alignments[] = "lrrr";
    if (table->row_count > strlen(alignments)) {
        add_part(article, &across);
        return;
    }
    article_table(article, alignments, NULL);
    for (size_t c = 0; c < table->rows[0].cell_count; c++) {
        if (c > 0)
            article_row(article, NO_COLOUR);
        for (size_t r = 0; r < table->row_count; r++)
            article_cell(article, "%s", table->rows[r].cells[c]);
    }
}

static void add_figures(const StatsSections *sections)
{
    add_scores(sections);
    stats_tell_caveats(sections->stats, sections->article);
    for (size_t i = 0; i < sections->figures.count; i++)
        if (sections->figures.topics[i] <= TOPIC_STRENGTH)
            article_figure(sections->article, &sections->figures.items[i]);
}

Article chronicle_article(const Chronicle *chronicle, Figures figures)
{
    Collector *collector = chronicle->collector;
    const bool is_whole = collector->only_turn == WHOLE_GAME;
    Article article = {.arena = &collector->arena};
    const StatsSections sections = {&collector->stats, figures, &article};
    add_part(&article, &collector->heading);
    if (is_whole) {
        story_tell(collector, &article);
        add_part(&article, &collector->settings);
        add_part(&article, &chronicle->opening);
    }
    add_part(&article, &chronicle->turns);
    article_add(&article, BLOCK_HEADING, is_whole ? "The game in figures" : "The game so far");
    add_figures(&sections);
    if (collector->findings.count > 0)
        article_add(&article, BLOCK_HEADING, "The umpire's findings");
    summary_tell(&collector->stats.summary, &article);
    findings_tell(&collector->findings, &collector->map, &article);
    return article;
}
