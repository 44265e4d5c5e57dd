/* Shared by the files that read a note. */
#ifndef UMPIRE_RECORD_LINE_PARTS_H
#define UMPIRE_RECORD_LINE_PARTS_H

#include "record/line.h"

/* A line, with the words that are still to be used. */
typedef struct {
    LineWords line;
    const Vocabulary *vocabulary;
    Arena *arena;
    const LineWord *words;
    size_t count;
} LineParse;

/* Gives an attribute its value, unless the name cannot be one or is given twice. */
bool line_set(const LineParse *parse, Entry *entry, const char *name, const char *value,
              const LineWord *word);
bool line_refuse_bare(const LineParse *parse, const LineWord *word);
/* Whether the first name of the list is a side's and no unit's. */
bool line_names_side(const LineParse *parse, const char *list);

/* The first word is its type. `starts_line` is false if a keyword came before it. */
bool line_read_order(const LineParse *parse, bool starts_line, Entry *order);

#endif
