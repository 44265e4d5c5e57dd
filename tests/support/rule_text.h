/* For tests of the rule language: rule sets written in the test, and expressions shown as text. */
#ifndef UMPIRE_TESTS_SUPPORT_RULE_TEXT_H
#define UMPIRE_TESTS_SUPPORT_RULE_TEXT_H

#include "support/unit.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/load/load.h"

/* A small game's declarations, all on one line. */
#define DECLARATIONS                                                                               \
    "<option id='mode' values='plain fancy'/><die id='fate' faces='blank=0 blank=0 star=2'/>"      \
    "<unit><attribute id='type' values='foot/infantry horse gun'/>"                                \
    "<attribute id='size' values='1..6'/><attribute id='tired'/>"                                  \
    "<attribute id='chief' type='unit'/></unit>"                                                   \
    "<side><attribute id='morale' values='0..9'/></side>"
#define GAME(parts) "<rules id='game'>" DECLARATIONS parts "</rules>"
#define ORDER(children) GAME("<order id='act'>" children "</order>")

/* Fails with the first message if the text does not load. */
static inline Rules *must_load(const char *text)
{
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    Rules *rules = rules_load_text("test.xml", text, strlen(text), &problems);
    if (problems.first != NULL)
        assert_string_equal(problems.first->message, text);
    assert_non_null(rules);
    arena_free(&arena);
    return rules;
}

/* The one-line text must give just one fault, at the character after its '^'. */
static inline void must_refuse(const char *marked, const char *message)
{
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    const size_t caret = strcspn(marked, "^");
    const char *text = arena_format(&arena, "%.*s%s", (int)caret, marked, marked + caret + 1);
    assert_null(rules_load_text("test.xml", text, strlen(text), &problems));
    Text found = text_new(&arena);
    for (const Diagnostic *fault = problems.first; fault != NULL; fault = fault->next) {
        assert_int_equal(fault->severity, SEVERITY_UNREADABLE);
        assert_string_equal(fault->code, "rules");
        text_separate(&found, " | ");
        text_format(&found, "%zu:%zu %s", fault->place.line, fault->place.column, fault->message);
    }
    assert_string_equal(text_string(&found), arena_format(&arena, "1:%zu %s", caret + 1, message));
    arena_free(&arena);
}

static inline void show_reference(Text *text, const Rules *rules, const OrderType *order,
                                  size_t index)
{
    static const char *const kinds[] = {
        [REFERENCE_IDENTITY] = "who", [REFERENCE_TEAM] = "team", [REFERENCE_NAMED] = "named"};
    const Reference *reference = &order->references[index];
    if (reference->kind == REFERENCE_OPTION) {
        text_format(text, "option.%s", rules->options.items[reference->index].heading.id);
    } else if (reference->kind == REFERENCE_FACT) {
        text_add(text, order->facts.items[reference->index].heading.id);
    } else if (reference->kind == REFERENCE_ATTRIBUTE) {
        const Path *path = &order->paths[reference->path];
        text_format(text, "%s.%s", path->name,
                    rules->attributes[path->owner].items[reference->index].heading.id);
    } else {
        text_format(text, "%s:%s", kinds[reference->kind], order->paths[reference->path].name);
    }
}

/* In prefix form, as "(+ unit.size 1)"; an absent expression is "-". */
static inline void show_expr(Text *text, const Rules *rules, const OrderType *order,
                             const Expr *expr)
{
    static const char *const operators[] = {
        [EXPR_NOT] = "not",   [EXPR_KNOWN] = "known",   [EXPR_NEGATE] = "neg",
        [EXPR_ABS] = "abs",   [EXPR_AND] = "and",       [EXPR_OR] = "or",
        [EXPR_EQUAL] = "=",   [EXPR_BELOW] = "<",       [EXPR_AT_MOST] = "<=",
        [EXPR_ADD] = "+",     [EXPR_SUBTRACT] = "-",    [EXPR_MULTIPLY] = "*",
        [EXPR_DIVIDE] = "/",  [EXPR_DIVIDE_UP] = "/up", [EXPR_MIN] = "min",
        [EXPR_MAX] = "max",   [EXPR_IF] = "if",         [EXPR_SELECT] = "select",
        [EXPR_ANY] = "any",   [EXPR_ALL] = "all",       [EXPR_SUM] = "sum",
        [EXPR_SAME] = "same", [EXPR_FIRST] = "first"};
    static const char *const parts[] = {"made", "pluses", "minuses", "net", "sum", "total"};
    if (expr == NULL) {
        text_add(text, "-");
    } else if (expr->kind == EXPR_CONSTANT) {
        text_add(text, expr->type->kind == TYPE_DIE && value_is_plain(expr->value)
                           ? rules->dice[expr->value].heading.id
                           : type_show(expr->type, expr->value, text->arena));
    } else if (expr->kind == EXPR_INPUT) {
        show_reference(text, rules, order, expr->index);
    } else if (expr->kind == EXPR_LET) {
        text_format(text, "let:%s", order->lets[expr->index].heading.id);
    } else if (expr->kind == EXPR_RESULT) {
        text_format(text, "result:%s", order->results[expr->index].heading.id);
    } else if (expr->kind == EXPR_ROLL) {
        const Roll *roll = &order->rolls[expr->index];
        text_format(text, "%s.%s", roll->heading.id,
                    expr->part == ROLL_READING ? roll->readings[expr->reading].heading.id
                                               : parts[expr->part]);
    } else {
        text_format(text, "(%s", operators[expr->kind]);
        if (expr->kind >= EXPR_ANY)
            text_format(text, ":%s", order->roles[expr->index].heading.id);
        for (size_t i = 0; i < expr->operand_count; i++) {
            text_add(text, " ");
            show_expr(text, rules, order, expr->operands[i]);
        }
        text_add(text, ")");
    }
}

static inline void assert_expr(const Rules *rules, const OrderType *order, const Expr *expr,
                               const char *expected)
{
    Arena arena = {0};
    Text text = text_new(&arena);
    show_expr(&text, rules, order, expr);
    assert_string_equal(text_string(&text), expected);
    arena_free(&arena);
}

#endif
