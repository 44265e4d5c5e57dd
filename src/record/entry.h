/* An element that is to be added to a report. */
#ifndef UMPIRE_RECORD_ENTRY_H
#define UMPIRE_RECORD_ENTRY_H

#include "base/text.h"
#include "report/grammar.h"

typedef struct Entry {
    ElementKind kind;
    XmlAttribute *attributes;
    size_t attribute_count;
    const char *text; /* a note's or an outcome's; else NULL */
    struct Entry *first_child;
    struct Entry *next;
} Entry;

/* How a file lays out its text. */
typedef struct {
    const char *indent; /* for one level */
    const char *line_end;
    bool narrow; /* characters beyond ASCII are written as references */
} TextLayout;

Entry *entry_new(ElementKind kind, Arena *arena);
/* NULL if it has no such attribute. */
const char *entry_get(const Entry *entry, const char *name);
/* Its `name` attribute, or "". */
const char *entry_name(const Entry *entry);
/* With its children, but without those after it. The strings are shared. */
Entry *entry_copy(const Entry *entry, Arena *arena);
/* Keeps the strings, not copies. False if it has that attribute already. */
bool entry_set(Entry *entry, const char *name, const char *value, Arena *arena);
void entry_unset(Entry *entry, const char *name);
/* The child of this kind whose `name` attribute is that, or any if `name` is NULL; else NULL. */
Entry *entry_find(const Entry *parent, ElementKind kind, const char *name);
/* Adds a child, which goes before any <result>. `name` may be NULL. */
Entry *entry_add(Entry *parent, ElementKind kind, const char *name, Arena *arena);
/* Finds the child, or else adds it. */
Entry *entry_child(Entry *parent, ElementKind kind, const char *name, Arena *arena);

/* Whole lines, for the entry and those after it. */
void entry_write(Text *text, const Entry *entry, const TextLayout *layout, size_t depth);
/* Each with a space before it. */
void entry_write_attributes(Text *text, const Entry *entry, const TextLayout *layout);
void entry_write_text(Text *text, const Entry *entry, const TextLayout *layout);
void text_layout_indent(Text *text, const TextLayout *layout, size_t depth);

#endif
