/* An order as it was given, with its names resolved. It refers to units and sides by number, so it
 * suits any copy of the game. Whatever is left as zeroes is simply not said. */
#ifndef UMPIRE_JUDGE_ATTEMPT_H
#define UMPIRE_JUDGE_ATTEMPT_H

#include "base/diagnostic.h"
#include "engine/evidence.h"
#include "game/measure.h"

/* A part that could not be read has `problems`, which the judge reports when it comes to that part.
 * Its `word` is the name under which it was given, for Attempt.locate. */

typedef struct {
    Goal goal;
    const char *word;
    const Diagnostic *problems;
} StatedCell;

typedef struct {
    bool given; /* perhaps only as "?" */
    bool known;
    Direction direction;
    const Diagnostic *problems;
} StatedFacing;

typedef struct {
    bool filled; /* somebody has the role: if no unit is listed, a nameless one */
    Value *units;
    size_t unit_count;
    /* On a board: where a lone unit stands as the order begins, and where it is driven to. */
    StatedCell at;
    StatedFacing facing;
    StatedCell retreat;
} RoleHolders;

/* How things stand as the order begins, as in unit.stands="2". */
typedef struct {
    OwnerKind owner;
    size_t role;      /* whose units, or whose side */
    size_t attribute; /* NOT_FOUND if there are only problems */
    ValueSet set;
    const ValueSet *each; /* one for each unit of the role, where they are listed; else NULL */
    const char *word;
    const char *text; /* the value as it was written; may be NULL */
    const Diagnostic *problems;
} Statement;

/* Finds a word, given the position of what it is part of. */
typedef Position Locate(Position whole, const char *word);

typedef struct {
    const OrderType *order; /* for a type that the rules lack, one with just a unit and a target */
    bool is_known;          /* the rules have its type */
    const char *type;       /* as the rule set spells it, or else as it was given */
    bool house;
    bool admitted;
    bool assume_nothing;
    Value side; /* VALUE_NONE if it is not said */
    RoleHolders *roles;
    const Diagnostic *problems; /* with any of the above */

    UnitMove move;
    const Diagnostic *move_problems;
    ValueSet *facts;                /* one for each of the order's facts */
    const ValueSet **facts_of_each; /* likewise: the units' own values where they are listed */
    Statement *statements;
    size_t statement_count;
    Evidence evidence;
    const Diagnostic *roll_problems;

    Position position;
    Locate *locate; /* may be NULL */
} Attempt;

/* One of which nothing is said yet. `order` is NULL for a type that the rules lack. */
Attempt attempt_new(const State *state, const OrderType *order, Arena *arena);
void attempt_add_unit(Attempt *attempt, size_t role, Value unit, Arena *arena);
/* NULL for an order type that has no <board>. */
const BoardOrder *attempt_board_rules(const Attempt *attempt, const Rules *rules);
bool attempt_may_move(const Attempt *attempt, const State *state);

#endif
