#include "sheet/prose.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

bool prose_ends(const char *text, const char *end)
{
    return strlen(text) > strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/* The length of the first alternative with which the text starts, or 0. */
static size_t match(const char *text, const char *alternatives, bool is_whole)
{
    for (const char *at = alternatives; *at != '\0'; at += *at == '|') {
        const size_t length = strcspn(at, "|");
        if (strncmp(text, at, length) == 0 && (!is_whole || text[length] == '\0'))
            return length;
        at += length;
    }
    return 0;
}

bool prose_starts(const char *text, const char *alternatives)
{
    return text != NULL && match(text, alternatives, false) > 0;
}

bool prose_is_one_of(const char *word, const char *alternatives)
{
    return match(word, alternatives, true) > 0;
}

bool prose_has_any(const char *text, const char *alternatives)
{
    while (*text != '\0' && match(text, alternatives, false) == 0)
        text++;
    return *text != '\0';
}

bool prose_is_plural(const char *noun)
{
    const size_t length = strlen(noun);
    return length > 2 && noun[length - 1] == 's' && strchr("siu'", noun[length - 2]) == NULL &&
           !prose_has_any(noun, " in | of | + | − | × ");
}

static const char *in_lower_case(const char *text, Arena *arena)
{
    char *copy = arena_string(arena, text);
    for (char *at = copy; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    return copy;
}

bool prose_shares_a_word(const char *text, const char *other, Arena *arena)
{
    enum { SHORTEST = 4 };
    text = in_lower_case(text, arena);
    for (const char *at = in_lower_case(other, arena); *at != '\0'; at += *at != '\0') {
        const size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz");
        const char *word = arena_copy(arena, at, length);
        if (length >= SHORTEST && strstr(text, word) != NULL &&
            !prose_is_one_of(word, "unit|target|your|enemy|this|that|than|does|count|counts|turn|"
                                   "with|from|some|each|area|areas|square|squares"))
            return true;
        at += length;
    }
    return false;
}

bool prose_has_number(const char *text, int number, Arena *arena)
{
    static const char *const words[] = {"one", "two", "three", "four", "five", "six"};
    if (number >= 1 && (size_t)number <= COUNT_OF(words) && strstr(text, words[number - 1]) != NULL)
        return true;
    const char *digits = arena_format(arena, "%d", number);
    for (const char *at = text; (at = strstr(at, digits)) != NULL; at++)
        if ((at == text || !isdigit((unsigned char)at[-1])) &&
            !isdigit((unsigned char)at[strlen(digits)]))
            return true;
    return false;
}

const char *prose_lowered(const char *text, Arena *arena)
{
    char *copy = arena_string(arena, text);
    const bool is_word = *copy >= 'A' && *copy <= 'Z' &&
                         (copy[1] == '\0' || copy[1] == ' ' || islower((unsigned char)copy[1]));
    if (is_word)
        *copy = (char)(*copy - 'A' + 'a');
    return copy;
}

const char *prose_replaced(const char *text, const char *old, const char *with, Arena *arena)
{
    Text all = text_new(arena);
    for (const char *found = NULL; (found = strstr(text, old)) != NULL;
         text = found + strlen(old)) {
        text_add_bytes(&all, text, (size_t)(found - text));
        text_add(&all, with);
    }
    text_add(&all, text);
    return text_string(&all);
}
