/* Shared by the files that read a note. */
#ifndef UMPIRE_RECORD_LINE_PARTS_H
#define UMPIRE_RECORD_LINE_PARTS_H

#include "record/line.h"

/* A line, with the words that are still to be used. */
typedef struct {
    Words line;
    const Vocabulary *vocabulary;
    Arena *arena;
    const Word *words;
    size_t count;
} Jotting;

/* Gives an attribute its value, unless the name cannot be one or is given twice. */
bool jotting_set(const Jotting *jotting, Entry *entry, const char *name, const char *value,
                 const Word *word);
bool jotting_refuse_bare(const Jotting *jotting, const Word *word);
/* Whether the first name of the list is a side's and no unit's. */
bool jotting_names_side(const Jotting *jotting, const char *list);

/* The first word is its type. `starts_line` is false if a keyword came before it. */
bool jotting_read_order(const Jotting *jotting, bool starts_line, Entry *order);

#endif
