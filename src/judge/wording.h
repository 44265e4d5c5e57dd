/* Pieces of sentences about values. */
#ifndef UMPIRE_JUDGE_WORDING_H
#define UMPIRE_JUDGE_WORDING_H

#include "judge/judged.h"

/* "firing line", "5 or 6", "1 to 4". */
const char *wording_values(const State *state, const Type *type, ValueSet set, Arena *arena);
const char *wording_numbers(ValueSet set, Arena *arena);
/* "+2", "0", "-1 or -2". */
const char *wording_signed(ValueSet set, Arena *arena);
/* As a report would state it: `flank="yes"`, or `unit.stands="2" or "3"`. */
const char *wording_setting(const State *state, const Participants *participants, size_t input,
                            ValueSet set, Arena *arena);
/* The same in a player's words: "2 stands" for the Guards. */
const char *wording_plain_setting(const State *state, const Participants *participants,
                                  size_t input, ValueSet set, Arena *arena);
/* Adds the first to the last sentence, as jargon for the second. */
void wording_add_setting(const State *state, const Participants *participants, size_t input,
                         ValueSet set, Diagnostics *findings);
/* Adds `range="4", not "3"`, with `between` before the comma, and likewise as jargon. */
void wording_add_contrast(const State *state, const Attribute *attribute, ValueSet right,
                          const char *between, ValueSet stated, Diagnostics *findings);
/* A unit's strength is just this attribute, or this is a side's total of that. */
bool wording_is_strength(const Rules *rules, const Attribute *attribute);
/* How a player speaks of a value: "horse", "2 stands", "heavy cover", "strength 3". */
const char *wording_trait(const Rules *rules, const Attribute *attribute, const char *value,
                          Arena *arena);
/* "4", "1-3", "crit" or "?". `die` may be NULL. */
const char *wording_face(const Die *die, DieEvidence face, Arena *arena);
/* What stands before a throw, in a list of them. */
const char *wording_link(const Roll *roll, DieEvidence face);
/* "the attacker effect roll". */
const char *wording_roll(const Roll *roll, Arena *arena);
/* Adds what the rule set says of a part, and where that comes from, to the last finding. */
void wording_quote(const Heading *rule, Diagnostics *findings);
/* Adds `lead` and where the rule comes from to the last sentence. It must have a `cite`. */
void wording_cite(const Heading *rule, const char *lead, Diagnostics *findings);
/* NULL unless the rule set has words for this value. */
const char *wording_outcome(const Result *result, Value value);
/* Every value that a node can have, given those of the slots that it reads. */
ValueSet wording_node_values(const Plan *plan, const Node *node, Marginals marginals, Arena *arena);

#endif
