/* The first screen, from which the game can be retold. */
#include "debrief/page_parts.h"

#include "base/text.h"
#include "write/html.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_BARS = 4,
    LONGEST_QUOTE = 200 /* bytes; the note is given whole at the end of the game */
};

static void write_closing_words(const Page *page, const char *words)
{
    const Collector *collector = page->collector;
    Writer *writer = page->markup.writer;
    size_t length = strlen(words);
    if (length > LONGEST_QUOTE) {
        length = LONGEST_QUOTE;
        while (length > LONGEST_QUOTE / 2 && words[length] != ' ')
            length--;
        while (continues_character(words[length]))
            length--;
    }
    char *quoted = arena_copy(page->markup.arena, words, length);
    for (char *at = quoted; (at = strchr(at, '\n')) != NULL;)
        *at = ' ';
    html_format(writer, "<blockquote class=\"closing\">%s", quoted);
    if (words[length] != '\0')
        html_format(writer, "&hellip; <a href=\"#closing-%s\">Read on</a>",
                    collector->notes.blocks[collector->closing_note].id);
    html_format(writer, "</blockquote>\n");
}

static bool has_bar(const SideStats *side)
{
    return side->id != NULL && side->strength.known && side->strength.start > 0;
}

/* Each army is a bar as long as its strength, of which what it lost is hollow. */
static void write_losses(const Page *page)
{
    const Stats *stats = &page->collector->stats;
    Writer *writer = page->markup.writer;
    int64_t largest = 0;
    int64_t lost = 0;
    size_t count = 0;
    for (size_t s = 0; s < stats->sides.count; s++) {
        const SideStats *side = stats_side_at(stats, s);
        if (!has_bar(side))
            continue;
        count++;
        lost += side->strength.lost;
        largest = side->strength.start > largest ? side->strength.start : largest;
    }
    if (lost == 0 || count > MOST_BARS)
        return;
    html_format(writer, "<div class=\"armies\">");
    for (size_t s = 0; s < stats->sides.count; s++) {
        const SideStats *side = stats_side_at(stats, s);
        const Strength *strength = &side->strength;
        if (!has_bar(side))
            continue;
        const int64_t left =
            strength->lost < strength->start ? strength->start - strength->lost : 0;
        html_format(writer, "<b>%s</b><span class=\"bar\" style=\"--side:%s;width:%d%%\">",
                    side->name, chart_colour(side_colour(side)),
                    (int)(100 * strength->start / largest));
        html_format(writer, "<i style=\"width:%d%%\"></i></span><span>%s</span>",
                    (int)(100 * left / strength->start),
                    strength->uncertain && strength->lost == 0
                        ? "losses not known"
                        : arena_format(page->markup.arena, "lost %s%" PRId64 " of %" PRId64,
                                       strength->uncertain ? "at least " : "", strength->lost,
                                       strength->start));
    }
    html_format(writer, "</div>\n");
}

static void write_moment(const Page *page, const Moment *moment)
{
    Writer *writer = page->markup.writer;
    const Happening *order = moment->order;
    html_format(writer, "<li><a href=\"#%s\">", order->id);
    MapWindow window;
    BattleView view;
    if (page->has_map && story_view_moment(&page->collector->map, moment, &window, &view))
        page_write_close_up(page, view, moment->headline);
    html_format(writer,
                "<div class=\"words\"><span class=\"turn-of\">%s</span> <b>%s</b> "
                "<span class=\"how\">%s</span></div></a></li>\n",
                moment->when, moment->headline, moment->how);
}

void page_write_top(const Page *page)
{
    const Collector *collector = page->collector;
    Writer *writer = page->markup.writer;
    const GameStory story = story_of_game(collector, page->markup.arena);
    const SideStats *ahead = story.result.ahead;
    html_format(writer, "<header id=\"top\">\n<div class=\"masthead\">");
    for (size_t i = 0; i < collector->heading.count; i++)
        markup_block(&page->markup, &collector->heading.blocks[i]);
    html_format(writer,
                "</div>\n<div class=\"upshot\"><div class=\"result\" style=\"--side:%s\">"
                "<p id=\"result\">%s</p>\n",
                chart_colour(ahead != NULL ? side_colour(ahead) : NO_COLOUR),
                story.result.headline);
    if (*story.result.reason != '\0')
        html_format(writer, "<p>%s</p>\n", story.result.reason);
    if (story.closing_words != NULL)
        write_closing_words(page, story.closing_words);
    html_format(writer, "</div>\n<div class=\"reckoning\">");
    write_losses(page);
    html_format(writer, "<p id=\"cause\">%s</p>\n<p id=\"mistakes\">", story.cause);
    if (story.mistake_count > 0)
        html_format(writer, "<a href=\"#findings\">%s</a>", story.mistakes);
    else
        html_format(writer, "%s", story.mistakes);
    html_format(writer, "%s</p></div></div>\n", story.about_mistakes);
    if (story.moment_count > 0) {
        html_format(writer, "<h2>%s</h2>\n<ol id=\"moments\">\n",
                    collector->stats.winner != NULL ? "How it was decided" : "What mattered most");
        for (size_t i = 0; i < story.moment_count; i++)
            write_moment(page, &story.moments[i]);
        html_format(writer, "</ol>\n");
    }
    html_format(writer, "</header>\n");
}
