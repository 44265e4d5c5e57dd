/* Heap allocation that ends the program when memory runs out, so that callers need not check. */
#ifndef UMPIRE_BASE_MEMORY_H
#define UMPIRE_BASE_MEMORY_H

#include <stddef.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { CACHE_LINE = 64 };

/* The front end supplies this. That of system/temporary.c says so, and exits with status 2. */
_Noreturn void memory_exhausted(void);
/* For what a library allocated: gives `block` back unless it is NULL. */
void *memory_check(void *block);
/* A hint that these bytes will soon be read. */
static inline void memory_prefetch(const void *start, size_t size)
{
#if defined(__GNUC__)
    for (size_t at = 0; at < size; at += CACHE_LINE)
        __builtin_prefetch((const char *)start + at);
#else
    (void)start, (void)size;
#endif
}

/* Zeroed. Release with free(). */
void *memory_new(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);
/* Grows `block` to hold at least `needed` items, doubling so that growth is linear overall. */
void *memory_reserve(void *block, size_t *capacity, size_t needed, size_t size);

/* Allocators to hand to libraries, which would otherwise abort, or blame the user's file. */
void *memory_malloc(size_t size);
void *memory_realloc(void *block, size_t size);
char *memory_strdup(const char *text);
void *memory_for_zlib(void *unused, unsigned count, unsigned size);
/* Call once, before GMP is used. */
void memory_serve_gmp(void);

#endif
