/* How much of a report, or of many, could be checked, and what came of it. */
#ifndef UMPIRE_RENDER_SUMMARY_H
#define UMPIRE_RENDER_SUMMARY_H

#include "render/writer.h"
#include "replay/game.h"

/* All zeroes is an empty summary. Its size depends on the rules alone. */
typedef struct {
    size_t verdicts[VERDICT_COUNT];
    size_t admitted;
    size_t other_errors; /* these two belong to no order */
    size_t other_warnings;
    size_t reports;
    size_t unread;    /* reports with something that could not be read */
    bool read_to_end; /* of a single report */
    struct Untested *untested;
    size_t untested_count;
    Arena arena;
} Summary;

void summary_add_order(Summary *summary, const JudgedOrder *judged);
/* One that belongs to no order. */
void summary_add_finding(Summary *summary, const Diagnostic *finding);
void summary_end_report(Summary *summary, const Tally *tally);
void summary_merge(Summary *total, const Summary *part);
void summary_free(Summary *summary);

/* "LABEL: 9 of 31 orders confirmed; 1 wrong, 21 possible", then what could not be tested: the
 * commonest few, or with `in_full` all of it. */
void summary_write(const Summary *summary, Writer *writer, const char *label, bool in_full);

#endif
