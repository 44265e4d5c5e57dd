/* An order on a board. Nearly all of this needs State.board. */
#ifndef UMPIRE_JUDGE_BOARD_BEFORE_H
#define UMPIRE_JUDGE_BOARD_BEFORE_H

#include "judge/board_statements.h"
#include "judge/fit_evidence.h"
#include "judge/participants.h"

/* board_before.c. Where the order's own findings about the board go. This needs no board. */
Placing placing_of(const Judging *judging);
/* Puts its units where it says that they are, and sets Participants.view. Comes before its other
 * statements. */
void board_set_out(const Judging *judging);
/* Before the order says how a unit stands. False if that is not an attribute of the board's. */
bool board_compare_attribute(const Judging *judging, const Statement *statement, const Owner *unit);
/* Puts what the board says into the participants' beliefs. */
void board_fill_beliefs(const Judging *judging);
/* The board's reading of a measured input, which tells whose places it took on trust. */
BoardReading board_trace_input(const Participants *participants, size_t input);
/* Tests what only a board can. False after adding a finding that the order is illegal. */
bool board_before_judge(const Judging *judging, JudgedOrder *judged);
/* After the verdict: a last-seen place that the order's facts or working belie is in doubt. */
void board_doubt_contradicted(const Judging *judging, const JudgedOrder *judged);
/* Tells the newest finding what the board has in the way of the marked inputs, and gives it a
 * picture, unless the order has one already. It does nothing if none of them was measured. */
void board_illustrate(const Fit *fit, const bool *inputs, Diagnostics *findings);
/* Opens a procedure of the order type's <board>, with the same parties as the order. */
Fit board_fit_open(const Judging *judging, const OrderType *procedure, const ValueSet *facts);

/* board_after.c. Moves the units as the judged order says. `followed` is as far as the rules went.
 */
void board_after_apply(const Judging *judging, JudgedOrder *judged, bool followed);

typedef struct {
    ValueSet happens;
    ValueSet cells; /* how long a retreat is to be: 0 where it does not happen */
} EffectOutcome;

/* One for each board effect of an order that was followed. This needs no board. */
const EffectOutcome *board_after_outcomes(const Judging *judging, const JudgedOrder *judged);

#endif
