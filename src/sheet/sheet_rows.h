/* What the sections of a sheet have in common. */
#ifndef UMPIRE_SHEET_SHEET_ROWS_H
#define UMPIRE_SHEET_SHEET_ROWS_H

#include "base/text.h"
#include "sheet/sheet.h"
#include "sheet/sheet_words.h"

typedef struct {
    SheetItem *items;
    size_t count;
} SheetItems;

/* What is to be said of one element, as a row or a paragraph. Strings may be NULL. */
typedef struct {
    const char *condition; /* of the cases around it */
    const char *name;
    const char *value;
    const char *text; /* in the author's words */
    Text rule;        /* in the language's */
    size_t depth;     /* steps inside steps */
    SheetMarks marks;
} SheetRow;

bool node_says(const XmlNode *node, const char *attribute, const char *value);
SheetItem item_inside(SheetItem outer, const XmlNode *node);
/* Its children, with each case, check and call replaced by what that holds. */
SheetItems item_contents(SheetItem parent);

/* With the element's id, text and marks. */
SheetRow row_for(SheetItem item);
/* Adds "`label` `value`" to the row's rule, unless `value` is NULL. */
void row_note(SheetRow *row, const char *label, const char *value);
/* An option, a fact or an attribute. */
SheetRow row_for_attribute(SheetItem item, const Attributes *attributes);
/* A lookup, a let or a formula. */
SheetRow row_for_term(SheetItem item);

/* Each table is an article of its own until it is added, so that several can be filled at once.
 * `head` names the columns of names and values, as in "Die|Faces". Either string may be NULL. */
Article sheet_table(Arena *arena, const char *heading, const char *head);
/* Rows without a condition come first. */
void sheet_add_row(Article *table, SheetRow row);
/* Leaves out one that earns only a note. */
void sheet_add_requirement(Article *table, SheetItem item);
/* For an element that has no layout of its own: its name, id, text, attributes and children. */
void sheet_add_other(Article *table, SheetItem item, size_t depth);

/* These add nothing if there is nothing to say. */
void sheet_add_paragraph(Article *sheet, SheetRow row);
void sheet_add_table(Article *sheet, Article table);
/* Adds the formulas that the section has used to its lookups or lets, and those to the sheet. */
void sheet_add_terms(Article *sheet, Article terms, Wording *wording);

/* sheet_order.c and sheet_board.c */
void sheet_add_order(Article *sheet, const Rules *rules, const XmlNode *node);
void sheet_add_board(Article *sheet, const Rules *rules);

#endif
