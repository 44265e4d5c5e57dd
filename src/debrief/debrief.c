/* The order of a debrief: the verdict first, then the evidence, then the game in full. */
#include "debrief/collect.h"
#include "render/summary.h"

static void add_part(Article *article, const char *heading, const char *id, const Article *part)
{
    if (part->count == 0)
        return;
    if (heading != NULL)
        article_add(article, BLOCK_HEADING, "%s", heading)->id = id;
    article_append(article, part->blocks, part->count);
}

static void add_scores(const StatsSections *sections)
{
    if (stats_add_totals(sections))
        sections->article->blocks[sections->article->count - 1].kind = BLOCK_CARDS;
}

static void add_one_turn(const Collector *collector, const StatsSections *sections)
{
    Article *article = sections->article;
    add_part(article, NULL, NULL, &collector->turns);
    add_part(article, "The umpire's findings", "findings", &collector->findings);
    article_add(article, BLOCK_HEADING, "The game so far");
    add_scores(sections);
    summary_tell(&collector->stats.summary, article);
    stats_tell_caveats(sections->stats, article);
    for (size_t i = 0; i < sections->figures.count; i++)
        if (sections->figures.topics[i] <= TOPIC_STRENGTH)
            article_figure(article, &sections->figures.items[i]);
}

static void add_whole_game(const Collector *collector, const StatsSections *sections)
{
    Article *article = sections->article;
    stats_tell_verdict(sections->stats, article);
    add_scores(sections);
    stats_tell_caveats(sections->stats, article);
    add_part(article, NULL, NULL, &collector->preface);
    article_add(article, BLOCK_MAP, "The battlefield");
    stats_add_turning_points(sections);
    stats_add_luck(sections);
    stats_add_losses(sections);
    stats_add_units(sections);
    stats_add_rolls(sections);
    stats_add_dice(sections);
    article_add(article, BLOCK_HEADING, "The umpire's findings")->id = "findings";
    summary_tell(&collector->stats.summary, article);
    add_part(article, NULL, NULL, &collector->findings);
    add_part(article, "The roster", "roster", &collector->roster);
    add_part(article, "The game, order by order", "game", &collector->turns);
}

Article collector_article(Collector *collector, Figures figures)
{
    Article article = {.arena = &collector->arena};
    const StatsSections sections = {&collector->stats, figures, &article};
    add_part(&article, NULL, NULL, &collector->heading);
    if (collector->only_turn == WHOLE_GAME)
        add_whole_game(collector, &sections);
    else
        add_one_turn(collector, &sections);
    return article;
}
