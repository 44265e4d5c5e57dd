/* The dice and cards of a step, as pictures for a page. */
#ifndef UMPIRE_DEBRIEF_DRAWN_DICE_H
#define UMPIRE_DEBRIEF_DRAWN_DICE_H

#include "replay/replay.h"
#include "write/writer.h"

typedef struct {
    struct DrawnRoll *items;
    size_t count;
} DrawnRolls;

/* These add nothing for a roll whose dice the report does not give. */
void drawn_rolls_add(DrawnRolls *rolls, const JudgedOrder *judged, size_t roll, size_t colour,
                     Arena *arena);
void drawn_rolls_add_loose(DrawnRolls *rolls, const LooseRoll *roll, size_t colour, Arena *arena);
/* As HTML, for the style in stepper.css. */
void drawn_rolls_write(const DrawnRolls *rolls, Writer *writer);

#endif
