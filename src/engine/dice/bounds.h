/* The least and the most that an expression can come to in one question, without throwing dice. */
#ifndef UMPIRE_ENGINE_DICE_BOUNDS_H
#define UMPIRE_ENGINE_DICE_BOUNDS_H

#include "engine/explore.h"

#define UNBOUNDED INT64_C(2000000000)

/* Each end lies from -UNBOUNDED to UNBOUNDED, which mean that there is no telling. */
typedef struct Bounds {
    int64_t low;
    int64_t high;
} Bounds;

static const Bounds NO_BOUNDS = {-UNBOUNDED, UNBOUNDED};

/* For each slot. */
const Bounds *bounds_of_slots(const Question *question, Arena *arena);
Bounds bounds_of_node(const Node *node, const Bounds *slots);

Bounds bounds_add(Bounds a, Bounds b);
Bounds bounds_negate(Bounds a);
Bounds bounds_multiply(Bounds a, Bounds b);
/* The least that takes in both. */
Bounds bounds_join(Bounds a, Bounds b);

#endif
