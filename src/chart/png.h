/* A drawing of our own as a PNG, since blogs and forums refuse SVG. */
#ifndef UMPIRE_CHART_PNG_H
#define UMPIRE_CHART_PNG_H

#include "base/diagnostic.h"
#include "base/text.h"

/* Every PNG's signature and header take this many bytes. */
enum { PNG_HEADER_LENGTH = 33 };
/* The chunk that follows them in ours, so that a later run knows what it may replace. */
#define PNG_OUR_MARK                                                                               \
    "\0\0\0\x0ftEXtSoftware\0umpire"                                                               \
    "\xe7\xb9\xae\x85"

bool png_is_complete(const Text *png);
/* In pixels, of one that is complete. */
size_t png_width(const Text *png);
/* Adds it to `png`, `width` pixels wide unless it would be more than twice as tall. False after
 * adding a warning. */
bool png_from_svg(const char *svg, size_t width, Text *png, Diagnostics *problems);

#endif
