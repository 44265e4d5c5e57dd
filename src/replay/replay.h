/* Replays one report: events go in, and whoever listens hears what came of them. */
#ifndef UMPIRE_REPLAY_REPLAY_H
#define UMPIRE_REPLAY_REPLAY_H

#include "judge/judge.h"
#include "report/reader.h"

/* Keeps loaded rule sets and their plans from report to report. One for each thread. */
typedef struct RulesCache RulesCache;
RulesCache *rules_cache_new(void);
void rules_cache_free(RulesCache *rules_cache);

/* What the command line overrides. */
typedef struct {
    const char *rules; /* may be NULL */
    const XmlAttribute *options;
    size_t option_count;
    bool assume_nothing;
    bool spare_core; /* replay_file() may tell the listener from a second thread */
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

typedef struct Replay Replay;

/* Any of these may be NULL. What they are given holds only during the call. */
typedef struct {
    void *context;
    /* Once the rules are loaded, before anything below but `finding`. */
    void (*begin)(void *context, const Replay *replay);
    /* Every event other than an order, after it has taken effect. */
    void (*event)(void *context, const Replay *replay, const Event *event);
    void (*order)(void *context, const Replay *replay, const JudgedOrder *judged);
    void (*roll)(void *context, const Replay *replay, const LooseRoll *roll);
    /* One that belongs to no order. */
    void (*finding)(void *context, const Replay *replay, const Diagnostic *finding);
    /* Always, even if nothing could be read. */
    void (*end)(void *context, const Replay *replay);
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

Replay *replay_new(RulesCache *rules_cache, const char *file, const Overrides *overrides,
                   const Listener *listener);
/* False if the game cannot go on, because its rules cannot be loaded. */
bool replay_event(Replay *replay, const Event *event);
/* Takes the problems of report_read() that belong to no event, in their place among the events. */
void replay_problems(Replay *replay, const Diagnostics *problems);
/* Loads the rules now, if no event has needed them yet. False as above. */
bool replay_begin(Replay *replay);
/* Makes the last checks and tells the listener. */
void replay_end(Replay *replay, bool read_to_end);
void replay_free(Replay *replay);
/* All of the above, for a file. */
Tally replay_file(RulesCache *rules_cache, const XmlInput *input, const Overrides *overrides,
                  const Listener *listener);

const ReportHeading *replay_heading(const Replay *replay);
const Tally *replay_tally(const Replay *replay);
/* Through it, the state and the rules. NULL until the rules are loaded. */
const Judge *replay_judge(const Replay *replay);
/* For Listener.order: the element that it was read from. */
const XmlNode *replay_order(const Replay *replay);
/* Has either side thrown, in this turn, for who goes first? */
bool replay_has_initiative_dice(const Replay *replay);
/* The number of the turn in play; 0 outside turns. */
int replay_turn(const Replay *replay);

#endif
