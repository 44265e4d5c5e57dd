/* The dice of one roll with everything worked out, and what the rules do with each face. */
#ifndef UMPIRE_ENGINE_DICE_HANDFUL_H
#define UMPIRE_ENGINE_DICE_HANDFUL_H

#include "engine/explore.h"

/* The natural scores that a count, a reroll or an explosion takes in. It may be empty. */
typedef struct {
    Value low;
    Value high;
} Span;

typedef struct {
    const Die *die;
    size_t number;
} DiceOfAKind;

/* What a report gives of one die: its first throw, then any further ones. More may have followed.
 */
typedef struct {
    const DieEvidence *throws;
    size_t count;
} DieThrows;

/* An exploding score has no end, so it is followed only this far, and `score` then stands for
 * itself and everything above. */
typedef struct {
    Value score;
    bool is_exact; /* the rules read no further; otherwise a score that reaches it is unknown */
} Horizon;

/* An outcome is the sum, then a value for each of the roll's readings. */
typedef struct {
    const Roll *roll;
    const Die *die;
    size_t number;           /* of all kinds */
    const DiceOfAKind *with; /* one for each of Roll.with. Their dice come last */
    size_t keep;             /* at most `number` */
    Value net;
    const Span *spans;       /* one for each of the roll's readings, then for each of Roll.agains */
    const bool *unread;      /* for each reading: it is left at 0 for now. NULL if none is */
    const Horizon *horizons; /* for each value of an outcome; NULL unless it explodes */
    /* For running readings: their first and next values, and a frame to work those out in. */
    const Node *const *running;
    const RollSlots *slots;
    Value *frame;

    const DieThrows *told; /* `number` of them, or NULL */
    Claim sum;             /* only the falls with this sum */
    bool wants_sum;        /* otherwise it is given as 0 */
    bool weighted;
} Handful;

typedef enum { FACE_STANDS, FACE_REROLLED, FACE_EXPLODES } FaceSequel;

static inline size_t outcome_width(const Handful *handful)
{
    return 1 + handful->roll->reading_count;
}

static inline bool handful_reads(const Handful *handful, size_t reading, ReadingKind kind)
{
    return handful->roll->readings[reading].kind == kind &&
           (handful->unread == NULL || !handful->unread[reading]);
}

/* Whether it has such a reading, and reads it now. */
bool handful_has(const Handful *handful, ReadingKind kind);
const Die *handful_die(const Handful *handful, size_t index);

bool face_fits(const Face *face, DieEvidence evidence);
bool die_can_show(const Die *die, DieEvidence evidence);
/* The one face that the evidence allows, or NULL. */
const Face *die_face_shown(const Die *die, DieEvidence evidence);

/* 1 or 0 where the face alone decides whether a count takes the die; VALUE_UNKNOWN where its
 * score does. */
Value count_by_face(const Reading *count, const Face *face);
bool count_takes(const Handful *handful, size_t reading, const Face *face);
/* Only a die's first throw can be rerolled. */
FaceSequel face_sequel(const Handful *handful, const Die *die, const Face *face, bool is_first);
/* False if one of its dice explodes on every face. */
bool handful_comes_to_rest(const Handful *handful);

void outcome_start(const Handful *handful, Value *outcome);
/* Adds `count` dice of this score to the sum and the picks, when `higher` dice stand before them in
 * falling order. */
void outcome_place(const Handful *handful, Value score, size_t higher, size_t count,
                   Value *outcome);

/* The outcome of a plain roll whose dice are all known. */
void outcome_of_known(const Handful *handful, const DieEvidence *dice, Value *outcome);

#endif
