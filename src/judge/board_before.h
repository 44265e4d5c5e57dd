/* An order on a board. Nearly all of this needs State.board. */
#ifndef UMPIRE_JUDGE_BOARD_BEFORE_H
#define UMPIRE_JUDGE_BOARD_BEFORE_H

#include "judge/board_statements.h"
#include "judge/fit_evidence.h"
#include "judge/participants.h"

/* survey.c. Is this attribute of the order one of the board's, such as `to` or `target.at`? */
bool survey_has_word(const Casting *casting, const char *name);
/* Reads those words, and sets Cast.scene. Comes before the order's other statements. */
void survey_read(Casting *casting);
/* Before the order says how a unit stands. False if that is not an attribute of the board's. */
bool survey_compare(const Casting *casting, const char *name, const Owner *unit, size_t attribute,
                    ValueSet stated);
/* Puts what the board says into the cast's beliefs. */
void survey_fill(const Casting *casting);
/* The board's reading of a measured input, which tells whose places it took on trust. */
Lens survey_trace(const Cast *cast, size_t input);
/* Tests what only a board can. False after adding a finding that the order is illegal. */
bool survey_judge(const Casting *casting, JudgedOrder *judged);
/* After the verdict: a last-seen place that the order's facts or working belie is in doubt. */
void survey_doubt_belied(const Casting *casting, const JudgedOrder *judged);
/* Gives the newest finding a picture, unless the order has one already. */
void survey_illustrate(const Inquiry *inquiry, Diagnostics *findings);
/* NULL for an order type that has no <board>. */
const BoardOrder *survey_rules(const Casting *casting);
/* Opens one of its procedures, with the same parties as the order. */
Inquiry survey_open(const Casting *casting, const Order *procedure, ValueSet *facts);
/* `role.word` */
const char *survey_word(const Casting *casting, size_t role, const char *word);

/* sequel.c. Moves the units as the judged order says. `followed` is as far as the rules went. */
void sequel_play(const Casting *casting, JudgedOrder *judged, bool followed);
/* For each sequel of an order that was followed, whether it happens. This needs no board. */
const ValueSet *sequel_conditions(const Casting *casting, const JudgedOrder *judged);

#endif
