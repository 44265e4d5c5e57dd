/* A loaded rule set. It is constant, and may be shared between threads. */
#ifndef UMPIRE_RULES_RULES_H
#define UMPIRE_RULES_RULES_H

#include "base/diagnostic.h"
#include "rules/board.h"

struct XmlNode;

enum { MOST_DICE = 1000, MOST_SIDES = 1000 }; /* in one roll, and on one die */
enum { MOST_DICE_SHOWN = 32 };        /* to a chooser, of a worked-out number that are read late */
enum { MOST_THROWS = 3 * MOST_DICE }; /* in one roll whose dice are thrown again */

typedef struct {
    const char *name; /* NULL if it just shows its number */
    Value value;
    unsigned sides; /* how many of the die's sides show it */
} Face;

typedef struct {
    Heading heading;   /* its id is "d6" for a plain die */
    const Face *faces; /* distinct, in rising order of their numbers */
    size_t face_count;
    unsigned sides;
    bool shares_numbers; /* two of its faces differ only in their names */
} Die;

typedef struct {
    Heading heading;
    bool in_halves; /* those that are stand together, and each side plays them all in turn */
} Phase;

typedef struct {
    int numerator;
    int denominator;
} Fraction;

/* The designer's word that some chances always lie within bounds. */
typedef struct {
    Heading heading;
    size_t order;
    size_t when;           /* a let of that order, or NOT_FOUND */
    const size_t *chances; /* yes/no lets, each with its expression as its heading's text */
    size_t chance_count;
    Fraction from;
    Fraction to;
} Promise;

/* The first two are also the places of the two fighters in any pair. */
typedef enum { WINNER_UNIT, WINNER_TARGET, WINNER_NEITHER, WINNER_UNDECIDED, WINNER_COUNT } Winner;

/* A way for a fight to end while both units have strength left. */
typedef struct {
    Heading heading;
    size_t order;
    size_t when; /* a let of that order */
    Winner winner;
} NamedEnding;

typedef enum {
    ANOMALY_IMMUNE,
    ANOMALY_CERTAIN,
    ANOMALY_GAP,
    ANOMALY_OVERLAP,
    ANOMALY_DEAD,
    ANOMALY_BACKWARDS,
    ANOMALY_PROMISE,
    ANOMALY_DIP
} AnomalyKind;

/* An anomaly that the designer means. What is left out (NULL, NOT_FOUND) matches anything. */
typedef struct {
    Heading heading;
    AnomalyKind kind;
    size_t order;
    const char *result; /* or the roll, for a modifier */
    const char *value;
    const char *modifier;
    size_t when; /* a let of that order */
} Intended;

typedef struct {
    Heading heading;
    const char *title; /* these three may be NULL */
    const char *author;
    const char *source;
    const struct XmlNode *tree; /* with its parts included and every amendment made */
    const char **files;         /* the paths of those on disk that it was made from */
    size_t file_count;
    Attributes options;
    Attributes attributes[OWNER_KIND_COUNT];
    const Die *dice;
    size_t die_count;
    const Deck *decks;
    size_t deck_count;
    const OrderType *orders;
    size_t order_count;
    NameTable order_names;
    /* Not an order that anyone gives. It has one role, the unit's requirements, and a reference to
     * every attribute of the unit, its side and the turn, so that they can be worked out alone. */
    OrderType lone_unit;
    size_t strength; /* the let of `lone_unit` that gives a unit's strength, or NOT_FOUND */
    const bool *counts_strength; /* for each unit attribute: play changes strength through it */
    /* Some requirement reads what strength is counted from, of a unit that acts; of a target. */
    bool tests_actors_strength;
    bool tests_targets_strength;
    const Phase *phases;
    size_t phase_count;
    size_t first_half; /* the turn's attribute that names the side that goes first, or NOT_FOUND */
    const Promise *promises;
    size_t promise_count;
    const Intended *intended;
    size_t intended_count;
    const NamedEnding *endings;
    size_t ending_count;
    BoardRules board;
    Diagnostics warnings; /* of what loads, but is unlikely to be meant */
    Arena arena;
} Rules;

/* Whether a roll must know its faces by name, since their numbers may not tell them apart. */
bool roll_needs_face_names(const Roll *roll, const Die *dice, size_t die_count);

/* One of the rule set's, or a plain one such as "d20". NULL if it is neither. */
const Die *die_named(const Rules *rules, const char *name, Arena *arena);

/* NULL if there is no such order, or `name` is NULL. */
const OrderType *order_find(const Rules *rules, const char *name);
/* The same, but not by a synonym: a house order may well be called by one. */
const OrderType *order_find_by_id(const Rules *rules, const char *name);
/* Ends a message about a name that is no order's, as suggestion_text() does. */
const char *order_suggest(const Rules *rules, const char *name, Arena *arena);

/* The least and the most that a roll's own dice come to. False if that depends on the situation. */
bool roll_sum_range(const Roll *roll, const Die *dice, Value *least, Value *most);

#endif
