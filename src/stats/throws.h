/* Going through an order's rolls one by one. Each is asked about given that it was made, and given
 * what is recorded of those before it, so that no roll's luck is counted twice. */
#ifndef UMPIRE_STATS_THROWS_H
#define UMPIRE_STATS_THROWS_H

#include "stats/counting.h"

/* How a report tells the fall of a roll. What other rolls imply of it does not count: a later roll
 * would only ever tell of its successes. */
typedef enum { TOLD_NOT, TOLD_BY_DICE, TOLD_BY_RESULT } Told;

typedef struct {
    const OrderSides *order_sides;
    Evidence evidence;
    Supplied *supplied;
    size_t supplied_count;
} Throws;

Throws throws_new(const OrderSides *order_sides);
/* Takes it that the roll is made. False, changing nothing, unless the report shows that it was. */
bool throws_begin(Throws *throws, size_t roll);
/* Takes each <choice> before the roll as the player made it, so that it is no part of the luck. */
void throws_hold_choices(Throws *throws, size_t roll);
/* False if the dice revealed so far rule the roll out, so that it was made only by a mistake. */
bool throws_call_for(const Throws *throws, size_t roll);
Told throws_told(const Throws *throws, size_t roll);
/* Takes its fall as told, or forgets it again. */
void throws_reveal(Throws *throws, size_t roll);
void throws_conceal(Throws *throws, size_t roll);
/* NULL if the chances are not known, or if the dice that were revealed cannot be. */
const Distribution *throws_chances(const Throws *throws, Slots wanted);

/* A claimed result, if it can stand for the dice; else VALUE_UNKNOWN. */
Value throws_claim(const Throws *throws, size_t result);
/* Are all its dice written down exactly? */
bool roll_has_faces(const RollEvidence *roll);

#endif
