/* What an entry has brought about that everyone at the table should hear. */
#ifndef UMPIRE_PLAY_NEWS_H
#define UMPIRE_PLAY_NEWS_H

#include "judge/game_result.h"
#include "record/entry.h"

typedef enum {
    NEWS_DESTROYED,
    NEWS_WIPED_OUT, /* a side has no unit left */
    NEWS_DEFEATED,
    NEWS_GAME_OVER /* by the rules */
} NewsKind;

typedef struct {
    NewsKind kind;
    const Owner *who;        /* for the end of the game, the winner, or NULL */
    const Attribute *defeat; /* the state that a defeated side is in */
} News;

typedef struct {
    News *items;
    size_t count;
} NewsList;

/* How things stood before the entry. */
typedef struct {
    Value *units; /* those that it names, and that had strength */
    size_t unit_count;
    bool *had_lost; /* for each side */
    size_t side_count;
    bool was_over;
} NewsWatch;

NewsWatch news_watch(const Judge *judge, const Entry *entry, Arena *arena);
NewsList news_since(const Judge *judge, const NewsWatch *watch, Arena *arena);
/* These two are whole sentences. `winner` is NULL for a draw. */
const char *news_text(const News *news, Arena *arena);
const char *game_over_text(const Owner *winner, Arena *arena);
/* It surely has no strength left. */
bool unit_is_destroyed(const Judge *judge, Owner *unit, Arena *scratch);

#endif
