/* What a draw drew, as a report writes it: drawn="red, red, ?". */
#ifndef UMPIRE_REPLAY_READ_CARDS_H
#define UMPIRE_REPLAY_READ_CARDS_H

#include "game/state.h"
#include "replay/read_dice.h"

/* Each card is given as a die that shows its kind. None, after adding a problem, if one cannot be
 * read; but with `forgiving`, such a card is just not known. */
Faces read_cards(State *state, const OrderType *order, const Roll *roll, const XmlTag *tag,
                 bool forgiving, Diagnostics *problems);

#endif
