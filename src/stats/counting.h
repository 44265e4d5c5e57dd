/* What the parts of a count share. */
#ifndef UMPIRE_STATS_COUNTING_H
#define UMPIRE_STATS_COUNTING_H

#include "engine/chances.h"
#include "stats/count.h"
#include "stats/stakes.h"

struct GameCount {
    Stats *stats;
    bool by_player;
    void (*hear)(void *context, const Diagnostic *finding); /* may be NULL */
    void *hearer;
    const Replay *replay;
    ChanceCache *cache;
    const Stakes **stakes;   /* for each order type, once it has been met */
    uint64_t orders_at_risk; /* those with some luck at stake so far */
    double latest_luck;
    int turn;        /* the latest to have begun */
    bool has_strays; /* something is of no side, and not just of an enemy yet to be named */
    bool has_defeat; /* some side has lost, even if reinforcements have since undone that */
    Arena arena;
    Arena scratch; /* for one event */
};

/* An order that the rules could follow, with who stands where in it. */
typedef struct {
    GameCount *game_count;
    const JudgedOrder *judged;
    const OrderType *order;
    const Plan *plan;
    const Stakes *stakes;
    const Given *givens;
    const Owner **sides; /* for each role; NULL where nobody can tell */
    Arena *arena;
} OrderSides;

/* order_sides.c */
OrderSides order_sides_new(GameCount *game_count, const JudgedOrder *judged);
/* `side` may be NULL. */
SideStats *game_count_side(GameCount *game_count, const Owner *side);
/* NULL for a nameless unit. */
UnitStats *game_count_unit(GameCount *game_count, const Owner *unit);
SideStats *order_sides_side(const OrderSides *order_sides, size_t role);
/* The role's first unit; NULL if it has none with a name. */
UnitStats *order_sides_unit(const OrderSides *order_sides, size_t role);
bool order_sides_are_friends(const OrderSides *order_sides, size_t role, size_t other);
/* Who gains by that role's bad luck; NULL if nobody is known to. */
const Owner *order_sides_opponent(const OrderSides *order_sides, size_t role);
/* One value of a slot as the game went on, or VALUE_UNKNOWN. */
Value order_sides_value(const OrderSides *order_sides, Slot slot);
/* The chances before any die is thrown; NULL if they are not known. */
const Distribution *order_sides_chances(const OrderSides *order_sides, Slots wanted);

/* "combat by the Guards against the Rifles: the Rifles are driven back". */
const char *order_sides_tell(const OrderSides *order_sides);

/* roll_count.c: counts one throw's result. `chances` has it in `column`. An `actual` that is
 * VALUE_UNKNOWN was not written down. */
void roll_count(const OrderSides *order_sides, size_t result, const Distribution *chances,
                size_t column, Value actual);

/* The same for the bare sum of a roll that no result of the rule set reads. */
void roll_count_pips(const OrderSides *order_sides, size_t roll, const Distribution *chances,
                     size_t column, Value actual);

/* The same for a chit from a bag of units' chits: each side hopes for its own. */
void roll_count_chit(const OrderSides *order_sides, size_t roll, const Distribution *chances,
                     size_t column, Value actual);

/* weighing.c */
void weigh_order(const OrderSides *order_sides);

/* result.c */
void result_follow(GameCount *game_count, bool after_order);
void result_close_game(GameCount *game_count);

/* hits.c */
void hits_count(const OrderSides *order_sides);

/* losses.c. A fall in strength is a loss unless the report made it with a <change>. */
void losses_follow_unit(GameCount *game_count, Owner *unit, bool is_loss);
void losses_follow_sides(GameCount *game_count);
void losses_close_turn(GameCount *game_count);
void losses_close_game(GameCount *game_count);

#endif
