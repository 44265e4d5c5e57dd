/* An order while it is being compiled. Its lets, rolls and results are compiled when first read,
 * which is how they can come in any order and how a circle among them is found. */
#ifndef UMPIRE_RULES_COMPILE_DRAFT_H
#define UMPIRE_RULES_COMPILE_DRAFT_H

#include "rules/load/loader.h"

typedef struct {
    enum { NOT_BEGUN, UNDER_WAY, FINISHED } reached;
    size_t depth; /* of its own deepest expression */
    size_t chain; /* and with the longest chain of parts that it reads */
} CompileState;

/* The <case> around something, and those around that. */
typedef struct Guard {
    const XmlNode *node;
    const struct Scope *scope;
    const struct Guard *outer;
} Guard;

/* An element, with the cases and tables that it came through. */
typedef struct {
    const XmlNode *node;
    const struct Scope *scope;
    const Guard *guard;
} Item;

typedef struct {
    Item *items;
    size_t count;
    bool broken; /* a table was at fault, so some are missing */
} Items;

/* The parts of a roll that can be read apart from one another. */
typedef enum { STAGE_WHEN, STAGE_MODIFIERS, STAGE_NET, STAGE_DICE, STAGE_COUNT } Stage;

typedef struct {
    Item item;
    CompileState progress;
} ReadingOrigin;

/* Where a let, roll or result comes from, and how far it has got. */
typedef struct {
    Item item;
    Items contents;
    CompileState progress[STAGE_COUNT]; /* a let or result uses only the first */
    ReadingOrigin *readings;            /* a roll's own; a draw may be given more */
    size_t reading_count;
} Declaration;

typedef struct {
    Declaration *items;
    size_t count;
    NameTable names;
} Declarations;

/* An `each` or an any() being compiled. A function finds its role by what is named in it. */
typedef struct Loop {
    size_t role;       /* NOT_FOUND until a role with `many` is named */
    size_t fallback;   /* the role to go through if none is */
    int fallback_rank; /* how well that one suits; 0 while there is none */
    struct Loop *outer;
} Loop;

typedef struct Draft {
    Loader *loader;
    const XmlNode *node;
    const struct Scope *scope;
    OrderType order; /* its counts are kept up to date, and its arrays are these: */
    Role *roles;
    Path *paths;
    Reference *references;
    Let *lets;
    Require *requires;
    Roll *rolls;
    Result *results;
    Effect *effects;
    Declared facts;
    Declarations let_origins;
    Declarations roll_origins;
    Declarations result_origins;
    Loop *loops;
    size_t longest_read;  /* the longest chain that the part in hand has read */
    size_t default_depth; /* of all its defaults, since a chain is not followed through those */
    size_t unmentioned;   /* the role "target", until something turns out to name it */
} Draft;

/* Starts with the one role "unit". */
void draft_begin(Draft *draft, Loader *loader, const XmlNode *node);
OrderType draft_finish(const Draft *draft);

size_t draft_add_role(Draft *draft, Heading heading);
/* NOT_FOUND if there is none. Finding a role counts as mentioning it. */
size_t draft_find_role(Draft *draft, const char *name);

size_t draft_turn(Draft *draft);
/* Whoever is at `path` may be a unit, or a side already. */
size_t draft_side(Draft *draft, size_t path);
size_t draft_link(Draft *draft, size_t path, size_t attribute);

/* The declaration behind a reference to an option, fact or attribute. */
Declared *draft_declared(Draft *draft, Reference reference);
size_t draft_find_reference(const Draft *draft, Reference reference);
size_t draft_add_reference(Draft *draft, Reference reference);

/* A let that has no name in the order's expressions. */
size_t draft_add_let(Draft *draft, Heading heading, const Expr *value, bool for_audit);

/* False, after reporting it, if the id is taken or there are too many. */
bool declarations_add(Loader *loader, Declarations *origins, Item item);

#endif
