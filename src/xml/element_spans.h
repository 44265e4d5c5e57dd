/* Where the outer elements of a document start and end, for adding to its text. */
#ifndef UMPIRE_XML_ELEMENT_SPANS_H
#define UMPIRE_XML_ELEMENT_SPANS_H

#include "xml/scan.h"

/* Offsets in the text. All zeroes is no element. */
typedef struct {
    size_t name; /* with any prefix */
    size_t name_length;
    size_t attributes_end; /* at the start tag's ">" or "/>" */
    size_t close;          /* at the end tag, or at "/>" */
    bool is_foreign;       /* it has a prefix, and not the root's */
} XmlSpan;

typedef struct {
    XmlSpan root;
    XmlSpan first; /* these three are children of the root */
    XmlSpan last;
    XmlSpan sought;
} XmlOutline;

/* `sought` is the last child of that name. It is safe on any text, but right only on XML. */
XmlOutline xml_outline(Scan text, const char *sought);
/* Whatever its letter case, and its prefix unless that is foreign. */
bool xml_span_is(const char *text, XmlSpan span, const char *name);

#endif
