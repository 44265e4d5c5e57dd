/* Shared by the files that read a note. */
#ifndef UMPIRE_RECORD_LINE_PARTS_H
#define UMPIRE_RECORD_LINE_PARTS_H

#include "record/line.h"
#include "record/line_fields.h"

/* A line, with the words that are still to be used. */
typedef struct {
    LineWords line;
    const Vocabulary *vocabulary;
    Arena *arena;
    const LineWord *words;
    size_t count;
    TypedLine *typed;
} LineParse;

/* Gives an attribute its value, unless the name cannot be one or is given twice. */
bool line_set(const LineParse *parse, Entry *entry, const char *name, const char *value,
              const LineWord *word);
/* Notes which word an attribute came from. */
void line_trace(const LineParse *parse, const Entry *entry, const char *name, const LineWord *word);
bool line_refuse_bare(const LineParse *parse, const LineWord *word);
/* Whether the first name of the list is a side's and no unit's. */
bool line_names_side(const LineParse *parse, const char *list);

/* The word as it stands in the line. */
const char *line_typed(const LineParse *parse, const LineWord *word);
/* If the line is refused, offers `text` in place of the word. With NULL, it is left out. */
void line_repair(const LineParse *parse, const LineWord *word, const char *text);
void line_remark(const LineParse *parse, const char *text);

/* line_plain.c: puts the words from `first` on as NAME=VALUE, but for an order's units. */
bool line_read_plain(LineParse *parse, const Fields *fields, size_t first);
/* So many words as one, or NULL if there are too few, or one of them has "=". */
const char *line_phrase(const LineParse *parse, size_t first, size_t length);
LineWord line_span(const LineParse *parse, size_t first, size_t length);
/* The unit or side whose name starts there and takes `*length` words, or NULL. */
const Owner *line_owner_at(const LineParse *parse, size_t first, size_t *length);
/* "at", "the", "with". */
bool line_is_filler(const char *word);

/* line_order.c: `starts_line` is false if a keyword came before it. */
bool line_read_order(LineParse *parse, bool starts_line, Entry *order);

/* line_setup.c: puts the words that follow a keyword into its own form. */
bool line_word_setup(LineParse *parse, const LineWord *keyword, ElementKind kind);

/* line_units.c: the same for a unit or a side. */
bool line_word_owner(LineParse *parse, const Fields *fields, const LineWord *keyword);
/* As in "unit levy x4". */
bool line_lists_units(const LineParse *parse);
bool line_read_units(LineParse *parse, const Fields *fields, Entry *entry);

/* line_modifier.c */
bool line_read_modifier(const LineParse *parse, Entry *entry);

#endif
