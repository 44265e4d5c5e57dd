#include "stats/luck_split.h"

#include <math.h>

enum { FEWEST_ROLLS = 10 };

/* A lead of less than this part of all the harm expected is no lead. */
static const double EVEN_SHARE = 0.05;

static Cause cause_of(const LuckSplit *split)
{
    const double at_stake =
        fabs(split->leader->expected_harm) + fabs(split->trailer->expected_harm);
    if (split->leader->net.rolls < FEWEST_ROLLS)
        return CAUSE_UNKNOWN;
    if (split->fights + split->luck <= EVEN_SHARE * at_stake)
        return CAUSE_EVEN;
    if (split->fights >= split->luck)
        return CAUSE_GENERAL;
    return split->call == LUCK_GOOD ? CAUSE_DICE : CAUSE_ORDINARY_DICE;
}

LuckSplit luck_split_of(const Stats *stats)
{
    const SideStats *rivals[2];
    if (!stats_rivals(stats, rivals))
        return (LuckSplit){.cause = CAUSE_UNKNOWN};
    const double lead = rivals[1]->expected_harm - rivals[0]->expected_harm + rivals[0]->net.total;
    const bool first_leads = lead > -LUCK_TOLERANCE;
    LuckSplit split = {.leader = rivals[first_leads ? 0 : 1],
                       .trailer = rivals[first_leads ? 1 : 0]};
    split.fights = split.trailer->expected_harm - split.leader->expected_harm;
    split.luck = split.leader->net.total;
    split.tails = luck_tails(&split.leader->net);
    split.call = luck_call(&split.leader->net, split.tails);
    split.cause = cause_of(&split);
    return split;
}

const char *cause_name(Cause cause)
{
    static const char *const names[] = {[CAUSE_UNKNOWN] = "unknown",
                                        [CAUSE_EVEN] = "even",
                                        [CAUSE_GENERAL] = "general",
                                        [CAUSE_DICE] = "dice",
                                        [CAUSE_ORDINARY_DICE] = "ordinary_dice"};
    return names[cause];
}
