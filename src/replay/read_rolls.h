/* Reads the rolls and results of an <order> in the words of its order type. */
#ifndef UMPIRE_REPLAY_READ_ROLLS_H
#define UMPIRE_REPLAY_READ_ROLLS_H

#include "judge/judge.h"

/* Each unknown word and unreadable value adds a SEVERITY_UNREADABLE diagnostic and is left out. */
Evidence *read_rolls(const Judge *judge, const OrderType *order, const XmlNode *element,
                     Arena *arena, Diagnostics *problems);

#endif
