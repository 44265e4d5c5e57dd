#include "chart/label_text.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

typedef struct {
    utf8proc_int32_t code; /* negative for a byte that is not UTF-8 */
    size_t length;
    size_t width;
} Character;

static Character character_at(const char *text)
{
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &code);
    if (length <= 0)
        return (Character){-1, 1, 1};
    /* On a terminal, gnuplot gives even an accent a cell of its own. */
    return (Character){code, (size_t)length, utf8proc_charwidth(code) > 1 ? 2 : 1};
}

/* XML forbids the last two. */
static bool is_unprintable(utf8proc_int32_t code)
{
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 ||
           code == 0xfffe || code == 0xffff;
}

const char *label_clean(Arena *arena, const char *text)
{
    Text clean = text_new(arena);
    while (text != NULL && *text != '\0') {
        Character character = character_at(text);
        if (character.code < 0)
            text_add(&clean, u8"\ufffd");
        else if (is_unprintable(character.code))
            text_add(&clean, " ");
        else
            text_add_bytes(&clean, text, character.length);
        text += character.length;
    }
    return text_string(&clean);
}

size_t label_width(const char *text)
{
    size_t width = 0;
    while (*text != '\0') {
        Character character = character_at(text);
        width += character.width;
        text += character.length;
    }
    return width;
}

/* In bytes: always at least one character, and ending at a space if there is one. */
static size_t line_length(const char *text, size_t width)
{
    size_t length = 0;
    size_t last_space = 0;
    for (size_t used = 0; text[length] != '\0';) {
        if (text[length] == ' ')
            last_space = length;
        Character character = character_at(text + length);
        used += character.width;
        if (used > width && length > 0)
            return last_space > 0 ? last_space : length;
        length += character.length;
    }
    return length;
}

Wrapped label_wrap(Arena *arena, const char *text, size_t width, size_t most_lines)
{
    Wrapped wrapped = {0};
    text = label_clean(arena, text);
    for (text += strspn(text, " "); *text != '\0' && wrapped.count < most_lines;) {
        size_t length = line_length(text, width);
        const char *rest = text + length + strspn(text + length, " ");
        bool cut = *rest != '\0' && wrapped.count + 1 == most_lines;
        if (cut)
            length = line_length(text, width > 3 ? width - 3 : 1);
        const char *line = arena_format(arena, "%.*s%s", (int)length, text, cut ? "..." : "");
        *APPEND(arena, wrapped.lines, wrapped.count) = line;
        if (label_width(line) > wrapped.width)
            wrapped.width = label_width(line);
        text = rest;
    }
    return wrapped;
}

/* gnuplot copies "]]>" and "&#x" into SVG unescaped, and reads "\U+221E" as one character. */
static bool starts_special_sequence(const char *text, bool for_svg)
{
    return (for_svg && (strncmp(text, "]>", 2) == 0 || strncmp(text, "&#x", 3) == 0)) ||
           strncmp(text, "\\U+", 3) == 0;
}

const char *label_quote(Arena *arena, const char *text, bool for_svg)
{
    Text quoted = text_new(arena);
    text_add(&quoted, "\"");
    for (const char *at = label_clean(arena, text); *at != '\0'; at++) {
        /* Even between quotes, a backtick runs a command and "@" may start a macro. */
        if (*at == '`' || *at == '@')
            text_format(&quoted, "\\%o", (unsigned)*at);
        else if (*at == '"' || *at == '\\')
            text_format(&quoted, "\\%c", *at);
        else
            text_add_bytes(&quoted, at, 1);
        if (starts_special_sequence(at, for_svg))
            text_add(&quoted, u8"\u200b"); /* a space of no width */
    }
    text_add(&quoted, "\"");
    return text_string(&quoted);
}
