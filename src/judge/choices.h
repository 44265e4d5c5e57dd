/* The <choice> results of a judged order: those that the report leaves out, and who made them. */
#ifndef UMPIRE_JUDGE_CHOICES_H
#define UMPIRE_JUDGE_CHOICES_H

#include "judge/fit_evidence.h"

/* Whether the choices that were left out can be filled in so that the claims follow from the
 * recorded dice alone. A player is free to choose, so that is as good as a confirmation. */
bool choices_can_confirm(const Fit *fit, const JudgedOrder *judged);

/* For weighing: holds the choice `result` as the players made it, if the report tells how. */
void choice_hold(const JudgedOrder *judged, size_t result, Evidence *evidence);

/* "the Orcs", or "the player" if it is not known who chose. */
const char *chooser_name(const JudgedOrder *judged, size_t result, Arena *arena);

#endif
