/* What to say of a refused line: which word is at fault, and what to type instead. */
#ifndef UMPIRE_RECORD_LINE_REPAIR_H
#define UMPIRE_RECORD_LINE_REPAIR_H

#include "base/diagnostic.h"
#include "record/entry.h"

/* What might stand in place of some bytes of the line. With none, they are left as a comment. */
typedef struct {
    size_t start;
    size_t end;
    const char **texts;
    size_t count;
} Repair;

/* The word from which an attribute came. */
typedef struct {
    const Entry *entry;
    const char *name;
    size_t start;
    size_t value_start;
    size_t end;
} TypedOrigin;

/* Gathered as a line is read, in case it is refused. */
typedef struct {
    Repair *repairs;
    size_t repair_count;
    TypedOrigin *origins;
    size_t origin_count;
} LineTrace;

/* Adds to the repair of just those bytes. `text` may be NULL. */
void trace_repair(LineTrace *trace, size_t start, size_t end, const char *text, Arena *arena);
/* Gives the newest problem a note for each repaired line. */
void trace_offer(const LineTrace *trace, Position line, Diagnostics *problems);
/* For problems with the XML that was written for the line: points them at the line, and offers
 * repairs if they would help. */
void trace_blame(const LineTrace *trace, Position line, Diagnostics *problems);

#endif
