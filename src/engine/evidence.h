/* What a report says about one order's dice, working and results. */
#ifndef UMPIRE_ENGINE_EVIDENCE_H
#define UMPIRE_ENGINE_EVIDENCE_H

#include "rules/rules.h"

/* How a throw is set off from the one before: by a space, by a sign as in "6+3" and "1>5", or by
 * the word "then". */
typedef enum { THROW_APART, THROW_JOINED, THROW_THEN } ThrowLink;

/* A throw of a die, known this far. "?" is -VALUE_LIMIT to VALUE_LIMIT. */
typedef struct {
    Value low;
    Value high;
    ThrowLink link;
    bool replaces;    /* it is joined by an arrow */
    const char *name; /* of the face, where its number may not be enough; else NULL */
} DieEvidence;

typedef struct {
    bool given;
    Value value;
} Claim;

typedef struct {
    size_t times;  /* how often it is listed; 0 if it is not */
    bool unvalued; /* listed at least once without a value, which claims only that it applies */
    Value value;   /* the sum of its listings */
    Position position;
} ListedModifier;

typedef struct {
    const char *name;
    Value value;
} HouseModifier;

/* What has been drawn from a deck since it was last filled, as far as the report tells. */
typedef struct {
    size_t kinds; /* of card, and so the length of each array */
    const char *const *names;
    const Value *gone;
    Value unseen;       /* how many more have gone that nobody wrote down */
    const Value *chits; /* a bag of units' chits: how many each side put in */
    Value doubtful;     /* how many of those may not be there, as their units have been lost */
    bool is_sure;       /* no draw or refill can have been left out, so players may be held to it */
    bool is_lost;       /* it is too doubtful even for working out chances */
} DeckHistory;

/* Can a draw of `number` cards, from a deck with `depth` left, be held to its history? */
static inline bool history_holds(const DeckHistory *history, Value depth, Value number)
{
    return history->is_sure && (history->doubtful == 0 || depth - history->doubtful >= number);
}

typedef struct {
    bool present;  /* the order has this <roll> */
    bool recorded; /* it says that the roll was made: it has dice, even "?", a sum or working */
    bool house;    /* house="yes": its dice and working are not checked */
    Position position;
    const DieEvidence *dice;
    size_t dice_count; /* 0 if the faces are not given */
    /* They were thrown under other rules. Each die's throws are joined, and may be too many. */
    bool dice_are_sorted;
    /* How many dice those rules threw, where these may throw another number each time. Any more
     * were never thrown, and with fewer the whole roll is made afresh. */
    Claim lent;
    Claim sum;
    Claim net;
    Claim total;
    Claim against;
    Claim needed;
    const ListedModifier *listed; /* one for each of the roll's modifiers; NULL without a list */
    Claim unnamed;                /* the sum of those listed without a name; may be VALUE_UNKNOWN */
    Position unnamed_position;
    Value unlisted; /* a roll that is not `complete`: the listed ones that the rule set lacks */
    const HouseModifier *house_modifiers; /* the roll's own, and those for the whole game */
    size_t house_modifier_count;
    size_t own_house_count; /* its own come first; set once the others are added */
    Value house_total;
    Value
        house_unlisted; /* the part of it that the roll does not list, and `unnamed` may take in */
    const DeckHistory *deck; /* for a draw, whose `dice` are kinds of card; NULL if it is full */
} RollEvidence;

typedef struct {
    bool given;
    Value value; /* VALUE_NONE claims that the result did not arise */
    Position position;
    bool held; /* a <choice>: even when weighing, `value` is chosen wherever it is allowed */
} ResultClaim;

typedef struct {
    RollEvidence *rolls;  /* one for each of the order's rolls */
    ResultClaim *results; /* one for each of its results */
    bool has_house_roll;  /* some roll is outside the rules, whether they know its name or not */
} Evidence;

/* Held within bounds, so that no number of modifiers can overflow. */
static inline void modifiers_add(Value *sum, Value more)
{
    const Value total = *sum + more;
    *sum = total > VALUE_LIMIT ? VALUE_LIMIT : total < -VALUE_LIMIT ? -VALUE_LIMIT : total;
}

static inline bool die_is_unrecorded(DieEvidence die)
{
    return die.low <= -VALUE_LIMIT;
}

static inline bool die_is_known(DieEvidence die)
{
    return die.low == die.high || die.name != NULL;
}

/* A lone "?" says that the dice were not written down, not that there was only one. */
static inline bool dice_are_lone_blank(const RollEvidence *roll)
{
    return roll->dice_count == 1 && die_is_unrecorded(roll->dice[0]);
}

#endif
