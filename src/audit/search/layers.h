/* What the dice give, in every situation at once. They are thrown a layer at a time: one roll, and
 * all that follows from it. Situations share the work of each layer until they differ in something
 * that it reads, so saves are not worked out afresh for every way of coming by the same wounds. */
#ifndef UMPIRE_AUDIT_SEARCH_LAYERS_H
#define UMPIRE_AUDIT_SEARCH_LAYERS_H

#include "audit/search/facts.h"
#include "audit/search/spreads.h"

typedef enum {
    THROWN_AS_USUAL,
    THROWN_APART,     /* situations share a spread only if the dice cannot tell them apart */
    THROWN_ANY_CHOICE /* bands give any result that they offer, and only what is possible counts */
} Throwing;

/* A step, as a layer runs it. */
typedef struct {
    StepRunner runner;
    const Step *formula; /* if that is all that it is */
    Value *before;       /* room for the sums that it adds to; NULL unless it is a lone modifier */
} LayerStep;

typedef struct {
    Slots from; /* the rows that it is given, and those that it gives */
    Slots to;
    LayerStep *steps;
    size_t step_count;
    size_t throw_step;   /* may be NOT_FOUND */
    bool has_fixed_dice; /* it throws the same number in every situation */
    Slots sources;       /* the slots that it reads of the facts */
    /* The largest expressions in it that no die has a part in. They are all that it can tell
     * situations apart by. */
    Diagram *parts;
    size_t part_count;
    TupleKey form; /* the same for layers that do the same, given the same parts */
} Layer;

/* layer_plan.c. The last gives the wanted slots. */
const Layer *layers_plan(const Facts *facts, Slots wanted, bool any_choice, size_t *count);

/* The number of the wanted slots' spread, in each situation of a set. */
Diagram layers_throw(const Facts *facts, Slots wanted, Diagram set, Throwing throwing);
void layers_free(struct Layers *layers);

#endif
