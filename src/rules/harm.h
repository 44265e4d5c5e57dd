/* Whom a result harms: by one of its outcomes or, if it is a number, by the point. */
#ifndef UMPIRE_RULES_HARM_H
#define UMPIRE_RULES_HARM_H

#include "rules/order.h"

/* NULL if the rule set says nothing of that value. */
const Outcome *result_outcome(const Result *result, Value value);
/* The role that a value harms, or NOT_FOUND. */
size_t result_victim(const Result *result, Value value);
/* What that harm is worth, in hundredths. */
int64_t result_worth(const Result *result, Value value);
/* Some harm of it has a worth, and the rules can work it out. */
bool result_has_worth(const Result *result);
bool result_can_harm(const Result *result, size_t role);
bool result_is_harmful(const OrderType *order, const Result *result);
/* It can harm a unit other than the one that gives it. `order` may be NULL. */
bool order_is_attack(const OrderType *order);

#endif
