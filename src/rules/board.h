/* What a rule set says about playing on a board. None of it is run for a report without one. */
#ifndef UMPIRE_RULES_BOARD_H
#define UMPIRE_RULES_BOARD_H

#include "rules/order.h"

enum { MOST_TERRAIN_RULES = 32 };

typedef enum { GOING_FREE, GOING_STOP, GOING_BARRED } Going;
/* What a friend's cell is to a move or a retreat: with FRIENDS_PASS, no place to end. */
typedef enum { FRIENDS_SHARE, FRIENDS_PASS, FRIENDS_BLOCK } Friends;
/* A plateau blocks a line unless both its ends stand at least as high. */
typedef enum { SIGHT_CLEAR, SIGHT_BLOCKS, SIGHT_PLATEAU } Sight;

typedef struct {
    Heading heading;
    int height;
    Going going;
    int cost;  /* of entering it; 0 if it is that of open ground */
    int limit; /* the most that a move into it may cost; 0 if there is no limit */
    int bonus; /* taken off the cost of a move that keeps to it */
    Sight sight;
    const char *sets;          /* the fact or attribute to which it gives a value; may be NULL */
    const char *const *values; /* several where the sources leave it open */
    size_t value_count;
    bool only_from_below; /* it gives that value only against an enemy who stands lower */
} TerrainRule;

/* The shapes of the usual map symbols. All but the star are in a box. */
typedef enum {
    SYMBOL_NONE,
    SYMBOL_CROSS,
    SYMBOL_SLASH,
    SYMBOL_DOT,
    SYMBOL_OVAL,
    SYMBOL_STAR,
    SYMBOL_COUNT
} UnitSymbol;

static const char *const SYMBOL_SHAPES[SYMBOL_COUNT] = {"plain", "cross", "slash",
                                                        "dot",   "oval",  "star"};

typedef struct {
    UnitSymbol symbol;
    size_t attribute; /* NOT_FOUND if it is for every unit */
    Value value;
} SymbolRule;

/* Yes or no, unless it is left to an option. */
typedef struct {
    size_t option; /* NOT_FOUND if there is none */
    bool value;
} BoardSetting;

typedef enum {
    BOARD_CORNERS,
    BOARD_WIDE_FRONT,
    BOARD_WIDE_REAR,
    BOARD_SEE_PAST_EDGES,
    BOARD_SEE_OVER_LOWER_UNITS,
    BOARD_SEE_OVER_LOWER_TERRAIN,
    BOARD_SETTING_COUNT
} BoardSettingKind;

typedef enum {
    BOARD_EFFECT_RETREAT,  /* some cells, away from the other party or towards home */
    BOARD_EFFECT_DISPLACE, /* to nobody knows where */
    BOARD_EFFECT_LEADER_FALLS
} BoardEffectKind;

typedef struct {
    BoardEffectKind kind;
    size_t role;
    size_t when;  /* a let of BoardOrder.after */
    size_t cells; /* another, for the length of a retreat; NOT_FOUND if it is always one cell */
} BoardEffect;

/* An order's <board>. Both procedures have the order's own roles. */
typedef struct {
    bool present;
    bool moves;        /* `to`, `via` and `facing` say where its unit goes */
    bool takes_leader; /* one in its cell is assumed to go with it */
    OrderType before;  /* its facts are measures; it has requirements and a phase */
    OrderType after;   /* its facts are the order's results */
    const BoardEffect *effects;
    size_t effect_count;
} BoardOrder;

typedef struct {
    bool present; /* the rule set has a <board> of its own */
    BoardSetting settings[BOARD_SETTING_COUNT];
    size_t leader_attribute; /* NOT_FOUND if no unit is a leader */
    Value leader_value;
    SymbolRule *symbols; /* the first that fits a unit is drawn */
    size_t symbol_count;
    const char *symbol_names[SYMBOL_COUNT]; /* what each stands for; NULL if no <symbol> has it */
    size_t home_attribute; /* the side's, which names the edge that it retreats to; or NOT_FOUND */
    Friends friends;
    int open_cost;  /* of entering open ground */
    uint32_t roads; /* a bit for each terrain that is one */
    const TerrainRule *terrains;
    size_t terrain_count;
    NameTable terrain_names;  /* with their synonyms */
    const BoardOrder *orders; /* one for each of Rules.orders */
    const char *initiative;   /* the loose roll that decides who goes first; may be NULL */
    int initiative_sides;     /* of its die; 0 if the rules do not say */
} BoardRules;

static inline bool order_measures(const OrderType *order, BoardMeasure measure)
{
    for (size_t i = 0; i < order->facts.count; i++)
        if (order->facts.items[i].measure == measure)
            return true;
    return false;
}

#endif
