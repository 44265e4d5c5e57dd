#include "base/text.h"

#include <string.h>

Text text_new(Arena *arena)
{
    return (Text){.arena = arena};
}

void text_add_bytes(Text *text, const char *more, size_t length)
{
    if (length == 0)
        return;
    if (text->length + length >= text->capacity) {
        text->capacity = (text->length + length) * 2 + 32;
        char *grown = arena_new(text->arena, text->capacity, 1);
        if (text->length > 0)
            memcpy(grown, text->bytes, text->length);
        text->bytes = grown;
    }
    memcpy(text->bytes + text->length, more, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *more)
{
    text_add_bytes(text, more, strlen(more));
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add(text, arena_vformat(text->arena, format, arguments));
    va_end(arguments);
}

void text_separate(Text *text, const char *separator)
{
    if (text->length > 0)
        text_add(text, separator);
}

void text_list_separator(Text *text, size_t index, size_t count, const char *last)
{
    if (index > 0)
        text_add(text, index + 1 == count ? last : ", ");
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

const char *text_take_piece(const char **rest, char separator, Arena *arena)
{
    const char *start = *rest;
    const char *end = strchr(start, separator);
    *rest = end != NULL ? end + 1 : NULL;
    return arena_copy(arena, start, end != NULL ? (size_t)(end - start) : strlen(start));
}
