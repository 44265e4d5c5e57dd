#include "rules/load/syntax.h"

#include "base/memory.h"
#include "base/number.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_WORD, TOKEN_QUOTED, TOKEN_SIGN } TokenKind;

typedef struct {
    TokenKind kind;
    char sign; /* TOKEN_SIGN: any dash is '-' */
    size_t start;
    size_t end;
} Token;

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

/* The first token of text[at..limit). */
static Token token_read(const char *text, size_t at, size_t limit)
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

typedef struct {
    Loader *loader; /* takes the faults; may be NULL */
    Arena *arena;
    Spot spot;
    const char *text;
    size_t limit;
    Token token;
    size_t taken; /* the end of the token before */
    size_t nesting;
    bool failed; /* from then on every token is the end, so the parser unwinds by itself */
} SyntaxParser;

static Syntax *expression(SyntaxParser *parser);

static const char *token_text(SyntaxParser *parser)
{
    return arena_copy(parser->arena, parser->text + parser->token.start,
                      parser->token.end - parser->token.start);
}

static void advance(SyntaxParser *parser)
{
    parser->taken = parser->token.end;
    if (!parser->failed)
        parser->token = token_read(parser->text, parser->token.end, parser->limit);
}

static void refuse(SyntaxParser *parser, const char *message)
{
    if (!parser->failed && parser->loader != NULL)
        loader_fail(parser->loader,
                    spot_in(parser->spot.node, parser->spot.attribute, parser->token.start), "%s",
                    message);
    parser->failed = true;
    parser->token.kind = TOKEN_END;
}

static const char *advice_on_sign(char sign)
{
    if (strchr("<>=!", sign) != NULL)
        return "; compare with the words is, is not, above, below, at least and at most";
    if (sign == '%')
        return "; for a remainder, write mod";
    return strchr("&|", sign) != NULL ? "; join conditions with the words and, or and not" : "";
}

static void expected(SyntaxParser *parser, const char *what)
{
    Arena *scratch = parser->arena;
    const Token token = parser->token;
    if (token.kind == TOKEN_END)
        refuse(parser, arena_format(scratch, "expected %s, but the expression ends here", what));
    else
        refuse(parser,
               arena_format(scratch, "expected %s, but found \"%s\"%s", what, token_text(parser),
                            token.kind == TOKEN_SIGN ? advice_on_sign(token.sign) : ""));
}

static bool at_word(const SyntaxParser *parser, const char *word)
{
    const size_t length = parser->token.end - parser->token.start;
    return parser->token.kind == TOKEN_WORD && strlen(word) == length &&
           strncasecmp(parser->text + parser->token.start, word, length) == 0;
}

