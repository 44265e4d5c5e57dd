/* One order type: a pure procedure over finite facts. Its lets, rolls and results may read one
 * another in any order, and the loader has made sure that they form no circle. An expression that
 * may be absent is NULL, and an index that may be absent is NOT_FOUND. */
#ifndef UMPIRE_RULES_ORDER_H
#define UMPIRE_RULES_ORDER_H

#include "rules/deck.h"

/* roles[0] is always "unit". */
typedef struct {
    Heading heading;
    bool many;
    bool optional; /* when the report leaves it out it is empty, not one nameless unit */
    bool friendly; /* for playing choices: it is on the unit's side */
} Role;

/* A way to reach a unit, a side or the turn. A path comes after its parent. */
typedef enum { PATH_ROLE, PATH_TURN, PATH_SIDE, PATH_LINK } PathKind;

typedef struct {
    PathKind kind;
    OwnerKind owner;  /* what is at its end */
    size_t role;      /* where it starts; NOT_FOUND from the turn */
    size_t parent;    /* PATH_SIDE: the unit whose side it is. PATH_LINK: who has the attribute */
    size_t attribute; /* PATH_LINK: the parent's attribute of type unit or side */
    const char *name; /* "unit.command" */
} Path;

/* Something that the order reads from outside, or writes. */
typedef enum {
    REFERENCE_OPTION,    /* Rules.options.items[index] */
    REFERENCE_FACT,      /* OrderType.facts.items[index]; with a `path`, that of the unit in hand */
    REFERENCE_ATTRIBUTE, /* attribute `index` of whoever is at `path` */
    REFERENCE_IDENTITY,  /* who is at `path` */
    REFERENCE_TEAM,      /* a number that the side at `path` shares with its allies */
    REFERENCE_NAMED      /* yes if the report names whoever is at `path` */
} ReferenceKind;

typedef struct {
    ReferenceKind kind;
    size_t path;
    size_t index;
    const Expr *fallback; /* DEFAULT_COMPUTED and DEFAULT_DERIVED: its value unless stated */
} Reference;

typedef struct {
    Heading heading;
    const Expr *value;
    bool for_audit; /* made for a promise or an intended anomaly; play has no use for it */
} Let;

typedef enum {
    PHRASE_TEXT,
    PHRASE_OWNER,  /* the name of whoever is at `path`; of all of them, outside `each` */
    PHRASE_VALUE,  /* `value` */
    PHRASE_EARLIER /* "at line 12": the earlier order that brought it about */
} PhraseKind;

typedef struct {
    PhraseKind kind;
    const char *text;
    size_t path;
    const Expr *value;
} Phrase;

typedef struct {
    Heading heading;
    size_t each; /* a role: tested for each of its units */
    const Expr *when;
    const Expr *that;
    const Phrase *phrases; /* the message for when it fails */
    size_t phrase_count;
    bool invariant; /* from <unit>: it says which units can exist, and is never "untested" */
    bool only_note; /* failing it earns a note, and the order stays legal */
} Require;

typedef struct {
    Heading heading;
    const Expr *when;
    const Expr *add;   /* VALUE_UNKNOWN where the amount is not public */
    const Expr *times; /* how often a report may list it */
    size_t favours;    /* the role that it is meant to help, if the rule set says */
} Modifier;

/* A face, as a rule names it. */
typedef struct {
    const char *name; /* NULL where its number is enough */
    Value value;
} FaceName;

typedef struct {
    const FaceName *items;
    size_t count;
} FaceNames;

typedef enum {
    READING_COUNT,
    READING_HIGHEST,
    READING_LOWEST,
    READING_CARD,   /* of a draw: the kind of its one card */
    READING_COPIES, /* of a draw: how many cards are of the kind `rank` */
    READING_PAIRS,  /* how many dice beat the rival roll's, when both are sorted and paired off */
    READING_RUNNING /* a value that each die changes in turn */
} ReadingKind;

