/* The debrief as one page, which needs nothing else and asks the network for nothing. */
#ifndef UMPIRE_DEBRIEF_PAGE_H
#define UMPIRE_DEBRIEF_PAGE_H

#include "debrief/collect.h"

/* What the page folds away at its end, a heading for each fold. It points to the figures, which
 * may be drawn before or after. */
Article debrief_appendix(Collector *collector, Figures figures);
void debrief_write_page(const Collector *collector, const Article *appendix, Writer *writer);

#endif
