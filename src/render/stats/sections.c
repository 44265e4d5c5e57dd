/* The tables of the statistics, each with its charts. */
#include "base/text.h"
#include "render/stats.h"
#include "write/chance.h"

#include <inttypes.h>
#include <math.h>

enum { SLIPS_SHOWN = 5, MOST_FACES_SHOWN = 20 };

static void add_figures(const StatsSections *sections, Topic topic)
{
    for (size_t i = 0; i < sections->figures.count; i++)
        if (sections->figures.topics[i] == topic)
            article_figure(sections->article, &sections->figures.items[i]);
}

/* Gives the mark for end_section(). */
static size_t begin_section(const StatsSections *sections, const char *heading, const char *id)
{
    article_add(sections->article, BLOCK_HEADING, "%s", heading)->id = id;
    return sections->article->count - 1;
}

/* Ends its table, and takes the whole section back if that is empty. */
static bool end_section(const StatsSections *sections, size_t mark)
{
    if (article_end_table(sections->article))
        return true;
    sections->article->count = mark;
    return false;
}

static void begin_row(Article *article, const SideStats *side)
{
    article_row(article, side_colour(side));
    article_cell(article, "%s", side->name);
}

static void count_cell(Article *article, uint64_t count)
{
    article_cell(article, "%" PRIu64, count);
}

static void optional_count_cell(Article *article, uint64_t count)
{
    article_cell(article, "%s", count > 0 ? arena_format(article->arena, "%" PRIu64, count) : "");
}

/* Never "-0.0". */
static void harm_cell(Article *article, double harm)
{
    article_cell(article, "%.1f", fabs(harm) < 0.05 ? 0 : harm);
}

/* Never "-0.0" either: adding 0.0 takes the sign off a zero. */
static void signed_cell(Article *article, double amount)
{
    article_cell(article, "%+.1f", round(amount * 10) / 10 + 0.0);
}

static void loss_cell(Article *article, const Strength *strength)
{
    if (!strength->known)
        article_cell(article, "%s", "");
    else if (strength->uncertain && strength->lost == 0)
        article_cell(article, "%s", "not known");
    else
        article_cell(article, "%s%" PRId64 " of %" PRId64, strength->uncertain ? "at least " : "",
                     strength->lost, strength->start);
}

static const char *states_of(const Stats *stats, const SideStats *side, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < side->breakings.count; i++) {
        const Breaking *breaking = side->breakings.items[i];
        if (breaking->reached == 0)
            continue;
        text_separate(&text, ", ");
        text_add(&text, name_spoken(arena, breaking->name));
        if (stats->games > 1)
            text_format(&text, " in %" PRIu64 " game%s", breaking->reached,
                        plural(breaking->reached));
        else if (breaking->turn > 0)
            text_format(&text, " in turn %d", breaking->turn);
    }
    return text_string(&text);
}

bool stats_add_totals(const StatsSections *sections)
{
    const Stats *stats = sections->stats;
    Article *article = sections->article;
    article_table(article, "llrrrrrl",
                  "Side|Player|Games|Orders|Hits given|Hits taken|Strength lost|State");
    for (size_t s = 0; s < stats->sides.count; s++) {
        const SideStats *side = stats_side_at(stats, s);
        if (side->id == NULL && side->orders + side->hits.given + side->hits.taken == 0)
            continue;
        begin_row(article, side);
        article_cell(article, "%s",
                     side->player && !name_equal(side->player, side->name) ? side->player : "");
        optional_count_cell(article, stats->games > 1 ? side->games : 0);
        count_cell(article, side->orders);
        count_cell(article, side->hits.given);
        count_cell(article, side->hits.taken);
        loss_cell(article, &side->strength);
        article_cell(article, "%s", states_of(stats, side, article->arena));
    }
    return article_end_table(article);
}

void stats_add_losses(const StatsSections *sections)
{
    const size_t mark = begin_section(sections, "Losses by turn", "losses");
    add_figures(sections, TOPIC_STRENGTH);
    article_table(sections->article, "lw", "Side|Strength lost");
    for (size_t s = 0; s < sections->stats->sides.count; s++) {
        const SideStats *side = stats_side_at(sections->stats, s);
        Text text = text_new(sections->article->arena);
        for (size_t i = 0; i < side->turn_count; i++) {
            if (side->turns[i].lost == 0)
                continue;
            text_separate(&text, ", ");
            text_format(&text, "%" PRId64 " in turn %d", side->turns[i].lost,
                        side->turns[i].number);
        }
        if (text.length == 0)
            continue;
        begin_row(sections->article, side);
        article_cell(sections->article, "%s", text_string(&text));
    }
    end_section(sections, mark);
}

static bool is_partly_expected(const Hits *hits)
{
    return hits->compared > 0 && hits->compared_given != hits->given;
}

