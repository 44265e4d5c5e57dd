/* What the stages of loading share: the rule set so far, limits, and the reporting of faults.
 * A function that fails has reported why, and whoever gets its NULL says nothing more. */
#ifndef UMPIRE_RULES_LOAD_LOADER_H
#define UMPIRE_RULES_LOAD_LOADER_H

#include "rules/fight_terms.h"
#include "rules/load/node.h"
#include "rules/rules.h"

enum {
    MOST_FAULTS = 30,          /* more would only bury the first */
    MOST_FILES = 200,          /* read for one rule set */
    MOST_FILE_BYTES = 1000000, /* in all of them, which take up to 30 times as much memory */
    MOST_FILE_CHAIN = 16,      /* files that extend or include one another */
    MOST_NESTING = 64,         /* of elements, of brackets, and of parts that use parts */
    MOST_DEPTH = 400,          /* of an expression, written out: this bounds the stack */
    MOST_ITEMS = 1000,         /* children of an element, words of a type, parts of an order */
    MOST_TERMS = 50000,        /* in one expression, written out */
    MOST_WORK = 1000000        /* for a whole rule set, since parts that use parts can multiply */
};

/* A place in a rule set: an element, or a byte of one of its attributes or of its text. */
typedef struct {
    const XmlNode *node;
    const char *attribute; /* NULL for the element itself, and "" for its text */
    size_t offset;
} Spot;

/* One of a list of words, and the byte of the list at which it starts. */
typedef struct {
    const char *text;
    size_t offset;
} Word;

typedef struct {
    Word *items;
    size_t count;
} Words;

/* Attributes while they can still change, each with the element that declares it. */
typedef struct {
    Attribute *items;
    const XmlNode **nodes; /* NULL for an automatic one */
    size_t count;
    NameTable names;
} Declared;

/* The flag behind did(order, role). */
typedef struct {
    size_t order;
    const char *role;
    size_t attribute;
    Spot asked;
} DidFlag;

typedef struct {
    Rules *rules;
    Arena *arena;  /* the rule set's */
    Arena scratch; /* for what is not needed once it has loaded */
    Diagnostics *problems;
    Position faults[MOST_FAULTS];
    size_t fault_count;
    size_t file_count;
    size_t file_bytes;
    size_t work;
    size_t depth;
    size_t deepest; /* of the expressions built for the let, roll, result or default in hand */
    Spot working_on;
    bool exhausted; /* a limit was passed, so nothing more is tried */

    Declared options;
    Declared attributes[OWNER_KIND_COUNT];
    NameTable known_words; /* of every type so far */
    Die *dice;
    size_t die_count;
    Deck *decks;
    const Type *phases; /* NULL if there are none */
    struct Draft *drafts;
    FightTerms *fight; /* NULL unless the rules are being loaded for a fight */
    DidFlag *did_flags;
    size_t did_flag_count;
    struct Stray *strays;
    size_t stray_count;
} Loader;

static inline Spot spot_of(const XmlNode *node, const char *attribute)
{
    return (Spot){.node = node, .attribute = attribute};
}

static inline Spot spot_in(const XmlNode *node, const char *attribute, size_t offset)
{
    return (Spot){node, attribute, offset};
}

Position spot_position(Spot spot);

/* These are true if the fault was added, and so can take a note: a place is blamed only once. */
bool loader_fail(Loader *loader, Spot spot, const char *format, ...) PRINTF_LIKE(3, 4);
bool loader_fail_at(Loader *loader, Position where, const char *format, ...) PRINTF_LIKE(3, 4);
bool loader_vfail(Loader *loader, Position where, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
/* Says that `node` repeats the id of `first`, which may be NULL. */
void loader_fail_twice(Loader *loader, const XmlNode *node, const XmlNode *first);
/* Blames what was last worked on for being too large, and stops all further work. */
void loader_give_up(Loader *loader, const char *why);
/* Counts work done at `spot`. False once there has been too much. */
bool loader_spend(Loader *loader, Spot spot, size_t work);

/* Is it a part of the rules that house rules extend, which they have left as it was? */
bool loader_is_inherited(const Loader *loader, const XmlNode *node);
/* Explains the newest fault, if it lies in such a part. */
void loader_note_inherited(Loader *loader, const XmlNode *node);
/* The index of the order with this name, or NOT_FOUND after a report. */
size_t loader_find_order(Loader *loader, const char *name, Spot spot);
Heading loader_heading(const XmlNode *node);
/* The pieces between `separators`, trimmed, without the empty ones. NULL has none. */
Words words_split(const char *text, const char *separators, Arena *arena);
Words loader_split(Loader *loader, const char *text, const char *separators);
/* Split at its commas if it has any, and otherwise at its blanks. */
Words loader_list(Loader *loader, const char *text);
/* Where a list could stand instead: "-2 -1" is two numbers, and not the range from -2 to 1. */
bool loader_is_range(Loader *loader, const char *text, int *low, int *high);
/* Which of `choices` ("a b c") an attribute holds; `otherwise` if it is absent or at fault. */
size_t loader_choice(Loader *loader, const XmlNode *node, const char *attribute,
                     const char *choices, size_t otherwise);
bool loader_number(Loader *loader, Spot spot, const char *text, int low, int high, int *number);
/* True if the element has at most one of the attributes in `names` ("a b c"). */
bool loader_at_most_one(Loader *loader, const XmlNode *node, const char *names);

#endif
