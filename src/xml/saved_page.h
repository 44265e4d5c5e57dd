/* Saved web pages with a document pasted in them. */
#ifndef UMPIRE_XML_SAVED_PAGE_H
#define UMPIRE_XML_SAVED_PAGE_H

#include "xml/scan.h"

bool page_recognise(Scan head);

/* Writes the XML from the page's <pre> and <code> blocks, with each piece on the line that it has
 * in the page. `xml` must be as large as the page. Gives its length, or 0 if no block starts with
 * the element `root` (or with any element, if that is NULL). */
size_t page_extract(Scan page, const char *root, char *xml);

#endif
