/* What an order really reads, once the options in force have closed some of its branches. */
#ifndef UMPIRE_REQUEST_FORM_READS_H
#define UMPIRE_REQUEST_FORM_READS_H

#include "sheet/fold.h"

/* The last that applies is the one given. */
typedef enum { BEARS_NOTHING, BEARS_CONSEQUENCES, BEARS_LEGALITY, BEARS_RESULTS } Bearing;

/* For each of the order's references. */
const Bearing *order_bearings(const Scene *scene);

/* A modifier that goes by some reference. */
typedef struct {
    const Roll *roll;
    const Modifier *modifier;
    Value when;   /* a value that is enough to bring it, or VALUE_UNKNOWN if there is none */
    Value amount; /* what it then adds */
} Brought;

typedef struct {
    Brought *items;
    size_t count;
} Broughts;

/* For each of the order's references. */
const Broughts *order_brings(const Scene *scene);

/* Under the options in force. */
bool roll_can_be_made(const Scene *scene, size_t roll);
/* For each of Rules.dice, whether the roll may be made with it. */
const bool *roll_dice_used(const Scene *scene, const Roll *roll);
/* VALUE_UNKNOWN where it depends on the situation. */
Value roll_dice_count(const Scene *scene, const Roll *roll);

#endif
