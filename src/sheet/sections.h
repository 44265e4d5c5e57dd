/* The makers of a sheet's sections. Each is in the file that its comment names. */
#ifndef UMPIRE_SHEET_SECTIONS_H
#define UMPIRE_SHEET_SECTIONS_H

#include "sheet/grid.h"

/* values.c */

/* "+2", "−1", "+ ____"; NULL unless it is a plain number or a blank. */
const char *amount_signed(const Scene *scene, const Expr *amount);
/* Sets a folded expression out under a name, as a table if that is clearer than a sentence. */
void add_value(Panel *panel, const Scene *scene, Passage name, const Expr *value);
/* A grid of one expression. */
void add_grid(Panel *panel, const Grid *grid, const char *title, const Expr *value, bool with_sign);
/* Explains what the order's rules have called by name. */
void add_mentions(Panel *panel, const Scene *scene);

/* modifiers.c. With `twin`, the enemy's roll shares the table. */
void add_modifiers(Panel *panel, const Scene *scene, const Roll *roll, const Roll *twin);

/* bands.c. `roll` may be NULL. */
void add_bands(Panel *panel, const Scene *scene, const Result *result, const Roll *roll);

/* dice.c: "2d6", or NULL if it takes a sentence; what happens to the dice; what is read of them. */
const char *dice_in_short(const Scene *scene, const Roll *roll);
void add_throw(Panel *panel, const Scene *scene, const Roll *roll);
void add_readings(Panel *panel, const Scene *scene, const Roll *roll);
void add_dice_and_decks(Panel *panel, Making *making);

/* steps.c: the order's rolls, results and choices. It gives the scene its twins, and says whether
 * any were told as one. */
bool add_steps(Panel *panel, Scene *scene);

/* requirements.c */
typedef enum {
    REQUIREMENT_NEED, /* completes "Only if" */
    REQUIREMENT_BAR,  /* completes "Not if" */
    REQUIREMENT_RULE, /* stands by itself */
    REQUIREMENT_KIND_COUNT
} RequirementKind;

typedef struct {
    Passages lists[REQUIREMENT_KIND_COUNT];
} Requirements;

/* With `invariants`, those that say which units can exist; otherwise the rest. */
void gather_requirements(Requirements *requirements, const Scene *scene, bool invariants);
/* `scope` says what they are for, where the panel does not. It may be NULL. */
void add_requirements(Panel *panel, const Rules *rules, Requirements requirements,
                      const char *scope);

/* consequences.c */
void add_consequences(Panel *panel, const Scene *scene, bool for_both_sides);

/* orders.c: one panel for each, after one for the requirements that several share. */
void add_orders(Sheet *sheet, Making *making);

/* troops.c and ground.c. The troops come last, since they list what the orders have named. */
void add_owners(Panel *panel, Making *making, OwnerKind owner);
void add_ground(Panel *panel, const Making *making);

#endif
