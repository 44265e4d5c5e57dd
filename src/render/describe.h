/* A game put into words, ready to be laid out as text, JSON or a page. All of it lives in the
 * arena given, or as long as what it was made from. */
#ifndef UMPIRE_RENDER_DESCRIBE_H
#define UMPIRE_RENDER_DESCRIBE_H

#include "replay/replay.h"

/* A roll that was made, or a result that is no roll's own. */
typedef struct {
    const char *id;
    const char *working; /* these two may be NULL, but not both */
    const char *outcome;
} ToldStep;

typedef struct {
    const Owner *owner;
    const Attribute *attribute;
    ValueSet was;
    ValueSet is;
    const char *before; /* the same two in words */
    const char *after;
    bool vague; /* it ends as one of several words, which tells a reader little */
} ToldChange;

typedef struct {
    const char *label; /* "option" */
    const char *text;  /* "range is 4" */
    const char *line;  /* "option: range is 4" */
} ToldEvent;

typedef struct {
    const char *text;  /* a line for each paragraph */
    const char *image; /* may be NULL */
    size_t line;
} ToldNote;

typedef struct {
    ToldNote *items;
    size_t count;
} ToldNotes;

typedef struct {
    const char *headline; /* "combat: the Guards -> the Rifles (flank yes)" */
    ToldStep *steps;
    size_t step_count;
    ToldChange *changes;
    size_t change_count;
} ToldOrder;

typedef struct {
    const Attribute *attribute;
    ValueSet set;
    const char *text;
    const char *phrase; /* "size large"; but "tired" for "tired yes", and never one word twice */
    bool vague;         /* as for a change */
} ToldValue;

/* A unit or a side as it stands: what has been said of it or done to it. */
typedef struct {
    ValueSet strength; /* empty for a side, or if the rule set does not count it */
    const char *strength_text;
    ToldValue *values;
    size_t value_count;
} ToldOwner;

/* `tag` is the order as it was written. `arrow` goes between the unit and its target. */
ToldOrder tell_order(const State *state, const JudgedOrder *judged, const XmlTag *tag,
                     const char *arrow, Arena *arena);
/* "the Guards: size now 3 (was 4), now tired": all that befell the owner of change `index`. NULL
 * unless it is that owner's first change that is not vague. */
const char *tell_changes(const ToldOrder *told, size_t index, Arena *arena);
/* Of an option, a house modifier, a reinforcement, a state, a change or the outcome. Else all is
 * NULL. */
ToldEvent tell_event(const Replay *replay, const Event *event, Arena *arena);
const char *tell_loose_roll(const LooseRoll *roll, Arena *arena);
/* The writer's notes at any depth of `element`, which may itself be one, or NULL. */
ToldNotes tell_notes(const XmlNode *element, Arena *arena);
ToldOwner tell_owner(const Judge *judge, Owner *owner, Arena *arena);

/* How many of Participants.parties have a role in the rules. */
size_t judged_party_count(const JudgedOrder *judged);

#endif
