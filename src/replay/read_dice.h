/* The `dice` of a <roll>, as people write them: "6 4 2", "6,4,2", "6+4+2", "?", "1-3", "crit". */
#ifndef UMPIRE_REPLAY_READ_DICE_H
#define UMPIRE_REPLAY_READ_DICE_H

#include "engine/evidence.h"
#include "xml/tag.h"

typedef struct {
    DieEvidence *dice;
    size_t count;
} Faces;

/* Names are sought on the faces of `dice`. Empty if there are none, or after adding a problem. */
Faces read_faces(const XmlTag *tag, const Die *dice, size_t die_count, size_t most, Arena *arena,
                 Diagnostics *problems);
#endif
