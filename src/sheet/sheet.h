/* A quick-reference sheet, made from a rule set's own XML. */
#ifndef UMPIRE_SHEET_SHEET_H
#define UMPIRE_SHEET_SHEET_H

#include "rules/rules.h"
#include "write/article.h"

Article sheet_make(const Rules *rules, Arena *arena);

#endif
