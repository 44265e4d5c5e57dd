/* Where the faces of one roll come from: Umpire's dice, or the players'. A roll is gone through
 * from its start with the faces that they have given, and so shows which dice they must throw next.
 * A card is the face of a die that has a side for each card left. */
#ifndef UMPIRE_PLAY_THROWER_H
#define UMPIRE_PLAY_THROWER_H

#include "base/random.h"
#include "rules/rules.h"

typedef struct {
    size_t place; /* among the roll's dice */
    const Die *die;
    const Face *again;         /* what it showed, if it is thrown again; else NULL */
    const char *whose;         /* where the dice are of several sides; else NULL */
    const char *const *labels; /* for each face, if it is a card; else NULL */
} WantedDie;

/* Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    Random *random;
    struct GivenFace *given;
    size_t given_count;
    WantedDie *wanted;
    size_t wanted_count;
} Thrower;

/* Begins to go through the roll. `random` throws what has not been given, and may be NULL. */
void thrower_rewind(Thrower *thrower, Random *random);
/* NULL if it is for the players to throw, and is now among those wanted. */
const Face *thrower_next(Thrower *thrower, WantedDie die);
/* One face for each die that is wanted. False, with none taken, unless they are just that. */
bool thrower_give(Thrower *thrower, const char *const *faces, size_t count);

/* As a report writes it. */
const char *face_text(const Face *face, Arena *arena);

#endif
