/* What an edited order inherits from the one that it replaces. */
#ifndef UMPIRE_MEND_KEPT_DICE_H
#define UMPIRE_MEND_KEPT_DICE_H

#include "record/recording.h"

/* A roll of the old order, for which the new line gave no dice. */
typedef struct {
    const char *roll;
    const char *dice;
    bool is_kept;
} OldDice;

typedef struct {
    OldDice *items;
    size_t count;
} OldDiceList;

/* Gives `order` the dice of `old` that it lacks and that still fit, and then whatever the players
 * chose after those dice, if they still may. `game` is from mend_game_before(). */
OldDiceList keep_dice(Recording *game, const Entry *old, Entry *order, Arena *arena);
/* For an `order` that began as a copy of `old`, dice and all. If it is sound as it is, it stays so.
 * Otherwise all that the dice brought about and that is as in `old` is taken out, and then kept
 * only as above. */
OldDiceList keep_fitting_dice(Recording *game, const Entry *old, Entry *order, Arena *arena);

#endif
