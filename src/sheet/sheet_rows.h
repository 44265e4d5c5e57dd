/* What the sections of a sheet have in common. */
#ifndef UMPIRE_SHEET_SHEET_ROWS_H
#define UMPIRE_SHEET_SHEET_ROWS_H

#include "sheet/sheet_words.h"

typedef void Visit(Wording *wording, const Setting *setting, const XmlNode *node, void *context);

/* Visits the children of `node`, going through its cases, checks and tables. */
void sheet_walk(Wording *wording, const Setting *setting, const XmlNode *node, Visit *visit,
                void *context);

/* With the element's id, text and marks. */
SheetRow row_for(const Wording *wording, const Setting *setting, const XmlNode *node);
/* Adds "`label` `value`" to the row's rule, unless `value` is NULL. */
void row_note(const Wording *wording, SheetRow *row, const char *label, const char *value);
/* Rows without a group come first. */
void sheet_add_row(const Wording *wording, SheetTable *table, SheetRow row);
/* Leaves out a table with nothing to say. */
void sheet_add_table(const Wording *wording, SheetSection *section, SheetTable table);

/* An option, a fact or an attribute. */
SheetRow row_for_attribute(Wording *wording, const Setting *setting, const XmlNode *node,
                           const Attributes *attributes);
/* A lookup, a let or a formula. */
SheetRow row_for_term(Wording *wording, const Setting *setting, const XmlNode *node);
/* Adds the formulas that the section has used to its lookups or lets, and the table to it. */
void sheet_add_terms(Wording *wording, SheetSection *section, SheetTable terms);
/* A Visit that adds requirements to the SheetTable `context`. */
Visit sheet_add_requirement;

SheetSection sheet_order(const Rules *rules, const XmlNode *node, Arena *arena);
SheetSection sheet_board(const Rules *rules, Arena *arena);

#endif
