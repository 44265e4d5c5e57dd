/* Something that the players must say before an order can go on. */
#ifndef UMPIRE_PLAY_QUESTION_H
#define UMPIRE_PLAY_QUESTION_H

#include "base/diagnostic.h"
#include "board/grid.h"
#include "play/thrower.h"

typedef enum {
    ASK_ILLEGAL, /* whether to take the order back */
    ASK_OPTION,
    ASK_FACING,
    ASK_CELL,
    ASK_FACT,
    ASK_RESULT, /* a choice, or what a table that is not public gives */
    ASK_DICE    /* or cards */
} QuestionKind;

extern const char TAKE_BACK[];

typedef struct {
    const char *word;
    const char *meaning; /* may be NULL */
    const char *option;  /* another option, whose value this is and which does as well; or NULL */
} PlayAnswer;

typedef struct {
    QuestionKind kind;
    const char *text;     /* "Which way does Foy face" */
    const char *working;  /* of the roll that it follows; may be NULL */
    const char *detail;   /* the rule set's words on it; may be NULL */
    Diagnostics findings; /* why it is illegal */
    PlayAnswer *answers;
    size_t answer_count;
    ValueSet numbers; /* these are answers too */
    bool any_cell;    /* and so is any cell of `grid` */
    Grid grid;
    const char *usual; /* may be NULL */
    bool may_stay_open;

    /* For ASK_DICE, which has no other answers. */
    const WantedDie *dice;
    size_t dice_count;
    const char *thrower; /* these three may be NULL */
    const char *side;    /* its id */
    const char *needs;   /* "+1 flank; hit on 5 or more" */

    /* Where the answer is written. */
    const char *name; /* of the option, the result or the attribute */
    const char *unit; /* if the attribute is this unit's, and not the order's; else NULL */
    bool comes_after; /* then, it is said after the order */
} PlayQuestion;

/* The text of the question that asks for it. */
const char *question_of_option(const Attribute *option, Arena *arena);
PlayAnswer *question_offer(PlayQuestion *question, const char *word, Arena *arena);
void question_offer_values(PlayQuestion *question, const Type *type, ValueSet set, Arena *arena);
/* Takes an answer whole, or by its first letters, or a listed cell by its number from 1. Blank
 * text is the usual answer. The word is NULL if it is none of them, or more than one. */
PlayAnswer question_read(const PlayQuestion *question, const char *text, Arena *arena);

#endif
