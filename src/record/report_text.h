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

/* An entry that goes at the end, as a small report that has the entry on its true lines. */
typedef struct {
    XmlInput input;     /* with no bytes if the entry goes elsewhere */
    ElementKind parent; /* if this is a side or turn, the entry is wrapped in a blank one */
} Addition;

/* Text in place of the `removed` bytes at `offset`. */
typedef struct {
    size_t offset;
    size_t removed;
    const char *added;
} Splice;

/* One change to the text. Swapping `other` in takes it back, and swapping again restores it. */
typedef struct {
    size_t offset;
    size_t length; /* of what stands there */
    char *other;
    Ending other_ending;
    char *label;
    bool mends; /* it changes what was there, and does not just add */
    Addition addition;
    char *addition_bytes; /* owns those of `addition` */
} TextEdit;

typedef struct {
    TextEdit *items;
    size_t count;
    size_t capacity;
} TextEdits;

typedef struct {
    XmlDocument document;
    TextLayout layout;
    Ending ending;
    TextEdits done;
    TextEdits undone;
    size_t forgotten;    /* edits that came before those in `done` */
    size_t history_size; /* the bytes that `done` holds */
    Arena arena;
} ReportText;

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
/* What puts the entry, and those after it, at the end of `parent` and at that depth. */
Splice report_text_insertion(const ReportText *report_text, XmlSpan parent, size_t depth,
                             const Entry *entry, Arena *arena);

/* These two make an edit, with a copy of `label`. Then either settle it or retract it. */
Addition report_text_add(ReportText *report_text, const Entry *entry, const char *label,
                         Arena *arena);
void report_text_mend(ReportText *report_text, Splice splice, const char *label);
/* What had been undone can no longer be redone, and the oldest edits may be forgotten. */
void report_text_settle(ReportText *report_text);
/* As if the last edit had never been made. */
void report_text_retract(ReportText *report_text);

/* These restore the very bytes. They give the edit, which holds until the next; or NULL. */
const TextEdit *report_text_undo(ReportText *report_text);
const TextEdit *report_text_redo(ReportText *report_text);

static inline const TextEdit *text_edits_last(const TextEdits *edits)
{
    return edits->count > 0 ? &edits->items[edits->count - 1] : NULL;
}

#endif
