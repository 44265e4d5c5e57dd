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
    /* Waiting until two thirds can go means that at most half of all bytes are moved. */
    if (offset <= source->start || offset - source->start < source->length / 3 * 2)
        return;
    if (window->counted < offset)
        window_position(window, offset);
    const size_t dropped = (size_t)(offset - source->start);
    source->start_column = source_column(source, offset) - 1;
    source->start = offset;
    source->length -= dropped;
    memmove(window->buffer, window->buffer + dropped, source->length);
}

void window_count_lines(Window *window, uint64_t offset)
{
    for (; window->counted > offset; window->same_line_to = offset)
        window->line_ends -= *window_at(window, --window->counted) == '\n';
    window->counted = offset;
    const char *place = window_at(window, offset);
    Scan rest = window_scan(window, window->same_line_to);
    while (rest.at < place) {
        window->line_ends += *rest.at++ == '\n';
        const char *found = memchr(rest.at, '\n', (size_t)(rest.end - rest.at));
        rest.at = found ? found : rest.end;
    }
    window->same_line_to = window_offset(window, rest.at);
}

void window_free(Window *window)
{
    free(window->buffer);
    *window = (Window){.source.name = window->source.name};
}
