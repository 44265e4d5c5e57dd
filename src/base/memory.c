#include "base/memory.h"

#include <gmp.h>
#include <stdint.h>
#include <stdlib.h>

void *memory_check(void *block)
{
    if (block == NULL)
        memory_exhausted();
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return memory_check(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size)
        memory_exhausted();
    const size_t bytes = count * size;
    return memory_check(realloc(block, bytes ? bytes : 1));
}

void *memory_reserve(void *block, size_t *capacity, size_t needed, size_t size)
{
    if (block != NULL && needed <= *capacity)
        return block;
    size_t grown = *capacity < 8 ? 16 : *capacity * 2;
    if (grown < needed)
        grown = needed;
    *capacity = grown;
    return memory_resize(block, grown, size);
}

void *memory_malloc(size_t size)
{
    return memory_resize(NULL, size, 1);
}

void *memory_realloc(void *block, size_t size)
{
    return memory_resize(block, size, 1);
}

char *memory_strdup(const char *text)
{
    return memory_check(strdup(text));
}

void *memory_for_zlib(void *unused, unsigned count, unsigned size)
{
    (void)unused;
    return memory_resize(NULL, count, size);
}

static void *resize_for_gmp(void *block, size_t old_size, size_t size)
{
    (void)old_size;
    return memory_realloc(block, size);
}

void memory_serve_gmp(void)
{
    mp_set_memory_functions(memory_malloc, resize_for_gmp, NULL);
}
