/* A table finds a name however it is spelt. Since folding is slow, and reports mostly spell a name
 * as it was added or as it is spoken, those two spellings have shortcuts. */
#include "base/name.h"

#include <string.h>

/* A shortcut gives way to the next that wants its place, so they need room. */
enum { FIRST_CAPACITY = 16, SHORTCUTS_AN_ENTRY = 8 };

struct NameEntry {
    const char *name;
    const char *spoken; /* as long as `name` */
    size_t length;
    uint32_t hash;
    size_t number;
};

static uint64_t bytes_at(const char *text, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, text, size);
    return word;
}

/* Goes by the two ends of the spelling, which is not empty. */
static inline uint32_t *shortcut_for(const NameTable *table, const char *spelling, size_t length)
{
    const uint64_t mixer = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t ends = 0;
    if (length >= 8)
        ends = bytes_at(spelling, 8) * mixer + bytes_at(spelling + length - 8, 8);
    else if (length >= 4)
        ends = bytes_at(spelling, 4) << 32U | bytes_at(spelling + length - 4, 4);
    else
        ends = bytes_at(spelling, 2) << 32U | bytes_at(spelling + length - 1, 1);
    const uint64_t hash = ((ends ^ ends >> 32U) + length) * mixer >> 32U;
    return &table->shortcuts[hash & (table->capacity * SHORTCUTS_AN_ENTRY - 1)];
}

static struct NameEntry *entry_for(const NameTable *table, const char *name, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        struct NameEntry *entry = &table->entries[at & (table->capacity - 1)];
        if (entry->name == NULL || (entry->hash == hash && name_equal(entry->name, name)))
            return entry;
    }
}

static void put(NameTable *table, struct NameEntry *place, struct NameEntry entry)
{
    *place = entry;
    if (entry.length == 0)
        return;
    const uint32_t index = (uint32_t)(place - table->entries);
    *shortcut_for(table, entry.name, entry.length) = index;
    *shortcut_for(table, entry.spoken, entry.length) = index;
}

static void enlarge(NameTable *table, Arena *arena)
{
    const NameTable old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->entries = ARENA_NEW(arena, struct NameEntry, table->capacity);
    table->shortcuts = ARENA_NEW(arena, uint32_t, table->capacity * SHORTCUTS_AN_ENTRY);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].name != NULL)
            put(table, entry_for(table, old.entries[i].name, old.entries[i].hash), old.entries[i]);
}

void name_table_add(NameTable *table, Arena *arena, const char *name, size_t number)
{
    if (table->count * 2 >= table->capacity)
        enlarge(table, arena);
    const uint32_t hash = name_hash(name);
    struct NameEntry *place = entry_for(table, name, hash);
    if (place->name != NULL)
        return;
    const char *spoken = strchr(name, '_') != NULL ? name_spoken(arena, name) : name;
    put(table, place, (struct NameEntry){name, spoken, strlen(name), hash, number});
    table->count++;
}

void name_table_set(NameTable *table, Arena *arena, const char *name, size_t number)
{
    name_table_add(table, arena, name, number);
    entry_for(table, name, name_hash(name))->number = number;
}

const char *name_table_at(const NameTable *table, size_t place)
{
    return table->entries[place].name;
}

size_t name_table_find(const NameTable *table, const char *name)
{
    if (table->count == 0)
        return NOT_FOUND;
    const size_t length = strlen(name);
    if (length > 0) {
        const struct NameEntry *guess = &table->entries[*shortcut_for(table, name, length)];
        if (guess->length == length &&
            (memcmp(guess->spoken, name, length) == 0 || memcmp(guess->name, name, length) == 0))
            return guess->number;
    }
    const struct NameEntry *entry = entry_for(table, name, name_hash(name));
    return entry->name ? entry->number : NOT_FOUND;
}
