/* The words and signs of an expression. */
#ifndef UMPIRE_RULES_LOAD_TOKEN_H
#define UMPIRE_RULES_LOAD_TOKEN_H

#include <stddef.h>

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_WORD, TOKEN_QUOTED, TOKEN_SIGN } TokenKind;

typedef struct {
    TokenKind kind;
    char sign; /* TOKEN_SIGN: any dash is '-' */
    size_t start;
    size_t end;
} Token;

/* The first token of text[at..limit). */
Token token_read(const char *text, size_t at, size_t limit);

#endif
