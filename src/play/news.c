#include "play/news.h"

#include "base/english.h"
#include "replay/read_attribute.h"
#include "write/article.h"

bool unit_is_destroyed(const Judge *judge, Owner *unit, Arena *scratch)
{
    return judge->state->rules->strength != NOT_FOUND &&
           set_only(unit_values_of(judge, unit, scratch).strength) == 0;
}

static void watch_unit(const Judge *judge, NewsWatch *watch, const char *name, Arena *arena)
{
    Owner *unit = state_find(judge->state, OWNER_UNIT, name);
    for (size_t i = 0; unit != NULL && i < watch->unit_count; i++)
        if (watch->units[i] == unit->number)
            return;
    if (unit != NULL && !unit_is_destroyed(judge, unit, arena))
        *APPEND(arena, watch->units, watch->unit_count) = unit->number;
}

NewsWatch news_watch(const Judge *judge, const Entry *entry, Arena *arena)
{
    const State *state = judge->state;
    if (entry->kind != ELEMENT_ORDER && entry->kind != ELEMENT_STATE &&
        entry->kind != ELEMENT_CHANGE)
        return (NewsWatch){0};
    NewsWatch watch = {.had_lost = ARENA_NEW(arena, bool, state->side_count + 1),
                       .side_count = state->side_count,
                       .was_over = game_result(judge, arena).basis != DECIDED_BY_NOTHING};
    for (size_t s = 0; s < state->side_count; s++)
        watch.had_lost[s] = side_defeat(judge, state->sides[s], arena) != NULL;
    for (size_t i = 0; i < entry->attribute_count; i++) {
        const char *rest = entry->attributes[i].value;
        watch_unit(judge, &watch, rest, arena);
        for (const char *item = NULL; rest && (item = field_next_item(&rest, arena));)
            watch_unit(judge, &watch, item, arena);
    }
    return watch;
}

static bool is_wiped_out(const Judge *judge, const Owner *side, Arena *arena)
{
    for (size_t i = 0; i < judge->state->unit_count; i++) {
        Owner *unit = judge->state->units[i];
        if (unit->side == side && !unit_is_destroyed(judge, unit, arena))
            return false;
    }
    return true;
}

static void add_news(NewsList *news, News item, Arena *arena)
{
    *APPEND(arena, news->items, news->count) = item;
}

NewsList news_since(const Judge *judge, const NewsWatch *watch, Arena *arena)
{
    const State *state = judge->state;
    NewsList news = {0};
    bool *has_losses = ARENA_NEW(arena, bool, state->side_count + 1);
    for (size_t i = 0; i < watch->unit_count; i++) {
        Owner *unit = state->units[watch->units[i]];
        if (!unit_is_destroyed(judge, unit, arena))
            continue;
        add_news(&news, (News){NEWS_DESTROYED, unit, NULL}, arena);
        if (unit->side != NULL)
            has_losses[unit->side->number] = true;
    }
    bool has_defeat = false;
    for (size_t s = 0; s < watch->side_count; s++) {
        Owner *side = state->sides[s];
        const Attribute *defeat = watch->had_lost[s] ? NULL : side_defeat(judge, side, arena);
        if (defeat != NULL)
            add_news(&news, (News){NEWS_DEFEATED, side, defeat}, arena);
        else if (has_losses[s] && state->full_since == 0 && is_wiped_out(judge, side, arena))
            add_news(&news, (News){NEWS_WIPED_OUT, side, NULL}, arena);
        has_defeat |= defeat != NULL;
    }
    if (has_defeat && !watch->was_over) {
        const GameResult result = game_result_by_rules(judge, arena);
        if (result.basis != DECIDED_BY_NOTHING)
            add_news(&news, (News){NEWS_GAME_OVER, result.winner, NULL}, arena);
    }
    return news;
}

static bool is_plural(const Owner *owner)
{
    return owner->kind == OWNER_SIDE ? english_side_is_plural(owner->name)
                                     : english_is_plural(owner->name);
}

const char *game_over_text(const Owner *winner, Arena *arena)
{
    if (winner == NULL)
        return "The game is over: it is a draw.";
    return arena_format(arena, "The game is over: %s %s won.",
                        english_side(capitalised(winner->name, arena), arena),
                        is_plural(winner) ? "have" : "has");
}

const char *news_text(const News *news, Arena *arena)
{
    if (news->kind == NEWS_GAME_OVER)
        return game_over_text(news->who, arena);
    const char *name = capitalised(news->who->name, arena);
    const bool several = is_plural(news->who);
    if (news->kind == NEWS_WIPED_OUT)
        return arena_format(arena, "%s %s no unit left.", name, several ? "have" : "has");
    return arena_format(
        arena, "%s %s %s.", name, several ? "are" : "is",
        news->kind == NEWS_DESTROYED ? "destroyed" : name_spoken(arena, news->defeat->heading.id));
}
