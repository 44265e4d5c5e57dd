/* The entries of a report, whoever wrote it, each with its number and what became of it. */
#ifndef UMPIRE_MEND_LISTING_H
#define UMPIRE_MEND_LISTING_H

#include "record/recording.h"

/* An element as it stands in the text. The children of its entry are each one of these too, and
 * leave out notes and terrain, which are entries in their own right. */
typedef struct {
    Entry entry;
    XmlSpan span;
    size_t depth; /* 0 for the heading */
} Written;

static inline const Written *written_of(const Entry *child)
{
    return (const Written *)child;
}

typedef struct {
    const Written *written;
    size_t parent;      /* the index of the entry that it stands in */
    size_t line;        /* of the report, as in every reply and finding */
    const char *number; /* "12", or "12.2" for the second to start on that line */

    Verdict verdict; /* VERDICT_COUNT unless it is an order */
    bool admitted;
    const char *outcome;  /* its results in words; may be NULL */
    uint64_t results;     /* a hash of them, which owes nothing to the units' names */
    Diagnostics findings; /* warnings and worse */
} Listed;

typedef struct {
    Listed *items; /* the heading is first */
    size_t count;
    bool has_spans; /* false if the text holds elements by way of entities */
} Listing;

/* All of it lives in the arena of `problems`. False, after adding one, if it is not a report. */
bool listing_read(const Recording *recording, Listing *listing, Diagnostics *problems);
/* NULL, after adding a problem, if no entry has that number. */
const Listed *listing_find(const Listing *listing, const char *number, Diagnostics *problems);
/* How many entries start before this offset in the text. */
size_t listing_count_before(const Listing *listing, size_t offset);
/* Its verdict, or for what is no order, "at fault" or "in order". */
const char *listed_standing(const Listed *listed);

#endif
