/* How much of a report, or of many, could be checked, and what came of it. */
#ifndef UMPIRE_STATS_SUMMARY_H
#define UMPIRE_STATS_SUMMARY_H

#include "replay/replay.h"

/* A requirement of one order type, and in how many orders it could not be tested. */
typedef struct {
    const char *type;
    const char *id;
    size_t orders;
} Untested;

/* All zeroes is an empty summary. Its size depends on the rules alone. */
typedef struct {
    Tally tally; /* its `read_to_end` is only of a single report */
    size_t reports;
    size_t unread;      /* reports with something that could not be read */
    Untested *untested; /* the commonest first */
    size_t untested_count;
    Arena arena;
} Summary;

/* Notes the names of the order's untested requirements. The counts all come from the tally. */
void summary_add_order(Summary *summary, const JudgedOrder *judged);
void summary_end_report(Summary *summary, const Tally *tally);
void summary_merge(Summary *total, const Summary *part);
void summary_free(Summary *summary);

size_t summary_orders(const Summary *summary);
/* A requirement's id, as listed among the untested. */
const char *untested_id(const JudgedOrder *judged, size_t index);

#endif
