/* Inside <roll>: what its files share. */
#ifndef UMPIRE_RULES_COMPILE_ROLL_H
#define UMPIRE_RULES_COMPILE_ROLL_H

#include "rules/compile/step.h"

/* steps/roll.c. Compiles that much of a roll, unless it has been. `spot` is what reads it. */
void roll_need(const Scope *reader, size_t index, Stage stage, Spot spot);

/* roll_dice.c. Which dice are thrown, kept and thrown again. */
void roll_compile_dice(Draft *draft, size_t index);
/* "highest" or "lowest", whichever the element has; NULL after a report. */
const char *roll_which_end(Item item);
/* The faces that an attribute lists, by name or number. */
FaceNames roll_faces(const Roll *roll, Item item, const char *attribute);

/* roll_readings.c. Each <count>, <pick> and <running> is compiled when it is first read, so that
 * two rolls may each read the other. */
bool node_is_reading(const XmlNode *node);
size_t roll_find_reading(const Roll *roll, const char *name);
void roll_need_reading(const Scope *reader, size_t roll, size_t reading, Spot spot);

/* roll_timing.c. Once all are compiled: finds the late readings, and refuses what cannot go
 * together. */
void rolls_settle(Draft *draft);

#endif
