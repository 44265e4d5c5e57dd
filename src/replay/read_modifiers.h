/* The modifiers that a report lists for one roll. */
#ifndef UMPIRE_REPLAY_READ_MODIFIERS_H
#define UMPIRE_REPLAY_READ_MODIFIERS_H

#include "game/state.h"
#include "xml/tree.h"

/* Fills in the modifiers of `evidence`. One that is taken on trust but has the value "?" makes it a
 * house roll. With `house_only`, those not marked house="yes" are passed over. */
void read_modifiers(const State *state, const OrderType *order, const Roll *roll,
                    const XmlNode *element, bool house_only, RollEvidence *evidence,
                    Diagnostics *problems);

#endif
