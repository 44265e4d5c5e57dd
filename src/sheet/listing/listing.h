/* Every rule of a rule set in the words of its own XML, for those who write rules. */
#ifndef UMPIRE_SHEET_LISTING_LISTING_H
#define UMPIRE_SHEET_LISTING_LISTING_H

#include "rules/rules.h"
#include "write/article.h"

Article listing_make(const Rules *rules, Arena *arena);

#endif
