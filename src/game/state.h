/* What is known of the game between orders. Its size depends on the roster alone. */
#ifndef UMPIRE_GAME_STATE_H
#define UMPIRE_GAME_STATE_H

#include "engine/evidence.h"
#include "engine/plan.h"
#include "game/board.h"

typedef enum {
    ORIGIN_DEFAULT, /* nothing has been said or done: the rest is empty */
    ORIGIN_STATED,
    ORIGIN_PLAYED,  /* an order's consequences */
    ORIGIN_INFERRED /* what an earlier order's working or dice implied; never grounds to accuse */
} Origin;

typedef struct {
    Origin origin;
    ValueSet likely;
    ValueSet possible; /* wider than `likely` where that rests on assumptions */
    int32_t turn;      /* State.turn_number when it was set */
    uint64_t moment;   /* State.now then */
    size_t line;
    bool from_stale; /* an order worked it out from something stale, so it is stale too */
    bool supposed;   /* the report never gave it, but an order was legal only with this value */
} AttributeState;

/* A unit's last order of a kind that asks whether its target is the same. */
typedef struct {
    const struct Owner *target; /* NULL if that had no name */
    GridCell cell;
    bool has_cell;
    int32_t turn;
    uint64_t moment; /* 0 if there has been none */
} Aim;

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
    uint64_t listed; /* the moment at which it joined the roster, and the turn */
    int32_t listed_turn;
    bool declared;   /* false while it has only been referred to, by an attribute such as command */
    bool has_played; /* a unit's: it has taken part in an order */
    uint64_t acted;  /* a unit's: the moment of the last order that it gave, or 0 */
    uint64_t orders_given;      /* in that turn, by order_bit() */
    AttributeState *attributes; /* one for each attribute of its kind */
    UnitPlace place;            /* a unit's, on the board */
    Aim aim;
    /* Without a board, the last moments at which it surely left its place, and perhaps did. */
    uint64_t moved;
    uint64_t perhaps_moved;
} Owner;

/* For Rules.orders[index]. Those past the 64th share their bits with earlier ones. */
static inline uint64_t order_bit(size_t index)
{
    return UINT64_C(1) << index % 64;
}

/* A house modifier that stands for the whole game. */
typedef struct {
    const OrderType *order; /* NULL for every order */
    const char *roll;       /* NULL for every roll */
    HouseModifier modifier;
} StandingModifier;

static inline bool standing_applies(const StandingModifier *standing, const OrderType *order,
                                    const Roll *roll)
{
    return (standing->order == NULL || standing->order == order) &&
           (standing->roll == NULL || name_equal(standing->roll, roll->heading.id));
}

typedef enum { HALF_FIRST, HALF_SECOND } Half;

/* How far the turn has come. All zeroes as it begins. */
typedef struct {
    size_t line; /* of the last order that had a phase; 0 if there has been none */
    size_t phase;
    Half half;         /* the last that was entered */
    const Owner *side; /* whose half that is; may be NULL */
    /* Where the turn does not say who is first: the first side seen in the halves, and in which. */
    const Owner *seen;
    Half seen_in;
} Sequence;

/* A deck, or one side's copy of it. Each array has an entry for each kind of card. */
typedef struct {
    const Deck *deck;
    Value holder;    /* the side; VALUE_NONE if all share it, VALUE_UNKNOWN for a nameless one */
    uint64_t since;  /* when it was last surely full, other than by running out */
    bool is_doubted; /* something since then may have drawn from it or refilled it */
    Value drawn;     /* how many since it was last filled */
    Value unseen;    /* of those, how many are not in `gone` */
    Value gone[MOST_CARD_KINDS];
    Value chits[MOST_CARD_KINDS]; /* what the sides' units put in, once one has been drawn */
    int32_t turn;                 /* of the last draw */
    size_t line;
} DeckState;

