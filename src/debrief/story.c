#include "debrief/story.h"

#include "base/english.h"
#include "base/memory.h"
#include "base/text.h"

#include <math.h>

/* A moment counts for what one side gained by it, and for these shares of all its harm and luck. */
static const double SHARE_OF_BLOODSHED = 0.25;
static const double SHARE_OF_LUCK = 0.25;
/* It counts for less if it went against the side that came out ahead, or if its turn has a moment
 * already. */
static const double SETBACK = 0.4;
static const double SAME_TURN = 0.7;
/* A blow on worn troops tells more, so one at the very end counts for this much more. */
static const double LATENESS = 0.5;

/* The defeat after which nothing could change the result; NULL if that was open to the end. */
static const SideStats *last_to_fall(const Stats *stats)
{
    if (stats->decided_by == DECIDED_BY_NOTHING ||
        (stats->winner != NULL && stats->winner->defeat.state != NULL))
        return NULL;
    const SideStats *last = NULL;
    size_t standing = 0;
    for (size_t s = 0; s < stats->sides.count; s++) {
        const SideStats *side = stats_side_at(stats, s);
        standing += side->id != NULL && side->defeat.state == NULL && side != stats->winner;
        if (side->defeat.state != NULL && (last == NULL || side->defeat.order > last->defeat.order))
            last = side;
    }
    return standing == 0 || stats->decided_by == DECIDED_BY_RULES ? last : NULL;
}

static bool decides(const Happening *order, const SideStats *fallen)
{
    return fallen != NULL && fallen->defeat.by_order && fallen->defeat.order == order->number;
}

static double importance(const GameStory *story, const Happening *order, double progress)
{
    const SideStats *ahead = story->result.ahead;
    double weight = fabs(order->told.gain) + SHARE_OF_BLOODSHED * order->told.weight +
                    SHARE_OF_LUCK * fabs(order->luck);
    weight *= 1 + LATENESS * progress;
    if (ahead != NULL &&
        (order->colour == side_colour(ahead) ? order->told.gain : -order->told.gain) <= 0)
        weight *= SETBACK;
    for (size_t i = 0; i < story->moment_count; i++) {
        if (story->moments[i].order == order)
            return 0;
        weight *= story->moments[i].order->turn == order->turn ? SAME_TURN : 1;
    }
    return weight;
}

static const Happening *next_moment(const GameStory *story, const Happenings *happenings,
                                    const SideStats *fallen)
{
    const Happening *best = NULL;
    double most = 0;
    for (size_t i = 0; i < happenings->count; i++) {
        const Happening *order = &happenings->items[i];
        if (order->kind != HAPPENING_ORDER)
            continue;
        if (story->moment_count == 0 && decides(order, fallen))
            return order;
        if (fallen != NULL && order->number > fallen->defeat.order)
            break;
        const double weight = order->told.upshot != NULL && order->told.weight > 0
                                  ? importance(story, order, (double)i / (double)happenings->count)
                                  : 0;
        if (weight > most) {
            best = order;
            most = weight;
        }
    }
    return best;
}

static Moment tell_moment(const Happening *order, const SideStats *fallen, Arena *arena)
{
    Text headline = text_new(arena);
    text_add(&headline, order->told.upshot != NULL ? order->told.upshot : "");
    if (decides(order, fallen)) {
        text_separate(&headline, ", and ");
        text_format(&headline, "%s %s %s", english_side(fallen->name, arena),
                    english_verb("be", english_side_is_plural(fallen->name), arena),
                    fallen->defeat.state);
    }
    return (Moment){order,
                    order->turn > 0 ? arena_format(arena, "Turn %d", order->turn)
                                    : arena_format(arena, "Order %zu", order->number),
                    english_sentence(text_string(&headline), arena),
                    english_sentence(order->told.deed, arena)};
}

static void choose_moments(GameStory *story, const Collector *collector, Arena *arena)
{
    const SideStats *fallen = last_to_fall(&collector->stats);
    while (story->moment_count < MOST_MOMENTS) {
        const Happening *order = next_moment(story, &collector->happenings, fallen);
        if (order == NULL)
            break;
        size_t place = story->moment_count++;
        for (; place > 0 && story->moments[place - 1].order > order; place--)
            story->moments[place] = story->moments[place - 1];
        story->moments[place] = tell_moment(order, fallen, arena);
    }
}

/* ": 4 illegal and 1 slip" */
static void add_kinds(Text *text, const Tally *tally)
{
    const size_t outside = tally->errors_outside_orders + tally->warnings_outside_orders;
    const struct {
        size_t count;
        const char *words;
    } kinds[] = {
        {tally->verdicts[VERDICT_ILLEGAL], "illegal"},
        {tally->verdicts[VERDICT_WRONG], "wrong"},
        {tally->verdicts[VERDICT_SLIP], tally->verdicts[VERDICT_SLIP] == 1 ? "slip" : "slips"},
        {outside, "outside the orders"}};
    size_t present = 0;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        present += kinds[i].count > 0;
    for (size_t i = 0, told = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].count == 0)
            continue;
        text_add(text, told == 0 ? ": " : "");
        text_list_separator(text, told++, present, " and ");
        text_format(text, "%zu %s", kinds[i].count, kinds[i].words);
    }
}

