/* Making expressions, with constants folded. Given a NULL operand, these give NULL. */
#ifndef UMPIRE_RULES_COMPILE_BUILD_H
#define UMPIRE_RULES_COMPILE_BUILD_H

#include "rules/load/loader.h"

extern const Type DIE_TYPE;
extern const Type NAME_TYPE;
extern const Type UNIT_TYPE;
extern const Type SIDE_TYPE;
/* Of a bare word that is no name, or a choice among such words, until a use gives it a type. */
extern const Type STRAY_TYPE;

/* A copy of `model` with these operands, unfolded. */
const Expr *build_expr(Loader *loader, Expr model, const Expr *const *operands, size_t count);
/* A copy that says what it was written out from. */
const Expr *build_defined(Loader *loader, const Expr *expr, Definition definition);
const Expr *build_leaf(Loader *loader, ExprKind kind, const Type *type, size_t index);
const Expr *build_constant(Loader *loader, const Type *type, Value value);
const Expr *build_number(Loader *loader, Value value);
const Expr *build_unary(Loader *loader, ExprKind kind, const Expr *operand);
const Expr *build_binary(Loader *loader, ExprKind kind, const Expr *left, const Expr *right);
/* The branches are of `type`. */
const Expr *build_if(Loader *loader, const Type *type, const Expr *condition, const Expr *then,
                     const Expr *otherwise);
/* operands[0] is a word or yes/no, and picks one of the others, which are of `type`. */
const Expr *build_select(Loader *loader, const Type *type, const Expr *const *operands,
                         size_t count);
const Expr *build_loop(Loader *loader, ExprKind kind, size_t role, const Expr *operand);

/* For these two a NULL condition is one that always holds. */
const Expr *build_both(Loader *loader, const Expr *first, const Expr *second);
const Expr *build_amount_if(Loader *loader, const Expr *condition, const Expr *amount);

#endif
