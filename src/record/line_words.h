/* A typed line, cut into words. */
#ifndef UMPIRE_RECORD_LINE_WORDS_H
#define UMPIRE_RECORD_LINE_WORDS_H

#include "base/diagnostic.h"

enum { LONGEST_LINE = 50000, MOST_WORDS = 200 };

/* `guards`, or `name="Foot Guards"`. */
typedef struct {
    const char *name; /* NULL if it has no "=" */
    const char *value;
    size_t offset; /* these three are in the line */
    size_t value_offset;
    size_t end;
} LineWord;

/* The line is the source of `start`, and is UTF-8. Failures add SEVERITY_UNREADABLE diagnostics. */
typedef struct {
    Position start;
    size_t next; /* the offset of what has not been taken */
    Diagnostics *problems;
    bool pauses; /* a comma ends a word, if a blank follows it */
} LineWords;

/* False if it is too long, or holds what no report can. */
bool words_are_fit(const LineWords *words);
/* False at the end of the line, at a "#" that starts a word, or after a failure. */
bool words_take(LineWords *words, LineWord *word);
/* All that is left, as it was typed. */
const char *words_rest(LineWords *words);
/* With quotes round it, if it needs them. */
const char *words_quote(const char *text, Arena *arena);
/* Always false. */
bool words_refuse(const LineWords *words, size_t offset, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
