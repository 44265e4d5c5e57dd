/* Names a house modifier for the whole game, where that is all that is at fault in an order. */
#ifndef UMPIRE_JUDGE_EXPLAIN_HOUSE_H
#define UMPIRE_JUDGE_EXPLAIN_HOUSE_H

#include "judge/fit_evidence.h"

/* Adds a note to the newest finding, if the order would be right without some such modifier. */
void explain_house_modifier(const Fit *fit, JudgedOrder *judged);

#endif
