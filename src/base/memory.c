#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void *memory_check(void *block)
{
    if (block == NULL) {
        fputs("umpire: out of memory\n", stderr);
        exit(2);
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return memory_check(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size)
        return memory_check(NULL);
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
