/* Mending what is already in a report. Nothing here prints, or throws a die.
 *
 *   listing.h     the entries and their numbers
 *   typed_line.h  each as a typed line
 *   kept_dice.h   the dice that an edited order keeps
 *
 * A mend is tried on a copy of the text, and is one edit for undo. If it would leave something
 * unreadable, it gives false, `problems` says why, and the report is as it was. */
#ifndef UMPIRE_MEND_MEND_H
#define UMPIRE_MEND_MEND_H

#include "mend/patch.h"

typedef struct {
    const Listed *before;
    const Listed *after;
} Rejudged;

/* Start one with mend_begin(). All of it lives in the arena of `problems`. */
typedef struct {
    Recording *recording;
    Diagnostics *problems;
    Listing before;

    /* Once it is done. The game has then caught up. */
    bool has_changed;
    Listing after;
    size_t first; /* the entries of `after` that an edit wrote */
    size_t count;
    Rejudged *rejudged; /* the others whose verdict or results are not as they were */
    size_t rejudged_count;
    Rejudged renumbered; /* the first whose number is not as it was; may be all NULL */
    size_t mentions;     /* the other entries that a renaming changed */
} Mend;

bool mend_begin(Mend *mend, Recording *recording, Diagnostics *problems);

/* The report up to an entry, caught up, in which to try an order in its place. The caller frees
 * it. NULL after adding a problem. */
Recording *mend_game_before(const Mend *mend, const Listed *listed);

/* Not if it cannot stand there, or would take the place of another kind that holds entries. */
bool mend_may_become(const Mend *mend, const Listed *listed, const Entry *entry);

/* Do just one of these. The entries after `entry` follow it. `game` is NULL, or is from
 * mend_game_before() and has had the order added; any entries added before it come too. */
bool mend_edit(Mend *mend, const Listed *listed, const Recording *game, const Entry *entry,
               const char *label);
bool mend_delete(Mend *mend, const Listed *listed, const char *label);
/* `old_name` is a unit's id or its name, and only that is changed. */
bool mend_rename(Mend *mend, const char *old_name, const char *new_name, const char *label);
/* For after recording_undo() or recording_redo(). */
bool mend_compare(Mend *mend, const TextEdit *edit);

/* For the files of this folder. */
Patch mend_patch(const Mend *mend);
/* `own` is the entry that was typed afresh, or NULL. */
bool mend_commit(Mend *mend, Patch *patch, const Listed *own, const char *label);

#endif
