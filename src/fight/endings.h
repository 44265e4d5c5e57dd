/* The ways in which a fight has been found to end, numbered and put into words. */
#ifndef UMPIRE_FIGHT_ENDINGS_H
#define UMPIRE_FIGHT_ENDINGS_H

#include "engine/tuples.h"
#include "fight/fight.h"
#include "fight/untold.h"

/* Start one as `{.round = ..., .arena = ...}`, and end it with tuples_free(&keys). */
typedef struct {
    const RoundPlan *round;
    Arena *arena;
    Tuples keys;
    FightEnding *items; /* for each of those, with no chance */
    Value *key;
} Endings;

/* Each of these gives the ending's number. A `frame` is in the roles of the round, which are
 * `swapped` in every second round of a fight that alternates. */

/* NOT_FOUND if both units have strength, and no ending of the rule set's holds. */
size_t ending_decided(Endings *endings, const Value *frame, bool swapped);
size_t ending_illegal(Endings *endings, size_t step, const Value *frame, bool swapped);
size_t ending_untold(Endings *endings, Untold cause);
/* For END_UNTIL, END_ROUNDS and END_NEVER. */
size_t ending_plain(Endings *endings, EndKind kind);

#endif
