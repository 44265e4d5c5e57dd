/* What names mean at one place. A named part is written out afresh at each use, and each of its
 * parameters stands for the caller's words, read in the caller's scope. */
#ifndef UMPIRE_RULES_COMPILE_SCOPE_H
#define UMPIRE_RULES_COMPILE_SCOPE_H

#include "rules/compile/draft.h"
#include "rules/load/syntax.h"

typedef enum {
    SCOPE_ORDER,
    SCOPE_OWNER, /* inside <unit>, <side> or <turn> */
    SCOPE_GAME   /* an option's default, which can read only other options */
} ScopeKind;

typedef struct Binding {
    const char *name;
    const Syntax *argument; /* a parameter's */
    const Expr *value;      /* in place of that, where the name is the language's own */
    size_t role;            /* an alias's */
    const struct Binding *next;
} Binding;

typedef struct Scope {
    Loader *loader;
    Draft *draft;
    ScopeKind kind;
    size_t owner; /* SCOPE_OWNER: a path */
    const Binding *parameters;
    const Binding *aliases;     /* made by `each` and `as` */
    const XmlNode *part;        /* what is being written out, or NULL */
    const XmlNode *site;        /* the element that used it by name, or NULL */
    const struct Scope *caller; /* in which the arguments are read */
    size_t depth;
} Scope;

/* Some words, and the scope in which to read them. */
typedef struct {
    const Scope *scope;
    const Syntax *syntax;
} ScopePassage;

/* Like loader_fail(), with a note of where the part was used. Always NULL. */
const Expr *scope_fail(const Scope *scope, Spot spot, const char *format, ...) PRINTF_LIKE(3, 4);
/* The element's heading, filled out from the elements that used it. */
Heading scope_heading(const Scope *scope, const XmlNode *node);

/* For writing out `part`, an attribute or lookup of whoever is at `path`, which was asked for at
 * `spot`. NULL if it is a circle. */
Scope *scope_enter_owner(const Scope *scope, const XmlNode *part, size_t path, Spot spot);
/* The same for the <kind> that `call` names, with its arguments. Its `part` is that element. */
const Scope *scope_call(const Scope *scope, const char *kind, const Syntax *call);

const Binding *binding_find(const Binding *bindings, const char *name);
/* What a parameter stands for, through any number of callers; anything else stands for itself. */
ScopePassage scope_unwrap(const Scope *scope, const Syntax *syntax);

/* Notes that something is read from `path`. False if that needs a loop and there is none. */
bool scope_use_path(const Scope *scope, size_t path, Spot spot);
bool scope_is_looping(const Scope *scope, size_t role);
/* Pair these. `role` is NOT_FOUND to have it found by what is named before the end. */
void scope_begin_loop(const Scope *scope, Loop *loop, size_t role);
void scope_end_loop(const Scope *scope, const Loop *loop);

/* Marks a let, roll or result as under way, apart from any loop of its reader's. False if it needs
 * no compiling, because it is finished or is found to depend on itself. */
typedef struct {
    CompileState *progress;
    Loop *loops;
    size_t deepest;
    size_t longest_read;
} ScopeVisit;
bool scope_begin_visit(const Scope *scope, Declaration *origin, Stage stage, Spot spot,
                       ScopeVisit *visit);
bool scope_begin_visit_of(const Scope *scope, const XmlNode *node, CompileState *progress,
                          Spot spot, ScopeVisit *visit);
void scope_end_visit(const Scope *scope, const ScopeVisit *visit);

#endif
