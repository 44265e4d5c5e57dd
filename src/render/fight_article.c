/* A fight, or a table of them, in words. */
#include "base/text.h"
#include "render/fight.h"
#include "render/odds.h"
#include "write/chance.h"

#include <string.h>

const char *fights_title(const Fights *fights, const char *situation, Arena *arena)
{
    const BoutLimits *limits = &fights->bout->limits;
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
    for (size_t i = 0; i < fight->ending_count; i++)
        if (fight->endings[i].kind == END_UNTOLD)
            return "The rules cannot always tell who wins.";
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
        article_cell(article, "%s left",
                     strcmp(bands.names[i], "0") == 0 ? "none" : bands.names[i]);
        for (size_t f = 0; f < 2; f++)
            article_cell(article, "%s", chance_percent(bands.chances[f][i], arena));
    }
    article_chart(article, "strength", strength_chart(&bands, title, arena));
}

static void tell_one(Article *article, const Fights *fights, const char *title)
{
    Arena *arena = article->arena;
    const Fight *fight = fights->items;
    const char *length = fight->mean_rounds == NULL
                             ? "It can go on for ever."
                             : arena_format(arena, "It lasts %s round%s on average.",
                                            mean_text(fight->mean_rounds, arena),
                                            mpq_cmp_ui(fight->mean_rounds, 1, 1) == 0 ? "" : "s");
    article_add(article, BLOCK_VERDICT, "%s %s", headline(fight, arena), length);
    tell_endings(article, fights, fight);
    article_chart(article, "endings", fights_chart(fights, title, arena));
    tell_strength(article, fight, title);
}

static void add_keys(Article *article, const Fights *fights, const Fight *fight, size_t count)
{
    for (size_t k = 0; k < count; k++) {
        const Slot input = fights->by.items[k];
        article_cell(article, "%s",
                     fight == NULL
                         ? odds_fact_name(fights->plan, input, article->arena)
                         : odds_fact_value(fights->plan, input, fight->values[k], article->arena));
    }
}

static void tell_list(Article *article, const Fights *fights)
{
    static const char *const heads[WINNER_COUNT] = {"unit wins", "target wins", "neither",
                                                    "undecided"};
    Arena *arena = article->arena;
    bool shown[WINNER_COUNT];
    size_t columns = 3;
    for (Winner winner = 0; winner < WINNER_COUNT; winner++) {
        shown[winner] = winner_is_shown(fights, winner);
        columns += shown[winner];
    }
    article_add(article, BLOCK_HEADING, "Who wins, with the mean rounds and losses");
    article_table(article, odds_alignments(1, columns, arena), NULL);
    add_keys(article, fights, NULL, 1);
    for (Winner winner = 0; winner < WINNER_COUNT; winner++)
        if (shown[winner])
            article_cell(article, "%s", heads[winner]);
    article_cell(article, "rounds");
    article_cell(article, "unit loses");
    article_cell(article, "target loses");
    for (const Fight *fight = fights->items; fight < fights->items + fights->count; fight++) {
        article_row(article, NO_COLOUR);
        add_keys(article, fights, fight, 1);
        for (Winner winner = 0; winner < WINNER_COUNT; winner++)
            if (shown[winner])
                article_cell(article, "%s", chance_percent(fight->wins[winner], arena));
        article_cell(article, "%s", mean_or(fight->mean_rounds, "endless", arena));
        for (size_t f = 0; f < 2; f++)
            article_cell(article, "%s", mean_or(fight->fighters[f].mean_loss, "?", arena));
    }
}

/* Of the chances of a winner, or with WINNER_COUNT of the mean rounds. */
static void tell_grid(Article *article, const Fights *fights, const FightGrid *grid, Winner winner)
{
    static const char *const heads[WINNER_COUNT + 1] = {
        "Chance that the unit wins", "Chance that the target wins", "Chance that neither wins",
        "Chance that it is undecided", "Mean number of rounds"};
    Arena *arena = article->arena;
    const size_t keys = fights->by.count - 1;
    const Slot last = fights->by.items[keys];
    article_add(article, BLOCK_HEADING, "%s, with %s across", heads[winner],
                odds_fact_name(fights->plan, last, arena));
    article_table(article, odds_alignments(keys, grid->across_count, arena), NULL);
    add_keys(article, fights, NULL, keys);
    for (size_t c = 0; c < grid->across_count; c++)
        article_cell(article, "%s", odds_fact_value(fights->plan, last, grid->across[c], arena));
    for (size_t line = 0; line < grid->line_count; line++) {
        article_row(article, NO_COLOUR);
        add_keys(article, fights, grid->lines[line], keys);
        for (size_t c = 0; c < grid->across_count; c++) {
            const Fight *fight = grid->cells[line * grid->across_count + c];
            article_cell(article, "%s",
                         fight == NULL            ? "-"
                         : winner == WINNER_COUNT ? mean_or(fight->mean_rounds, "endless", arena)
                                                  : chance_percent(fight->wins[winner], arena));
        }
    }
}

static void tell_grids(Article *article, const Fights *fights, const char *title)
{
    const FightGrid grid = fights_grid(fights, article->arena);
    for (Winner winner = 0; winner <= WINNER_COUNT; winner++) {
        if (winner == WINNER_COUNT || winner_is_shown(fights, winner))
            tell_grid(article, fights, &grid, winner);
        if (winner == WINNER_UNIT)
            article_chart(article, "wins", fights_chart(fights, title, article->arena));
    }
    if (grid.line_count * grid.across_count > fights->count)
        article_add(article, BLOCK_ASIDE, "A dash marks a fight that cannot begin.");
}

/* Each reason once. */
static void warn_of_untold(Article *article, const Fights *fights)
{
    const char **told = NULL;
    size_t count = 0;
    for (const Fight *fight = fights->items; fight < fights->items + fights->count; fight++)
        for (size_t i = 0; i < fight->ending_count; i++) {
            const FightEnding *ending = &fight->endings[i];
            size_t known = 0;
            while (known < count && strcmp(told[known], ending->text) != 0)
                known++;
            if (ending->kind != END_UNTOLD || known < count)
                continue;
            *APPEND(article->arena, told, count) = ending->text;
            article_add(article, BLOCK_WARNING,
                        "Some fights cannot be followed to the end, because %s. They count as "
                        "undecided.",
                        ending->text);
        }
}

static const char *list_inputs(const Plan *plan, Slots inputs, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < inputs.count; i++) {
        text_list_separator(&text, i, inputs.count, " and ");
        text_add(&text, odds_fact_name(plan, inputs.items[i], arena));
    }
    return text_string(&text);
}

static void tell_assumptions(Article *article, const Fights *fights)
{
    Arena *arena = article->arena;
    warn_of_untold(article, fights);
    if (fights->chosen.count > 0)
        article_add(article, BLOCK_ASIDE,
                    "In each round, as many dice are thrown as the rules allow for %s.",
                    list_inputs(fights->plan, fights->chosen, arena));
    if (fights->constant.count > 0)
        article_add(article, BLOCK_ASIDE, "What is given for %s holds in every round.",
                    list_inputs(fights->plan, fights->constant, arena));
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

void fights_tell(Article *article, const Fights *fights, const char *title)
{
    article_add(article, BLOCK_TITLE, "%s", title);
    if (fights->by.count == 0) {
        tell_one(article, fights, title);
    } else if (fights->by.count == 1) {
        tell_list(article, fights);
        article_chart(article, "wins", fights_chart(fights, title, article->arena));
    } else {
        tell_grids(article, fights, title);
    }
    tell_assumptions(article, fights);
}
