#include "rules/compile/compile.h"

#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/convert.h"

static bool is_one_unit(const Draft *draft, size_t path)
{
    return path < draft->order.role_count && !draft->roles[path].many;
}

/* A word passed to a part only to be compared, as in `mode is charge`, has no type to be checked
 * against. It is taken on trust unless it looks like a misspelt name. */
static const Expr *compare_spelling(const Stray *passed, const char *other)
{
    const ScopePassage word = passed->word;
    Loader *loader = word.scope->loader;
    const char *name = word.syntax->name;
    Suggestion suggestion = suggestion_for(name);
    if (word.syntax->kind != SYNTAX_QUOTED && !name_equal(name, other) &&
        !convert_is_special(name) && name_table_find(&loader->known_words, name) == NOT_FOUND)
        term_offer_names(word.scope, &suggestion);
    if (suggestion.best == NULL)
        return build_constant(loader, &YES_NO_TYPE, name_equal(name, other));
    return scope_fail(word.scope, word.syntax->spot,
                      "nothing here is called \"%s\"; did you mean \"%s\"? If it is just a word, "
                      "write '%s'",
                      name, suggestion.best, name);
}

static bool is_parameter(const Scope *scope, const Syntax *syntax)
{
    return scope_unwrap(scope, syntax).syntax != syntax;
}

/* One side of a comparison. */
typedef struct {
    const Syntax *syntax;
    Term term;
} Side;

/* A name on the left, which was read before its type was known, may be a word of the right's. */
static void reread_as_word(const Scope *scope, Side *left, const Expr *right)
{
    const Syntax *word = scope_unwrap(scope, left->syntax).syntax;
    const Expr *value = left->term.value;
    if (right == NULL || (word->kind != SYNTAX_NAME && word->kind != SYNTAX_NUMBER) ||
        (value != NULL && value->type->kind == TYPE_WORD))
        return;
    const size_t index = name_table_find(&right->type->lookup, word->name);
    if (index != NOT_FOUND)
        left->term = term_from(build_constant(scope->loader, right->type, (Value)index));
}

static const Expr *compare_values(const Scope *scope, Side first, Side second)
{
    Loader *loader = scope->loader;
    const Expr *left = term_value(scope, first.term, first.syntax);
    const Expr *right = term_value(scope, second.term, second.syntax);
    if (left == NULL || right == NULL)
        return NULL;
    const Stray *left_word = convert_as_stray(loader, left);
    const Stray *right_word = convert_as_stray(loader, right);
    if (left_word != NULL && right_word != NULL && is_parameter(scope, first.syntax))
        return compare_spelling(left_word, right_word->word.syntax->name);
    if (left_word != NULL && right_word != NULL && is_parameter(scope, second.syntax))
        return compare_spelling(right_word, left_word->word.syntax->name);
    if (left->type == &STRAY_TYPE && right->type != &STRAY_TYPE)
        left = convert_to_compare(scope, left, right->type, first.syntax);
    else if ((left = convert_settle(scope, left)) != NULL)
        right = convert_to_compare(scope, right, left->type, second.syntax);
    return build_binary(loader, EXPR_EQUAL, left, right);
}

static const Expr *compare(const Scope *scope, Side left, const Syntax *syntax)
{
    const Expr *known = left.term.value;
    const Side right = {syntax, compile_term(scope, syntax, known ? known->type : NULL)};
    if (is_one_unit(scope->draft, left.term.path) && is_one_unit(scope->draft, right.term.path))
        return build_constant(scope->loader, &YES_NO_TYPE, left.term.path == right.term.path);
    reread_as_word(scope, &left, right.term.value);
    return compare_values(scope, left, right);
}

static const Expr *compile_in(const Scope *scope, const Syntax *syntax)
{
    const Side left = {syntax->operands[0], compile_term(scope, syntax->operands[0], NULL)};
    if (left.term.value == NULL && left.term.path == NOT_FOUND)
        return NULL;
    const Expr *any = compare(scope, left, syntax->operands[1]);
    for (size_t i = 2; i < syntax->operand_count; i++)
        any = build_binary(scope->loader, EXPR_OR, any, compare(scope, left, syntax->operands[i]));
    return any;
}

static const Expr *compile_binary(const Scope *scope, const Syntax *syntax)
{
    static const ExprKind kinds[] = {
        [SYNTAX_OR] = EXPR_OR,
        [SYNTAX_AND] = EXPR_AND,
        [SYNTAX_ABOVE] = EXPR_BELOW,
        [SYNTAX_BELOW] = EXPR_BELOW,
        [SYNTAX_AT_LEAST] = EXPR_AT_MOST,
        [SYNTAX_AT_MOST] = EXPR_AT_MOST,
        [SYNTAX_ADD] = EXPR_ADD,
        [SYNTAX_SUBTRACT] = EXPR_SUBTRACT,
        [SYNTAX_MULTIPLY] = EXPR_MULTIPLY,
        [SYNTAX_DIVIDE] = EXPR_DIVIDE,
    };
    const ExprKind kind = kinds[syntax->kind];
    const Type *type = kind == EXPR_OR || kind == EXPR_AND ? &YES_NO_TYPE : &NUMBER_TYPE;
    const Expr *first = compile_as(scope, syntax->operands[0], type);
    const Expr *second = compile_as(scope, syntax->operands[1], type);
    const bool swapped = syntax->kind == SYNTAX_ABOVE || syntax->kind == SYNTAX_AT_LEAST;
    return build_binary(scope->loader, kind, swapped ? second : first, swapped ? first : second);
}

