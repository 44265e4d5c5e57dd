/* A fight in words. */
#include "base/text.h"
#include "render/fight.h"
#include "render/odds.h"
#include "write/chance.h"

#include <string.h>

const char *fight_describe(const BoutLimits *limits, const char *situation, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, situation);
    if (limits->alternate)
        text_add(&text, "; in turn, the unit first");
    if (limits->until != NULL)
        text_format(&text, "; until %s", limits->until);
    if (limits->rounds > 0)
        text_format(&text, "; at most %zu round%s", limits->rounds, plural(limits->rounds));
    return text_string(&text);
}

static const char *mean_or(mpq_srcptr mean, const char *otherwise, Arena *arena)
{
    return mean != NULL ? mean_text(mean, arena) : otherwise;
}

static const char *headline(const Fight *fight, Arena *arena)
{
    mpq_srcptr unit = fight->wins[WINNER_UNIT];
    mpq_srcptr target = fight->wins[WINNER_TARGET];
    if (mpq_sgn(unit) == 0 && mpq_sgn(target) == 0)
        return "Nobody wins.";
    if (mpq_sgn(unit) == 0)
        return "The unit never wins.";
    if (mpq_cmp_ui(unit, 1, 1) == 0)
        return "The unit always wins.";
    if (mpq_equal(unit, target))
        return "It is an even fight.";
    /* The conversion rounds towards 0, so what is not certain stays below 1. */
    return arena_format(arena, "The unit wins %s.",
                        chance_in_words(arena, mpq_get_d(unit), "fight"));
}

static void tell_endings(Article *article, const Fights *fights, const Fight *fight)
{
    Arena *arena = article->arena;
    article_table(article, "rl", "Chance|Ending");
    for (Winner winner = 0; winner < WINNER_COUNT; winner++) {
        if (!winner_is_shown(fights, winner))
            continue;
        size_t first = 0;
        while (first < fight->ending_count && fight->endings[first].winner != winner)
            first++;
        size_t end = first;
        while (end < fight->ending_count && fight->endings[end].winner == winner)
            end++;
        article_row(article, NO_COLOUR);
        article_cell(article, "%s", chance_percent(fight->wins[winner], arena));
        article_cell(article, "%s%s%s", capitalised(winner_words(winner), arena),
                     end == first + 1 ? ": " : "",
                     end == first + 1 ? fight->endings[first].text : "");
        for (size_t i = first; i < end && end > first + 1; i++) {
            article_row(article, NO_COLOUR);
            article_cell(article, "%s", "");
            article_cell(article, "%s: %s", chance_percent(fight->endings[i].chance, arena),
                         fight->endings[i].text);
        }
    }
}

static void tell_strength(Article *article, const Fight *fight, const char *title)
{
    Arena *arena = article->arena;
    const StrengthBands bands = fight_strength_bands(fight, arena);
    article_add(article, BLOCK_HEADING, "Losses");
    article_table(article, "lrr", "Strength|The unit|The target");
    article_row(article, NO_COLOUR);
    article_cell(article, "at the start");
    for (size_t f = 0; f < 2; f++)
        article_cell(article, "%d", fight->fighters[f].start);
    article_row(article, NO_COLOUR);
    article_cell(article, "mean loss");
    for (size_t f = 0; f < 2; f++)
        article_cell(article, "%s", mean_or(fight->fighters[f].mean_loss, "?", arena));
    for (size_t i = 0; i < bands.count; i++) {
        article_row(article, NO_COLOUR);
        if (strcmp(bands.names[i], "unknown") == 0)
            article_cell(article, "not known");
        else
            article_cell(article, "%s left",
                         strcmp(bands.names[i], "0") == 0 ? "none" : bands.names[i]);
        for (size_t f = 0; f < 2; f++)
            article_cell(article, "%s", chance_percent(bands.chances[f][i], arena));
    }
    article_chart(article, "strength", strength_chart(&bands, title, arena));
}

/* No claim is made for a fight that cannot always be followed to its end. */
static const char *verdict(const Fight *fight, Arena *arena)
{
    size_t untold = 0;
    for (size_t i = 0; i < fight->ending_count; i++)
        untold += fight->endings[i].kind == END_UNTOLD;
    if (untold > 0)
        return untold == fight->ending_count ? "The rules cannot tell who wins."
                                             : "The rules cannot always tell who wins.";
    if (fight->mean_rounds == NULL)
        return arena_format(arena, "%s It can go on for ever.", headline(fight, arena));
    return arena_format(arena, "%s It lasts %s round%s on average.", headline(fight, arena),
                        mean_text(fight->mean_rounds, arena),
                        mpq_cmp_ui(fight->mean_rounds, 1, 1) == 0 ? "" : "s");
}