typedef struct {
    Heading heading;
    ReadingKind kind;
    const Expr *from; /* READING_COUNT: dice whose score, plus the net, is here */
    const Expr *to;
    FaceNames faces;  /* or else those that show one of these */
    FaceNames always; /* natural faces that count, and that do not, whatever their score */
    FaceNames never;
    size_t rank;       /* of a pick: 1 is the highest or lowest die. 0 for a count */
    bool ties;         /* READING_PAIRS: an equal die wins too */
    const Expr *start; /* READING_RUNNING */
    const Expr *next;
    bool is_late;    /* it needs something that needs this roll's dice, so comes after the throw */
    bool for_choice; /* it has no name, and shows a chooser a face, or the die of some rank */
} Reading;

/* Dice of another kind, thrown together with a roll's own. */
typedef struct {
    const Expr *number;
    const Expr *die;
} MoreDice;

/* A <reroll> or an <explode>. It takes the dice that meet its one test, or with none, those that
 * show their highest face. */
typedef struct {
    Heading heading;
    bool explodes;
    const Expr *when;
    const Expr *from; /* of the score plus the net */
    const Expr *to;
    FaceNames faces;
    size_t unless; /* the count that does not take them */
} ThrowAgain;

typedef enum { EXPLOSION_NONE, EXPLOSION_ADDS_ON, EXPLOSION_ADDS_DICE } Explosion;

typedef struct {
    Heading heading;
    const Expr *when;
    const Expr *number; /* of dice; never NULL */
    const Expr *die;    /* never NULL */
    const MoreDice *with;
    size_t with_count;
    const ThrowAgain *agains;
    size_t again_count;
    Explosion explosion;
    size_t rival;     /* the roll that its dice are paired off with */
    bool is_plain;    /* it has none of those, and no reading that is late or running */
    const Expr *keep; /* how many dice make the sum */
    bool keep_lowest;
    const Expr *bonus;     /* the net, in place of pluses less minuses */
    const Expr *against;   /* the total required, where no bands tell */
    const Expr *least_net; /* its caps, which hold for a report's house modifiers too */
    const Expr *most_net;
    const Modifier *modifiers;
    size_t modifier_count;
    NameTable modifier_names;
    bool complete; /* false if the rule book has modifiers that the rule set lacks */
    Reading *readings;
    size_t reading_count;
    size_t by;          /* the role whose side throws it; roles[0] unless the rule set says */
    size_t favours;     /* the role that a high roll helps */
    size_t result;      /* the result of the same name */
    Heading cap_marks;  /* only whether some <cap> is inferred or amended */
    Heading dice_marks; /* the same for <with> and <keep> */
    Draw *draw;         /* NULL unless it takes cards from a deck, and then `die` is VALUE_NONE */
} Roll;

/* The sums of the dice alone at which a <natural> decides. */
typedef struct {
    Value low;
    Value high;
    bool
        goes_on; /* `high` is the face on which a lone die explodes, so any sum above began there */
    bool is_high; /* they are nearer the most that the dice can give than the least */
} Natural;

static inline bool natural_takes(const Natural *natural, Value sum)
{
    return sum >= natural->low && (sum <= natural->high || natural->goes_on);
}

typedef struct {
    Heading heading;
    const Expr *when;
    const Expr *from; /* inclusive: "above" and "below" have been turned into these */
    const Expr *to;
    const Value *choices; /* the player's, the usual one first; mostly just one */
    size_t choice_count;
    bool otherwise;         /* applies, given `when`, only where no ordinary band does */
    const Natural *natural; /* if it has this, it has no edges and overrules the other bands */
} Band;

typedef struct {
    Heading heading; /* its text completes "The unit is ...", as "driven back" does */
    Value value;
    size_t harms; /* a role */
    int worth;    /* the harm done, in hundredths; below 0 it is a benefit */
} Outcome;

typedef enum { RESULT_BANDS, RESULT_FORMULA, RESULT_REPORTED, RESULT_CHOICE } ResultKind;

/* So that a ValueSet of them is exact. */
enum { MOST_TO_CHOOSE_FROM = 32 };

typedef struct {
    Heading heading;
    ResultKind kind;
    const Type *type;
    const Expr *when;    /* it is VALUE_NONE otherwise; a roll's own result has ROLL_MADE here */
    const Expr *value;   /* the formula, or the score that the bands divide, if they do */
    size_t roll;         /* the roll whose total that score is */
    const Expr *natural; /* the sum of that roll's dice, if some band is a natural */
    const Band *bands;
    size_t band_count;
    size_t about; /* the role that it happens to */
    const Outcome *outcomes;
    size_t outcome_count;
    size_t harms; /* only a number has this: the role that each point harms, by `worth` */
    int worth;

    /* RESULT_CHOICE. Every band that applies allows those of its choices that are in its bounds. */
    const Expr *chooser; /* gives a role */
    const Expr *usual;   /* without it, the chooser plays his best */
    size_t rolls_above;  /* how many of the order's rolls are written before it */
} Result;

