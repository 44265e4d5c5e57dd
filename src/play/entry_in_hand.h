/* An entry on its way into the report. For an order, the dice are thrown and whatever it lacks is
 * asked for. All that is thrown or answered is written into the entry at once, so it can wait on a
 * question for as long as need be, and no die is thrown twice. */
#ifndef UMPIRE_PLAY_ENTRY_IN_HAND_H
#define UMPIRE_PLAY_ENTRY_IN_HAND_H

#include "play/dealing.h"
#include "play/news.h"
#include "play/question.h"
#include "play/table.h"

typedef enum {
    HAND_ASKS, /* answer its question, and go on again */
    HAND_PLAYED,
    HAND_TAKEN_BACK,
    HAND_REFUSED /* it cannot be read */
} HandState;

/* Start one with the first four. The game must not be changed by other means while it asks. */
typedef struct EntryInHand {
    Table *table;
    Entry *entry;
    const char *label; /* as for recording_add() */
    Arena *arena;

    PlayQuestion *question; /* NULL unless it asks */
    const char **remarks;   /* to be told after it */
    size_t remark_count;
    NewsList news;    /* once it is played */
    bool has_changed; /* the report has, perhaps only by an option or a chit */

    /* How far it has come. */
    struct EntryInHand *dealt; /* the initiative or chit that must come first, while it asks */
    DealtBefore dealt_before;
    Thrower thrower; /* for the roll in hand */
    bool is_thrown_for_players;
    Entry *preamble; /* an answer that goes before it, as an entry of its own */
    NameTable asked; /* what is not to be asked again */
    size_t step;     /* of the plan: those before it have been seen to */
    bool step_is_probed;
    bool has_begun;
    bool is_vetted; /* nothing more need be asked about whether it is legal */
    bool is_kept;   /* though it is not */
    bool is_taken_back;
    bool has_thrown;
} EntryInHand;

/* The listener hears of each entry that is added. `problems` has the hand's arena. */
HandState hand_go_on(EntryInHand *hand, const Listener *listener, Diagnostics *problems);
/* `answer` is from question_read(). Without a word it leaves the matter open, if the question
 * allows that, and otherwise takes the order back, as the word TAKE_BACK always does. */
void hand_answer(EntryInHand *hand, PlayAnswer answer);
/* These two answer ASK_DICE. The first takes a face for each die, as a report writes it; if they
 * are not that, it gives false and the question stands. The second has Umpire finish the roll. */
bool hand_answer_dice(EntryInHand *hand, const char *const *faces, size_t count);
void hand_throw_for_players(EntryInHand *hand);

#endif
