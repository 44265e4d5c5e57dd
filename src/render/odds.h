/* The chances of an order, for people and for programs. */
#ifndef UMPIRE_RENDER_ODDS_H
#define UMPIRE_RENDER_ODDS_H

#include "chart/chart.h"
#include "odds/odds_table.h"
#include "write/json.h"

void odds_write(Writer *writer, const Odds *odds, Arena *arena);
/* A line for each case. Call odds_align() first. */
void odds_json(Writer *writer, const Odds *odds);

void odds_table_write(Writer *writer, const OddsTable *table, Arena *arena);
void odds_table_markdown(Writer *writer, const OddsTable *table, Arena *arena);
/* A line for each combination and measure, so that nothing exact is lost. */
void odds_table_csv(Writer *writer, const OddsTable *table, Arena *arena);
/* A heat map of a grid of chances, or else bars. */
Chart odds_table_chart(const OddsTable *table, const char *subtitle, Arena *arena);

/* odds_cases.c: for odds_write(), the result `index` if it has several cases. */
void odds_write_cases(Writer *writer, const Odds *odds, size_t index, Arena *arena);

/* odds_words.c */
enum { SHORT_FRACTION = 9 }; /* the widest that is shown in a table's cell */
/* For table_new(): so many columns to the left, then so many to the right. */
const char *odds_alignments(size_t left, size_t right, Arena *arena);
const char *odds_fact_name(const Plan *plan, Slot input, Arena *arena);
const char *odds_fact_value(const Plan *plan, Slot input, Value value, Arena *arena);
/* A percentage or a mean; "?" for NULL. */
const char *odds_measure_text(const Quantity *measure, mpq_srcptr number, Arena *arena);
/* "legal on 1/6 of throws", "legal on 1/6 to 1/2 of throws". */
const char *odds_legal_text(Extent legal, Arena *arena);
/* "the target chooses, and plays for the best worth"; "" unless the result is a choice. */
const char *odds_choice_text(const Odds *odds, size_t result, Arena *arena);
/* For a line of text: "driven back", "not rolled". */
const char *odds_value_name(const Result *result, Value value, Arena *arena);
/* As type_show(), but "unknown" in place of "?". */
const char *odds_result_value(const Result *result, Value value, Arena *arena);

#endif
