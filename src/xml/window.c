#include "xml/window.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

char *window_room(Window *window, size_t size)
{
    window->buffer =
        memory_reserve(window->buffer, &window->capacity, window->source.length + size, 1);
    window->source.text = window->buffer;
    return window->buffer + window->source.length;
}

void window_forget(Window *window, uint64_t offset)
{
    Source *source = &window->source;
    /* Waiting until half can go means that each byte is moved once at most. */
    if (offset <= source->start || offset - source->start < source->length / 2)
        return;
    if (window->counted < offset)
        window_position(window, offset);
    const size_t dropped = (size_t)(offset - source->start);
    source->start_column = source_column(source, offset) - 1;
    source->start = offset;
    source->length -= dropped;
    memmove(window->buffer, window->buffer + dropped, source->length);
}

static size_t count_line_ends(const Window *window, uint64_t from, uint64_t to)
{
    size_t count = 0;
    const char *end = window_at(window, to);
    for (const char *at = window_at(window, from);
         (at = memchr(at, '\n', (size_t)(end - at))) != NULL; at++)
        count++;
    return count;
}

Position window_position(Window *window, uint64_t offset)
{
    if (offset > window->counted)
        window->line_ends += count_line_ends(window, window->counted, offset);
    else if (offset < window->counted)
        window->line_ends -= count_line_ends(window, offset, window->counted);
    window->counted = offset;
    return (Position){&window->source, offset, window->line_ends + 1};
}

void window_free(Window *window)
{
    free(window->buffer);
    *window = (Window){.source.name = window->source.name};
}
