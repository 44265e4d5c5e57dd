/* A type-checked expression of one order, with formulas and lookups already written out. */
#ifndef UMPIRE_RULES_EXPR_H
#define UMPIRE_RULES_EXPR_H

#include "rules/type.h"

/* Logic has three values: yes, no and VALUE_UNKNOWN. VALUE_NONE equals only itself, is neither
 * above nor below anything, and makes arithmetic VALUE_NONE. */
typedef enum {
    EXPR_CONSTANT, /* `value`, which may be VALUE_NONE or VALUE_UNKNOWN */
    EXPR_INPUT,    /* OrderType.references[index] */
    EXPR_LET,      /* OrderType.lets[index] */
    EXPR_RESULT,   /* OrderType.results[index] */
    EXPR_ROLL,     /* `part` of OrderType.rolls[index] */

    EXPR_NOT, /* one operand */
    EXPR_NEGATE,
    EXPR_ABS,
    EXPR_KNOWN, /* no for VALUE_UNKNOWN, and yes for anything else */

    EXPR_AND, /* two operands */
    EXPR_OR,
    EXPR_EQUAL, /* "is not" and "in" are written out with this */
    EXPR_BELOW, /* "above" and "at least" swap the operands of these two */
    EXPR_AT_MOST,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE, /* rounds down; by zero is VALUE_UNKNOWN */
    EXPR_DIVIDE_UP,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_IF,     /* condition, then, else */
    EXPR_SELECT, /* operands[1 + operands[0] - value]: a lookup, or a word changing its type */

    /* These run their one operand for each unit of OrderType.roles[index]. */
    EXPR_ANY,
    EXPR_ALL,
    EXPR_SUM, /* count() sums ones and noughts */
    EXPR_SAME,
    EXPR_FIRST
} ExprKind;

typedef enum {
    ROLL_MADE,    /* yes if the roll is called for */
    ROLL_PLUSES,  /* the sum of its positive modifiers, made or not */
    ROLL_MINUSES, /* the size of its negative ones */
    ROLL_NET,     /* what is added to the dice */
    ROLL_SUM,     /* the natural dice, or those kept; this and the rest are none if not made */
    ROLL_TOTAL,   /* sum plus net */
    ROLL_READING, /* Roll.readings[Expr.reading] */
    /* Only inside a running reading: the die's score plus the net, and a reading before that die.
     */
    ROLL_DIE_IN_HAND,
    ROLL_SO_FAR
} RollPart;

typedef struct Expr {
    ExprKind kind;
    const Type *type;
    Value value;
    size_t index;
    RollPart part;
    size_t reading;
    const struct Expr *const *operands;
    size_t operand_count;
    const struct Definition *definition; /* NULL unless it is a lookup or formula written out */
} Expr;

/* It is there, and is a constant other than none and unknown. */
static inline bool expr_is_fixed(const Expr *expr)
{
    return expr != NULL && expr->kind == EXPR_CONSTANT && value_is_plain(expr->value);
}

#endif
