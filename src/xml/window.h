/* The recent text of a stream, and the line numbers of places in it. */
#ifndef UMPIRE_XML_WINDOW_H
#define UMPIRE_XML_WINDOW_H

#include "base/source.h"
#include "xml/scan.h"

typedef struct {
    Source source;
    char *buffer;
    size_t capacity;
    /* The last place asked for, the line ends before it, and how far its line is known to go. */
    uint64_t counted;
    size_t line_ends;
    uint64_t same_line_to;
} Window;

/* Gives `size` free bytes after the text. Add to source.length what was put there. */
char *window_room(Window *window, size_t size);
/* May let go of the text before `offset`. */
void window_forget(Window *window, uint64_t offset);
/* Takes time in step with the distance from the last place asked for. */
void window_count_lines(Window *window, uint64_t offset);
void window_free(Window *window);

static inline Position window_position(Window *window, uint64_t offset)
{
    if (offset < window->counted || offset > window->same_line_to)
        window_count_lines(window, offset);
    window->counted = offset;
    return (Position){&window->source, offset, window->line_ends + 1};
}

static inline uint64_t window_end(const Window *window)
{
    return window->source.start + window->source.length;
}

static inline const char *window_at(const Window *window, uint64_t offset)
{
    return window->buffer + (offset - window->source.start);
}

static inline uint64_t window_offset(const Window *window, const char *at)
{
    return window->source.start + (uint64_t)(at - window->buffer);
}

static inline Scan window_scan(const Window *window, uint64_t offset)
{
    return (Scan){window_at(window, offset), window->buffer + window->source.length};
}

#endif