const Expr *compile_remainder(const Scope *scope, const Syntax *syntax)
{
    Loader *loader = scope->loader;
    const Expr *whole = compile_as(scope, syntax->operands[0], &NUMBER_TYPE);
    const Expr *divisor = compile_as(scope, syntax->operands[1], &NUMBER_TYPE);
    const Expr *times = build_binary(loader, EXPR_DIVIDE, whole, divisor);
    return build_binary(loader, EXPR_SUBTRACT, whole,
                        build_binary(loader, EXPR_MULTIPLY, times, divisor));
}

static const Expr *compile_operation(const Scope *scope, const Syntax *syntax, const Type *expected)
{
    switch (syntax->kind) {
    case SYNTAX_NUMBER:
    case SYNTAX_QUOTED: {
        const size_t word = expected ? name_table_find(&expected->lookup, syntax->name) : NOT_FOUND;
        if (word != NOT_FOUND)
            return build_constant(scope->loader, expected, (Value)word);
        return syntax->kind == SYNTAX_QUOTED ? convert_stray(scope, syntax)
                                             : build_number(scope->loader, syntax->number);
    }
    case SYNTAX_CALL:
    case SYNTAX_METHOD:
        return function_compile(scope, syntax, expected);
    case SYNTAX_IF: {
        const Expr *condition = compile_as(scope, syntax->operands[0], &YES_NO_TYPE);
        const Expr *branches[2] = {NULL, NULL};
        const Type *type = convert_alternatives(scope, syntax->operands + 1, 2, expected, branches);
        return build_if(scope->loader, type, condition, branches[0], branches[1]);
    }
    case SYNTAX_IN:
        return compile_in(scope, syntax);
    case SYNTAX_MOD:
        return compile_remainder(scope, syntax);
    case SYNTAX_NOT:
        return build_unary(scope->loader, EXPR_NOT,
                           compile_as(scope, syntax->operands[0], &YES_NO_TYPE));
    case SYNTAX_NEGATE:
        return build_unary(scope->loader, EXPR_NEGATE,
                           compile_as(scope, syntax->operands[0], &NUMBER_TYPE));
    default:
        return compile_binary(scope, syntax);
    }
}

Term compile_term(const Scope *scope, const Syntax *syntax, const Type *expected)
{
    Loader *loader = scope->loader;
    if (syntax == NULL || !loader_spend(loader, syntax->spot, 1))
        return term_from(NULL);
    if (loader->depth >= MOST_DEPTH) {
        loader_give_up(loader, "this expression is nested too deeply once it is written out");
        return term_from(NULL);
    }
    expected = expected == &STRAY_TYPE ? NULL : expected;
    loader->depth++;
    const Term term = syntax->kind == SYNTAX_NAME || syntax->kind == SYNTAX_MEMBER
                          ? term_resolve(scope, syntax, expected)
                          : term_from(compile_operation(scope, syntax, expected));
    loader->depth--;
    return term;
}

const Expr *compile_value(const Scope *scope, const Syntax *syntax, const Type *expected)
{
    return term_value(scope, compile_term(scope, syntax, expected), syntax);
}

const Expr *compile_as(const Scope *scope, const Syntax *syntax, const Type *type)
{
    return convert_to(scope, compile_value(scope, syntax, type), type, syntax);
}

const Expr *compile_attribute(const Scope *scope, const XmlNode *node, const char *attribute,
                              const Type *type)
{
    if (node_get(node, attribute) == NULL)
        return NULL;
    return compile_as(scope, syntax_parse(scope->loader, node, attribute), type);
}

const Expr *compile_guard(const Guard *guard)
{
    return guard ? compile_when((Item){guard->node, guard->scope, guard->outer}) : NULL;
}

const Expr *compile_when(Item item)
{
    const Expr *around = compile_guard(item.guard);
    return build_both(item.scope->loader, around,
                      compile_attribute(item.scope, item.node, "when", &YES_NO_TYPE));
}

static const Expr *compile_bound(Item item, const char *inclusive, const char *exclusive,
                                 ExprKind step)
{
    Loader *loader = item.scope->loader;
    if (node_get(item.node, exclusive) == NULL)
        return compile_attribute(item.scope, item.node, inclusive, &NUMBER_TYPE);
    const Expr *bound = compile_attribute(item.scope, item.node, exclusive, &NUMBER_TYPE);
    return build_binary(loader, step, bound, build_number(loader, 1));
}

void compile_bounds(Item item, const Expr **from, const Expr **to)
{
    loader_at_most_one(item.scope->loader, item.node, "from above");
    loader_at_most_one(item.scope->loader, item.node, "to below");
    *from = compile_bound(item, "from", "above", EXPR_ADD);
    *to = compile_bound(item, "to", "below", EXPR_SUBTRACT);
}
