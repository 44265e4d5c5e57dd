/* Says what is wrong with malformed XML, in words for people who have never heard of XML's rules.
 * libxml2 decides that there is a fault. Its codes, wording and places vary with the version and
 * often name a consequence, so the cause is found here by reading on from the last good tag. */
#ifndef UMPIRE_XML_MALFORMED_H
#define UMPIRE_XML_MALFORMED_H

#include "base/arena.h"
#include "xml/scan.h"

typedef struct {
    const char *name;
    size_t line;
} OpenElement;

typedef struct {
    Scan text; /* from the end of the last good tag */
    bool ends_file;
    const OpenElement *open; /* outermost first */
    size_t depth;
    const char *root; /* NULL if no element has started yet */
} FaultPlace;

typedef struct {
    const char *message; /* NULL if nothing was found */
    const char *at;
} Fault;

Fault malformed_find_fault(FaultPlace place, Arena *arena);

#endif