void fight_tell(Article *article, const Fights *fights, const char *title)
{
    Arena *arena = article->arena;
    const Fight *fight = fights->items;
    article_add(article, BLOCK_VERDICT, "%s", verdict(fight, arena));
    tell_endings(article, fights, fight);
    article_chart(article, "endings", endings_chart(fight, title, arena));
    tell_strength(article, fight, title);
}

/* Each reason once. */
static void warn_of_untold(Article *article, const Fights *fights)
{
    const char **told = NULL;
    size_t count = 0;
    for (const Fight *fight = fights->items; fight < END_OF(fights->items, fights->count); fight++)
        for (size_t i = 0; i < fight->ending_count; i++) {
            const FightEnding *ending = &fight->endings[i];
            size_t known = 0;
            while (known < count && strcmp(told[known], ending->text) != 0)
                known++;
            if (ending->kind != END_UNTOLD || known < count)
                continue;
            *APPEND(article->arena, told, count) = ending->text;
        }
    Text reasons = text_new(article->arena);
    for (size_t i = 0; i < count; i++) {
        text_separate(&reasons, "; or ");
        text_add(&reasons, told[i]);
    }
    if (count > 0)
        article_add(
            article, BLOCK_WARNING,
            "Some fights cannot be followed to the end, because %s. They count as undecided, "
            "with the rounds that could be followed.",
            text_string(&reasons));
}

static const char *list_inputs(const Plan *plan, Slots inputs, bool spoken, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < inputs.count; i++) {
        text_list_separator(&text, i, inputs.count, " and ");
        const char *name = odds_fact_name(plan, inputs.items[i], arena);
        text_add(&text, spoken ? fact_spoken(name, arena) : name);
    }
    return text_string(&text);
}

static void tell_assumptions(Article *article, const Fights *fights, bool spoken)
{
    Arena *arena = article->arena;
    warn_of_untold(article, fights);
    if (fights->chosen.count > 0)
        article_add(article, BLOCK_ASIDE,
                    "In each round, as many dice are thrown as the rules allow for %s.",
                    list_inputs(fights->plan, fights->chosen, spoken, arena));
    if (fights->constant.count > 0)
        article_add(article, BLOCK_ASIDE, "What is given for %s holds in every round.",
                    list_inputs(fights->plan, fights->constant, spoken, arena));
    const char *played = played_note(fights->plan, NULL, arena);
    if (played != NULL)
        article_add(article, BLOCK_ASIDE, "%s", played);
    Text names = text_new(arena);
    for (size_t i = 0; i < fights->untested_count; i++) {
        text_list_separator(&names, i, fights->untested_count, " and ");
        text_format(&names, "\"%s\"", name_spoken(arena, fights->untested[i]));
    }
    if (fights->untested_count > 0)
        article_add(article, BLOCK_ASIDE,
                    "The requirement%s %s could not be tested, and %s as met.",
                    plural(fights->untested_count), text_string(&names),
                    fights->untested_count == 1 ? "counts" : "count");
}

static bool has_remark(const Article *remarks, const char *text)
{
    for (size_t i = 0; i < remarks->count; i++)
        if (strcmp(remarks->blocks[i].text, text) == 0)
            return true;
    return false;
}

/* What holds for every version is said once, and the rest is said of its own. */
void fights_tell_assumptions(Article *article, const Versions *versions,
                             const Fights *const *fights, bool spoken)
{
    Article *remarks = ARENA_NEW(article->arena, Article, versions->count);
    bool any = false;
    for (size_t v = 0; v < versions->count; v++) {
        remarks[v].arena = article->arena;
        if (fights[v] != NULL)
            tell_assumptions(&remarks[v], fights[v], spoken);
        any |= remarks[v].count > 0;
    }
    if (any)
        article_add(article, BLOCK_HEADING, "Notes");
    for (size_t v = 0; v < versions->count; v++)
        for (size_t i = 0; i < remarks[v].count; i++) {
            const Block *remark = &remarks[v].blocks[i];
            bool is_shared = true;
            for (size_t other = 0; other < versions->count; other++)
                is_shared &= has_remark(&remarks[other], remark->text);
            if (!is_shared)
                article_add(article, remark->kind, "%s: %s", versions->items[v].name, remark->text);
            else if (v == 0)
                article_append(article, remark, 1);
        }
}
