/* Something that a report can state: an option, a fact, or an attribute of a unit, side or turn. */
#ifndef UMPIRE_RULES_ATTRIBUTE_H
#define UMPIRE_RULES_ATTRIBUTE_H

#include "base/source.h"
#include "rules/board_measure.h"
#include "rules/expr.h"

/* What every part of a rule set has. Strings other than `id` may be NULL. */
typedef struct {
    const char *id; /* "" if it has none */
    const char *text;
    const char *also; /* see rules/synonyms.h */
    const char *cite;
    const char *page;
    const char *amended_by; /* the id of the house rules that added or replaced it */
    bool inferred;
    Position position;
} Heading;

/* For what several elements make up together. */
static inline void heading_take_marks(Heading *whole, Heading part)
{
    whole->inferred |= part.inferred;
    whole->amended_by = part.amended_by ? part.amended_by : whole->amended_by;
}

/* The lookup or formula that an expression stands for, so that a sheet can call it by name. */
typedef struct Definition {
    Heading heading; /* with the marks of its rows */
    bool is_lookup;
    const struct Definition *inner; /* another that it merely passes on; may be NULL */
} Definition;

typedef enum { OWNER_UNIT, OWNER_SIDE, OWNER_TURN, OWNER_KIND_COUNT } OwnerKind;

typedef enum {
    DEFAULT_VALUE,
    DEFAULT_OPEN,
    DEFAULT_UNSET,    /* open because it is not public */
    DEFAULT_COMPUTED, /* default="expression": assumed, like any default */
    DEFAULT_DERIVED   /* is="expression": as certain as what it reads, unless stated */
} DefaultKind;

typedef enum {
    LASTS_UNTIL_CHANGED,
    LASTS_ORDER,
    /* These remember what has happened, so in an excerpt their default proves nothing. */
    LASTS_HALF,
    LASTS_TURN,
    LASTS_GAME
} Lifetime;

/* What the orders that an excerpt leaves out may have done to it. */
typedef enum {
    CHANGES_FREELY,
    CHANGES_NEVER,
    CHANGES_UP,
    CHANGES_DOWN,
    CHANGES_BETWEEN_TURNS, /* freely, but not in the turn in which it was last seen */
    CHANGES_AT_WILL,       /* freely, and with no order even in a full record */
    CHANGES_WHEN_TOLD      /* at will, and by an order only where the report leaves no doubt */
} Drift;

typedef struct {
    Heading heading;
    const Type *type;
    DefaultKind default_kind;
    Value default_value;
    Lifetime lasts;
    Drift changes;
    bool written;   /* some order's consequences change it */
    bool automatic; /* a flag made for did(); it is not shown as state */
    bool hidden;    /* bookkeeping, which a replay does not show */
    bool loses;     /* a side's: while it holds, the side has lost the game */
    bool loss_is_inferred;
    size_t total;  /* a side's: the unit attribute that it adds up, or NOT_FOUND */
    bool at_start; /* such a total as the units came on, which losses do not lower */
    BoardMeasure measure;
} Attribute;

/* Players change it with no order, so a report's word simply sets it. */
static inline bool is_changed_at_will(const Attribute *attribute)
{
    return attribute->changes == CHANGES_AT_WILL || attribute->changes == CHANGES_WHEN_TOLD;
}

/* Orders change it, or change what it is worked out from. */
static inline bool attribute_follows_play(const Attribute *attribute)
{
    return attribute->changes != CHANGES_NEVER &&
           (attribute->written || attribute->default_kind == DEFAULT_DERIVED);
}

typedef struct {
    const Attribute *items;
    size_t count;
    NameTable names;
} Attributes;

#endif
