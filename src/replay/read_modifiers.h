/* The modifiers that a report gives for one roll: those it lists, and the standing house ones. */
#ifndef UMPIRE_REPLAY_READ_MODIFIERS_H
#define UMPIRE_REPLAY_READ_MODIFIERS_H

#include "judge/judge.h"

/* Fills in the modifiers of `evidence`. `element` is NULL if the order has no such <roll>. A
 * modifier that is taken on trust but has the value "?" makes it a house roll. */
void read_modifiers(const Judge *judge, const OrderType *order, const Roll *roll,
                    const XmlNode *element, RollEvidence *evidence, Arena *arena,
                    Diagnostics *problems);

#endif
