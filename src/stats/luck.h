/* Luck weighted by what was at stake: the worth of each roll's fall, less the mean worth of all its
 * falls. The idea is GNU Backgammon's. */
#ifndef UMPIRE_STATS_LUCK_H
#define UMPIRE_STATS_LUCK_H

#include "base/arena.h"
#include "stats/tail.h"

/* Luck nearer than this is the same. */
#define LUCK_TOLERANCE 1e-9
/* Each tail of the 5% level. */
#define LUCK_LEVEL 0.025

/* One way that a roll could have gone. */
typedef struct {
    double luck;
    double chance;
} Fall;

/* One roll, or all those of an order, from the point of view of one side. */
typedef struct {
    const Fall *falls;
    size_t fall_count;
    size_t rolls;
    bool recorded;
    double luck; /* if so */
} Gamble;

/* All zeroes is no rolls; release it with luck_free. The sums and scores are in hundredths. */
typedef struct {
    uint64_t rolls; /* that were recorded */
    double total;
    int64_t score;
    Sum recorded;
    /* Rolls that were made but not written down, and the worst and best that they could add. */
    Sum unrecorded;
    int64_t worst;
    int64_t best;
} Luck;

typedef enum { LUCK_ORDINARY, LUCK_GOOD, LUCK_BAD } LuckCall;

/* `sign` is 1 for the thrower and -1 for the opponent. */
void luck_add(Luck *luck, const Gamble *gamble, int sign, Arena *scratch);
void luck_merge(Luck *total, const Luck *part);
void luck_free(Luck *luck);
/* The standard deviation of the total, with fair dice. */
double luck_spread(const Luck *luck);
Tails luck_tails(const Luck *luck);
/* Good or bad only if it would be so however the unrecorded rolls fell, since a writer may have
 * kept just the successes. `tails` are from luck_tails(). */
LuckCall luck_call(const Luck *luck, Tails tails);

typedef struct {
    uint64_t step;
    double total;
    double spread;
} CoursePoint;

/* The running total. A long one is thinned evenly, and keeps its latest point. */
typedef struct {
    CoursePoint *points;
    size_t count;
    uint64_t added;
    unsigned halvings;
} Course;

void course_add(Course *course, uint64_t step, const Luck *luck, Arena *arena);

#endif
