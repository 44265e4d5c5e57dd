/* The map, the news, whose go it is and what a unit may do. */
#include "dialogue/task.h"
#include "play/forecast.h"
#include "play/whose_go.h"
#include "render/board_story.h"
#include "write/article.h"
#include "write/chance.h"

enum { INDENT = 2 };

const char *map_text(const Task *task)
{
    const State *state = table_judge(&task->runner->table)->state;
    if (state->board == NULL)
        return NULL;
    Text text = text_new(task->arena);
    Writer writer = writer_to(task, &text);
    board_write(&writer, state,
                state->in_turn
                    ? arena_format(task->arena, "The board in turn %d", state->turn_number)
                    : "The board",
                NULL, task->arena);
    return text_string(&text);
}

static void say(Task *task, Style style, const char *text)
{
    writer_paragraph(&task->out, style, text, 0, INDENT);
}

static void tell_end(Task *task, const Owner *winner, bool may_go_on)
{
    say(task, STYLE_BOLD, game_over_text(winner, task->arena));
    if (may_go_on)
        say(task, STYLE_PLAIN, "You may play on, or close the report with: outcome SIDE [TEXT]");
}

void tell_news(Task *task, NewsList news)
{
    Arena *arena = task->arena;
    for (const News *item = news.items; item < END_OF(news.items, news.count); item++) {
        if (item->kind == NEWS_GAME_OVER) {
            tell_end(task, item->who, task->runner->table.asks);
            continue;
        }
        say(task, STYLE_WARNING,
            arena_format(arena, "%s%s", news_text(item, arena),
                         item->kind == NEWS_WIPED_OUT ? " End the game with: outcome SIDE [TEXT]"
                                                      : ""));
    }
}

/* By the words that are typed for them. */
static const char *list_units(const Owner *const *units, size_t count, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_separate(&text, ", ");
        text_add(&text, units[i]->id);
    }
    return text_string(&text);
}

static void tell_unfinished(Task *task, const WhoseGo *go)
{
    Text text = text_new(task->arena);
    for (size_t u = 0; u < go->unfinished_count; u++) {
        const Offers *offers = &go->unfinished[u].offers;
        for (const Offer *offer = offers->items; offer < END_OF(offers->items, offers->count);
             offer++) {
            text_separate(&text, ", ");
            text_format(&text, "%s %s", offer->order->heading.id, offer->unit->id);
            if (offer->target != NULL)
                text_format(&text, " %s", offer->target->id);
        }
    }
    if (text.length > 0)
        say(task, STYLE_PLAIN, arena_format(task->arena, "Still open: %s", text_string(&text)));
}

static void tell_ready(Task *task, const WhoseGo *go)
{
    Arena *arena = task->arena;
    const char *phase = go->phase != NULL ? arena_format(arena, " (%s phase)",
                                                         name_spoken(arena, go->phase->heading.id))
                                          : "";
    say(task, STYLE_BOLD,
        arena_format(arena, "%s to act%s: %s",
                     go->side != NULL ? capitalised(go->side->name, arena) : "Yet", phase,
                     list_units(go->ready, go->ready_count, arena)));
}

void tell_whose_go(Task *task)
{
    Arena *arena = task->arena;
    const Table *table = &task->runner->table;
    const Judge *judge = table_judge(table);
    const WhoseGo go = whose_go(judge, arena);
    if (go.result.basis != DECIDED_BY_NOTHING && (go.stage == GO_ENDED || !task->has_changed))
        tell_end(task, go.result.winner, go.stage != GO_ENDED);
    const BoardRules *board = &judge->state->rules->board;
    if (go.dealing.initiative)
        say(task, STYLE_PLAIN,
            arena_format(arena, "Each side has yet to throw for who goes first: roll %s SIDE d%s%s",
                         board->initiative,
                         board->initiative_sides > 0
                             ? arena_format(arena, "%d", board->initiative_sides)
                             : "N",
                         table->dice != NULL ? "" : " DIE"));
    tell_unfinished(task, &go);
    if (go.stage == GO_NO_TURN)
        say(task, STYLE_BOLD, "No turn is in play. To start one, type: turn");
    else if (go.stage == GO_TURN_DONE)
        say(task, STYLE_BOLD, "Nobody else has a go. For the next turn, type: turn");
    else if (go.stage == GO_DRAW)
        say(task, STYLE_BOLD,
            arena_format(arena, "To see who acts next, type: %s%s", go.dealing.draw->heading.id,
                         table->dice != NULL ? ""
                                             : arena_format(arena, " %s=...",
                                                            go.dealing.draw->rolls[0].heading.id)));
    else if (go.stage == GO_UNITS)
        tell_ready(task, &go);
    if (go.later_count > 0 && go.stage != GO_TURN_DONE)
        say(task, STYLE_DIM,
            arena_format(arena, "Yet to act after that: %s",
                         list_units(go.later, go.later_count, arena)));
}

static void tell_attack(Task *task, const Offer *offer)
{
    Arena *arena = task->arena;
    Text text = text_new(arena);
    text_format(&text, "%s %s", offer->order->heading.id, offer->unit->id);
    if (offer->target != NULL)
        text_format(&text, " %s", offer->target->id);
    if (!offer->is_sure)
        text_add(&text, " (perhaps)");
    const Harms harms = forecast_harms(table_judge(&task->runner->table), offer, arena);
    for (size_t i = 0; i < harms.count; i++)
        text_format(&text, "%s %s %s", i == 0 ? ":" : ",", harms.items[i].text,
                    chance_percent(harms.items[i].chance, arena));
    writer_paragraph(&task->out, STYLE_PLAIN, text_string(&text), INDENT, INDENT + INDENT);
}

/* Gives the first offer that is not a move like it. */
static const Offer *tell_moves(Task *task, const Offer *first, const Offer *end)
{
    Text cells[2] = {text_new(task->arena), text_new(task->arena)};
    const Offer *offer = first;
    for (; offer < end && offer->order == first->order && offer->target == first->target; offer++) {
        Text *text = &cells[!offer->is_sure];
        text_separate(text, " ");
        text_add(text, offer->to.kind == GOAL_CELL ? cell_name(offer->to.cell).text : "off");
    }
    writer_paragraph(&task->out, STYLE_PLAIN,
                     arena_format(task->arena, "%s %s%s%s to %s%s%s%s", first->order->heading.id,
                                  first->unit->id, first->target ? " " : "",
                                  first->target ? first->target->id : "", text_string(&cells[0]),
                                  cells[0].length && cells[1].length ? ", and " : "",
                                  cells[1].length ? "perhaps " : "", text_string(&cells[1])),
                     INDENT, INDENT + INDENT);
    return offer;
}

void tell_offers(Task *task, const Owner *unit)
{
    const Offers offers = offers_of_unit(table_judge(&task->runner->table), unit, task->arena);
    writer_line(&task->out, STYLE_BOLD,
                offers.count > 0 ? "Orders that %s may give"
                                 : "There is no order that %s may give.",
                unit->name);
    if (offers.count == 0)
        return;
    const Offer *end = END_OF(offers.items, offers.count);
    for (const Offer *offer = offers.items; offer < end;)
        if (offer->to.kind == GOAL_UNSAID)
            tell_attack(task, offer++);
        else
            offer = tell_moves(task, offer, end);
}
