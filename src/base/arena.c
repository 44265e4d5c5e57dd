#include "base/arena.h"

#include "base/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK = 8 * 1024, LARGEST_ORDINARY_BLOCK = 256 * 1024, FIRST_ITEMS = 4 };
enum { SHORT_TEXT = 256, ZEROED_AHEAD = 2048 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

static void add_block(Arena *arena, size_t needed)
{
    size_t size = arena->newest ? arena->newest->size * 2 : FIRST_BLOCK;
    if (size > LARGEST_ORDINARY_BLOCK)
        size = LARGEST_ORDINARY_BLOCK;
    if (size < needed)
        size = needed;
    ArenaBlock *block = memory_resize(NULL, 1, sizeof *block + size);
    block->older = arena->newest;
    block->size = size;
    arena->newest = block;
    arena->clean = arena->next = block->bytes;
}

static size_t room_after(const Arena *arena, const unsigned char *place)
{
    return (size_t)(arena->newest->bytes + arena->newest->size - place);
}

void *arena_new_slowly(Arena *arena, size_t count, size_t size)
{
    /* An absurd request becomes one that no allocator grants. */
    const size_t most = SIZE_MAX / 4;
    const size_t alignment = alignof(max_align_t);
    size_t bytes = size != 0 && count > most / size ? most : count * size;
    bytes = (bytes + alignment - 1) / alignment * alignment;
    if (arena->newest == NULL || room_after(arena, arena->next) < bytes)
        add_block(arena, bytes);
    void *start = arena->next;
    arena->next += bytes;
    const size_t room = room_after(arena, arena->next);
    unsigned char *end = arena->next + (room < ZEROED_AHEAD ? room : ZEROED_AHEAD);
    if (end > arena->clean) {
        memset(arena->clean, 0, (size_t)(end - arena->clean));
        arena->clean = end;
    }
    return start;
}

char *arena_copy(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_new(arena, length + 1, 1);
    if (length > 0)
        memcpy(copy, text, length);
    return copy;
}

char *arena_string(Arena *arena, const char *text)
{
    return arena_copy(arena, text, strlen(text));
}

char *arena_optional_string(Arena *arena, const char *text)
{
    return text != NULL ? arena_string(arena, text) : NULL;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char first_try[SHORT_TEXT];
    const int written = vsnprintf(first_try, sizeof first_try, format, again);
    va_end(again);
    const size_t length = written < 0 ? 0 : (size_t)written;
    if (length < sizeof first_try)
        return arena_copy(arena, first_try, length);
    char *text = arena_new(arena, length + 1, 1);
    vsnprintf(text, length + 1, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t size)
{
    if (count == 0)
        return arena_new(arena, FIRST_ITEMS, size);
    const size_t is_power_of_two = (count & (count - 1)) == 0;
    if (count < FIRST_ITEMS || !is_power_of_two)
        return items;
    return memcpy(arena_new(arena, count * 2, size), items, count * size);
}

static void free_blocks(ArenaBlock *block)
{
    while (block != NULL) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}

void arena_reset(Arena *arena)
{
    if (arena->newest == NULL)
        return;
    free_blocks(arena->newest->older);
    arena->newest->older = NULL;
    memset(arena->newest->bytes, 0, (size_t)(arena->next - arena->newest->bytes));
    arena->next = arena->newest->bytes;
}

void arena_free(Arena *arena)
{
    free_blocks(arena->newest);
    *arena = (Arena){0};
}

static size_t used_of(const Arena *arena, const ArenaBlock *block)
{
    return block == arena->newest ? (size_t)(arena->clean - block->bytes) : block->size;
}

ArenaImage arena_image(const Arena *arena)
{
    ArenaImage image = {.arena = *arena};
    for (const ArenaBlock *block = arena->newest; block != NULL; block = block->older)
        image.size += used_of(arena, block);
    unsigned char *to = image.bytes = memory_resize(NULL, image.size + 1, 1);
    for (const ArenaBlock *block = arena->newest; block != NULL; block = block->older) {
        memcpy(to, block->bytes, used_of(arena, block));
        to += used_of(arena, block);
    }
    return image;
}

void arena_restore(Arena *arena, const ArenaImage *image)
{
    while (arena->newest != image->arena.newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
    *arena = image->arena;
    const unsigned char *from = image->bytes;
    for (ArenaBlock *block = arena->newest; block != NULL; block = block->older) {
        memcpy(block->bytes, from, used_of(arena, block));
        from += used_of(arena, block);
    }
}
