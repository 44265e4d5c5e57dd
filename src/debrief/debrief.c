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

static void add_findings(const Chronicle *chronicle, Article *article)
{
    article_add(article, BLOCK_HEADING, "The umpire's findings")->id = "findings";
    summary_tell(&chronicle->stats.summary, article);
    add_part(article, NULL, NULL, &chronicle->findings);
}

static void add_one_turn(const Chronicle *chronicle, const StatsSections *sections)
{
    Article *article = sections->article;
    add_part(article, NULL, NULL, &chronicle->turns);
    add_part(article, "The umpire's findings", "findings", &chronicle->findings);
    article_add(article, BLOCK_HEADING, "The game so far");
    add_scores(sections);
    summary_tell(&chronicle->stats.summary, article);
    stats_tell_caveats(sections->stats, article);
    for (size_t i = 0; i < sections->figures.count; i++)
        if (sections->figures.topics[i] <= TOPIC_STRENGTH)
            article_figure(article, &sections->figures.items[i]);
}

static void add_whole_game(const Chronicle *chronicle, const StatsSections *sections)
{
    Article *article = sections->article;
    stats_tell_verdict(sections->stats, article);
    add_scores(sections);
    stats_tell_caveats(sections->stats, article);
    add_part(article, NULL, NULL, &chronicle->preface);
    article_add(article, BLOCK_MAP, "The battlefield");
    stats_add_turning_points(sections);
    stats_add_fortune(sections);
    stats_add_losses(sections);
    stats_add_units(sections);
    stats_add_rolls(sections);
    stats_add_dice(sections);
    add_findings(chronicle, article);
    add_part(article, "The roster", "roster", &chronicle->roster);
    add_part(article, "The game, order by order", "game", &chronicle->turns);
}

Article chronicle_article(Chronicle *chronicle, Figures figures)
{
    Article article = {.arena = &chronicle->arena};
    const StatsSections sections = {&chronicle->stats, figures, &article};
    add_part(&article, NULL, NULL, &chronicle->heading);
    if (chronicle->only_turn == WHOLE_GAME)
        add_whole_game(chronicle, &sections);
    else
        add_one_turn(chronicle, &sections);
    return article;
}
