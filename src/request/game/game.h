/* The game that the page has open, for the files that each answer some of its requests. Their
 * replies are as in src/page/game/replies.ts. Each names the game by the key that it was opened
 * with, so that the page can tell when it must be opened again. */
#ifndef UMPIRE_REQUEST_GAME_GAME_H
#define UMPIRE_REQUEST_GAME_GAME_H

#include "mend/mend.h"
#include "play/entry_in_hand.h"
#include "request/game/log.h"
#include "request/request.h"

/* The report's text on one side of a step. A step may be several entries, such as an option that
 * was asked for, an order, and the chit drawn after it. */
typedef struct {
    char *text;
    char *label;
} Snapshot;

typedef struct {
    Snapshot *items;
    size_t count;
    size_t capacity;
} Snapshots;

/* An entry that is being given, or put in the place of another. */
typedef struct {
    Arena arena;
    Diagnostics problems;
    EntryInHand hand;
    const char *text_before;
    size_t told_before;

    /* Only in the place of another. */
    Mend mend;
    const Listed *old;
    Table table; /* the game as it stood then */
} Pending;

typedef struct OpenGame {
    const char *key;
    RulesCache *rules_cache;
    Table table;
    Random dice;
    GameLog log;
    Snapshots done;
    Snapshots undone;
    Pending *pending; /* NULL unless a question waits */
} OpenGame;

/* open.c */

/* NULL after adding a problem. */
OpenGame *game_of(Request *request);
/* The same, for a request that would change it, which may not come while a question waits. */
OpenGame *game_at_rest(Request *request);
/* A copy of its report. */
const char *game_text(const OpenGame *game, Arena *arena);
void game_set_text(OpenGame *game, const char *text);
/* For after any change but an entry at the end. The report must be one that has been read before.
 */
void game_reread(OpenGame *game, Arena *scratch);
void game_drop_pending(OpenGame *game);
void game_close(Session *session);
/* NULL after adding a problem. */
const Owner *game_unit(Request *request, const OpenGame *game, const char *key);

/* history.c */

/* The game has come on from `text`, by a step that can be undone. */
void history_add(OpenGame *game, const char *text, const char *label);
void history_free(OpenGame *game);
/* NULL if there is nothing to take back. */
const char *history_undo_label(const OpenGame *game);

/* step_reply.c */

typedef struct {
    const char *state;
    size_t first_told;       /* in the log */
    const EntryInHand *hand; /* these three may be NULL */
    const Mend *mend;
    const char *remark;
    bool has_changed;
} StepTaken;

bool step_reply(Request *request, OpenGame *game, StepTaken step);

/* question.c */
void question_json(Json *json, const EntryInHand *hand, Arena *arena);

/* view.c */
void view_json(Json *json, const OpenGame *game, Arena *arena);

/* entries.c. How the log tells it, or else a telling made for it. */
Telling telling_of_listed(const OpenGame *game, const Listing *listing, const Listed *listed,
                          Arena *arena);

RequestHandler answer_game_open, answer_game_form, answer_game_offers, answer_game_why_not,
    answer_game_preview, answer_game_entries, answer_game_give, answer_game_answer,
    answer_game_edit, answer_game_delete, answer_game_rename, answer_game_undo, answer_game_redo;

#endif
