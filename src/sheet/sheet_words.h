/* A rule set's expressions as a sheet shows them, with the arguments of named parts put in. */
#ifndef UMPIRE_SHEET_SHEET_WORDS_H
#define UMPIRE_SHEET_SHEET_WORDS_H

#include "rules/load/node.h"
#include "sheet/sheet.h"

typedef struct {
    const char **items;
    size_t count;
} Pieces;

/* Where an element is being shown: in its own place, or inside a part that something calls. */
typedef struct {
    Pieces parameters;
    Pieces arguments;
    const char *group; /* the conditions of the cases around it; may be NULL */
    const char *each;  /* the loop that it is in; may be NULL */
    SheetMarks marks;  /* those that it inherits */
} Setting;

typedef struct {
    const char *text; /* "name(arguments)" */
    const XmlNode *part;
    Setting inside;
} PartCall;

/* Serves one section of the sheet. */
typedef struct {
    Arena *arena;
    const XmlNode *root;
    const OrderType *order; /* may be NULL */
    PartCall *formulas;     /* those that its expressions have used so far, no two alike */
    size_t formula_count;
} Wording;

bool node_says(const XmlNode *node, const char *attribute, const char *value);

/* Splits at any of `separators` outside brackets, and trims. `text` may be NULL. */
Pieces pieces_of(const char *text, const char *separators, Arena *arena);

/* The expression in an attribute of `node`, or NULL. */
const char *wording_of(Wording *wording, const Setting *setting, const XmlNode *node,
                       const char *attribute);
const char *wording_expression(Wording *wording, const Setting *setting, const char *expression);
/* A requirement's message, with what would be filled in shown in square brackets. */
const char *wording_message(Wording *wording, const Setting *setting, const char *message);
/* Its "when", less what is sure to hold here; NULL if nothing is left. False if it never holds. */
bool wording_condition(Wording *wording, const Setting *setting, const XmlNode *node,
                       const char **condition);
/* Both conditions. Either may be NULL. */
const char *wording_both(const Wording *wording, const char *first, const char *second);
/* Follows "name(arguments)" to a part that is an `element`. Its `part` is NULL if there is none. */
PartCall wording_call(Wording *wording, const Setting *setting, const XmlNode *user,
                      const char *element, const char *call);
/* "for each target", or NULL if the element has no "each". */
const char *wording_each(Wording *wording, const Setting *setting, const XmlNode *node);

/* The element's own marks, added to those that it inherits. */
SheetMarks marks_of(const XmlNode *node, SheetMarks inherited);

#endif
