/* What one result of an order comes to with the dice that were thrown, in words that mean the same
 * under any rule set. */
#ifndef UMPIRE_COMPARE_RESULT_CHANCES_H
#define UMPIRE_COMPARE_RESULT_CHANCES_H

#include "engine/chances.h"
#include "judge/judged.h"

/* An order, with all that is known of its situation and its dice. */
typedef struct {
    const JudgedOrder *judged;
    Given *givens;
    Evidence evidence;
    ChanceCache *cache;
} Trial;

typedef struct {
    Value value;
    const char *name;
    mpq_srcptr chance; /* NULL where it depends on something open */
} Possibility;

typedef struct {
    const JudgedOrder *judged;
    size_t result; /* NOT_FOUND if these rules have no such result, which is then "none" */
    Possibility *possibilities; /* none if it could not be worked out */
    size_t count;
    const char **depends_on; /* what is open, and matters */
    size_t open_count;
    Chances cases; /* if anything is */
} ResultChances;

ResultChances result_chances_of(const Trial *trial, size_t result, Arena *arena);
ResultChances result_chances_certain(const JudgedOrder *judged, size_t result, Value value,
                                     Arena *arena);
bool result_chances_is_certain(const ResultChances *chances);
/* Do they agree, whatever is open turns out to be? */
bool result_chances_equal(const ResultChances *a, const ResultChances *b, Arena *arena);

#endif