void stats_add_units(const StatsSections *sections)
{
    Article *article = sections->article;
    const size_t mark = begin_section(sections, "Units in action", "units");
    bool any = false;
    add_figures(sections, TOPIC_HITS);
    for (size_t s = 0; s < sections->stats->sides.count; s++) {
        const SideStats *side = stats_side_at(sections->stats, s);
        Block *table = article_table(article, "lrrrr", "|Hits given|Expected|Hits taken|Lost");
        table->rows[0].cells[0] = side->name;
        for (size_t u = 0; u < side->units.count; u++) {
            const UnitStats *unit = side->units.items[u];
            if (unit->hits.given + unit->hits.taken + unit->hits.compared == 0 &&
                unit->strength.lost == 0)
                continue;
            article_row(article, side_colour(side));
            article_cell(article, "%s", unit->name);
            count_cell(article, unit->hits.given);
            if (unit->hits.compared == 0)
                article_cell(article, "%s", "");
            else
                article_cell(article, "%s%.1f", is_partly_expected(&unit->hits) ? "over " : "",
                             unit->hits.expected_given);
            count_cell(article, unit->hits.taken);
            loss_cell(article, &unit->strength);
        }
        any |= article_end_table(article);
    }
    if (!any)
        article->count = mark;
}

void stats_add_slips(const StatsSections *sections)
{
    const NamedItems *slips = &sections->stats->slips;
    Article *article = sections->article;
    bool *shown = ARENA_NEW(article->arena, bool, slips->count + 1);
    const size_t mark = begin_section(sections, "The commonest slips", "slips");
    article_table(article, "rllw", "Times|Order|Kind|For example");
    for (size_t rank = 0; rank < SLIPS_SHOWN && rank < slips->count; rank++) {
        size_t best = NOT_FOUND;
        for (size_t i = 0; i < slips->count; i++)
            if (!shown[i] && (best == NOT_FOUND || ((const Slip *)slips->items[i])->count >
                                                       ((const Slip *)slips->items[best])->count))
                best = i;
        const Slip *slip = slips->items[best];
        shown[best] = true;
        article_row(article, NO_COLOUR);
        count_cell(article, slip->count);
        article_cell(article, "%s", slip->order ? name_spoken(article->arena, slip->order) : "");
        article_cell(article, "%s", slip->code);
        article_cell(article, "%s (%s:%zu)", slip->example, slip->file ? slip->file : "",
                     slip->line);
    }
    end_section(sections, mark);
}

static const char *roll_rarity(const Stats *stats, const RollLuck *roll, Arena *arena)
{
    const Tails tails = roll_luck_tails(roll);
    const bool many = tails.high <= tails.low;
    const double chance = many ? tails.high : tails.low;
    if (roll->unrecorded > 0)
        return arena_format(arena, "cannot say: %" PRIu64 " more not written down",
                            roll->unrecorded);
    if (stats_is_commonplace(chance))
        return "nothing unusual";
    const char *how = roll->sense == 0            ? (many ? "this many" : "this few")
                      : (roll->sense > 0) == many ? "this good"
                                                  : "this bad";
    return arena_format(arena, "%s: %s", how,
                        stats_rarity(stats, chance, tails.approximate, arena));
}

static bool has_played_other_rules(const SideStats *side, const char *rules)
{
    for (size_t i = 0; i < side->rolls.count; i++)
        if (!name_equal(((const RollLuck *)side->rolls.items[i])->rules, rules))
            return true;
    return false;
}

/* "Combat: the attacker is hit", with the rule set if an archive has several. */
static const char *roll_label(const SideStats *side, const RollLuck *roll, Arena *arena)
{
    Text text = text_new(arena);
    text_format(&text, "%s: %s", capitalised(name_spoken(arena, roll->order), arena),
                roll->words != NULL ? roll->words : name_spoken(arena, roll->result));
    if (roll->words == NULL && !name_equal(roll->roll, roll->result) &&
        !name_equal(roll->roll, roll->order))
        text_format(&text, " on the %s roll", name_spoken(arena, roll->roll));
    if (has_played_other_rules(side, roll->rules))
        text_format(&text, " (%s)", roll->rules);
    return text_string(&text);
}

void stats_add_rolls(const StatsSections *sections)
{
    Article *article = sections->article;
    const size_t mark = begin_section(sections, "Luck, roll by roll", "rolls");
    for (size_t s = 0; s < sections->stats->sides.count; s++) {
        const SideStats *side = stats_side_at(sections->stats, s);
        Block *table = article_table(article, "lrrrw", "|Rolls|Actual|Expected|Luck");
        table->rows[0].cells[0] = side->name;
        for (size_t i = 0; i < side->rolls.count; i++) {
            const RollLuck *roll = side->rolls.items[i];
            if (!roll->notable || roll->trials.sum.variance <= 0)
                continue;
            article_row(article, side_colour(side));
            article_cell(article, "%s", roll_label(side, roll, article->arena));
            count_cell(article, roll->trials.sum.count);
            article_cell(article, "%" PRId64, roll->actual);
            article_cell(article, "%.1f", roll->trials.sum.mean);
            article_cell(article, "%s", roll_rarity(sections->stats, roll, article->arena));
        }
        article_end_table(article);
    }
    if (article->count == mark + 1)
        article->count = mark;
    else
        article_add(article, BLOCK_ASIDE, "%s",
                    "The last column says how often fair dice do at least that well, or that "
                    "badly. Among many lines, one or two will look odd by chance alone.");
}

