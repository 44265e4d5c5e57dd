#include "stats/luck_split.h"

#include <math.h>

enum { FEWEST_ROLLS = 10 };

/* A lead of less than this part of all the harm expected is no lead. */
static const double EVEN_SHARE = 0.05;

static Cause cause_of(const Reckoning *reckoning)
{
    const double at_stake =
        fabs(reckoning->leader->expected_harm) + fabs(reckoning->trailer->expected_harm);
    if (reckoning->leader->net.rolls < FEWEST_ROLLS)
        return CAUSE_UNKNOWN;
    if (reckoning->fights + reckoning->luck <= EVEN_SHARE * at_stake)
        return CAUSE_EVEN;
    if (reckoning->fights >= reckoning->luck)
        return CAUSE_GENERAL;
    return reckoning->call == LUCK_GOOD ? CAUSE_DICE : CAUSE_ORDINARY_DICE;
}

Reckoning stats_reckon(const Stats *stats)
{
    const SideStats *rivals[2];
    if (!stats_rivals(stats, rivals))
        return (Reckoning){.cause = CAUSE_UNKNOWN};
    const double lead = rivals[1]->expected_harm - rivals[0]->expected_harm + rivals[0]->net.total;
    const bool first_leads = lead > -LUCK_TOLERANCE;
    Reckoning reckoning = {.leader = rivals[first_leads ? 0 : 1],
                           .trailer = rivals[first_leads ? 1 : 0]};
    reckoning.fights = reckoning.trailer->expected_harm - reckoning.leader->expected_harm;
    reckoning.luck = reckoning.leader->net.total;
    reckoning.tails = luck_tails(&reckoning.leader->net);
    reckoning.call = luck_call(&reckoning.leader->net, reckoning.tails);
    reckoning.cause = cause_of(&reckoning);
    return reckoning;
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