static bool at_keyword(const SyntaxParser *parser)
{
    static const char *const keywords[] = {"if", "then", "else", "or", "and", "not", "is", "in"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (at_word(parser, keywords[i]))
            return true;
    return false;
}

static bool take_word(SyntaxParser *parser, const char *word)
{
    const bool found = at_word(parser, word);
    if (found)
        advance(parser);
    return found;
}

static bool take_sign(SyntaxParser *parser, char sign)
{
    const bool found = parser->token.kind == TOKEN_SIGN && parser->token.sign == sign;
    if (found)
        advance(parser);
    return found;
}

static Syntax *begin(SyntaxParser *parser, SyntaxKind kind, size_t start)
{
    Syntax *syntax = ARENA_NEW(parser->arena, Syntax, 1);
    *syntax = (Syntax){.kind = kind, .spot = parser->spot, .start = start, .end = parser->taken};
    syntax->spot.offset = start;
    return syntax;
}

static Syntax *with(SyntaxParser *parser, Syntax *syntax, const Syntax *operand)
{
    *APPEND(parser->arena, syntax->operands, syntax->operand_count) = operand;
    syntax->end = parser->taken;
    return syntax;
}

static Syntax *around(SyntaxParser *parser, SyntaxKind kind, const Syntax *first)
{
    return with(parser, begin(parser, kind, first->start), first);
}

static Syntax *nested(SyntaxParser *parser, Syntax *(*production)(SyntaxParser *))
{
    if (parser->nesting >= MOST_NESTING)
        refuse(parser, "this expression is nested too deeply; name part of it with <let>");
    parser->nesting++;
    Syntax *syntax = production(parser);
    parser->nesting--;
    return syntax;
}

/* list = expression {"," expression} */
static Syntax *list(SyntaxParser *parser, Syntax *syntax)
{
    do
        with(parser, syntax, nested(parser, expression));
    while (take_sign(parser, ','));
    return syntax;
}

static Syntax *closed(SyntaxParser *parser, Syntax *syntax)
{
    if (!take_sign(parser, ')'))
        expected(parser, "a closing bracket");
    syntax->end = parser->taken;
    return syntax;
}

/* named = word ["(" [list] ")"] */
static Syntax *named(SyntaxParser *parser, Syntax *syntax, SyntaxKind if_called)
{
    syntax->name = token_text(parser);
    syntax->spot.offset = parser->token.start;
    advance(parser);
    syntax->end = parser->taken;
    if (!take_sign(parser, '('))
        return syntax;
    syntax->kind = if_called;
    const bool empty = parser->token.kind == TOKEN_SIGN && parser->token.sign == ')';
    return closed(parser, empty ? syntax : list(parser, syntax));
}

static Syntax *literal(SyntaxParser *parser)
{
    const Token token = parser->token;
    Syntax *syntax = begin(parser, SYNTAX_NUMBER, token.start);
    syntax->name = token_text(parser);
    syntax->end = token.end;
    if (token.kind == TOKEN_QUOTED) {
        syntax->kind = SYNTAX_QUOTED;
        syntax->name = arena_copy(parser->arena, syntax->name + 1, token.end - token.start - 2);
    } else if (!number_parse(syntax->name, &syntax->number) || syntax->number > VALUE_LIMIT) {
        refuse(parser, arena_format(parser->arena, "this number is too large; the most is %d",
                                    VALUE_LIMIT));
    } else if (token.end < parser->limit && parser->text[token.end] == '.') {
        refuse(parser, "an expression has only whole numbers; for a half, divide by 2");
    }
    advance(parser);
    return syntax;
}

/* primary = number | quoted | "(" expression ")" | named {"." named} */
static Syntax *primary(SyntaxParser *parser)
{
    const size_t start = parser->token.start;
    if (parser->token.kind == TOKEN_NUMBER || parser->token.kind == TOKEN_QUOTED)
        return literal(parser);
    if (take_sign(parser, '(')) {
        Syntax *inner = closed(parser, nested(parser, expression));
        inner->start = start;
        return inner;
    }
    if (at_word(parser, "if"))
        return nested(parser, expression);
    if (parser->token.kind != TOKEN_WORD || at_keyword(parser))
        expected(parser, "a name or a number");
    Syntax *syntax = named(parser, begin(parser, SYNTAX_NAME, start), SYNTAX_CALL);
    while (take_sign(parser, '.')) {
        if (parser->token.kind != TOKEN_WORD)
            expected(parser, "a name after the dot");
        syntax = named(parser, around(parser, SYNTAX_MEMBER, syntax), SYNTAX_METHOD);
    }
    return syntax;
}

/* factor = ("+" | "-") factor | primary */
static Syntax *factor(SyntaxParser *parser)
{
    const size_t start = parser->token.start;
    if (take_sign(parser, '-'))
        return with(parser, begin(parser, SYNTAX_NEGATE, start), nested(parser, factor));
    Syntax *syntax = take_sign(parser, '+') ? nested(parser, factor) : primary(parser);
    syntax->start = start;
    return syntax;
}

/* Takes "*", "/" or "mod", which anywhere else is a name like any other. */
static bool take_product_sign(SyntaxParser *parser, SyntaxKind *kind)
{
    if (take_sign(parser, '*'))
        *kind = SYNTAX_MULTIPLY;
    else if (take_sign(parser, '/'))
        *kind = SYNTAX_DIVIDE;
    else if (take_word(parser, "mod"))
        *kind = SYNTAX_MOD;
    else
        return false;
    return true;
}

/* product = factor {("*" | "/" | "mod") factor} */
static Syntax *product(SyntaxParser *parser)
{
    Syntax *left = factor(parser);
    for (SyntaxKind kind = SYNTAX_MULTIPLY; take_product_sign(parser, &kind);) {
        left = around(parser, kind, left);
        with(parser, left, factor(parser));
    }
    return left;
}

/* sum = product {("+" | "-") product} */
static Syntax *sum(SyntaxParser *parser)
{
    Syntax *left = product(parser);
    for (bool plus = false; (plus = take_sign(parser, '+')) || take_sign(parser, '-');) {
        left = around(parser, plus ? SYNTAX_ADD : SYNTAX_SUBTRACT, left);
        with(parser, left, product(parser));
    }
    return left;
}

/* Takes "above", "below", "at least" or "at most". SYNTAX_IN if none of them is next. */
static SyntaxKind take_ordering(SyntaxParser *parser)
{
    if (take_word(parser, "above"))
        return SYNTAX_ABOVE;
    if (take_word(parser, "below"))
        return SYNTAX_BELOW;
    if (!take_word(parser, "at"))
        return SYNTAX_IN;
    if (take_word(parser, "least"))
        return SYNTAX_AT_LEAST;
    if (!take_word(parser, "most"))
        expected(parser, "\"least\" or \"most\"");
    return SYNTAX_AT_MOST;
}

/* Tells "height is above 3" from "height is above", where it is a word like any other. */
static bool operand_follows(const SyntaxParser *parser)
{
    SyntaxParser ahead = *parser;
    advance(&ahead);
    if (ahead.token.kind == TOKEN_SIGN)
        return strchr("(+-", ahead.token.sign) != NULL;
    return ahead.token.kind != TOKEN_END && !at_keyword(&ahead);
}

/* comparison = sum [["is"] ["not"] ("in" "(" list ")" | [ordering] sum)] */
static Syntax *comparison(SyntaxParser *parser)
{
    Syntax *left = sum(parser);
    const bool is = take_word(parser, "is");
    const bool negated = take_word(parser, "not");
    Syntax *test = NULL;
    if (take_word(parser, "in")) {
        if (!take_sign(parser, '('))
            expected(parser, "a list in brackets");
        test = closed(parser, list(parser, around(parser, SYNTAX_IN, left)));
    } else {
        const SyntaxKind kind = !is || operand_follows(parser) ? take_ordering(parser) : SYNTAX_IN;
        if (kind == SYNTAX_IN && !is && negated)
            expected(parser, "\"in\" (or \"is\" before the \"not\")");
        if (kind == SYNTAX_IN && !is)
            return left;
        test = around(parser, kind, left);
        with(parser, test, sum(parser));
    }
    return negated ? around(parser, SYNTAX_NOT, test) : test;
}

/* negation = "not" negation | comparison */
static Syntax *negation(SyntaxParser *parser)
{
    const size_t start = parser->token.start;
    if (!take_word(parser, "not"))
        return comparison(parser);
    return with(parser, begin(parser, SYNTAX_NOT, start), nested(parser, negation));
}

static Syntax *joined(SyntaxParser *parser, const char *word, SyntaxKind kind,
                      Syntax *(*part)(SyntaxParser *))
{
    Syntax *left = part(parser);
    while (take_word(parser, word)) {
        left = around(parser, kind, left);
        with(parser, left, part(parser));
    }
    return left;
}

/* conjunction = negation {"and" negation} */
static Syntax *conjunction(SyntaxParser *parser)
{
    return joined(parser, "and", SYNTAX_AND, negation);
}

/* expression = "if" expression "then" expression "else" expression
 *            | conjunction {"or" conjunction} */
static Syntax *expression(SyntaxParser *parser)
{
    const size_t start = parser->token.start;
    if (!take_word(parser, "if"))
        return joined(parser, "or", SYNTAX_OR, conjunction);
    Syntax *choice = with(parser, begin(parser, SYNTAX_IF, start), nested(parser, expression));
    if (!take_word(parser, "then"))
        expected(parser, "\"then\"");
    with(parser, choice, nested(parser, expression));
    if (!take_word(parser, "else"))
        expected(parser, "\"else\"");
    return with(parser, choice, nested(parser, expression));
}

static const char *text_at(Spot spot)
{
    return *spot.attribute == '\0' ? spot.node->text : node_get(spot.node, spot.attribute);
}

static const Syntax *parse(Loader *loader, Arena *arena, Spot spot, size_t limit, bool several)
{
    enum { BYTES_IN_A_STEP = 4 };
    assert(arena != NULL);
    if (loader != NULL && !loader_spend(loader, spot, 1 + (limit - spot.offset) / BYTES_IN_A_STEP))
        return NULL;
    SyntaxParser parser = {
        .loader = loader, .arena = arena, .spot = spot, .text = text_at(spot), .limit = limit};
    parser.token.end = spot.offset;
    advance(&parser);
    const Syntax *syntax =
        several ? list(&parser, begin(&parser, SYNTAX_LIST, spot.offset)) : expression(&parser);
    if (parser.token.kind != TOKEN_END)
        expected(&parser, "the end, or a word such as \"and\" or \"is\"");
    return parser.failed ? NULL : syntax;
}

const Syntax *syntax_parse(Loader *loader, const XmlNode *node, const char *attribute)
{
    return parse(loader, &loader->scratch, spot_of(node, attribute),
                 strlen(node_get(node, attribute)), false);
}

const Syntax *syntax_parse_list(Loader *loader, const XmlNode *node, const char *attribute)
{
    return parse(loader, &loader->scratch, spot_of(node, attribute),
                 strlen(node_get(node, attribute)), true);
}

static Pieces parse_message(Loader *loader, Arena *arena, const XmlNode *node)
{
    Pieces pieces = {0};
    const char *text = node->text;
    for (size_t at = 0; text[at] != '\0';) {
        const size_t open = at + strcspn(text + at, "{");
        const size_t close = open + strcspn(text + open, "}");
        if (open > at)
            APPEND(arena, pieces.items, pieces.count)->text =
                arena_copy(arena, text + at, open - at);
        if (text[open] == '\0')
            break;
        if (text[close] == '\0') {
            if (loader != NULL)
                loader_fail(loader, spot_in(node, "", open), "this \"{\" has no \"}\" to close it");
            break;
        }
        const Syntax *syntax = parse(loader, arena, spot_in(node, "", open + 1), close, false);
        if (syntax == NULL)
            break;
        APPEND(arena, pieces.items, pieces.count)->syntax = syntax;
        at = close + 1;
    }
    return pieces;
}

Pieces syntax_parse_message(Loader *loader, const XmlNode *node)
{
    return parse_message(loader, &loader->scratch, node);
}

const Syntax *syntax_reread(const XmlNode *node, const char *attribute, bool is_list, Arena *arena)
{
    const char *text = node_get(node, attribute);
    return text ? parse(NULL, arena, spot_of(node, attribute), strlen(text), is_list) : NULL;
}

Pieces syntax_reread_message(const XmlNode *node, Arena *arena)
{
    return parse_message(NULL, arena, node);
}

const char *syntax_text(const Syntax *syntax, Arena *arena)
{
    return arena_copy(arena, text_at(syntax->spot) + syntax->start, syntax->end - syntax->start);
}

Spot syntax_start(const Syntax *syntax)
{
    return spot_in(syntax->spot.node, syntax->spot.attribute, syntax->start);
}
