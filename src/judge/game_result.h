/* Who has won, as things stand: by the report's <outcome>, or else by the rule set's own ending. */
#ifndef UMPIRE_JUDGE_GAME_RESULT_H
#define UMPIRE_JUDGE_GAME_RESULT_H

#include "judge/judge.h"

typedef enum {
    DECIDED_BY_NOTHING,
    DECIDED_BY_RULES, /* every side but the winner and its allies has lost */
    DECIDED_BY_REPORT
} DecidedBy;

typedef struct {
    DecidedBy basis;
    const Owner *winner; /* NULL if it is undecided or drawn. Of allies, the first that stands */
} GameResult;

GameResult game_result(const Judge *judge, Arena *scratch);
/* The same, whatever the report says. */
GameResult game_result_by_rules(const Judge *judge, Arena *scratch);
/* The state, such as being exhausted, in which the side has surely lost; else NULL. */
const Attribute *side_defeat(const Judge *judge, Owner *side, Arena *scratch);

#endif
