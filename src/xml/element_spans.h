/* Where the elements of a document start and end, for changing its text. */
#ifndef UMPIRE_XML_ELEMENT_SPANS_H
#define UMPIRE_XML_ELEMENT_SPANS_H

#include "base/name.h"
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
/* Every element, in the order of their start tags. */
XmlSpan *xml_spans(Scan text, size_t *count, Arena *arena);
/* The offset just past the first ">" from `offset` on. */
size_t xml_past_tag(Scan text, size_t offset);
/* The start of the line, if only blanks come between it and `offset`; else NOT_FOUND. */
size_t xml_indented_from(const char *text, size_t offset);

typedef struct {
    Scan whole; /* with the blanks before it */
    Scan name;
} XmlAttributeSpan;

static inline Scan xml_span_attributes(const char *text, XmlSpan span)
{
    return (Scan){text + span.name + span.name_length, text + span.attributes_end};
}

/* From what xml_span_attributes() gave. False if there is no more. */
bool xml_take_attribute(Scan *rest, XmlAttributeSpan *attribute);

#endif
