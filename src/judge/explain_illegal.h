/* Findings for the requirements that an order fails. */
#ifndef UMPIRE_JUDGE_EXPLAIN_ILLEGAL_H
#define UMPIRE_JUDGE_EXPLAIN_ILLEGAL_H

#include "judge/fit_evidence.h"

/* The requirement's message, filled in. `line` is the order's own, and so is not "earlier". */
const char *breach_message(const Inquiry *inquiry, const Step *step, size_t line);
void breach_report_all(const Inquiry *inquiry, JudgedOrder *judged);
/* For the requirements that are only worth a note. */
void breach_note_all(const Inquiry *inquiry, JudgedOrder *judged);

#endif
