/* What the facts alone decide, in every situation at once: a diagram for each slot that no die has
 * a part in. */
#ifndef UMPIRE_AUDIT_SEARCH_FACTS_H
#define UMPIRE_AUDIT_SEARCH_FACTS_H

#include "audit/search/space.h"

typedef struct {
    Space *space;
    const Plan *plan; /* the space's, or an edited copy */
    const Given *givens;
    const bool *steps;  /* those that the wanted slots need */
    const bool *thrown; /* those of them that a die has a part in */
    const bool *chancy; /* for each slot: one of those writes it */
    /* A slot that is not needed is unknown. A sum has what the facts add to it. */
    Diagram *slots;
    Value *frame; /* room to run a step in */
} Facts;

/* Reads the question's plan, givens and wanted slots. */
Facts facts_new(Space *space, const ChanceQuestion *question);
Diagram facts_slot(const Facts *facts, Slot slot);
/* NULL is yes. */
Diagram facts_node(const Facts *facts, const Node *node);
/* An operator of expressions, such as EXPR_SUBTRACT, in every situation. */
Diagram facts_operate(Space *space, ExprKind kind, Diagram a, Diagram b);
/* Writes what some slots are in one situation. */
void facts_fill(const Facts *facts, Slots slots, const Value *situation, Value *frame);

#endif
