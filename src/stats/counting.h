/* What the parts of a census share. */
#ifndef UMPIRE_STATS_COUNTING_H
#define UMPIRE_STATS_COUNTING_H

#include "engine/chances.h"
#include "stats/count.h"
#include "stats/stakes.h"

struct Census {
    Stats *stats;
    bool by_player;
    void (*hear)(void *context, const Diagnostic *finding); /* may be NULL */
    void *hearer;
    const Game *game;
    ChanceCache *cache;
    const Stakes **stakes;   /* for each order type, once it has been met */
    uint64_t orders_at_risk; /* those with some luck at stake so far */
    double latest_luck;
    int turn;        /* the latest to have begun */
    bool has_strays; /* something is of no side, and not just of an enemy yet to be named */
    Arena arena;
    Arena scratch; /* for one event */
};

/* An order that the rules could follow, with who stands where in it. */
typedef struct {
    Census *census;
    const JudgedOrder *judged;
    const Order *order;
    const Plan *plan;
    const Stakes *stakes;
    const Given *givens;
    const Owner **sides; /* for each role; NULL where nobody can tell */
    Arena *arena;
} Encounter;

/* encounter.c */
Encounter encounter_new(Census *census, const JudgedOrder *judged);
/* `side` may be NULL. */
SideStats *census_side(Census *census, const Owner *side);
/* NULL for a nameless unit. */
UnitStats *census_unit(Census *census, const Owner *unit);
SideStats *encounter_side(const Encounter *encounter, size_t role);
/* The role's first unit; NULL if it has none with a name. */
UnitStats *encounter_unit(const Encounter *encounter, size_t role);
bool encounter_are_friends(const Encounter *encounter, size_t role, size_t other);
/* Who gains by that role's bad luck; NULL if nobody is known to. */
const Owner *encounter_opponent(const Encounter *encounter, size_t role);
/* One value of a slot as the game went on, or VALUE_UNKNOWN. */
Value encounter_value(const Encounter *encounter, Slot slot);
/* The chances before any die is thrown; NULL if they are not known. */
const Distribution *encounter_chances(const Encounter *encounter, Slots wanted);

/* "combat by the Guards against the Rifles: the Rifles are driven back". */
const char *encounter_tell(const Encounter *encounter);

/* roll_count.c: counts one throw's result. `chances` has it in `column`. An `actual` that is
 * VALUE_UNKNOWN was not written down. */
void roll_count(const Encounter *encounter, size_t result, const Distribution *chances,
                size_t column, Value actual);

/* The same for the bare sum of a roll that no result of the rule set reads. */
void roll_count_pips(const Encounter *encounter, size_t roll, const Distribution *chances,
                     size_t column, Value actual);

/* weighing.c */
void weigh_order(const Encounter *encounter);

/* hits.c */
void hits_count(const Encounter *encounter);

/* losses.c. A fall in strength is a loss unless the report made it with a <change>. */
void losses_follow_unit(Census *census, Owner *unit, bool is_loss);
void losses_follow_sides(Census *census);
void losses_close_turn(Census *census);
void losses_close_game(Census *census);

#endif
