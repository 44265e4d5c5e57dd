/* The chances of an order, for people and for programs. */
#ifndef UMPIRE_RENDER_ODDS_H
#define UMPIRE_RENDER_ODDS_H

#include "odds/odds_table.h"
#include "write/json.h"

void odds_write(Writer *writer, const Odds *odds, Arena *arena);
/* "d6 at -2 (-2 enemy support)". */
const char *odds_roll_text(const Odds *odds, size_t roll, Arena *arena);
/* "on 5 or 6"; "" unless the natural score of the result's own roll decides it. */
const char *odds_scores_text(const Odds *odds, size_t result, Value value, Arena *arena);
bool odds_never_arises(const Chances *chances);
/* For an order whose legality has cases. */
const char *odds_legality_warning(const Odds *odds, Arena *arena);
/* A line for each case. Call odds_align() first. `version` is NULL unless there are several. */
void odds_json(Writer *writer, const Odds *odds, const char *version);

/* odds_cases.c: for odds_write(), the result `index` if it has several cases. */
void odds_write_cases(Writer *writer, const Odds *odds, size_t index, Arena *arena);
enum { MOST_CASE_MEASURES = 7 };
/* Fills in the few that sum such a result up, and gives how many they are. */
size_t odds_case_measures(const Result *result, size_t index, Quantity *measures, Arena *arena);
const char *odds_case_name(const Result *result, const Quantity *measure, Arena *arena);
Extent odds_case_extent(const Chances *chances, const Quantity *measure, Arena *arena);

/* odds_words.c */
enum { SHORT_FRACTION = 9 }; /* the widest that is shown in a table's cell */
/* For table_new(): so many columns to the left, then so many to the right. */
const char *odds_alignments(size_t left, size_t right, Arena *arena);
const char *odds_fact_name(const Plan *plan, Slot input, Arena *arena);
/* Adds to a list "unit.size=3" or, spoken, "unit size 3", "flank" or "no flank". */
void setting_add(Text *text, XmlAttribute setting, bool spoken);
const char *settings_text(const XmlAttribute *settings, size_t count, bool spoken, Arena *arena);
/* A percentage or a mean; "?" for NULL. */
const char *odds_measure_text(const Quantity *measure, mpq_srcptr number, Arena *arena);
/* "legal on 1/6 of throws", "legal on 1/6 to 1/2 of throws". */
const char *odds_legal_text(Extent legal, Arena *arena);
/* "the target chooses as the rule set says is usual"; "" unless the result is a choice. */
const char *odds_choice_text(const Odds *odds, size_t result, Arena *arena);

#endif