/* "add" is written out as a set. What is set is kept within the attribute's values. */
typedef enum { EFFECT_GROUP, EFFECT_SET, EFFECT_FORGET, EFFECT_RESET } EffectKind;

typedef struct Effect {
    Heading heading;
    EffectKind kind;
    size_t each;      /* a role; `when` is tested for each of its units */
    const Expr *when; /* tested once, before any child */
    size_t reference;
    const Expr *value;
    const struct Effect *children;
    size_t child_count;
    const Heading *called; /* the <consequence> whose steps are its only children, or NULL */
} Effect;

typedef struct {
    Heading heading;
    const char *verb; /* "fire at", for telling of it; may be NULL */
    const Role *roles;
    size_t role_count;
    Attributes facts;
    const Path *paths; /* paths[r] is role r, for each role */
    size_t path_count;
    const Reference *references; /* no two alike */
    size_t reference_count;
    const Let *lets;
    size_t let_count;
    const Require *requires;
    size_t require_count;
    const Roll *rolls;
    size_t roll_count;
    NameTable roll_names;
    const Result *results;
    size_t result_count;
    NameTable result_names;
    const Effect *effects;
    size_t effect_count;
    size_t phase;  /* the let that gives its index in Rules.phases, or VALUE_NONE for any phase */
    bool any_half; /* it may come in the other side's half of the turn */
} OrderType;

/* Its dice are counted, picked or paired, so that their sum may be of no interest. */
static inline bool roll_reads_each_die(const Roll *roll)
{
    return roll->reading_count > 0 || roll->rival != NOT_FOUND;
}

static inline bool role_is_target(const Role *role)
{
    return name_equal(role->heading.id, "target");
}

/* Where several units give an order, each has its own range, sight and the like. */
static inline bool fact_is_of_each(const Role *roles, const Attribute *fact)
{
    return roles[0].many && BOARD_MEASURES[fact->measure].of == MEASURE_OF_PAIR;
}

/* Its index in OrderType.roles, or NOT_FOUND. */
static inline size_t order_find_role(const OrderType *order, const char *name)
{
    for (size_t r = 0; r < order->role_count; r++)
        if (!name_plainly_differs(order->roles[r].heading.id, name) &&
            name_equal(order->roles[r].heading.id, name))
            return r;
    return NOT_FOUND;
}

/* `order` may be NULL. */
static inline bool order_has_role(const OrderType *order, const char *name)
{
    return order != NULL && order_find_role(order, name) != NOT_FOUND;
}

/* It has a role for several units, or an optional one. */
static inline bool order_has_parties(const OrderType *order)
{
    for (size_t r = 0; r < order->role_count; r++)
        if (order->roles[r].many || order->roles[r].optional)
            return true;
    return false;
}

/* It draws one card, and that card is the result of the same name. */
static inline bool roll_result_is_card(const OrderType *order, const Roll *roll)
{
    return roll->draw != NULL && roll->draw->is_one_card && roll->result != NOT_FOUND &&
           order->results[roll->result].value != NULL &&
           order->results[roll->result].value->kind == EXPR_ROLL &&
           order->results[roll->result].type == roll->draw->deck->names;
}

static inline bool role_is_with_unit(const OrderType *order, size_t role)
{
    return role == 0 || order->roles[role].friendly;
}

static inline bool order_has_choice(const OrderType *order)
{
    for (size_t r = 0; r < order->result_count; r++)
        if (order->results[r].kind == RESULT_CHOICE)
            return true;
    return false;
}

/* The roll of the same name whose total its bands divide, or NOT_FOUND. */
static inline size_t result_own_roll(const OrderType *order, size_t result)
{
    const size_t roll = order->results[result].roll;
    return roll != NOT_FOUND && order->rolls[roll].result == result ? roll : NOT_FOUND;
}

#endif
