#include "sheet/listing/words.h"

#include "base/text.h"

#include <string.h>

static const char BETWEEN_NAMES[] = ", \t\n\r";

struct Arguments {
    Words parameters;
    Expression call; /* it has an operand for each parameter */
};

/* The argument for this parameter, or `otherwise` if it is no parameter. */
static Expression argument_for(const Arguments *arguments, const char *name, Expression otherwise)
{
    for (size_t i = 0; arguments && i < arguments->parameters.count; i++)
        if (name_equal(arguments->parameters.items[i].text, name))
            return expression_operand(arguments->call, i);
    return otherwise;
}

static Expression resolved(const Syntax *syntax, const Arguments *arguments)
{
    const Expression written = {syntax, arguments};
    return syntax && syntax->kind == SYNTAX_NAME ? argument_for(arguments, syntax->name, written)
                                                 : written;
}

Expression expression_of(ListedItem item, const char *attribute)
{
    return resolved(syntax_reread(item.node, attribute, false, item.wording->arena),
                    item.arguments);
}

Expression expression_operand(Expression expression, size_t index)
{
    return resolved(expression.syntax->operands[index], expression.arguments);
}

bool expression_is_number(Expression expression, Value *number)
{
    const bool is_negated = expression.syntax && expression.syntax->kind == SYNTAX_NEGATE;
    const Syntax *digits = (is_negated ? expression_operand(expression, 0) : expression).syntax;
    if (!digits || digits->kind != SYNTAX_NUMBER)
        return false;
    *number = is_negated ? -digits->number : digits->number;
    return true;
}

static bool is_operator(const Syntax *syntax)
{
    return syntax->kind >= SYNTAX_IF;
}

/* An operator that has no brackets round it: those would start before its first word. */
static bool is_bare_operator(const Syntax *syntax)
{
    return is_operator(syntax) && syntax->start == syntax->spot.offset;
}

bool expression_is_short(Expression expression)
{
    const Syntax *syntax = expression.syntax;
    return syntax && !is_operator(syntax) &&
           (syntax->operand_count == 0 ||
            (syntax->operand_count == 1 && expression_is_short(expression_operand(expression, 0))));
}

/* What the author wrote from `start` to `end`, with each run of blanks as one space. */
static void add_written(Text *text, const Syntax *syntax, size_t start, size_t end)
{
    const XmlNode *node = syntax->spot.node;
    const char *all = *syntax->spot.attribute ? node_get(node, syntax->spot.attribute) : node->text;
    for (size_t at = start; at < end; at++) {
        if (all[at] == ' ' && all[at + 1] == ' ') {
            text_add_bytes(text, all + start, at - start);
            start = at + 1;
        }
    }
    text_add_bytes(text, all + start, end - start);
}

/* Copies what lies between the operands, and puts arguments in the place of parameters. So with
 * "a + b" for n, "2 * n" gives "2 * (a + b)". Only an argument that nothing uses can be deeper than
 * MOST_DEPTH, so there the rest is left as it was written. */
static void add_expression(Text *text, Expression expression, bool as_operand, size_t depth)
{
    const Syntax *syntax = expression.syntax;
    const Expression argument = resolved(syntax, expression.arguments);
    const bool adds_brackets = as_operand && is_bare_operator(syntax);
    text_add(text, adds_brackets ? "(" : "");
    size_t at = syntax->start;
    if (argument.syntax != syntax) {
        /* A parameter keeps any plus sign or brackets that stand round its name. */
        const bool has_sign = at < syntax->spot.offset;
        add_written(text, syntax, at, syntax->spot.offset);
        at = syntax->spot.offset + strlen(syntax->name);
        add_expression(text, argument, at == syntax->end && (as_operand || has_sign), depth);
    }
    for (size_t i = 0; i < syntax->operand_count && depth < MOST_DEPTH; i++) {
        const Syntax *operand = syntax->operands[i];
        add_written(text, syntax, at, operand->start);
        add_expression(text, (Expression){operand, expression.arguments},
                       operand->kind == SYNTAX_NAME && syntax->kind != SYNTAX_CALL, depth + 1);
        at = operand->end;
    }
    add_written(text, syntax, at, syntax->end);
    text_add(text, adds_brackets ? ")" : "");
}

