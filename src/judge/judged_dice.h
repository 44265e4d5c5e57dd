/* The dice of an order that has been judged. */
#ifndef UMPIRE_JUDGE_JUDGED_DICE_H
#define UMPIRE_JUDGE_JUDGED_DICE_H

#include "engine/dice/handful.h"
#include "judge/judge.h"

/* False unless it is settled which dice the roll throws, and which it throws again. */
bool judged_handful(const JudgedOrder *judged, size_t roll, Handful *handful, Arena *arena);
/* Whether one of the roll's counts takes a die that shows this; VALUE_UNKNOWN if that is open. */
Value judged_count_takes(const JudgedOrder *judged, size_t roll, size_t reading, const Face *face,
                         Arena *arena);
/* The report's throws, die by die. NULL if it gives none, or they cannot be sorted out. */
const DieThrows *judged_throws(const JudgedOrder *judged, size_t roll, Handful *handful,
                               Arena *arena);

#endif
