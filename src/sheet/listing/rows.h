/* What the sections of a listing have in common. */
#ifndef UMPIRE_SHEET_LISTING_ROWS_H
#define UMPIRE_SHEET_LISTING_ROWS_H

#include "base/text.h"
#include "sheet/listing/listing.h"
#include "sheet/listing/words.h"

typedef struct {
    ListedItem *items;
    size_t count;
} ListedItems;

/* What is to be said of one element, as a row or a paragraph. Strings may be NULL. */
typedef struct {
    const char *condition; /* of the cases around it */
    const char *name;
    const char *value;
    const char *text; /* in the author's words */
    Text rule;        /* in the language's */
    size_t depth;     /* steps inside steps */
    ListedMarks marks;
} ListedRow;

bool node_says(const XmlNode *node, const char *attribute, const char *value);
ListedItem item_inside(ListedItem outer, const XmlNode *node);
/* Its children, with each case, check and call replaced by what that holds. */
ListedItems item_contents(ListedItem parent);

/* With the element's id, text and marks. */
ListedRow row_for(ListedItem item);
/* Adds "`label` `value`" to the row's rule, unless `value` is NULL. */
void row_note(ListedRow *row, const char *label, const char *value);
/* An option, a fact or an attribute. */
ListedRow row_for_attribute(ListedItem item, const Attributes *attributes);
/* A lookup, a let or a formula. */
ListedRow row_for_term(ListedItem item);

/* Each table is an article of its own until it is added, so that several can be filled at once.
 * `head` names the columns of names and values, as in "Die|Faces". Either string may be NULL. */
Article listing_table(Arena *arena, const char *heading, const char *head);
/* Rows without a condition come first. */
void listing_add_row(Article *table, ListedRow row);
/* Leaves out one that earns only a note. */
void listing_add_requirement(Article *table, ListedItem item);
/* For an element that has no layout of its own: its name, id, text, attributes and children. */
void listing_add_other(Article *table, ListedItem item, size_t depth);

/* These add nothing if there is nothing to say. */
void listing_add_paragraph(Article *listing, ListedRow row);
void listing_add_table(Article *listing, Article table);
/* Adds the formulas that the section has used to its lookups or lets, and those to the listing. */
void listing_add_terms(Article *listing, Article terms, Wording *wording);

/* rolls.c, consequences.c, order.c and board.c */
void listing_add_roll_or_result(Article *listing, ListedItem roll);
void listing_add_choice(Article *listing, ListedItem choice);
void listing_add_consequence(Article *table, ListedItem item, size_t depth);
void listing_add_order(Article *listing, const Rules *rules, const XmlNode *node);
void listing_add_board(Article *listing, const Rules *rules);

#endif
