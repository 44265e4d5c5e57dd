/* Just enough grammar to put players' names into sentences. It goes by spelling, so it guesses. */
#ifndef UMPIRE_BASE_ENGLISH_H
#define UMPIRE_BASE_ENGLISH_H

#include "base/arena.h"

#include <stdbool.h>

/* "Guards" or "Lancers", but not "Corps", "Fortress" or "Cyrus". */
bool english_is_plural(const char *name);
/* "tired" or "in melee", which take "not" where a thing takes "no". */
bool english_is_participle(const char *word);
/* For the middle of a sentence: "The Guards" becomes "the Guards". */
const char *english_name(const char *name, Arena *arena);
/* The same for a side, where a people gains its article: "the French", but "Valdoria". */
const char *english_side(const char *name, Arena *arena);
bool english_side_is_plural(const char *name);
/* With a capital and a full stop, and with no "The" in its middle. */
const char *english_sentence(const char *words, Arena *arena);
/* A rule set words its findings for one unit. "The Rifles is 5 away" gets "are", unless a later
 * word might then disagree. */
const char *english_agreeing(const char *sentence, Arena *arena);
/* "fire at" for several, and "fires at" for one. */
const char *english_verb(const char *verb, bool is_plural, Arena *arena);
/* "1 stand", "2 stands", "2 disorder". */
const char *english_count(const char *number, const char *noun, Arena *arena);

#endif
