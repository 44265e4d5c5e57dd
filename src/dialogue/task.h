/* One typed line in the course of being answered, for the files that each word a part of that. */
#ifndef UMPIRE_DIALOGUE_TASK_H
#define UMPIRE_DIALOGUE_TASK_H

#include "dialogue/run_line.h"
#include "play/entry_in_hand.h"

typedef struct {
    LineRunner *runner;
    Position line;
    Arena *arena;
    Diagnostics problems;
    Writer out;
    Text reply;
    Text remarks;                /* on the throwing, which follow the order */
    bool has_changed;            /* the report has, even if the line is then refused */
    bool is_blamed;              /* the problems point at the typed line already */
    const PlayQuestion *lacking; /* for the option without which a fight cannot be told */
} Task;

/* run_line.c */
Writer writer_to(const Task *task, Text *text);
/* Adds to the remarks. */
void remark(Task *task, const char *text);
/* A finding in words that suit someone who types lines. */
Diagnostic reworded_for_typist(const Task *task, const Diagnostic *finding);

/* ask.c. Puts the hand's question to the players, and gives it their answer. */
void ask_players(Task *task, EntryInHand *hand);
/* Gives the entry that sets it, or NULL if the players do not say. */
Entry *ask_for_option(Task *task, const PlayQuestion *question);

/* mend_lines.c. The second reads the rest of the line for itself: see request_mends(). */
void undo_or_redo(Task *task, bool is_undo);
void mend_report(Task *task, LineTrace *trace);

/* tell_game.c */
void tell_news(Task *task, NewsList news);
void tell_whose_go(Task *task);
void tell_offers(Task *task, const Owner *unit);
/* NULL without a board. */
const char *map_text(const Task *task);

/* tell_chances.c. These are each an OrderTrial, with the task as its context. */
bool tell_odds(void *context, const TriedOrder *tried);
bool tell_fight(void *context, const TriedOrder *tried);

#endif
