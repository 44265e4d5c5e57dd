/* The `dice` of a <roll>, as people write them: "6 4 2", "6,4,2", "6+4+2", "?", "1-3", "crit".
 * Further throws are "6 1 then 3 5", or "6+3 1>5". */
#ifndef UMPIRE_REPLAY_READ_DICE_H
#define UMPIRE_REPLAY_READ_DICE_H

#include "engine/evidence.h"
#include "xml/tag.h"

typedef struct {
    DieEvidence *dice;
    size_t count;
} Faces;

/* The dice on whose faces names are sought. */
typedef struct {
    const Die *dice;
    size_t count;
    bool keeps_names; /* see roll_needs_face_names() */
} DiceOnHand;

/* Empty if there are none, or after adding a problem. */
Faces read_faces(const XmlTag *tag, const DiceOnHand *on_hand, size_t most, Arena *arena,
                 Diagnostics *problems);

#endif