static const char *luck_words(const Stats *stats, const SideStats *side, Arena *arena)
{
    const Tails tails = luck_tails(&side->net);
    const double chance = fmin(tails.low, tails.high);
    const LuckCall call = luck_call(&side->net, tails);
    if (call == LUCK_ORDINARY && chance <= LUCK_LEVEL)
        return arena_format(arena, "in doubt: %" PRIu64 " roll%s not written down",
                            side->net.unrecorded.count, plural(side->net.unrecorded.count));
    if (stats_is_commonplace(chance))
        return stats_call_name(call);
    return arena_format(arena, "%s: %s", stats_call_name(call),
                        stats_rarity(stats, chance, tails.approximate, arena));
}

void stats_add_luck(const StatsSections *sections)
{
    Article *article = sections->article;
    const size_t mark = begin_section(sections, "Luck, weighted by what was at stake", "luck");
    add_figures(sections, TOPIC_LUCK);
    article_table(article, "lrrrrw", "Side|Expected|Suffered|Own dice|All dice|Luck");
    for (size_t s = 0; s < sections->stats->sides.count; s++) {
        const SideStats *side = stats_side_at(sections->stats, s);
        if (side->id == NULL || side->net.recorded.count == 0)
            continue;
        begin_row(article, side);
        harm_cell(article, side->expected_harm);
        harm_cell(article, side->rolled_harm);
        signed_cell(article, side->own.total);
        signed_cell(article, side->net.total);
        article_cell(article, "%s", luck_words(sections->stats, side, article->arena));
    }
    if (end_section(sections, mark))
        article_add(article, BLOCK_ASIDE, "%s",
                    "These are in points of strength, with part of a point for a lesser harm. "
                    "Expected is what a side would have suffered in the same fights with average "
                    "dice. Own dice is what its own rolls gained it, and all dice counts the "
                    "enemy's too.");
}

void stats_add_turning_points(const StatsSections *sections)
{
    const Stats *stats = sections->stats;
    Article *article = sections->article;
    const size_t mark = begin_section(sections, "Turning points", "turning-points");
    article_table(article, "lrw", "Favoured|Luck|What happened");
    for (size_t i = 0; i < stats->turning_point_count; i++) {
        const TurningPoint *point = &stats->turning_points[i];
        if (point->favoured->id == NULL)
            continue;
        begin_row(article, point->favoured);
        signed_cell(article, point->luck);
        const char *moment = stats_moment(stats, point, article->arena);
        article_cell(article, "%s, %s",
                     stats->games > 1 ? moment : capitalised(moment, article->arena), point->what);
    }
    end_section(sections, mark);
}

static const char *fairness_words(Fairness fairness, Arena *arena)
{
    if (fairness.method == FAIRNESS_TOO_FEW)
        return "too few rolls to say";
    if (fairness.p > 2 * LUCK_LEVEL)
        return arena_format(arena, "no sign of bias (p = %.2f)", fairness.p);
    return arena_format(arena, "uneven: a fair die is so in %s (p = %.2g)",
                        chance_in_words(arena, fairness.p, "test"), fairness.p);
}

static void add_die(Article *article, const SideStats *side, const DiceCount *dice)
{
    const Fairness fairness = dice_count_fairness(dice);
    Text faces = text_new(article->arena);
    const bool is_plain = dice->die[0] == 'd' && name_equal(dice->labels[0], "1");
    for (size_t i = 0; i < dice->face_count; i++) {
        text_separate(&faces, is_plain ? " " : ", ");
        text_format(&faces, "%s%s%" PRIu64, is_plain ? "" : dice->labels[i], is_plain ? "" : ": ",
                    dice->counts[i]);
    }
    article_row(article, side_colour(side));
    if (side->player != NULL && !name_equal(side->player, side->name))
        article_cell(article, "%s (%s)", side->name, side->player);
    else
        article_cell(article, "%s", side->name);
    article_cell(article, "%s", name_spoken(article->arena, dice->die));
    count_cell(article, fairness.rolls);
    article_cell(article, "%s", dice->face_count <= MOST_FACES_SHOWN ? text_string(&faces) : "");
    article_cell(article, "%s", fairness_words(fairness, article->arena));
}

void stats_add_dice(const StatsSections *sections)
{
    const size_t mark = begin_section(sections, "Were the dice fair?", "dice");
    add_figures(sections, TOPIC_DICE);
    article_table(sections->article, "llrlw", "Side|Die|Rolls|Faces, low to high|Fairness");
    for (size_t s = 0; s < sections->stats->sides.count; s++) {
        const SideStats *side = stats_side_at(sections->stats, s);
        for (size_t i = 0; i < side->dice.count; i++)
            add_die(sections->article, side, side->dice.items[i]);
    }
    end_section(sections, mark);
}
