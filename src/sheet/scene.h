/* What is known while a sheet is being made, and from whose side an order is being told. */
#ifndef UMPIRE_SHEET_SCENE_H
#define UMPIRE_SHEET_SCENE_H

#include "sheet/panel.h"

typedef struct Scene Scene;

/* A lookup or formula that reads one unit, side or turn alone, such as how far a unit moves. */
typedef struct {
    const Scene *scene; /* in which its owner is "it" */
    const Expr *value;
    const Expr *key; /* the one attribute, of words, that it goes by; or NULL */
    bool *is_used;   /* for each of those words: some rule reads it for such a unit */
} OwnFigure;

/* Lasts for the whole sheet. */
typedef struct {
    Arena *arena;
    const Rules *rules;
    const Value *options; /* VALUE_UNKNOWN for one that is not set, or is worked out */
    const bool *is_given; /* for each option: on the command line */
    OwnFigure *figures;
    size_t figure_count;
    size_t grid_work;                 /* terms worked out for tables so far */
    Passages effects;                 /* the consequences that orders have called by name */
    bool *is_named[OWNER_KIND_COUNT]; /* for each attribute: the sheet has called it by name */
} Making;

/* Something that an order's rules have called by name, and that must be explained under them. */
typedef struct Mention {
    const Scene *scene;
    const Heading *heading;
    const Expr *value; /* NULL if it has only a description */
    const char *words; /* of a formula, to tell one use of it from another; else NULL */
    struct Mention *earlier;
} Mention;

/* The rolls or results of the two sides that do the same job, as "attacker" and "defender" do. */
typedef struct {
    const char *ids[2]; /* the unit's, and the target's */
    const char *stem;   /* what the two names share; may be "" */
} Twins;

/* It is copied freely, to change the point of view. */
struct Scene {
    Making *making;
    Arena *arena;
    const OrderType *order;
    const Scene *whole;     /* for an order's part on a board, the order; otherwise NULL */
    bool facts_are_results; /* in the part that comes after the order */
    const Value *options;
    const Expr **lets; /* these three are folded when first needed */
    const Expr **roll_whens;
    const Expr **result_whens;
    Mention **mentions;

    size_t own; /* the role that is "your unit", the other being "the enemy"; or NOT_FOUND */
    const Twins *twins;
    size_t twin_count;
    size_t self;         /* the path that is "it", or NOT_FOUND */
    size_t subject_role; /* a role that is called `subject`, such as "every support" */
    const char *subject;
    const Expr *guard; /* what holds wherever these words apply; may be NULL */
};

Making *making_new(const Variant *variant, Arena *arena);
/* `options` has a value for each, as in Making. */
Scene scene_new(Making *making, const OrderType *order, const Value *options);
Scene scene_on_board(const Scene *whole, const OrderType *part, bool facts_are_results);
/* With the roles called by their names. */
Scene scene_neutral(const Scene *scene);

/* The option, fact or attribute that an expression is, or NULL. */
const Attribute *scene_attribute(const Scene *scene, const Expr *expr);
const Attribute *scene_referred_to(const Scene *scene, size_t reference);
/* The order whose rolls and results its expressions read. */
const Scene *scene_whole(const Scene *scene);

#endif
