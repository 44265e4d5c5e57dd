/* What values something may take, and how players write them. */
#ifndef UMPIRE_RULES_TYPE_H
#define UMPIRE_RULES_TYPE_H

#include "base/name.h"
#include "rules/value.h"

typedef enum {
    TYPE_YES_NO,
    TYPE_NUMBER,
    TYPE_WORD,
    TYPE_DIE, /* an index into Rules.dice; only expressions have this type */
    /* References are compared but never listed, so an open one is VALUE_UNKNOWN. */
    TYPE_NAME,
    TYPE_UNIT,
    TYPE_SIDE
} TypeKind;

/* What becomes of a measurement such as 18.5. */
typedef enum { ROUND_NEVER, ROUND_UP, ROUND_DOWN, ROUND_NEAREST } Rounding;

typedef struct {
    TypeKind kind;
    Value low; /* 0 for yes/no and words; a computed number has the widest bounds */
    Value high;
    const char *const *words; /* TYPE_WORD: words[0..high], as the rule set spells them */
    NameTable lookup;         /* TYPE_WORD: the words and their synonyms */
    Rounding rounding;
} Type;

extern const Type YES_NO_TYPE;
extern const Type NUMBER_TYPE;

static inline bool type_is_reference(const Type *type)
{
    return type->kind >= TYPE_NAME;
}

/* Every value, without VALUE_NONE. For a reference, the unknown set. */
static inline ValueSet type_everything(const Type *type)
{
    return type_is_reference(type) ? set_of(VALUE_UNKNOWN) : set_range(type->low, type->high);
}

/* Reads a yes/no, number or word as a report writes it. "?" is everything, and a number may be a
 * range such as "1-3". Not for references, which only the game can look up. */
bool type_read(const Type *type, const char *text, ValueSet *set);
/* The end of a message about text that type_read() refused: `; did you mean "x"?` or the like. */
const char *type_advice(const Type *type, const char *text, Arena *arena);
/* "yes", "3", "firing_line", or "none", "gap", "overlap", "?". Not for references or dice. */
const char *type_show(const Type *type, Value value, Arena *arena);
/* For sentences: "3", "5 or 6", "1 to 4", "line or column". */
const char *type_show_set(const Type *type, ValueSet set, Arena *arena);

/* "a number", "a unit", "yes or no". */
const char *type_kind_words(const Type *type);

#endif