void story_count_mistakes(GameStory *story, const Summary *summary, Arena *arena)
{
    const Tally *tally = &summary->tally;
    const size_t *verdicts = tally->verdicts;
    const size_t orders = summary_orders(summary);
    const size_t unsure = verdicts[VERDICT_UNCHECKED] + verdicts[VERDICT_POSSIBLE];
    const size_t count = verdicts[VERDICT_ILLEGAL] + verdicts[VERDICT_WRONG] +
                         verdicts[VERDICT_SLIP] + tally->errors_outside_orders +
                         tally->warnings_outside_orders;
    story->mistake_count = count;
    story->mistakes = count > 0 ? arena_format(arena, "%zu mistake%s", count, plural(count))
                                : "No mistakes found";
    Text text = text_new(arena);
    if (count > 0)
        add_kinds(&text, tally);
    else
        text_format(&text, " in %zu order%s", orders, plural(orders));
    if (tally->admitted > 0)
        text_format(&text, " (%zu admitted)", tally->admitted);
    text_add(&text, ".");
    if (unsure > 0)
        text_format(&text, " %zu order%s could not be fully checked.", unsure, plural(unsure));
    else if (tally->untested > 0)
        text_add(&text, " Some rules could not be tested.");
    if (summary->unread > 0)
        text_add(&text, " Part of the report could not be read.");
    story->about_mistakes = text_string(&text);
}

GameStory story_of_game(const Collector *collector, Arena *arena)
{
    GameStory story = {.result = stats_result(&collector->stats, arena),
                       .cause = stats_cause(&collector->stats, arena)};
    if (collector->closing_note != NOT_FOUND)
        story.closing_words = collector->notes.blocks[collector->closing_note].text;
    story_count_mistakes(&story, &collector->stats.summary, arena);
    choose_moments(&story, collector, arena);
    return story;
}

void story_tell(const Collector *collector, Article *article)
{
    const GameStory story = story_of_game(collector, article->arena);
    article_add(article, BLOCK_VERDICT, "%s", story.result.headline);
    if (*story.result.reason != '\0')
        article_line(article, "%s", story.result.reason);
    article_line(article, "%s", story.cause);
    article_line(article, "%s%s", story.mistakes, story.about_mistakes);
    if (story.closing_words != NULL) {
        const char *paragraphs = story.closing_words;
        article_add(article, BLOCK_NOTE, "%s", text_take_piece(&paragraphs, '\n', article->arena));
    }
    for (size_t i = 0; i < story.moment_count; i++) {
        const Moment *moment = &story.moments[i];
        article_add(article, BLOCK_POINT, "%s %s", moment->how, moment->headline)->mark =
            moment->when;
    }
}

enum {
    MOMENT_COLUMNS = 5, /* so many cells fill a moment's card, with names that can be read */
    MOMENT_ROWS = 3
};

/* The first of `span` places round `middle`, as far as `size` places allow. */
static int start_of_span(int middle, int span, int size)
{
    const int start = middle - span / 2 < size - span ? middle - span / 2 : size - span;
    return start > 0 ? start : 0;
}

/* It is centred on the harm that was done, however far off the shot came from. */
bool story_view_moment(const BattleMap *map, const Moment *moment, MapWindow *window,
                       BattleView *view)
{
    const Grid *grid = &map->board.grid;
    const MapStep *step = &map->steps[moment->order->step];
    const MapMark *focus = NULL;
    for (size_t i = 0; i < step->mark_count; i++) {
        const MarkKind kind = step->marks[i].kind;
        const bool is_loss = kind == MARK_LOSS || kind == MARK_REMOVAL;
        if (focus == NULL || is_loss || (kind == MARK_ATTACK && focus->kind == MARK_CELL))
            focus = &step->marks[i];
    }
    if (focus == NULL)
        return false;
    const GridCell middle = focus->cells[focus->kind == MARK_ATTACK ? focus->cell_count - 1 : 0];
    const int columns = grid->columns < MOMENT_COLUMNS ? grid->columns : MOMENT_COLUMNS;
    const int rows = grid->rows < MOMENT_ROWS ? grid->rows : MOMENT_ROWS;
    const GridCell first = {start_of_span(middle.column, columns, grid->columns),
                            start_of_span(middle.row, rows, grid->rows)};
    *window = (MapWindow){first, {first.column + columns - 1, first.row + rows - 1}};
    *view = battle_view_of_step(moment->order->step);
    view->window = window;
    return true;
}
