#include "base/name.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Yields a name's folded bytes one at a time, so that ASCII needs no copy. */
typedef struct {
    const unsigned char *next;
    unsigned char *owned;
} FoldCursor;

static bool is_separator(unsigned char byte)
{
    return byte == '_' || byte == '-' || (byte != '\0' && byte <= ' ');
}

static bool is_ascii(const char *name)
{
    unsigned char all = 0;
    for (; *name; name++)
        all |= (unsigned char)*name;
    return all < 0x80;
}

/* Word processors curl apostrophes and lengthen hyphens; Unicode's own folding keeps them apart. */
static utf8proc_int32_t plain_punctuation(utf8proc_int32_t character, void *unused)
{
    (void)unused;
    if (character == 0x2018 || character == 0x2019 || character == 0x02BC || character == 0xB4)
        return '\'';
    if (character == 0x201C || character == 0x201D)
        return '"';
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212)
        return '-';
    return character;
}

static FoldCursor fold_start(const char *name)
{
    FoldCursor cursor = {.next = (const unsigned char *)name};
    const utf8proc_option_t how = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                  UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    if (!is_ascii(name)) {
        const utf8proc_ssize_t length =
            utf8proc_map_custom(cursor.next, 0, &cursor.owned, how, plain_punctuation, NULL);
        if (length == UTF8PROC_ERROR_NOMEM)
            memory_exhausted();
        if (length >= 0)
            cursor.next = cursor.owned;
    }
    while (is_separator(*cursor.next))
        cursor.next++;
    return cursor;
}

static unsigned char fold_next(FoldCursor *cursor)
{
    const unsigned char byte = *cursor->next;
    if (is_separator(byte)) {
        while (is_separator(*cursor->next))
            cursor->next++;
        return *cursor->next ? '_' : '\0';
    }
    if (byte != '\0')
        cursor->next++;
    return byte >= 'A' && byte <= 'Z' ? (unsigned char)(byte - 'A' + 'a') : byte;
}

/* What a byte folds to, where that needs no look at its neighbours; otherwise 0. */
static inline unsigned char fold_simply(const char *at)
{
    const unsigned char byte = (unsigned char)*at;
    if ((byte >= 'a' && byte < 0x7F) || (byte >= '.' && byte < 'A'))
        return byte;
    if (byte >= 'A' && byte <= 'Z')
        return (unsigned char)(byte - 'A' + 'a');
    if (byte != '_' && byte != ' ' && byte != '-')
        return 0;
    const unsigned char next = (unsigned char)at[1];
    return next >= '.' && next < 0x7F && next != '_' ? '_' : 0;
}

bool name_equal(const char *a, const char *b)
{
    /* Nearly every comparison is settled by plain bytes. */
    for (size_t i = 0;; i++) {
        if (a[i] == b[i]) {
            if (a[i] == '\0')
                return true;
            continue;
        }
        const unsigned char left = fold_simply(a + i);
        const unsigned char right = fold_simply(b + i);
        if (left == right && left != 0)
            continue;
        if ((left != 0 || a[i] == '\0') && (right != 0 || b[i] == '\0') && left != '_' &&
            right != '_')
            return false;
        break;
    }

    FoldCursor left = fold_start(a);
    FoldCursor right = fold_start(b);
    unsigned char byte = 0;
    bool equal = true;
    do {
        byte = fold_next(&left);
        equal = byte == fold_next(&right);
    } while (equal && byte != '\0');
    free(left.owned);
    free(right.owned);
    return equal;
}

static void fold_into(char *folded, size_t size, FoldCursor *cursor)
{
    size_t length = 0;
    for (unsigned char byte = 0; length + 1 < size && (byte = fold_next(cursor)) != '\0';)
        folded[length++] = (char)byte;
    folded[length] = '\0';
    free(cursor->owned);
}

char *name_fold(Arena *arena, const char *name)
{
    FoldCursor cursor = fold_start(name);
    const size_t size = strlen((const char *)cursor.next) + 1;
    char *folded = arena_new(arena, size, 1);
    fold_into(folded, size, &cursor);
    return folded;
}

void name_fold_into(char *folded, size_t size, const char *name)
{
    FoldCursor cursor = fold_start(name);
    fold_into(folded, size, &cursor);
}

char *name_spoken(Arena *arena, const char *name)
{
    char *spoken = arena_string(arena, name);
    for (char *at = spoken; (at = strchr(at, '_')) != NULL;)
        *at = ' ';
    return spoken;
}

char *name_joined(Arena *arena, const char *name)
{
    char *joined = arena_string(arena, name);
    for (char *at = joined; (at = strpbrk(at, " \t")) != NULL;)
        *at = '_';
    return joined;
}

/* Leaves out case and separators without a branch. `*all` gathers the bits of every byte. */
static uint32_t hash_plainly(const char *name, unsigned *all)
{
    uint32_t hash = 0;
    for (const unsigned char *at = (const unsigned char *)name; *at != '\0'; at++) {
        const uint32_t longer = hash * 33U + (*at | 0x20U);
        hash = *at <= '-' || *at == '_' ? hash : longer;
        *all |= *at;
    }
    return (hash * 2654435761U) >> 8U;
}

uint32_t name_hash(const char *name)
{
    unsigned all = 0;
    uint32_t hash = hash_plainly(name, &all);
    if (all >= 0x80U) {
        FoldCursor cursor = fold_start(name);
        hash = hash_plainly((const char *)cursor.next, &all);
        free(cursor.owned);
    }
    return hash;
}
