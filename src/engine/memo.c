#include "engine/memo.h"

#include "engine/distribution.h"

enum { FIRST_CAPACITY = 16 };

struct MemoEntry {
    uint64_t hash;
    const Value *key;
    size_t length;
    const void *item;
};

static uint64_t hash_of(const Value *key, size_t length)
{
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ (uint32_t)key[i]) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29U;
    }
    return hash;
}

/* The key's entry, or the empty one where it belongs. */
static struct MemoEntry *place_of(const Memo *memo, uint64_t hash, const Value *key, size_t length)
{
    for (size_t at = (size_t)hash;; at++) {
        struct MemoEntry *entry = &memo->entries[at & (memo->capacity - 1)];
        if (entry->item == NULL || (entry->hash == hash && entry->length == length &&
                                    values_compare(entry->key, key, length) == 0))
            return entry;
    }
}

static void grow(Memo *memo, Arena *arena)
{
    const Memo old = *memo;
    memo->capacity = old.capacity == 0 ? FIRST_CAPACITY : old.capacity * 2;
    memo->entries = ARENA_NEW(arena, struct MemoEntry, memo->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        const struct MemoEntry *entry = &old.entries[i];
        if (entry->item != NULL)
            *place_of(memo, entry->hash, entry->key, entry->length) = *entry;
    }
}

const void *memo_find(const Memo *memo, const Value *key, size_t length)
{
    return memo->count == 0 ? NULL : place_of(memo, hash_of(key, length), key, length)->item;
}

void memo_add(Memo *memo, Arena *arena, const Value *key, size_t length, const void *item)
{
    if (2 * (memo->count + 1) > memo->capacity)
        grow(memo, arena);
    const uint64_t hash = hash_of(key, length);
    *place_of(memo, hash, key, length) =
        (struct MemoEntry){hash, values_keep(key, length, arena), length, item};
    memo->count++;
}

void key_grow(MemoKey *key)
{
    const Value *old = key->values;
    key->capacity = key->capacity == 0 ? FIRST_CAPACITY : 2 * key->capacity;
    key->values = ARENA_NEW(key->arena, Value, key->capacity);
    for (size_t i = 0; i < key->length; i++)
        key->values[i] = old[i];
}

void key_add_set(MemoKey *key, ValueSet set)
{
    key_add(key, set.low);
    key_add(key, set.high);
    key_add(key, set.none + 2 * set.unknown);
    for (unsigned shift = 0; shift < 32; shift += 16)
        key_add(key, (Value)(set.mask >> shift & 0xFFFFU));
}
