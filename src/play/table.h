/* A game in progress, for any face to run. Nothing in this folder prints, waits or holds a rule:
 * it tries orders on copies of the game, and gives back data.
 *
 *   whose_go.h       whose go it is, and who has yet to act
 *   offers.h         the orders that a unit may give
 *   objections.h     why it may not give others
 *   forecast.h       their chances, in reach or not
 *   entry_in_hand.h  giving one, with its dice and its questions
 *   dealing.h        the initiative and the chits
 *   news.h           what is worth announcing */
#ifndef UMPIRE_PLAY_TABLE_H
#define UMPIRE_PLAY_TABLE_H

#include "base/random.h"
#include "record/recording.h"

/* Start one with those before `declined`, and end it with arena_free(&arena). */
typedef struct {
    Recording *recording;
    Random *dice;        /* NULL if the players throw their own, and give them with the order */
    bool asks;           /* someone is there to answer. If not, the usual choices are made */
    bool asks_for_dice;  /* roll by roll; `dice` then throws only when the players say so */
    bool asks_for_facts; /* on which it hangs only whether an order is legal, such as a distance */
    bool shows_names;    /* of units, and not the ids that are typed for them */
    NameTable declined;  /* the options that the players did not know */
    Arena arena;
} Table;

static inline const Judge *table_judge(const Table *table)
{
    return replay_judge(recording_replay(table->recording));
}

#endif
