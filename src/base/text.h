/* A string under construction, held in an arena. */
#ifndef UMPIRE_BASE_TEXT_H
#define UMPIRE_BASE_TEXT_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

Text text_new(Arena *arena);
void text_add(Text *text, const char *more);
void text_add_bytes(Text *text, const char *more, size_t length);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds `separator` unless the text is still empty. */
void text_separate(Text *text, const char *separator);
/* Adds what goes before item `index` of `count` in "a, b or c"; `last` is " or " or " and ". */
void text_list_separator(Text *text, size_t index, size_t count, const char *last);
/* Never NULL. Lives as long as the arena. */
const char *text_string(const Text *text);

/* Copies what comes before the next `separator`, and moves `*rest` past that, or to NULL if there
 * is none. Pieces may be empty. */
const char *text_take_piece(const char **rest, char separator, Arena *arena);

/* "" for 1 and "s" otherwise. */
static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* Is this byte of UTF-8 anything but the first of its character? */
static inline bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

#endif