/* House rules may have given `user` a copy of the part for itself. */
static PartCall follow_call(const Wording *wording, const XmlNode *user, const char *element,
                            Expression call)
{
    const Syntax *syntax = call.syntax;
    if (syntax->kind != SYNTAX_NAME && syntax->kind != SYNTAX_CALL)
        return (PartCall){0};
    const XmlNode *part = user ? node_child(user, element, syntax->name) : NULL;
    part = part ? part : node_child(wording->root, element, syntax->name);
    if (!part)
        return (PartCall){0};
    Arguments *arguments = ARENA_NEW(wording->arena, Arguments, 1);
    *arguments =
        (Arguments){words_split(node_get(part, "of"), BETWEEN_NAMES, wording->arena), call};
    if (arguments->parameters.count != syntax->operand_count)
        return (PartCall){0};
    Text text = text_new(wording->arena);
    text_format(&text, "%s%s", syntax->name, syntax->kind == SYNTAX_CALL ? "(" : "");
    for (size_t i = 0; i < syntax->operand_count; i++) {
        text_add(&text, i > 0 ? ", " : "");
        add_expression(&text, expression_operand(call, i), false, 0);
    }
    text_add(&text, syntax->kind == SYNTAX_CALL ? ")" : "");
    return (PartCall){part, arguments, text_string(&text)};
}

static void remember_formulas(Wording *wording, Expression expression, size_t depth)
{
    const PartCall call = follow_call(wording, NULL, "formula", expression);
    bool is_new = call.part != NULL;
    for (size_t i = 0; i < wording->formula_count && is_new; i++)
        is_new = strcmp(wording->formulas[i].text, call.text) != 0;
    if (is_new)
        *APPEND(wording->arena, wording->formulas, wording->formula_count) = call;
    for (size_t i = 0; i < expression.syntax->operand_count && depth < MOST_DEPTH; i++)
        remember_formulas(wording, expression_operand(expression, i), depth + 1);
}

const char *wording_expression(Wording *wording, Expression expression, bool as_operand)
{
    if (!expression.syntax)
        return NULL;
    remember_formulas(wording, resolved(expression.syntax, expression.arguments), 0);
    Text text = text_new(wording->arena);
    add_expression(&text, expression, as_operand, 0);
    return text_string(&text);
}

const char *wording_of(ListedItem item, const char *attribute)
{
    const Syntax *syntax = syntax_reread(item.node, attribute, false, item.wording->arena);
    const char *text =
        wording_expression(item.wording, (Expression){syntax, item.arguments}, false);
    return text ? text : node_get(item.node, attribute);
}

const PartCall *wording_calls(ListedItem item, const char *attribute, const char *element)
{
    Arena *arena = item.wording->arena;
    const Expression list = {syntax_reread(item.node, attribute, true, arena), item.arguments};
    const size_t count = list.syntax ? list.syntax->operand_count : 0;
    PartCall *calls = ARENA_NEW(arena, PartCall, count + 1);
    for (size_t i = 0; i < count; i++)
        calls[i] = follow_call(item.wording, item.node, element, expression_operand(list, i));
    return calls;
}

const char *wording_each(ListedItem item)
{
    Arena *arena = item.wording->arena;
    const Words roles = words_split(node_get(item.node, "each"), BETWEEN_NAMES, arena);
    if (roles.count == 0)
        return NULL;
    Text text = text_new(arena);
    text_add(&text, "for each ");
    for (size_t i = 0; i < roles.count; i++) {
        const Expression argument =
            argument_for(item.arguments, roles.items[i].text, (Expression){0});
        const char *role = wording_expression(item.wording, argument, false);
        text_list_separator(&text, i, roles.count, " and ");
        text_add(&text, name_spoken(arena, role ? role : roles.items[i].text));
    }
    if (node_get(item.node, "as"))
        text_format(&text, ", called %s", node_get(item.node, "as"));
    return text_string(&text);
}

