#include "engine/memo.h"

#include <string.h>

TupleKey memo_key(const void *subject, size_t length, Arena *arena)
{
    enum { PARTS = 3, PART_BITS = 22, PART_MASK = (1 << PART_BITS) - 1 };
    TupleKey key = {arena, ARENA_NEW(arena, Value, length + PARTS), 0, length + PARTS};
    const uint64_t address = (uintptr_t)subject;
    for (unsigned part = 0; part < PARTS; part++)
        key_add(&key, (Value)(address >> part * PART_BITS & (unsigned)PART_MASK));
    return key;
}

const void **memo_place(Memo *memo, const TupleKey *key)
{
    size_t count = memo->keys.count;
    const size_t number = tuples_add(&memo->keys, key->values, key->length);
    if (number == count) {
        *APPEND(&memo->arena, memo->answers, count) = NULL;
        memo->bytes += key->length * sizeof(Value);
    }
    return &memo->answers[number];
}

const void *memo_copy(Memo *memo, const void *answer, size_t size)
{
    memo->bytes += size;
    return answer ? memcpy(arena_new(&memo->arena, size + 1, 1), answer, size) : NULL;
}

void memo_clear(Memo *memo)
{
    tuples_free(&memo->keys);
    arena_free(&memo->arena);
    *memo = (Memo){0};
}
