/* Positions that lead back to one another, as when a unit is hurt and recovers. How often each is
 * passed through is found from one linear equation for each:
 *
 *     total[t] * flow[t] = arriving[t] + the sum, over the ways from s to t, of weight * flow[s]
 */
#ifndef UMPIRE_FIGHT_CIRCLE_H
#define UMPIRE_FIGHT_CIRCLE_H

#include "fight/budget.h"

#include <stddef.h>

typedef struct Circle Circle;

Circle *circle_new(size_t count, Budget *budget);
void circle_free(Circle *circle);
/* The circle keeps the addresses of these numbers. */
void circle_set_total(Circle *circle, size_t member, mpz_srcptr total);
void circle_add_way(Circle *circle, size_t from, size_t to, mpz_srcptr weight);
/* `numbers` has what arrives at each member from outside, and is left with the flows, each times
 * `factor`, which is the least that makes them all whole. Some way must lead out of the circle.
 * False if the budget runs out. */
bool circle_solve(Circle *circle, mpz_ptr numbers, mpz_ptr factor);

#endif
