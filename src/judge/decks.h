/* Follows each deck from order to order. */
#ifndef UMPIRE_JUDGE_DECKS_H
#define UMPIRE_JUDGE_DECKS_H

#include "judge/participants.h"

/* The evidence, with what has gone from its deck added to each draw. */
const Evidence *decks_add_histories(const Judging *judging, const Evidence *evidence);
/* Takes the order's cards from their decks, and refills those that its consequences refill. Call it
 * for every order, before what lasts for one order is forgotten. */
void decks_follow(const Judging *judging, JudgedOrder *judged, bool followed);

#endif
