/* The dice and cards of a step, as pictures for a page. */
#ifndef UMPIRE_DEBRIEF_DRAWN_DICE_H
#define UMPIRE_DEBRIEF_DRAWN_DICE_H

#include "replay/replay.h"
#include "write/writer.h"

typedef struct {
    const char *text;
    const char *shape;  /* its class */
    int pips;           /* 0 if it shows its text */
    const char *before; /* what joins it to the one before, or NULL */
    bool is_replaced;
    bool is_card;
} DrawnFace;

typedef struct {
    const char *name;
    const char *die; /* its id; NULL for cards, or where it is not known */
    size_t colour;
    DrawnFace *faces;
    size_t face_count;
} DrawnRoll;

typedef struct {
    DrawnRoll *items;
    size_t count;
} DrawnRolls;

/* These add nothing for a roll whose dice the report does not give. */
void drawn_rolls_add(DrawnRolls *rolls, const JudgedOrder *judged, size_t roll, size_t colour,
                     Arena *arena);
void drawn_rolls_add_loose(DrawnRolls *rolls, const LooseRoll *roll, size_t colour, Arena *arena);
/* As HTML, for the style in stepper.css. */
void drawn_rolls_write(const DrawnRolls *rolls, Writer *writer);

#endif
