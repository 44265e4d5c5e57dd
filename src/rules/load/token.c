#include "rules/load/token.h"

#include "base/number.h"

#include <string.h>

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_in_word(const char *text, size_t length)
{
    if ((unsigned char)*text >= 0x80)
        return number_dash_length(text, length) == 0 && number_blank_length(text, length) == 0;
    return is_digit(*text) || *text == '_' || (*text >= 'a' && *text <= 'z') ||
           (*text >= 'A' && *text <= 'Z');
}

Token token_read(const char *text, size_t at, size_t limit)
{
    for (size_t blank = 0; at < limit && (blank = number_blank_length(text + at, limit - at)) > 0;)
        at += blank;
    if (at >= limit)
        return (Token){.kind = TOKEN_END, .start = limit, .end = limit};
    const size_t dash = number_dash_length(text + at, limit - at);
    if (dash > 0)
        return (Token){TOKEN_SIGN, '-', at, at + dash};
    const char *quote = text[at] == '\'' ? memchr(text + at + 1, '\'', limit - at - 1) : NULL;
    if (quote != NULL)
        return (Token){.kind = TOKEN_QUOTED, .start = at, .end = (size_t)(quote - text) + 1};

    Token token = {.kind = TOKEN_NUMBER, .start = at, .end = at};
    for (; token.end < limit && is_in_word(text + token.end, limit - token.end); token.end++)
        if (!is_digit(text[token.end]))
            token.kind = TOKEN_WORD;
    return token.end > at ? token : (Token){TOKEN_SIGN, text[at], at, at + 1};
}
