/* What a board can tell of a fact or an attribute. game/measure.c does the measuring. */
#ifndef UMPIRE_RULES_BOARD_MEASURE_H
#define UMPIRE_RULES_BOARD_MEASURE_H

#include <stdbool.h>

typedef enum {
    BOARD_UNMEASURED,
    BOARD_TERRAIN,
    BOARD_WITH_LEADER,
    BOARD_CANNOT_RETREAT,
    BOARD_RETREAT_ROOM,
    BOARD_DISTANCE,
    BOARD_FACES_TARGET,
    BOARD_ON_FLANK,
    BOARD_ON_REAR,
    BOARD_PERHAPS_ON_FLANK,
    BOARD_OUTFLANKS,
    BOARD_OUTFLANKED,
    BOARD_HIGHER,
    BOARD_IN_SIGHT,
    BOARD_IN_SIGHT_OVER_UNITS,
    BOARD_SAME_TARGET_LAST_TURN,
    BOARD_SAME_TARGET_AND_CELL,
    BOARD_STEPS,
    BOARD_STEPS_ROUND_ENEMY,
    BOARD_STEPS_ROUND_CONTACT,
    BOARD_ENTERS_ENEMY,
    BOARD_LEAVES_CONTACT,
    BOARD_ENTERS_CONTACT,
    BOARD_FACED_BY_ENEMY,
    BOARD_MOVES_AHEAD,
    BOARD_NEARS_ENEMY,
    BOARD_FACES_CONTACT,
    BOARD_MEASURE_COUNT
} BoardMeasure;

typedef enum {
    MEASURE_OF_NOTHING,
    MEASURE_OF_UNIT, /* a fact takes it of the target */
    MEASURE_OF_PAIR, /* the unit and its target */
    MEASURE_OF_MOVE,
    MEASURE_OF_AIM /* from the record of shots, so that it needs no board */
} MeasureSubject;

enum { LONGEST_RETREAT = 6 };

typedef enum {
    WANTS_YES_NO,
    WANTS_NUMBER,
    WANTS_RETREAT_LENGTH,
    WANTS_ANY_VALUES,
    WANTS_WHICH_PARTY
} MeasureType;

typedef struct {
    const char *name;
    MeasureSubject of;
    MeasureType wants; /* of the fact or attribute that it gives */
} MeasureRule;

extern const MeasureRule BOARD_MEASURES[BOARD_MEASURE_COUNT];

static inline bool measure_is_of_aim(BoardMeasure measure)
{
    return BOARD_MEASURES[measure].of == MEASURE_OF_AIM;
}

#endif
