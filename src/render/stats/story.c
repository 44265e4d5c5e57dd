/* The verdict and the story. Sides' names may be singular or plural, so their verbs are past. */
#include "base/english.h"
#include "base/text.h"
#include "render/stats.h"
#include "stats/luck_split.h"
#include "write/chance.h"

#include <inttypes.h>
#include <math.h>

const char *stats_call_name(LuckCall call)
{
    static const char *const names[] = {
        [LUCK_ORDINARY] = "ordinary", [LUCK_GOOD] = "lucky", [LUCK_BAD] = "unlucky"};
    return names[call];
}

bool stats_is_commonplace(double chance)
{
    return chance > 0.35;
}

const char *stats_rarity(const Stats *stats, double chance, bool approximate, Arena *arena)
{
    const char *words = chance_in_words(arena, chance, stats->games == 1 ? "game" : "time");
    return approximate ? arena_format(arena, "%s (estimated)", words) : words;
}

const char *stats_moment(const Stats *stats, const TurningPoint *point, Arena *arena)
{
    if (stats->games > 1)
        return arena_format(arena, "%s:%zu", point->file, point->line);
    return point->turn > 0 ? arena_format(arena, "turn %d", point->turn)
                           : arena_format(arena, "line %zu", point->line);
}

/* Less than this is shown as 0.0. */
static const double TRIFLE = 0.05;
/* As a share of the harm due. */
static const double EVEN_FIGHTS = 0.05;

static bool had_even_fights(const LuckSplit *split)
{
    const double most =
        fmax(fabs(split->leader->expected_harm), fabs(split->trailer->expected_harm));
    return fabs(split->fights) < fmax(TRIFLE, EVEN_FIGHTS * most);
}

static const char *headline(const Stats *stats, const LuckSplit *split)
{
    switch (split->cause) {
    case CAUSE_EVEN:
        return fabs(split->luck) < 1 || split->luck * split->fights >= 0 || had_even_fights(split)
                   ? "Neither the dice nor the general: the harm was about even"
                   : "The dice made up for the worse fights";
    case CAUSE_GENERAL:
        return split->call == LUCK_BAD    ? "It was the general, in spite of the dice"
               : split->call == LUCK_GOOD ? "It was the general, with help from the dice"
                                          : "It was the general";
    case CAUSE_DICE:
        return "It was the dice";
    case CAUSE_ORDINARY_DICE:
        return split->tails.high <= LUCK_LEVEL
                   ? "The dice tipped it, as far as they were written down"
                   : "The dice tipped it, but they were ordinary dice";
    case CAUSE_UNKNOWN:
        break;
    }
    if (split->leader == NULL)
        return "No verdict on the dice or the general";
    return stats->unknown_chances > stats->weighed
               ? "Too few rolls have known odds to say what decided it"
               : "Too few dice to say what decided it";
}

const char *stats_cause(const Stats *stats, Arena *arena)
{
    const LuckSplit split = luck_split_of(stats);
    const SideStats *ahead = stats_result(stats, arena).ahead;
    const char *words = headline(stats, &split);
    if (split.cause == CAUSE_UNKNOWN)
        return english_sentence(words, arena);
    const char *leader = english_side(split.leader->name, arena);
    if (split.cause == CAUSE_EVEN) {
        /* The headline says it all. */
    } else if (ahead == split.trailer) {
        words = arena_format(arena,
                             "Neither the dice nor the choice of fights explains it: taken "
                             "together, they favoured %s",
                             leader);
    } else if (split.cause == CAUSE_GENERAL) {
        words = arena_format(arena, "%s: %s picked the better fights", words, leader);
    } else if (split.cause == CAUSE_DICE) {
        words = arena_format(arena, "%s: %s had the luck of %s", words, leader,
                             stats_rarity(stats, split.tails.high, split.tails.approximate, arena));
    } else if (split.tails.high <= LUCK_LEVEL) {
        words = arena_format(arena, "The dice tipped it for %s", leader);
    } else {
        words =
            arena_format(arena, "The dice tipped it for %s, but they were ordinary dice", leader);
    }
    const bool has_gaps = stats->excerpts > 0 ||
                          (split.cause == CAUSE_ORDINARY_DICE && split.tails.high <= LUCK_LEVEL);
    return arena_format(arena, "%s%s.", words, has_gaps ? ", going by what was written down" : "");
}

