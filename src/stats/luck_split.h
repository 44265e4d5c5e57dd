/* Was it the dice or the general? Between two sides, the lead in harm done is the sum of two parts:
 * what their fights would have given with average dice, and luck. */
#ifndef UMPIRE_STATS_LUCK_SPLIT_H
#define UMPIRE_STATS_LUCK_SPLIT_H

#include "stats/stats.h"

typedef enum {
    CAUSE_UNKNOWN, /* too few rolls, or not two sides */
    CAUSE_EVEN,    /* neither side came out ahead */
    CAUSE_GENERAL,
    CAUSE_DICE,         /* luck is the greater part, and beyond the 5% level */
    CAUSE_ORDINARY_DICE /* luck is the greater part, but nothing unusual */
} Cause;

/* All but `cause` is set only if there are two sides, and is from the leader's point of view. */
typedef struct {
    Cause cause;
    const SideStats *leader;
    const SideStats *trailer;
    double fights;
    double luck;
    Tails tails;
    LuckCall call;
} LuckSplit;

LuckSplit luck_split_of(const Stats *stats);
/* "dice", "general", "ordinary_dice", "even" or "unknown". */
const char *cause_name(Cause cause);

#endif
