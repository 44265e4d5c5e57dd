/* The small changes that a cure is made of, and the house rule that some of them come to. */
#ifndef UMPIRE_CURE_AMENDMENT_H
#define UMPIRE_CURE_AMENDMENT_H

#include "cure/cure.h"
#include "xml/tree.h"

typedef enum {
    AMEND_EDGE = 1U << 0U,
    AMEND_NATURAL = 1U << 1U,
    AMEND_CAP = 1U << 2U,
    AMEND_MODIFIER = 1U << 3U,
    AMEND_ANY = AMEND_EDGE | AMEND_NATURAL | AMEND_CAP | AMEND_MODIFIER
} AmendmentKind;

/* One attribute of a part of the rules, written differently. */
typedef struct {
    const XmlNode *part;
    const char *old_attribute; /* what it takes the place of, such as "below" for "to" */
    const char *attribute;
    const char *value; /* NULL to leave it out */
} PartEdit;

typedef struct {
    AmendmentKind kind;
    const XmlNode *holder; /* the roll, result or table that it changes */
    const char *clause;    /* "a natural 1 always gives \"hit\"" */
    PartEdit edits[2];
    size_t edit_count;
    /* With no edits, it adds a <natural> for this face and result, or one end of a <cap>. */
    Value number;
    const char *result;
    bool is_upper;
} Amendment;

typedef struct {
    const Amendment **items;
    size_t count;
} Amendments;

typedef struct Sample Sample;

/* amendment.c. Those that might end a fault, the likeliest first. */
Amendments amendments_for(const Fault *fault, const Patient *patient, Sample *sample, Arena *arena);
/* The element at or under `node` that was written at a place, or NULL. */
const XmlNode *part_at(const XmlNode *node, Position place);
/* The element that a heading was compiled from. NULL if it is in no roll, result or table. */
const XmlNode *part_of(const Rules *rules, const Heading *heading);
/* Whether they cannot stand together, as when both change the same thing. */
bool amendments_clash(const Amendment *a, const Amendment *b);

/* house_rule.c */
/* "+1", "-2" or "0". */
const char *signed_text(Value number, Arena *arena);
/* The roll, result or shared table that a part stands in. */
const XmlNode *part_holder(const XmlNode *part);
/* Whether a house rule can replace it and leave its namesakes in other cases alone. */
bool part_is_addressable(const XmlNode *part, Arena *arena);
/* "the shot roll of \"fire\"". */
const char *holder_words(const XmlNode *holder, Arena *arena);
/* These two give whole lines, for the inside of a file. */
const char *house_rule_option(const char *name, const char *value, Arena *arena);
const char *house_rule_lines(Amendments amendments, Arena *arena);
const char *house_rule_text(Amendments amendments, const Patient *patient, Arena *arena);
const char *house_rule_sentence(Amendments amendments, Arena *arena);

#endif
