/* A decision diagram gives a value in each of millions of situations without listing them. It asks
 * for the inputs in a fixed order, and situations that no longer differ share what follows. One
 * that gives only 1 or nothing is a set of situations.
 *
 * A situation is an array with a value for each input of the plan. */
#ifndef UMPIRE_AUDIT_SEARCH_DIAGRAM_H
#define UMPIRE_AUDIT_SEARCH_DIAGRAM_H

#include "engine/chances.h"

/* Equal diagrams have the same number. */
typedef uint32_t Diagram;
enum { NOWHERE, EVERYWHERE };

/* What a diagram gives in a situation that it leaves out. */
#define LEFT_OUT VALUE_UNFILLED

typedef struct {
    Value *items; /* in rising order */
    size_t count;
} Values;

/* Sorts them where they are. */
Values values_in_order(Values values);
/* NOT_FOUND if it is not among them. */
size_t values_place(Values values, Value value);

/* Holds the diagrams of one plan. */
typedef struct Diagrams Diagrams;

/* They will ask for the inputs `asked`, in that order. Once `effort` is spent, whatever is made of
 * them is NOWHERE. */
Diagrams *diagrams_new(const Plan *plan, Slots asked, Effort *effort);
void diagrams_free(Diagrams *store);

Diagram diagram_constant(Diagrams *store, Value value);
bool diagram_is_constant(const Diagrams *store, Diagram diagram, Value *value);
/* The set in which an input lies within bounds; and its value there. */
Diagram diagram_range(Diagrams *store, Slot input, Value low, Value high);
Diagram diagram_input(Diagrams *store, Slot input, Value low, Value high);
Value diagram_at(const Diagrams *store, Diagram diagram, const Value *situation);

/* It is called once for each list of values that some diagrams have together, with one situation
 * in which they do. It may look at diagrams, but not make any. */
typedef struct {
    Value (*give)(void *context, const Value *values, const Value *situation);
    void *context;
} Combiner;

/* It leaves out what any of the first `needed` parts does. */
Diagram diagram_combine(Diagrams *store, const Diagram *parts, size_t count, size_t needed,
                        Combiner combiner);
Diagram diagram_map(Diagrams *store, Diagram diagram, Combiner combiner);
Diagram diagram_within(Diagrams *store, Diagram diagram, Diagram set);
Diagram diagram_without(Diagrams *store, Diagram diagram, Diagram set);
/* The first, and the second wherever that leaves a situation out. */
Diagram diagram_either(Diagrams *store, Diagram first, Diagram second);
/* The set in which its value lies within bounds. */
Diagram diagram_between(Diagrams *store, Diagram diagram, Value low, Value high);

/* As it is when the input has that value. */
Diagram diagram_fix(Diagrams *store, Diagram diagram, Slot input, Value value);
/* Asks only for the inputs marked, and gives a value that the others allow, if there is any. */
Diagram diagram_only(Diagrams *store, Diagram diagram, const bool *inputs);

Values diagram_values(Diagrams *store, Diagram diagram, Arena *arena);
/* The input's lowest value, and each at which the diagram may change. */
Values diagram_edges(Diagrams *store, Diagram diagram, Slot input, Arena *arena);
/* Once the effort is spent, names the input that tells most cases apart, unless one is named. */
void diagrams_blame(Diagrams *store, const Diagram *parts, size_t count);

/* How many fillings of the inputs marked it does not leave out. */
mpz_srcptr diagram_count(Diagrams *store, Diagram diagram, const bool *inputs, Arena *arena);
/* The same as a share of all situations. */
double diagram_share(Diagrams *store, Diagram diagram);
/* These give a situation of a set that is not empty: the lowest, and one deep inside it. */
const Value *diagram_lowest(const Diagrams *store, Diagram set, Arena *arena);
const Value *diagram_innermost(Diagrams *store, Diagram set, Arena *arena);

#endif
