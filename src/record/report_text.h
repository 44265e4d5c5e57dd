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
    Layout layout;
    Ending ending;
    struct Edit *edits;
    size_t edit_count;
    Arena arena;
} Manuscript;

/* An entry that goes at the end, as a small report that has the entry on its true lines. */
typedef struct {
    XmlInput input;     /* with no bytes if the entry goes elsewhere */
    ElementKind parent; /* if this is a side or turn, the entry is wrapped in a blank one */
} Addition;

/* These two start from all zeroes. */
void manuscript_start(Manuscript *manuscript, const char *rules, bool gzipped);
/* Takes over the document. */
void manuscript_adopt(Manuscript *manuscript, XmlDocument document);
void manuscript_free(Manuscript *manuscript);

/* What manuscript_add() would give, with nothing changed. */
Addition manuscript_preview(const Manuscript *manuscript, const Entry *entry, Arena *arena);
/* Why the entry has no place, or NULL. */
const char *manuscript_objection(const Manuscript *manuscript, const Entry *entry);
/* `label` is copied, and comes back from manuscript_undo(). */
Addition manuscript_add(Manuscript *manuscript, const Entry *entry, const char *label,
                        Arena *arena);
/* Restores the very bytes. NULL if nothing has been added. */
const char *manuscript_undo(Manuscript *manuscript);

#endif
