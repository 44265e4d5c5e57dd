/* What the first bytes of a file say about it. */
#ifndef UMPIRE_XML_SNIFF_H
#define UMPIRE_XML_SNIFF_H

#include "xml/western.h"

typedef struct {
    const char *refusal; /* if it is not text: what it is, and what to do about it */
    char encoding[41];   /* for iconv; empty for UTF-8, Windows-1252 and mixtures of the two */
    Western western;     /* for those */
    bool narrow;         /* it declares an encoding that lacks some characters */
} Sniffed;

Sniffed sniff(Scan head);

#endif
