/* After something that the rules cannot follow, what was known is only likely. */
#ifndef UMPIRE_JUDGE_DOUBT_H
#define UMPIRE_JUDGE_DOUBT_H

#include "judge/judge.h"

/* The count from which a unit's attribute gets its default, or NOT_FOUND. */
size_t count_behind_default(const Rules *rules, size_t attribute);
/* Is it a count that has only its default, worked out from another count that is not known? */
bool is_guesswork(const State *state, const Owner *unit, size_t attribute);
/* Call before an attribute takes the report's word. If that is news, a count that began from it
 * and has since gone its own way is open, and one from which it began is only likely, unless the
 * same element gives them too. An empty `set` is always news. */
void doubt_dependents(const State *state, Owner *owner, size_t attribute, ValueSet set,
                      size_t line);
/* A side's totals no longer follow from its units. */
void doubt_totals(const State *state, Owner *side);
/* Anything that an order can change may have changed. */
void doubt_unit(const Judge *judge, const Participants *participants, Owner *unit, size_t line,
                Arena *arena);

/* A unit or side that an order leaves nameless may be any on the roster that
 * fits, so what becomes of it is in doubt for them all. Could that matter in this order? */
bool has_nameless(const State *state, const Participants *participants);
/* `writes` has what each of Plan.writable may have been set to, if anything. */
void doubt_nameless(const State *state, const Participants *participants, const ValueSet *writes,
                    size_t line, Arena *arena);
/* The order may have moved this nameless unit. */
void doubt_places(const State *state, const Participants *participants, const Owner *nameless);
/* This nameless unit has taken aim. */
void doubt_aims(const State *state, const Participants *participants, const Owner *nameless);

#endif
