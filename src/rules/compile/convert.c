#include "rules/compile/convert.h"

#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/declare.h"

enum { NO_SUCH_WORD = -1 };

const Expr *convert_stray(const Scope *scope, const Syntax *word)
{
    Loader *loader = scope->loader;
    APPEND(&loader->scratch, loader->strays, loader->stray_count)->word =
        (ScopePassage){scope, word};
    return build_leaf(loader, EXPR_CONSTANT, &STRAY_TYPE, loader->stray_count - 1);
}

const Stray *convert_as_stray(const Loader *loader, const Expr *expr)
{
    const bool alone = expr != NULL && expr->type == &STRAY_TYPE && expr->kind == EXPR_CONSTANT;
    return alone ? &loader->strays[expr->index] : NULL;
}

bool convert_is_special(const char *word)
{
    return name_equal(word, "none") || name_equal(word, "unknown") || name_equal(word, "unset");
}

/* For a name that lacks only what goes before its dot. */
static const char *missing_prefix(const Scope *scope, const char *name)
{
    const Loader *loader = scope->loader;
    if (name_table_find(&loader->options.names, name) != NOT_FOUND)
        return "option";
    for (OwnerKind owner = OWNER_UNIT; owner < OWNER_KIND_COUNT; owner++)
        if (scope->kind != SCOPE_GAME &&
            (name_table_find(&loader->attributes[owner].names, name) != NOT_FOUND ||
             declare_find_lookup(loader, owner, name) != NULL))
            return declare_owner_name(owner);
    return NULL;
}

static const Expr *refuse_stray(ScopePassage word, const Type *type)
{
    const char *name = word.syntax->name;
    const Spot spot = word.syntax->spot;
    Arena *scratch = &word.scope->loader->scratch;
    Suggestion names = suggestion_for(name);
    Suggestion words = suggestion_for(name);
    for (Value i = 0; type != NULL && type->kind == TYPE_WORD && i <= type->high; i++)
        suggestion_offer(&words, type->words[i]);
    term_offer_names(word.scope, &names);
    const char *prefix = missing_prefix(word.scope, name);
    if (words.count > 0 && (words.best != NULL || (names.best == NULL && prefix == NULL)))
        return scope_fail(word.scope, spot, "\"%s\" is not one of the values here%s", name,
                          suggestion_text(&words, scratch));
    if (prefix != NULL)
        return scope_fail(word.scope, spot,
                          "nothing here is called \"%s\"; did you mean \"%s.%s\"?", name, prefix,
                          name);
    Suggestion groups = suggestion_for(name);
    suggestion_offer(&groups, "option");
    suggestion_offer(&groups, "turn");
    suggestion_offer(&groups, "result");
    node_offer_children(word.scope->loader->rules->tree, "formula", &groups);
    const bool nearer = groups.distance > 0 && groups.distance < names.distance;
    return scope_fail(word.scope, spot, "nothing here is called \"%s\"%s", name,
                      suggestion_text(nearer ? &groups : &names, scratch));
}

static const Expr *read_stray(ScopePassage word, const Type *type)
{
    Loader *loader = word.scope->loader;
    const char *name = word.syntax->name;
    const size_t index = name_table_find(&type->lookup, name);
    Value face = 0;
    if (index != NOT_FOUND)
        return build_constant(loader, type, (Value)index);
    if (convert_is_special(name))
        return build_constant(loader, type, name_equal(name, "none") ? VALUE_NONE : VALUE_UNKNOWN);
    if (type->kind == TYPE_NUMBER && dice_find_face(loader, NOT_FOUND, name, &face))
        return build_number(loader, face);
    return refuse_stray(word, type);
}

/* The stray words are at the ends of choices, whose first operand is what they choose by. */
static const Expr *read_strays(Loader *loader, const Expr *expr, const Type *type)
{
    if (expr->kind == EXPR_CONSTANT)
        return read_stray(loader->strays[expr->index].word, type);
    const Expr **operands = ARENA_NEW(&loader->scratch, const Expr *, expr->operand_count);
    operands[0] = expr->operands[0];
    for (size_t i = 1; i < expr->operand_count; i++)
        operands[i] = read_strays(loader, expr->operands[i], type);
    return expr->kind == EXPR_IF ? build_if(loader, type, operands[0], operands[1], operands[2])
                                 : build_select(loader, type, operands, expr->operand_count);
}

static void gather_strays(Loader *loader, const Expr *expr, Type *type)
{
    for (size_t i = 1; i < expr->operand_count; i++)
        gather_strays(loader, expr->operands[i], type);
    const Stray *stray = convert_as_stray(loader, expr);
    if (stray != NULL && !convert_is_special(stray->word.syntax->name))
        declare_word(loader, type, stray->word.syntax->name);
}

const Expr *convert_settle(const Scope *scope, const Expr *expr)
{
    if (expr == NULL || expr->type != &STRAY_TYPE)
        return expr;
    const Stray *stray = convert_as_stray(scope->loader, expr);
    Type *type = declare_words(scope->loader);
    if (stray == NULL || stray->word.syntax->kind == SYNTAX_QUOTED)
        gather_strays(scope->loader, expr, type);
    return read_strays(scope->loader, expr, type->high >= 0 ? type : &NUMBER_TYPE);
}

