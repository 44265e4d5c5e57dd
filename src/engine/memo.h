/* Maps rows of values, of any length, to pointers. All zeroes is an empty map. */
#ifndef UMPIRE_ENGINE_MEMO_H
#define UMPIRE_ENGINE_MEMO_H

#include "base/arena.h"
#include "rules/value.h"

typedef struct {
    struct MemoEntry *entries;
    size_t capacity;
    size_t count;
} Memo;

/* NULL if there is none. */
const void *memo_find(const Memo *memo, const Value *key, size_t length);
/* Copies the key, which must be new. `item` is not NULL. */
void memo_add(Memo *memo, Arena *arena, const Value *key, size_t length, const void *item);

/* A key under construction. Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    Value *values;
    size_t length; /* may be lowered, to take values back */
    size_t capacity;
} MemoKey;

void key_grow(MemoKey *key);

static inline void key_add(MemoKey *key, Value value)
{
    if (key->length == key->capacity)
        key_grow(key);
    key->values[key->length++] = value;
}

void key_add_set(MemoKey *key, ValueSet set);

#endif
