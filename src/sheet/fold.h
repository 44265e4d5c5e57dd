/* Expressions with all that is known put in and worked out. The arithmetic is the evaluator's. */
#ifndef UMPIRE_SHEET_FOLD_H
#define UMPIRE_SHEET_FOLD_H

#include "sheet/scene.h"

/* Something that an expression reads, with a value for it. */
typedef struct {
    const Expr *leaf;
    Value value;
} Supposed;

typedef struct {
    const Expr **items;
    size_t count;
} Exprs;

/* Under the options, and as at the table, where every unit is somebody and every die is seen. What
 * is not public stays as it is. NULL for NULL. */
const Expr *fold(const Scene *scene, const Expr *expr);
/* The same for a condition, which is yes if there is none. */
const Expr *fold_condition(const Scene *scene, const Expr *condition);
/* Works a folded expression out further. */
const Expr *fold_supposing(const Scene *scene, const Expr *expr, const Supposed *supposed,
                           size_t count);
const Expr *fold_let(const Scene *scene, size_t let);
const Expr *fold_roll_when(const Scene *scene, size_t roll);
const Expr *fold_result_when(const Scene *scene, size_t result);

/* These build on folded expressions. `b` may be NULL. */
const Expr *expr_constant(Arena *arena, const Type *type, Value value);
const Expr *expr_operation(Arena *arena, ExprKind kind, const Expr *a, const Expr *b);

bool expr_is(const Expr *expr, Value value);
bool expr_never_holds(const Expr *condition);
/* A number or word that is not public. */
bool expr_is_blank(const Scene *scene, const Expr *expr);
bool expr_is_loop(const Expr *expr);
bool expr_has_loop(const Expr *expr);
bool expr_same(const Expr *a, const Expr *b);
/* How many terms it has, counted no further than a little over `most`. */
size_t expr_size(const Expr *expr, size_t most);
/* Adds the inputs, lets, rolls and results that it reads, once each. */
void expr_add_leaves(Exprs *leaves, const Expr *expr, Arena *arena);
/* The operands of a run of one operator, such as "a and b and c". */
Exprs expr_chain(const Expr *expr, ExprKind kind, Arena *arena);

#endif
