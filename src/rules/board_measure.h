/* What a board can tell of a fact or an attribute. The replay does the measuring. */
#ifndef UMPIRE_RULES_BOARD_MEASURE_H
#define UMPIRE_RULES_BOARD_MEASURE_H

#include <stdbool.h>

typedef enum {
    BOARD_UNMEASURED,
    /* Of one unit. A fact takes them of the target. */
    BOARD_TERRAIN,
    BOARD_WITH_LEADER,
    BOARD_CANNOT_RETREAT,
    /* Of the unit and its target. */
    BOARD_DISTANCE,
    BOARD_FACES_TARGET,
    BOARD_ON_FLANK,
    BOARD_ON_REAR,
    BOARD_PERHAPS_ON_FLANK,
    BOARD_OUTFLANKS,
    BOARD_OUTFLANKED,
    BOARD_HIGHER,
    BOARD_SAME_TARGET_LAST_TURN,
    BOARD_SAME_TARGET_AND_CELL,
    /* Of a move. */
    BOARD_STEPS,
    BOARD_STEPS_ROUND_ENEMY,
    BOARD_STEPS_ROUND_CONTACT,
    BOARD_ENTERS_ENEMY,
    BOARD_LEAVES_CONTACT,
    BOARD_NEARS_ENEMY,
    BOARD_FACES_CONTACT
} BoardMeasure;

enum { BOARD_LAST_OF_UNIT = BOARD_CANNOT_RETREAT, BOARD_FIRST_OF_MOVE = BOARD_STEPS };

/* These two come from the record of shots, so they need no board. */
static inline bool measure_is_of_aim(BoardMeasure measure)
{
    return measure == BOARD_SAME_TARGET_LAST_TURN || measure == BOARD_SAME_TARGET_AND_CELL;
}

#endif
