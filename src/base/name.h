/* Names as players write them: letter case does not matter, and space, '-' and '_' are alike. */
#ifndef UMPIRE_BASE_NAME_H
#define UMPIRE_BASE_NAME_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

#define NOT_FOUND SIZE_MAX

bool name_equal(const char *a, const char *b);

/* A quick look at the first letters, to spare most calls of name_equal() in a search. */
static inline bool name_plainly_differs(const char *a, const char *b)
{
    return *a != *b && *a >= 'a' && *a <= 'z' && *b >= 'a' && *b <= 'z';
}

/* Equal names have equal hashes. */
uint32_t name_hash(const char *name);

/* The spelling that all equal names share: lower case, with single underscores between words. */
char *name_fold(Arena *arena, const char *name);
/* The same into a buffer, cut short if it does not fit. */
void name_fold_into(char *folded, size_t size, const char *name);
/* For messages: "enemy_support" becomes "enemy support". */
char *name_spoken(Arena *arena, const char *name);
/* For typing without quotes: "enemy support" becomes "enemy_support". */
char *name_joined(Arena *arena, const char *name);

/* Maps names to numbers. All zeroes is an empty table. */
typedef struct {
    struct NameEntry *entries;
    uint32_t *shortcuts;
    size_t capacity;
    size_t count;
} NameTable;

/* The table keeps `name`, not a copy. A name that is already there keeps its first number. */
void name_table_add(NameTable *table, Arena *arena, const char *name, size_t number);
/* Adds the name or gives it a new number, which may be NOT_FOUND. */
void name_table_set(NameTable *table, Arena *arena, const char *name, size_t number);
size_t name_table_find(const NameTable *table, const char *name);
/* For listing, in no useful order: the name at a place below `capacity`, or NULL if it is empty. */
const char *name_table_at(const NameTable *table, size_t place);

#endif
