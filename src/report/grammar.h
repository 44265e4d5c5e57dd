/* The report format as a table: its elements, where each may stand, and their own attributes. */
#ifndef UMPIRE_REPORT_GRAMMAR_H
#define UMPIRE_REPORT_GRAMMAR_H

#include "base/name.h"
#include "base/suggestion.h"
#include "report/reader.h"

typedef enum {
    ELEMENT_REPORT,
    ELEMENT_RULES,
    ELEMENT_OPTION,
    ELEMENT_STANDING_MODIFIER,
    ELEMENT_BOARD,
    ELEMENT_TERRAIN,
    ELEMENT_SIDE,
    ELEMENT_UNIT,
    ELEMENT_TURN,
    ELEMENT_ORDER,
    ELEMENT_LOOSE_ROLL,
    ELEMENT_ROLL,
    ELEMENT_MODIFIER,
    ELEMENT_RESULT,
    ELEMENT_STATE,
    ELEMENT_CHANGE,
    ELEMENT_OUTCOME,
    ELEMENT_NOTE,
    ELEMENT_COUNT
} ElementKind;

enum { MOST_OWN_ATTRIBUTES = 12 };

typedef struct {
    const char *name; /* two forms may share one, if they never share a parent */
    const char *type; /* its name in schemas/report.xsd */
    const char *attributes[MOST_OWN_ATTRIBUTES + 1]; /* ends with NULL */
    bool takes_words;                                /* the rule set supplies further attributes */
    bool streams;                                    /* its children are events of their own */
    unsigned children;                               /* a bit for each ElementKind */
    EventKind event;                                 /* where its parent streams */
} Form;

/* What "record" and "assume" may hold, the default first. */
extern const char *const RECORD_NAMES[2];
extern const char *const ASSUME_NAMES[2];

/* Its contents are the writer's words, and not elements. */
static inline bool form_is_prose(const Form *form)
{
    return form->event == EVENT_NOTE || form->event == EVENT_OUTCOME;
}

const Form *grammar_form(ElementKind kind);
bool grammar_allows(const Form *parent, ElementKind child);
/* NULL if no such element may stand in `parent`. */
const Form *grammar_child(const Form *parent, const char *name);
/* The format's own spelling of an attribute, or NULL if it is not one of the form's own. */
const char *grammar_attribute(const Form *form, const char *name);
/* Why grammar_child() found nothing, and what to do about it. */
const char *grammar_complaint(const Form *parent, const char *name, Arena *arena);
void grammar_offer_attributes(const Form *form, Suggestion *suggestion);

#endif
