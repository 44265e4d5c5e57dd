/* The chances of an order that has not been given. */
#ifndef UMPIRE_PLAY_FORECAST_H
#define UMPIRE_PLAY_FORECAST_H

#include "fight/fight.h"
#include "odds/odds.h"
#include "play/offers.h"
#include "play/question.h"

/* An order as it would stand. It holds until another order is tried. */
typedef struct {
    Judge before;
    const JudgedOrder *judged;
    bool is_later; /* it must wait for another turn */
    bool moves;    /* the unit must first come to `cell` */
    GridCell cell;
} Prospect;

/* As things stand if that is legal. Else in a fresh turn, from the nearest cell in which it is
 * legal; and if there is none, as things stand after all. */
Prospect prospect_on_contact(const Judge *judge, const Attempt *attempt, Arena *arena);

/* These two give NULL after adding a diagnostic. */
const Odds *forecast_odds(const Judge *judge, const JudgedOrder *judged, Diagnostics *problems);
/* Close `*bout` when the answer has been used, whatever it is. */
const Fights *forecast_fight(const Prospect *prospect, Bout **bout, Diagnostics *problems);
/* Asks for the option for want of which a fight was refused. NULL if that is not why. */
const PlayQuestion *forecast_question(const Rules *rules, const Diagnostic *refusal, Arena *arena);

typedef struct {
    const char *text; /* "Foy is hit" */
    mpq_srcptr chance;
    const Result *result;
    Value value;
    size_t role; /* whom it befalls */
    const char *victim;
} Harm;

typedef struct {
    Harm *items;
    size_t count;
} Harms;

/* What may befall its units. A result whose chances hang on something unknown is left out. */
Harms forecast_harms(const Judge *judge, const Offer *offer, Arena *arena);
Harms forecast_harms_of(const Judge *judge, const JudgedOrder *judged, Arena *arena);

#endif
