/* A summary in words, and as the counts of JSON and CSV. */
#ifndef UMPIRE_RENDER_SUMMARY_H
#define UMPIRE_RENDER_SUMMARY_H

#include "stats/summary.h"
#include "write/article.h"
#include "write/flat_record.h"
#include "write/json.h"

/* "LABEL: 9 of 31 orders confirmed; 1 wrong, 21 possible", then what could not be tested: the
 * commonest few, or with `in_full` all of it. */
void summary_write(const Summary *summary, Writer *writer, const char *label, bool in_full);
/* The same as paragraphs. */
void summary_tell(const Summary *summary, Article *article);

/* These add the same keys: the findings outside orders, and what could not be tested or read. */
void summary_put_json(Json *json, const Tally *tally);
void summary_record(Records *records, const Tally *tally);

#endif
