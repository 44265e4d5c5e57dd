/* The maps of a debrief's page: one to step through, and stills for paper and for a browser that
 * runs no script. The game's map must have units. */
#ifndef UMPIRE_DEBRIEF_STEPPER_H
#define UMPIRE_DEBRIEF_STEPPER_H

#include "debrief/battle_map.h"

/* stepper.css and stepper.js, embedded by the build. The script goes at the end of the page. */
extern const char *const STEPPER_STYLE;
extern const char *const STEPPER_SCRIPT;

/* The id of the ground that stepper_write() draws, for any other map of the page to share. */
#define STEPPER_GROUND "ground"

void stepper_write(const BattleMap *map, Writer *writer);
/* How the turn ended. In a game of many units and turns, only some turns get one. */
void stepper_write_turn(const BattleMap *map, int turn, const char *caption, Writer *writer);

#endif
