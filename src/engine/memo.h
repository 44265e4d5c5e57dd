/* Answers that like orders can share. A key must hold everything on which its answer depends.
 * A checking build works each answer out again, to assert that it does. */
#ifndef UMPIRE_ENGINE_MEMO_H
#define UMPIRE_ENGINE_MEMO_H

#include "engine/checking.h"
#include "engine/tuples.h"

/* All zeroes is an empty one. */
typedef struct Memo {
    Tuples keys;
    const void **answers;
    Arena arena;
    size_t bytes; /* roughly */
} Memo;

/* Starts a key with room for `length` values. `subject` is what it asks about, such as a plan. */
TupleKey memo_key(const void *subject, size_t length, Arena *arena);
/* Where its answer is kept, which is NULL at first. The place holds until the next call. */
const void **memo_place(Memo *memo, const TupleKey *key);
/* A copy to keep there. NULL for NULL. */
const void *memo_copy(Memo *memo, const void *answer, size_t size);
void memo_clear(Memo *memo);

#endif
