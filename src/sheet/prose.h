/* What can be told of an author's English by looking at its words. */
#ifndef UMPIRE_SHEET_PROSE_H
#define UMPIRE_SHEET_PROSE_H

#include "base/text.h"

bool prose_ends(const char *text, const char *end);
/* These three take alternatives parted by bars, as in "is|are|was". The first takes NULL too. */
bool prose_starts(const char *text, const char *alternatives);
bool prose_is_one_of(const char *word, const char *alternatives);
bool prose_has_any(const char *text, const char *alternatives);
bool prose_is_plural(const char *noun);
/* Does it use some word of `other` that is not in every sentence about units? */
bool prose_shares_a_word(const char *text, const char *other, Arena *arena);
/* In figures, or as a word. */
bool prose_has_number(const char *text, int number, Arena *arena);
/* Without its capital, to go inside a sentence. */
const char *prose_lowered(const char *text, Arena *arena);
const char *prose_replaced(const char *text, const char *old, const char *with, Arena *arena);

#endif