const Expr *convert_refuse(const Scope *scope, const Expr *expr, const Syntax *syntax,
                           const char *needed)
{
    if (expr == NULL)
        return NULL;
    const Stray *stray = convert_as_stray(scope->loader, expr);
    if (stray != NULL)
        return refuse_stray(stray->word, NULL);
    const ScopePassage meant = scope_unwrap(scope, syntax);
    return scope_fail(
        meant.scope, syntax_start(meant.syntax), "\"%s\" is %s, but %s is needed here",
        syntax_text(meant.syntax, &scope->loader->scratch), type_kind_words(expr->type), needed);
}

static bool have_same_words(const Type *a, const Type *b)
{
    if (a == b || a->high != b->high)
        return a == b;
    for (Value i = 0; i <= a->high; i++)
        if (!name_equal(a->words[i], b->words[i]))
            return false;
    return true;
}

/* A word as another type's word, or as a die, by its spelling. */
static const Expr *translate(const Scope *scope, const Expr *expr, const Type *type, Value missing,
                             const Syntax *syntax)
{
    Loader *loader = scope->loader;
    const size_t count = (size_t)expr->type->high + 1;
    const Expr **operands = ARENA_NEW(&loader->scratch, const Expr *, count + 1);
    bool any = false;
    operands[0] = expr;
    for (size_t i = 0; i < count; i++) {
        const char *word = expr->type->words[i];
        const size_t index =
            type->kind == TYPE_DIE ? dice_find(loader, word) : name_table_find(&type->lookup, word);
        const Value absent = name_equal(word, "none") ? VALUE_NONE : missing;
        operands[1 + i] = build_constant(loader, type, index != NOT_FOUND ? (Value)index : absent);
        any |= index != NOT_FOUND;
    }
    if (any)
        return build_select(loader, type, operands, count + 1);
    if (type->kind == TYPE_DIE)
        return convert_refuse(scope, expr, syntax, type_kind_words(type));
    return scope_fail(scope, syntax_start(syntax), "\"%s\" can never be %s",
                      syntax_text(syntax, &loader->scratch),
                      type_show_set(type, type_everything(type), &loader->scratch));
}

static const Expr *convert(const Scope *scope, const Expr *expr, const Type *type, Value missing,
                           const Syntax *syntax)
{
    if (expr == NULL || expr->type == type)
        return expr;
    if (expr->type == &STRAY_TYPE)
        return read_strays(scope->loader, expr, type);
    if (expr->type->kind == TYPE_WORD && type->kind == TYPE_WORD &&
        have_same_words(expr->type, type))
        return expr;
    if (expr->type->kind == TYPE_WORD && (type->kind == TYPE_WORD || type->kind == TYPE_DIE))
        return translate(scope, expr, type, missing, syntax);
    if (expr->type->kind == type->kind)
        return expr;
    const bool few = type->kind == TYPE_WORD && type->high < 8;
    return convert_refuse(scope, expr, syntax,
                          few ? type_show_set(type, type_everything(type), &scope->loader->scratch)
                              : type_kind_words(type));
}

const Expr *convert_to(const Scope *scope, const Expr *expr, const Type *type, const Syntax *syntax)
{
    return convert(scope, expr, type, VALUE_UNKNOWN, syntax);
}

const Expr *convert_to_compare(const Scope *scope, const Expr *expr, const Type *type,
                               const Syntax *syntax)
{
    return convert(scope, expr, type, NO_SUCH_WORD, syntax);
}

/* A type that holds the values of both, where they are of one kind; otherwise the first. */
static const Type *widen(Loader *loader, const Type *first, const Type *second)
{
    if (first == &STRAY_TYPE)
        return second->kind == TYPE_NUMBER ? &NUMBER_TYPE : second;
    if (first->kind != TYPE_WORD || second->kind != TYPE_WORD || second == &STRAY_TYPE ||
        have_same_words(first, second))
        return first;
    Type *both = declare_words(loader);
    loader_spend(loader, loader->working_on, (size_t)first->high + (size_t)second->high);
    for (Value i = 0; i <= first->high; i++)
        declare_word(loader, both, first->words[i]);
    for (Value i = 0; i <= second->high; i++)
        declare_word(loader, both, second->words[i]);
    return both;
}

const Type *convert_alternatives(const Scope *scope, const Syntax *const *syntaxes, size_t count,
                                 const Type *expected, const Expr **values)
{
    const Type *type = &STRAY_TYPE;
    bool whole = true;
    /* Bare words come last, so that the others can say what they mean. */
    for (int bare = 0; bare <= 1; bare++) {
        for (size_t i = 0; i < count; i++) {
            if ((scope_unwrap(scope, syntaxes[i]).syntax->kind == SYNTAX_NAME) != bare)
                continue;
            values[i] = compile_value(scope, syntaxes[i], expected ? expected : type);
            if (values[i] != NULL && expected != NULL && expected->kind != TYPE_WORD)
                values[i] = convert_to(scope, values[i], expected, syntaxes[i]);
            if (values[i] != NULL)
                type = widen(scope->loader, type, values[i]->type);
            whole &= values[i] != NULL;
        }
    }
    for (size_t i = 0; whole && i < count; i++)
        values[i] = convert_to(scope, values[i], type, syntaxes[i]);
    return type;
}
