/* An expression as it was written, before its names mean anything. */
#ifndef UMPIRE_RULES_LOAD_SYNTAX_H
#define UMPIRE_RULES_LOAD_SYNTAX_H

#include "rules/load/loader.h"

typedef enum {
    SYNTAX_NUMBER,
    SYNTAX_NAME,
    SYNTAX_QUOTED, /* 'word', which is never a name */
    SYNTAX_MEMBER, /* operands[0].name */
    SYNTAX_CALL,   /* name(operands) */
    SYNTAX_METHOD, /* operands[0].name(the other operands) */
    SYNTAX_LIST,   /* a whole attribute that holds several expressions */
    SYNTAX_IF,
    SYNTAX_OR,
    SYNTAX_AND,
    SYNTAX_NOT,
    SYNTAX_IN, /* operands[0] is one of the others; "is" has just one */
    SYNTAX_ABOVE,
    SYNTAX_BELOW,
    SYNTAX_AT_LEAST,
    SYNTAX_AT_MOST,
    SYNTAX_ADD,
    SYNTAX_SUBTRACT,
    SYNTAX_MULTIPLY,
    SYNTAX_DIVIDE,
    SYNTAX_MOD,
    SYNTAX_NEGATE
} SyntaxKind;

typedef struct Syntax {
    SyntaxKind kind;
    const char *name;
    Value number;
    const struct Syntax **operands;
    size_t operand_count;
    Spot spot;    /* of its name, or else of its first word */
    size_t start; /* its extent in the attribute or text, with any brackets and plus sign */
    size_t end;
} Syntax;

/* A piece of a message: words, or an expression that stood in braces. */
typedef struct {
    const char *text;
    const Syntax *syntax;
} Piece;

typedef struct {
    Piece *items;
    size_t count;
} Pieces;

/* These read an attribute that the element has. */
const Syntax *syntax_parse(Loader *loader, const XmlNode *node, const char *attribute);
const Syntax *syntax_parse_list(Loader *loader, const XmlNode *node, const char *attribute);
/* Reads the element's text, as far as its first fault. */
Pieces syntax_parse_message(Loader *loader, const XmlNode *node);
/* The same for rules that have loaded, with no faults to report. NULL if the element lacks the
 * attribute, or it is no expression. */
const Syntax *syntax_reread(const XmlNode *node, const char *attribute, bool is_list, Arena *arena);
Pieces syntax_reread_message(const XmlNode *node, Arena *arena);

/* Its words as they were written. */
const char *syntax_text(const Syntax *syntax, Arena *arena);
/* Where its first word is. */
Spot syntax_start(const Syntax *syntax);

#endif