/* All that an order can change is here. A new pointer needs a line in state_copy(). */
typedef struct {
    const Rules *rules;
    Arena *arena;
    AttributeState *options;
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
    StandingModifier *standing;
    size_t standing_count;
    DeckState *decks; /* those that have been used */
    size_t deck_count;
    bool assume_nothing; /* unless an order says otherwise */
    bool in_turn;
    size_t outcome_line; /* of the report's word on who won; 0 if it has given none */
    Value winner;        /* then, the number of that side; negative for a draw */
    Sequence sequence;
    int32_t turn_number;      /* of the turn in play, or of the last; 0 before the first */
    size_t faulty_orders;     /* so far in this report */
    size_t foregone_noted;    /* likewise */
    struct TooOpen *too_open; /* the searches that have run out of budget in this report */
    /* Moments. `now` moves on before each order, and each other event. */
    uint64_t now;
    uint64_t last_order; /* 0 if there has been none */
    uint64_t turn_began; /* these two also move when a turn ends */
    uint64_t half_began;
    uint64_t turn_ended;     /* the last turn before this one, whether or not the report shows it */
    uint64_t turns_skipped;  /* the last time that the turn numbers left some out */
    uint64_t full_since;     /* 0 if no order has been left out so far; UINT64_MAX in an excerpt */
    uint64_t nameless_moved; /* without a board, when a nameless unit last may have moved */
} State;

typedef enum { CERTAINTY_KNOWN, CERTAINTY_ASSUMED, CERTAINTY_OPEN } Certainty;

/* An attribute as it stands now, after lifetimes and the gaps of an excerpt. */
typedef struct Belief {
    Certainty certainty;
    Origin origin;
    bool derived;      /* it takes the attribute's expression, and `likely` is everything */
    bool measured;     /* it comes from the board, or from the record of shots */
    bool stale;        /* see state_is_stale() */
    ValueSet likely;   /* what to judge by */
    ValueSet possible; /* what it could be for all we know */
    size_t line;       /* where it was last set, or 0 */
} Belief;

/* An excerpt with no units, outside any turn. */
State *state_new(const Rules *rules, Arena *arena);
/* Shares the rules, the terrain and names with the original, which must outlast it. */
State *state_copy(const State *state, Arena *arena);
/* Copies `id`. Finding it by another name too is up to the caller. */
Owner *state_add(State *state, OwnerKind kind, const char *id);
Owner *state_nameless(const State *state, OwnerKind kind, const char *name, Arena *arena);
/* NULL if there is none. */
Owner *state_find(const State *state, OwnerKind kind, const char *name);
/* The value that stands for a name, in an attribute of type name. */
Value state_number_name(State *state, const char *name);

/* Was that in an earlier turn, with a gap in the record since? What was seen then is stale: it is
 * still the best guess, but is never a reason to accuse. The roster counts as seen in turn 1. */
static inline bool state_is_stale(const State *state, uint64_t moment)
{
    return moment < state->turn_ended && moment < state->full_since;
}

/* False if nothing in the game can be stale. */
static inline bool state_has_gaps(const State *state)
{
    return state_is_stale(state, 0);
}

bool state_attribute_is_stale(const State *state, const Owner *owner, size_t attribute);
Belief state_belief(const State *state, const Owner *owner, size_t attribute);
Belief state_option(const State *state, size_t option);
/* Of a fact, or of any attribute that nothing has touched. */
Belief belief_by_default(const Attribute *attribute);
/* The same three, written in place, since every order needs dozens: it saves 2% of check. */
void state_believe(const State *state, const Owner *owner, const Input *input, Belief *belief);
void state_believe_option(const State *state, size_t option, Belief *belief);
void believe_default(const Attribute *attribute, Belief *belief);
void state_set(const State *state, AttributeState *stored, ValueSet set, Origin origin,
               size_t line);

/* type_show_set() for any type. */
const char *state_show(const State *state, const Type *type, ValueSet set, Arena *arena);

#endif
