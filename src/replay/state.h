/* What is known of the game between orders. Its size depends on the roster alone. */
#ifndef UMPIRE_REPLAY_STATE_H
#define UMPIRE_REPLAY_STATE_H

#include "engine/plan.h"
#include "replay/board.h"

typedef enum {
    ORIGIN_DEFAULT, /* nothing has been said or done: the rest of the cell is empty */
    ORIGIN_STATED,
    ORIGIN_PLAYED,  /* an order's consequences */
    ORIGIN_INFERRED /* what an earlier order's working or dice implied; never grounds to accuse */
} Origin;

typedef struct {
    Origin origin;
    ValueSet likely;
    ValueSet possible; /* wider than `likely` where that rests on assumptions */
    uint64_t moment;   /* State.now when it was set */
    size_t line;
} Cell;

/* A unit, a side or the turn. */
typedef struct Owner {
    OwnerKind kind;
    Value number;       /* its index in State.units or State.sides; negative if nameless */
    const char *id;     /* NULL if nameless */
    const char *name;   /* for messages; never NULL */
    const char *player; /* a side's; may be NULL */
    struct Owner *side; /* a unit's; may be NULL */
    Value team;         /* a side's, shared with its allies */
    size_t line;
    bool declared;   /* false while it has only been referred to, by an attribute such as command */
    bool has_played; /* a unit's: it has taken part in an order */
    Cell *cells;     /* one for each attribute of its kind */
    /* A unit's: the cells that doubt.c need not doubt again. Clear it when they may be written. */
    uint64_t doubted;
    uint64_t doubted_at;
    UnitPlace place; /* a unit's, on the board */
} Owner;

typedef struct {
    const Rules *rules;
    Arena *arena;
    Cell *options;
    const struct Belief *defaults[OWNER_KIND_COUNT]; /* belief_by_default() of each attribute */
    Owner **units;
    size_t unit_count;
    Owner **sides;
    size_t side_count;
    NameTable unit_names; /* ids and names */
    NameTable side_names;
    const char **names; /* the values of attributes of type name */
    size_t name_count;
    NameTable name_numbers;
    Owner *turn;
    Board *board; /* NULL unless the report has one */
    bool in_turn;
    size_t faulty_orders; /* so far in this report */
    /* Moments. The replay moves `now` on before each event. */
    uint64_t now;
    uint64_t turn_began; /* these two also move when a turn ends */
    uint64_t half_began;
    uint64_t turn_ended; /* the last turn before this one, whether or not the report shows it */
    uint64_t full_since; /* 0 if no order has been left out so far; UINT64_MAX in an excerpt */
} State;

typedef enum { CERTAINTY_KNOWN, CERTAINTY_ASSUMED, CERTAINTY_OPEN } Certainty;

/* A cell as it stands now, after lifetimes and the gaps of an excerpt. */
typedef struct Belief {
    Certainty certainty;
    Origin origin;
    bool derived;      /* it takes the attribute's expression, and `likely` is everything */
    bool measured;     /* it comes from the board */
    ValueSet likely;   /* what to judge by */
    ValueSet possible; /* what it could be for all we know */
    size_t line;       /* where it was last set, or 0 */
} Belief;

/* An excerpt with no units, outside any turn. */
State *state_new(const Rules *rules, Arena *arena);
/* Copies `id`. Finding it by another name too is up to the caller. */
Owner *state_add(State *state, OwnerKind kind, const char *id);
Owner *state_nameless(const State *state, OwnerKind kind, const char *name, Arena *arena);
/* NULL if there is none. */
Owner *state_find(const State *state, OwnerKind kind, const char *name);
const char *state_suggest(const State *state, OwnerKind kind, const char *name, Arena *arena);

Belief state_belief(const State *state, const Owner *owner, size_t attribute);
Belief state_option(const State *state, size_t option);
/* Of a fact, or of any attribute that nothing has touched. */
Belief belief_by_default(const Attribute *attribute);
/* The same three, written in place, which is much quicker where every order needs dozens. */
void state_believe(const State *state, const Owner *owner, const Input *input, Belief *belief);
void state_believe_option(const State *state, size_t option, Belief *belief);
void believe_default(const Attribute *attribute, Belief *belief);
void state_set(const State *state, Cell *cell, ValueSet set, Origin origin, size_t line);

/* Reads a value of any type. With `ahead`, a unit or side that is not there yet is added as not
 * `declared`. On failure, `*advice` ends a message, as type_advice() does. */
bool state_read(State *state, const Type *type, const char *text, bool ahead, ValueSet *set,
                const char **advice, Arena *arena);
/* type_show_set() for any type. */
const char *state_show(const State *state, const Type *type, ValueSet set, Arena *arena);

#endif
