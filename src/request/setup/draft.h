/* A game that is being set up: rules=NAME, then the entries of its report. The id given to a side
 * or unit is only a key, by which replies and other attributes refer to it. */
#ifndef UMPIRE_REQUEST_SETUP_DRAFT_H
#define UMPIRE_REQUEST_SETUP_DRAFT_H

#include "record/report_text.h"
#include "request/request.h"

typedef struct {
    Entry *entry;
    const char *key; /* a side's or unit's; an option's name; else NULL */
    size_t line;     /* in the report */
} DraftPart;

typedef struct {
    Arena *arena;
    DraftPart *parts;
    size_t part_count;
    ReportText text;
    Replay *replay; /* of that text, to its end */
    Diagnostics findings;
} Draft;

/* Writes the report and replays it. What does not fit the board or its rules is left out: terrain,
 * or a unit's place. False after adding a problem, if the request or the rules cannot be read.
 * Free the draft either way. */
bool draft_make(Draft *draft, Request *request);
void draft_free(Draft *draft);

/* The side or unit that a part became. NULL if it is neither, or could not be read. */
Owner *draft_owner(const Draft *draft, const DraftPart *part);
/* The key of that unit, with its cell and facing if it has them. */
void draft_put_place(Json *json, const DraftPart *part, const Owner *unit);
/* The part that a finding is about, and the attribute if it is about one. Either may be NULL. */
const DraftPart *draft_blame(const Draft *draft, const Diagnostic *finding, const char **attribute);

#endif
