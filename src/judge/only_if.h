/* What must be so, unseen, for an order to stand: "only if it had moved since it was at E2". */
#ifndef UMPIRE_JUDGE_ONLY_IF_H
#define UMPIRE_JUDGE_ONLY_IF_H

#include "judge/fit_evidence.h"

/* Adds a clause, such as "Foy had some strength left", to JudgedOrder.only_if. */
void only_if_add(JudgedOrder *judged, const char *clause);
/* The same for one that ends with "since", to be followed by a turn or a line. */
void only_if_add_since(JudgedOrder *judged, const State *state, const char *clause, int32_t turn,
                       size_t line);
/* All its clauses as one sentence, with its citations. */
const Diagnostic *only_if_remark(const JudgedOrder *judged, Arena *arena);
/* Drops the provisos for which the order itself vouches, and adds a clause for the rest. */
void only_if_add_provisos(Fit *fit, JudgedOrder *judged);

#endif
