/* The keywords that list and mend entries, which must not take a line away from an order. */
#ifndef UMPIRE_RECORD_LINE_MENDING_H
#define UMPIRE_RECORD_LINE_MENDING_H

#include "record/line_parts.h"

/* For these, line_read() reads no further than the keyword. */
static inline bool request_mends(LineRequest request)
{
    return request >= REQUEST_LIST && request <= REQUEST_REDO;
}

/* Is the line an order, of the rule set's or a house order, that has the keyword's name? Not if an
 * entry's number follows, and no unit or side is called that. The keyword has been taken. */
bool mending_gives_way(const LineParse *parse, const Keyword *keyword);

#endif
