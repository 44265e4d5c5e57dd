/* Memory that is released all at once: one arena for a rule set, a report or an order. */
#ifndef UMPIRE_BASE_ARENA_H
#define UMPIRE_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))
#else
#define PRINTF_LIKE(format_at, arguments_at)
#endif

typedef struct ArenaBlock ArenaBlock;

/* All zeroes is an empty arena. */
typedef struct {
    ArenaBlock *newest;
    unsigned char *next; /* the newest block's unused part, which is zeroed up to `clean` */
    unsigned char *clean;
} Arena;

void *arena_new_slowly(Arena *arena, size_t count, size_t size);

/* Zeroed. Judging an order takes dozens of small pieces, so the usual case is inline. */
static inline void *arena_new(Arena *arena, size_t count, size_t size)
{
    const size_t small = 4096;
    const size_t alignment = _Alignof(max_align_t);
    const size_t bytes = (count * size + alignment - 1) / alignment * alignment;
    if (count > small || size > small ||
        bytes >= (size_t)((uintptr_t)arena->clean - (uintptr_t)arena->next))
        return arena_new_slowly(arena, count, size);
    void *start = arena->next;
    arena->next += bytes;
    return start;
}

/* Adds a NUL. */
char *arena_copy(Arena *arena, const char *text, size_t length);
char *arena_string(Arena *arena, const char *text);
/* NULL for NULL. */
char *arena_optional_string(Arena *arena, const char *text);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Makes room for one more zeroed item in an array that has only ever been grown by this call. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t size);
/* Forgets the contents but keeps the newest block, so that a loop settles on no allocation. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

/* Every byte of an arena as it once was. Putting them back where they were keeps all pointers
 * good, so whatever lives wholly in the arena can be wound back without knowing its shape. */
typedef struct {
    Arena arena;
    unsigned char *bytes; /* release with free() */
    size_t size;
} ArenaImage;

ArenaImage arena_image(const Arena *arena);
/* Since the image was taken, the arena must not have been reset, or restored to an earlier one. */
void arena_restore(Arena *arena, const ArenaImage *image);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_new((arena), (count), sizeof(Type)))
#define ITEM_SIZE(items) (sizeof *(items)) /* NOLINT(bugprone-sizeof-expression) */
/* Appends a zeroed item and gives its address, which holds until the next append. */
#define APPEND(arena, items, count)                                                                \
    ((items) = arena_grow((arena), (items), (count), ITEM_SIZE(items)), &(items)[(count)++])

/* Just past the last item. An empty array may be NULL, to which C lets nothing be added. */
#define END_OF(items, count) ((count) == 0 ? (items) : (items) + (count))

#endif
