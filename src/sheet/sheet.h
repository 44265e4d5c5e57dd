/* A quick-reference sheet, made from a rule set's own XML. It is built as plain tables, which are
 * then printed as text or as a page. */
#ifndef UMPIRE_SHEET_SHEET_H
#define UMPIRE_SHEET_SHEET_H

#include "rules/rules.h"
#include "write/writer.h"

/* Strings may be NULL. */
typedef struct {
    bool inferred;
    bool not_public;
    const char *house;   /* the house rules that it comes from */
    const char *removed; /* the ids of what house rules took out of it */
    const char *cite;
    const char *page;
} SheetMarks;

/* Strings may be NULL. */
typedef struct {
    const char *group; /* a condition that it shares with its neighbours */
    const char *name;
    const char *value;
    const char *text; /* in the author's words */
    const char *rule; /* in the language's */
    size_t depth;     /* steps inside steps */
    SheetMarks marks;
} SheetRow;

typedef struct {
    const char *heading;     /* NULL continues the table before */
    SheetRow about;          /* its text, rule and marks are shown under the heading */
    const char *name_label;  /* NULL if its rows have no names, "" if the column has no heading */
    const char *value_label; /* NULL if they have no values */
    SheetRow *rows;
    size_t row_count;
} SheetTable;

typedef struct {
    const char *heading;
    SheetRow about;
    SheetTable *tables;
    size_t table_count;
} SheetSection;

typedef struct {
    const Rules *rules;
    const char *title;
    SheetRow *paragraphs;
    size_t paragraph_count;
    SheetSection *sections;
    size_t section_count;
} Sheet;

Sheet sheet_make(const Rules *rules, Arena *arena);
void sheet_write_text(const Sheet *sheet, Writer *writer, Arena *arena);
void sheet_write_html(const Sheet *sheet, Writer *writer, Arena *arena);

#endif
