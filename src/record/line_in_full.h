/* Words of an order that say just where they belong, whatever names the rule set has or lacks:
 * roll:NAME.PART=VALUE, modifier:ROLL.NAME=VALUE, modifier:ROLL.house.NAME=VALUE and
 * result:NAME=VALUE. With them, a typed line can say all that an <order> can. */
#ifndef UMPIRE_RECORD_LINE_IN_FULL_H
#define UMPIRE_RECORD_LINE_IN_FULL_H

#include "record/line_parts.h"

bool line_word_is_in_full(const LineWord *word);
bool line_read_in_full(const LineParse *parse, Entry *order, const LineWord *word);

#endif
