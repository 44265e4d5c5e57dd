/* Reads the rolls and results of an <order> in the words of its order type. */
#ifndef UMPIRE_REPLAY_READ_ROLLS_H
#define UMPIRE_REPLAY_READ_ROLLS_H

#include "judge/attempt.h"
#include "xml/tree.h"

/* Fills in the attempt's evidence. Each unknown word and unreadable value adds a problem and is
 * left out. With `dice_only`, so is all that the rules can work out or have no word for, in
 * silence. */
void read_rolls(Attempt *attempt, State *state, const XmlNode *element, bool dice_only,
                Diagnostics *problems);

#endif
