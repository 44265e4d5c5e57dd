/* The words that may stand where the help has a placeholder such as RULES or FACT=VALUE. */
#ifndef UMPIRE_CLI_OFFER_H
#define UMPIRE_CLI_OFFER_H

#include "write/writer.h"

/* The word being completed, and what came before it. */
typedef struct {
    Writer *out;
    Arena *arena;
    const char *kept;  /* the start of the word, which is settled: "--option=" */
    const char *typed; /* the rest of it */
    const char *rules; /* these three may be NULL */
    const char *report;
    const char *order;
} Offering;

/* Writes the whole word, if `word` starts with what was typed. */
void offer(const Offering *offering, const char *word);
/* Moves the first `length` bytes from `typed` to `kept`. */
Offering offering_after(const Offering *offering, size_t length);

/* These offer nothing if the rule set, report or order cannot be found. */
void offer_rule_sets(const Offering *offering);
void offer_orders(const Offering *offering);
void offer_options(const Offering *offering);     /* NAME=VALUE */
void offer_facts(const Offering *offering);       /* FACT=VALUE */
void offer_fact_list(const Offering *offering);   /* FACT,FACT */
void offer_result_list(const Offering *offering); /* NAME=VALUE,NAME */

#endif
