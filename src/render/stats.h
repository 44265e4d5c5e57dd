/* Statistics for people, for programs and as charts. What these make lives in the arena that they
 * are given, and points into the statistics. */
#ifndef UMPIRE_RENDER_STATS_H
#define UMPIRE_RENDER_STATS_H

#include "stats/stats.h"
#include "write/article.h"
#include "write/flat_record.h"

/* The kinds of record, as a flag lists its values. */
#define STATS_KINDS "summary|side|unit|turn|slip|luck|fortune|turning_point|dice"

/* stats/records.c */
void stats_records(const Stats *stats, Records *records);

/* stats/figures.c. Only those that have something to show. */
typedef enum { TOPIC_LUCK, TOPIC_STRENGTH, TOPIC_HITS, TOPIC_DICE } Topic;

typedef struct {
    Figure *items;
    Topic *topics;
    size_t count;
} Figures;

Figures stats_figures(const Stats *stats, Arena *arena);
size_t side_colour(const SideStats *side);

/* stats/result.c: how one game ended. */
typedef struct {
    const SideStats *ahead; /* the side that won or came off better; may be NULL */
    const char *headline;   /* "The French won" */
    const char *reason;     /* "The Dutch were exhausted in turn 8."; may be "" */
} ToldResult;

ToldResult stats_result(const Stats *stats, Arena *arena);

/* stats/story.c: the verdict and the story, and what must be said of the evidence. */
void stats_tell_verdict(const Stats *stats, Article *article);
void stats_tell_caveats(const Stats *stats, Article *article);
/* Dice or general, in one sentence that suits the result. */
const char *stats_cause(const Stats *stats, Arena *arena);
/* "ordinary", "lucky" or "unlucky". */
const char *stats_call_name(LuckCall call);
/* Luck that comes more often than 1 game in 3 is not worth a figure. */
bool stats_is_commonplace(double chance);
/* "about 1 game in 12", or for several games "about 1 time in 12". */
const char *stats_rarity(const Stats *stats, double chance, bool approximate, Arena *arena);
/* "Turn 3", "line 40" or "a.xml:40". */
const char *stats_moment(const Stats *stats, const TurningPoint *point, Arena *arena);

/* stats/sections.c. Each adds a heading and what goes under it, or nothing. */
typedef struct {
    const Stats *stats;
    Figures figures; /* may be empty */
    Article *article;
} StatsSections;

/* This one is a table alone. False if there is none. */
bool stats_add_totals(const StatsSections *sections);
void stats_add_losses(const StatsSections *sections);
void stats_add_units(const StatsSections *sections);
void stats_add_slips(const StatsSections *sections);
void stats_add_rolls(const StatsSections *sections);
void stats_add_luck(const StatsSections *sections);
void stats_add_turning_points(const StatsSections *sections);
void stats_add_dice(const StatsSections *sections);

#endif
