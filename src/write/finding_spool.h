/* Findings that wait for the end of a JSON line. Past the first few they wait in a temporary
 * file, so that memory does not grow with the report. */
#ifndef UMPIRE_WRITE_FINDING_SPOOL_H
#define UMPIRE_WRITE_FINDING_SPOOL_H

#include "write/finding.h"

/* All zeroes is an empty spool. It must not be moved while in use. */
typedef struct {
    Arena arena;
    Diagnostics kept;
    Writer overflow;
    Json json;
    size_t overflow_count;
} Spool;

/* `file` is as for finding_json(). */
void spool_add(Spool *spool, const Diagnostic *finding, const char *file);
/* Writes the array "findings". */
void spool_json(Spool *spool, Json *json, const char *file);
void spool_free(Spool *spool);

#endif
