/* Replays one report: events go in, and whoever listens hears what came of them. */
#ifndef UMPIRE_REPLAY_REPLAY_H
#define UMPIRE_REPLAY_REPLAY_H

#include "judge/judge.h"
#include "report/reader.h"

/* Keeps loaded rule sets and their plans from report to report. One for each thread. */
typedef struct Shelf Shelf;
Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);

/* What the command line overrides. */
typedef struct {
    const char *rules; /* may be NULL */
    const XmlAttribute *options;
    size_t option_count;
    bool assume_nothing;
    bool spare_core; /* game_replay() may tell the listener from a second thread */
} Overrides;

/* Strings may be NULL. */
typedef struct {
    const char *file;
    const char *title;
    const char *author;
    const char *date;
    const char *source;
    const char *rules_name; /* as a command line would name them */
    bool full;              /* the report promises every order */
} ReportHeading;

/* A roll outside any order. */
typedef struct {
    const char *name;  /* may be NULL */
    const Owner *side; /* may be NULL */
    const Die *die;
    const DieEvidence *dice;
    size_t dice_count;
    size_t line;
} LooseRoll;

typedef struct Game Game;

/* Any of these may be NULL. What they are given holds only during the call. */
typedef struct {
    void *context;
    /* Once the rules are loaded, before anything below but `finding`. */
    void (*begin)(void *context, const Game *game);
    /* Every event other than an order, after it has taken effect. */
    void (*event)(void *context, const Game *game, const Event *event);
    void (*order)(void *context, const Game *game, const JudgedOrder *judged);
    void (*roll)(void *context, const Game *game, const LooseRoll *roll);
    /* One that belongs to no order. */
    void (*finding)(void *context, const Game *game, const Diagnostic *finding);
    /* Always, even if nothing could be read. */
    void (*end)(void *context, const Game *game);
} Listener;

/* The counts that every summary gives. */
typedef struct {
    size_t verdicts[VERDICT_COUNT];
    size_t admitted; /* orders at fault that own up to it */
    size_t untested; /* requirements, once for each order in which they could not be tested */
    size_t errors_outside_orders;
    size_t warnings_outside_orders;
    size_t severities[SEVERITY_UNREADABLE + 1]; /* of all findings, the orders' included */
    bool read_to_end;
} Tally;

Game *game_new(Shelf *shelf, const char *file, const Overrides *overrides,
               const Listener *listener);
/* False if the game cannot go on, because its rules cannot be loaded. */
bool game_event(Game *game, const Event *event);
/* Takes the problems of report_read() that belong to no event, in their place among the events. */
void game_problems(Game *game, const Diagnostics *problems);
/* Loads the rules now, if no event has needed them yet. False as above. */
bool game_begin(Game *game);
/* Makes the last checks and tells the listener. */
void game_end(Game *game, bool read_to_end);
void game_free(Game *game);
/* All of the above, for a file. */
Tally game_replay(Shelf *shelf, const XmlInput *input, const Overrides *overrides,
                  const Listener *listener);

const ReportHeading *game_heading(const Game *game);
const Tally *game_tally(const Game *game);
/* Through it, the state and the rules. NULL until the rules are loaded. */
const Judge *game_judge(const Game *game);
/* The number of the turn in play; 0 outside turns. */
int game_turn(const Game *game);

#endif
