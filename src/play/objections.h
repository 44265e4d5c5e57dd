/* Why an order may not be given. Each gives no findings if it may. */
#ifndef UMPIRE_PLAY_OBJECTIONS_H
#define UMPIRE_PLAY_OBJECTIONS_H

#include "play/offers.h"

Diagnostics objections_to_attempt(const Judge *judge, const Attempt *attempt, Arena *arena);
Diagnostics objections_to_offer(const Judge *judge, const Offer *offer, Arena *arena);
/* For an order of which the unit has no offer. `offer` is given the likeliest target or cell. */
Diagnostics objections_to_order(const Judge *judge, Offer *offer, Arena *arena);

void objections_add(Diagnostics *list, const JudgedOrder *judged);
/* What the order breaks if its units are what the roster leaves them by default. */
void objections_add_as_listed(Diagnostics *list, const Judge *judge, const Attempt *attempt);

#endif
