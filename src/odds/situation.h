/* One order's inputs, as a player states them on the command line. */
#ifndef UMPIRE_ODDS_SITUATION_H
#define UMPIRE_ODDS_SITUATION_H

#include "base/diagnostic.h"
#include "engine/explore.h"
#include "xml/tag.h"

/* A rule set with the options in force. */
typedef struct {
    const Rules *rules;
    const ValueSet *options; /* one for each option; empty where it keeps its default */
} Variant;

/* Failures here add SEVERITY_UNREADABLE diagnostics. Of two values for an option, the last wins. */
bool variant_read(Variant *variant, const Rules *rules, const XmlAttribute *options, size_t count,
                  Diagnostics *problems);
const OrderType *variant_order(const Variant *variant, const char *name, Diagnostics *problems);

typedef struct {
    const Plan *plan;
    Given *givens;
    bool *stated;  /* for each input */
    bool *shifted; /* for each input: its default made the order illegal, and has given way */
} Situation;

/* For one nameless unit in each role, or as many as some "NAME=A,B" among the facts lists. */
const Plan *situation_plan(Planner *planner, const OrderType *order, const char *const *facts,
                           size_t count, Arena *arena);
/* The variant's options, and everything else at its default. */
Situation situation_new(const Variant *variant, const Plan *plan, Arena *arena);
/* Takes `flank`, `target.stands` or an option, with a value as a report writes it, or a list. */
bool situation_state(Situation *situation, const char *name, const char *value,
                     Diagnostics *problems);
/* Lets an input take every value, unless it was stated. NO_SLOT if it cannot be listed. */
Slot situation_vary(Situation *situation, const char *name, Diagnostics *problems);
/* Changes as few defaults as will make the order legal, if any will. */
void situation_make_legal(Situation *situation, Arena *arena);

/* Every requirement that can make the order illegal, with the steps that it needs. */
const bool *steps_for_legality(const Plan *plan, Arena *arena);
/* For each input, whether some result can read it. */
const bool *inputs_behind_results(const Plan *plan, const Given *givens, Arena *arena);
/* Has every value of those inputs tried, however many. One that only a requirement reads is left
 * alone, since it would cost much and change no chance. */
void givens_list_wide(const Plan *plan, Given *givens, Arena *arena);

/* A fact or an attribute whose values can be listed, and so one that tells situations apart. */
bool input_is_circumstance(const Input *input);
/* "flank", "target.stands", "option.combat". */
const char *input_name(const Input *input, Arena *arena);
/* The name that `odds` takes it by: the same, but "range.2" for the second of several units. */
const char *input_label(const Input *input, Arena *arena);
/* "unit size" for "unit.size", and "morale" for "option.morale". */
const char *fact_spoken(const char *name, Arena *arena);
/* Continues a diagnostic with the name of a fact, an option or an order, which a face may speak. */
void situation_name_fact(Diagnostics *problems, const char *name);

#endif