static const char *tell_losses(const SideStats *side, const Stats *stats, Arena *arena)
{
    Text text = text_new(arena);
    text_format(&text, "%s lost %s%" PRId64 " of %" PRId64, side->name,
                side->strength.uncertain ? "at least " : "", side->strength.lost,
                side->strength.start);
    for (size_t i = 0; i < side->breakings.count && stats->games == 1; i++) {
        const Breaking *breaking = side->breakings.items[i];
        if (breaking->reached > 0 && breaking->turn > 0)
            text_format(&text, " (%s in turn %d)", name_spoken(arena, breaking->name),
                        breaking->turn);
    }
    return text_string(&text);
}

void stats_tell_verdict(const Stats *stats, Article *article)
{
    const LuckSplit split = luck_split_of(stats);
    const bool hedged = stats->excerpts > 0 && split.cause != CAUSE_UNKNOWN;
    article_add(article, BLOCK_VERDICT, "%s%s", headline(stats, &split),
                hedged ? ", going by what was written down" : "");
    if (split.leader == NULL) {
        const size_t named = stats->sides.count - (stats->nameless != NULL ? 1 : 0);
        if (stats->orders == 0)
            article_line(article, "There are no orders to go by.");
        else if (named > 2)
            article_line(article, "It compares two sides, and here there are %zu.", named);
        else
            article_line(article, "It compares two sides, and %s named.",
                         named == 0 ? "none is" : "only one is");
        return;
    }

    const SideStats *leader = split.leader;
    const SideStats *trailer = split.trailer;
    if (leader->strength.lost + trailer->strength.lost > 0 && leader->strength.known &&
        trailer->strength.known)
        article_line(article, "In points of strength, %s, while %s.",
                     tell_losses(trailer, stats, article->arena),
                     tell_losses(leader, stats, article->arena));
    else
        article_line(article,
                     "In %" PRIu64 " order%s, %s scored %" PRIu64 " hit%s and %s %" PRIu64 ".",
                     stats->orders, plural(stats->orders), leader->name, leader->hits.given,
                     plural(leader->hits.given), trailer->name, trailer->hits.given);

    if (split.leader->net.recorded.count == 0) {
        article_line(article, "Luck cannot be weighed: that takes dice whose chances are known, "
                              "and rules that say what each result is worth.");
        return;
    }

    const SideStats *better = split.fights > 0 ? leader : trailer;
    const SideStats *worse = split.fights > 0 ? trailer : leader;
    if (had_even_fights(&split))
        article_line(article,
                     "The fights were about even: with average dice %s would have taken %.1f "
                     "points of harm, and %s %.1f.",
                     better->name, better->expected_harm, worse->name, worse->expected_harm);
    else
        article_line(article,
                     "%s had the better of the fights: with average dice they would have dealt "
                     "%.1f points of harm and taken %.1f.",
                     capitalised(better->name, article->arena), worse->expected_harm,
                     better->expected_harm);

    const bool for_leader = split.luck > 0;
    const Tails tails = split.tails;
    const char *favoured = (for_leader ? leader : trailer)->name;
    const double chance = for_leader ? tails.high : tails.low;
    if (fabs(split.luck) < TRIFLE)
        article_line(article, "The dice favoured neither.");
    else if (stats_is_commonplace(chance))
        article_line(article, "The dice were worth %.1f points to %s, which is nothing unusual.",
                     fabs(split.luck), favoured);
    else
        article_line(article, "The dice were worth %.1f points to %s, which is the luck of %s.",
                     fabs(split.luck), favoured,
                     stats_rarity(stats, chance, tails.approximate, article->arena));
}

void stats_tell_caveats(const Stats *stats, Article *article)
{
    static const char caution[] = "Writers quote their remarkable rolls, so luck in an excerpt "
                                  "looks wilder than it was.";
    if (stats->excerpts > 0 && stats->games == 1)
        article_add(article, BLOCK_WARNING, "This is an excerpt, not a full record. %s", caution);
    else if (stats->excerpts > 0)
        article_add(article, BLOCK_WARNING, "Excerpts make up %" PRIu64 " of these reports. %s",
                    stats->excerpts, caution);
    if (stats->unknown_chances + stats->without_dice == 0)
        return;
    Text text = text_new(article->arena);
    if (stats->unknown_chances > 0)
        text_format(&text, "%" PRIu64 " whose chances are not known", stats->unknown_chances);
    if (stats->without_dice > 0) {
        text_separate(&text, " and ");
        text_format(&text, "%" PRIu64 " with no usable dice", stats->without_dice);
    }
    const uint64_t all = stats->weighed + stats->unknown_chances + stats->without_dice;
    article_add(article, BLOCK_WARNING,
                "Luck is counted in %" PRIu64 " of %" PRIu64 " order%s with rolls, leaving out %s.",
                stats->weighed, all, plural(all), text_string(&text));
}
