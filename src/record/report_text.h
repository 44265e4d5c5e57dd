/* The text of a report that is being written. Entries are spliced into it, so that all else stays
 * as it was: comments, layout, line ends and encoding. */
#ifndef UMPIRE_RECORD_REPORT_TEXT_H
#define UMPIRE_RECORD_REPORT_TEXT_H

#include "record/entry.h"
#include "xml/document.h"
#include "xml/element_spans.h"

typedef struct {
    XmlSpan root;
    XmlSpan last;     /* its last child */
    ElementKind open; /* a side or turn that is that child and takes entries; else the report */
    size_t line_ends;
} Ending;

typedef struct {
    XmlDocument document;
    TextLayout layout;
    Ending ending;
    struct Edit *edits;
    size_t edit_count;
    Arena arena;
} ReportText;

/* An entry that goes at the end, as a small report that has the entry on its true lines. */
typedef struct {
    XmlInput input;     /* with no bytes if the entry goes elsewhere */
    ElementKind parent; /* if this is a side or turn, the entry is wrapped in a blank one */
} Addition;

/* These two start from all zeroes. */
void report_text_start(ReportText *report_text, const char *rules, bool gzipped);
/* Takes over the document. */
void report_text_adopt(ReportText *report_text, XmlDocument document);
void report_text_free(ReportText *report_text);

/* Does the heading say whether it is a full record? */
bool report_text_says_record(const ReportText *report_text);

/* What report_text_add() would give, with nothing changed. */
Addition report_text_preview(const ReportText *report_text, const Entry *entry, Arena *arena);
/* Why the entry has no place, or NULL. */
const char *report_text_objection(const ReportText *report_text, const Entry *entry);
/* `label` is copied, and comes back from report_text_undo(). */
Addition report_text_add(ReportText *report_text, const Entry *entry, const char *label,
                         Arena *arena);
/* Restores the very bytes. NULL if nothing has been added. */
const char *report_text_undo(ReportText *report_text);

#endif