static bool is_name(Expression expression, const char *name)
{
    return expression.syntax->kind == SYNTAX_NAME && name_equal(expression.syntax->name, name);
}

static bool is_role(const Wording *wording, Expression expression)
{
    return expression.syntax->kind == SYNTAX_NAME &&
           order_has_role(wording->order, expression.syntax->name);
}

const char *wording_message(ListedItem item)
{
    Wording *wording = item.wording;
    const Pieces pieces = syntax_reread_message(item.node, wording->arena);
    Text text = text_new(wording->arena);
    for (size_t i = 0; i < pieces.count; i++) {
        const Expression filling = resolved(pieces.items[i].syntax, item.arguments);
        if (!filling.syntax)
            text_add(&text, pieces.items[i].text);
        else if (is_name(filling, "earlier"))
            text_add(&text, "earlier");
        else if (is_role(wording, filling) || is_name(filling, "unit"))
            text_format(&text, "the %s", name_spoken(wording->arena, filling.syntax->name));
        else
            text_format(&text, "[%s]", wording_expression(wording, filling, false));
    }
    return text_string(&text);
}

typedef enum { HOLDS_SOMETIMES, HOLDS_ALWAYS, HOLDS_NEVER } Holding;

/* At the table every unit is somebody, so named() always holds there. */
static Holding clause_holds(const Wording *wording, Expression clause)
{
    const Syntax *syntax = clause.syntax;
    if (is_name(clause, "yes") ||
        (syntax->kind == SYNTAX_CALL && name_equal(syntax->name, "named")))
        return HOLDS_ALWAYS;
    if (is_name(clause, "no"))
        return HOLDS_NEVER;
    if (syntax->kind != SYNTAX_IN || syntax->operand_count != 2)
        return HOLDS_SOMETIMES;
    const Expression left = expression_operand(clause, 0);
    const Expression right = expression_operand(clause, 1);
    if (!is_role(wording, left) || !is_role(wording, right))
        return HOLDS_SOMETIMES;
    return name_equal(left.syntax->name, right.syntax->name) ? HOLDS_ALWAYS : HOLDS_NEVER;
}

/* Would an "and" that followed it be read as a part of it? So it is after "a or b", and after
 * anything that ends in "else c". */
static bool is_looser_than_and(const Syntax *syntax)
{
    while (is_bare_operator(syntax) && syntax->kind != SYNTAX_OR && syntax->kind != SYNTAX_IF)
        syntax = syntax->operands[syntax->operand_count - 1];
    return is_bare_operator(syntax);
}

/* Adds each side of an "and" apart, so that those that always hold can be left out. */
static bool add_clauses(Wording *wording, Expression clause, bool as_operand, Condition *condition)
{
    const Syntax *syntax = clause.syntax;
    if (syntax->kind == SYNTAX_AND && is_bare_operator(syntax) && !as_operand) {
        for (size_t i = 0; i < syntax->operand_count; i++) {
            const Expression side = expression_operand(clause, i);
            if (!add_clauses(wording, side, side.syntax != syntax->operands[i], condition))
                return false;
        }
        return true;
    }
    const Holding holding = clause_holds(wording, clause);
    if (holding != HOLDS_SOMETIMES)
        return holding == HOLDS_ALWAYS;
    const bool is_loose = is_looser_than_and(syntax);
    as_operand = as_operand || (is_loose && condition->text);
    const char *text = wording_expression(wording, clause, as_operand);
    if (condition->text)
        text = arena_format(wording->arena, condition->needs_brackets ? "(%s) and %s" : "%s and %s",
                            condition->text, text);
    *condition = (Condition){text, is_loose && !as_operand};
    return true;
}

bool wording_condition(ListedItem item, Condition *condition)
{
    const Expression when = expression_of(item, "when");
    return !when.syntax || add_clauses(item.wording, when, false, condition);
}
