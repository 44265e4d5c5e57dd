/* The steps of an order, each compiled by its own steps/NAME.c, and what they share. */
#ifndef UMPIRE_RULES_COMPILE_STEP_H
#define UMPIRE_RULES_COMPILE_STEP_H

#include "base/memory.h"
#include "rules/compile/scope.h"
#include "rules/load/grammar.h"

/* The functions are called in the order given here. Any may be NULL. */
typedef struct {
    const RuleForm *forms; /* first its own, named as its element is; then any that go with it */
    size_t form_count;
    const char *within[3]; /* the forms that take it among their STEPS */
    /* For each of its elements. Gives it a name, so that it can be read before it is compiled. */
    void (*declare)(Draft *draft, Item item);
    /* Once. Compiles whichever of those have not yet been read. */
    void (*compile_declared)(Draft *draft);
    /* Once, but not for a <board>. Adds what every order takes from elsewhere in the rule set. */
    void (*add_inherited)(Draft *draft);
    /* For each of its elements, in the order of the file. */
    void (*compile)(Item item);
} StepCompiler;

extern const StepCompiler LET_COMPILER, REQUIRE_COMPILER, CHECK_COMPILER, ROLL_COMPILER,
    MODIFIER_COMPILER, LIMIT_COMPILER, RESULT_COMPILER, CHOICE_COMPILER, THEN_COMPILER;
extern const StepCompiler *const STEP_COMPILERS[];
extern const size_t STEP_COMPILER_COUNT;

/* The children of an element, with its cases opened and its tables taken in. */
Items items_of(const Scope *scope, const XmlNode *node);

/* Calls `visit` once for each role in the element's `each`, with that role's unit in hand, or once
 * with NOT_FOUND if it has none or the unit is in hand already. */
typedef void EachVisitor(void *context, Item item, size_t role);
void item_for_each(Item item, EachVisitor *visit, void *context);

/* Reading a step compiles it, unless that has been done. `spot` is what reads it. */
const Expr *let_read(const Scope *scope, size_t index, Spot spot);
const Expr *result_read(const Scope *scope, size_t index, Spot spot);
const Expr *roll_read(const Scope *scope, size_t index, RollPart part, Spot spot);
/* For `roll.name`. */
bool roll_has_part(const Draft *draft, size_t index, const char *name);
const Expr *roll_read_named(const Scope *scope, size_t index, const Syntax *member);
const Expr *roll_refuse_part(const Scope *scope, size_t index, const Syntax *member);

/* `contents` are the roll's; all but its <modifier> elements are passed over. */
void modifiers_compile(Loader *loader, Roll *roll, Items contents);
/* Likewise for its <cap> elements. */
void caps_compile(Roll *roll, Items contents);
/* Makes a natural of a band that is otherwise compiled. */
void natural_compile(Result *result, Band *band, Item item);
/* Reports any <natural> among `contents`, which have no bands. */
void naturals_refuse(Items contents);
/* Does nothing for a roll with no bands. */
void result_declare_for_roll(Draft *draft, size_t roll);
void results_compile(Draft *draft);

/* What a choice has in common with any result. The first is NULL if the name is taken. */
Result *result_declare(Draft *draft, Item item, Items contents);
/* Numbers if the words are all numbers, yes or no if they are just those, or else the words. */
const Type *result_type_of_words(Loader *loader, const Type *words);
Value result_read_value(const Result *result, const Scope *scope, Spot spot, const char *text);
/* All but its `about` and its outcomes. It is left without a type if it is at fault. */
void choice_compile(Result *result, Item item, Items contents);

#endif
