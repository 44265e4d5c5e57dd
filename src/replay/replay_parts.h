/* The inside of a Replay, for the files that each handle one kind of event. */
#ifndef UMPIRE_REPLAY_REPLAY_PARTS_H
#define UMPIRE_REPLAY_REPLAY_PARTS_H

#include "replay/read_value.h"
#include "replay/rules_cache.h"
#include "report/grammar.h"

enum {
    MOST_UNITS = 10000,
    MOST_GAME_SIDES = 100,
    MOST_STANDING_MODIFIERS = 100,
    MOST_INITIATIVE_DICE = 16,
    LONGEST_NAME = 500 /* bytes in the id or name of a unit, side or standing modifier */
};

typedef enum {
    TOTAL_UNTOUCHED,
    TOTAL_SUMMED, /* from the side's units */
    TOTAL_OWN     /* the <side> stated it */
} TotalSource;

typedef struct {
    TotalSource source;
    uint64_t restated; /* the moment of the last <state> that gave it, or 0 */
    /* Brought by new units, and taken away by <change>, since the order at this moment. */
    uint64_t since;
    int64_t arrived;
    int64_t withdrawn;
} Total;

/* A unit or side that was named before its element. */
typedef struct {
    Owner *owner;
    Position position;
} Mention;

typedef struct {
    Owner *side;  /* the <side> being read; may be NULL */
    bool in_side; /* even one that could not be read */
    bool has_side_elements;
    bool implied[MOST_GAME_SIDES];  /* made on the spot, in a report with no <side> so far */
    Total *totals[MOST_GAME_SIDES]; /* one for each side attribute; NULL until needed */
    Mention *mentions;
    size_t mention_count;
} Roster;

typedef struct {
    bool any;
    uint64_t full_since; /* as the last turn ended */
    uint64_t ended;
} Turns;

/* The dice thrown so far this turn to decide who goes first. */
typedef struct {
    const Owner *sides[2];
    int dice[2][MOST_INITIATIVE_DICE];
    size_t counts[2];
    bool closed; /* they have decided it, or are not of a form that can */
} Initiative;

struct Replay {
    RulesCache *rules_cache;
    Overrides overrides;
    Listener listener;
    Arena arena;          /* holds all of the game, which replay/mark.c relies on */
    Arena scratch;        /* lasts for one event */
    Diagnostics findings; /* those of this event that belong to no order */
    Tally tally;
    bool stopped;
    bool went_on; /* after the outcome, and that has been said */

    ReportHeading heading;
    bool assume_nothing; /* outside turns */
    const char *named_rules;
    Position rules_position;
    Event *early; /* events that came before the rules were loaded; the first is <report> */
    size_t early_count;
    size_t early_size;

    LoadedRules loaded;
    Judge judge;
    State *state; /* NULL until the rules are loaded */
    Roster roster;
    Turns turns;
    Initiative initiative;
    const XmlNode *order; /* while the listener hears of one */
};

/* heading.c: the <report> element, and the rules that it names or carries. */
void heading_read(Replay *replay, const XmlTag *tag);
/* Keeps an event until the rules are loaded. False if too much has been kept already. */
bool heading_keep_event(Replay *replay, const Event *event);
/* `carried` is the report's own <rules>, or NULL. */
bool heading_load_rules(Replay *replay, const XmlNode *carried);

/* setting.c: options and standing modifiers. */
bool setting_override_options(Replay *replay);
void setting_read_option(Replay *replay, const XmlTag *tag);
void setting_read_modifier(Replay *replay, const XmlTag *tag);

/* turn.c */
void turn_begin(Replay *replay, const XmlTag *tag);
void turn_end(Replay *replay);

/* roster.c */
void roster_begin_side(Replay *replay, const XmlTag *tag);
void roster_end_side(Replay *replay);
void roster_read_unit(Replay *replay, const XmlTag *tag);
/* The side that this attribute of the tag names. NULL if it names none, or after adding a problem.
 */
Owner *roster_side_of(Replay *replay, const XmlTag *tag, const char *attribute);
/* Adds a finding if the unit cannot exist as it is stated. */
void roster_check_unit(Replay *replay, const UnitValues *values, const XmlTag *tag);

/* mention.c: names that are used before they are declared. */
/* As value_read() with `ahead`, for the value of the attribute `name`. */
bool mention_read(Replay *replay, const Type *type, const XmlTag *tag, const char *name,
                  const char *text, ValueSet *set);
/* Makes all that referred to `mentioned` refer to `owner`. */
void mention_merge(Replay *replay, Owner *mentioned, const Owner *owner);
void mention_check_all(Replay *replay);
/* False after stopping the game, if there is no room for another unit or side. */
bool mention_has_room(Replay *replay, OwnerKind kind, const XmlTag *tag);

/* read_owner.c: the attributes that a tag gives in the rule set's words. */
typedef struct {
    size_t attribute;
    ValueSet set;
    const char *name; /* as it is written */
} Stated;

typedef struct {
    Stated *items;
    size_t count;
} StatedList;

/* What cannot be read comes out as "?", so that its default is not held against anyone. */
StatedList stated_read(Replay *replay, const XmlTag *tag, OwnerKind kind, bool ahead);
void stated_set_all(Replay *replay, Owner *owner, StatedList list, const XmlTag *tag);
const char *owner_kind_name(OwnerKind kind);

/* totals.c: a side's sums over its units. */
typedef enum {
    MOVE_LISTED,    /* the roster is being read */
    MOVE_ARRIVED,   /* a reinforcement */
    MOVE_CHANGED,   /* <change> */
    MOVE_RESTATED,  /* <state> */
    MOVE_CORRECTED, /* <state>, of a unit of which only defaults were known */
} TotalsMove;

void totals_begin_side(Replay *replay, Owner *side, StatedList stated, size_t line);
void totals_restated(Replay *replay, const Owner *side, size_t attribute);
/* `possible` is what each attribute could have been before. Both are NULL for a new unit. */
void totals_move(Replay *replay, const Owner *unit, const UnitValues *before,
                 const ValueSet *possible, const UnitValues *after, TotalsMove why, size_t line);

/* statement.c: <state> and <change>. */
void statement_read(Replay *replay, const XmlTag *tag, bool on_trust);

/* read_board.c */
void board_read(Replay *replay, const XmlNode *element);
/* For a <unit>, <state> or <change>: before its attributes are set, and after. */
void board_place(Replay *replay, const XmlTag *tag, Owner *unit, StatedList list,
                 ElementKind element);
void board_weigh(Replay *replay, const XmlTag *tag, Owner *unit, const UnitValues *values);

/* outcome.c */
void outcome_read(Replay *replay, const XmlTag *tag);
/* For an order or a turn. */
void outcome_warn_of_later_play(Replay *replay, const XmlTag *tag);

/* initiative.c */
void initiative_roll(Replay *replay, const XmlTag *tag, const LooseRoll *roll);

/* loose_roll.c */
void loose_roll_read(Replay *replay, const XmlTag *tag);

#endif
