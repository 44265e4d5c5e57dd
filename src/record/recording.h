/* A report that is being written, and the game that it has come to. An entry is judged by reading
 * back the text that was written for it, so what is judged is what is saved. */
#ifndef UMPIRE_RECORD_RECORDING_H
#define UMPIRE_RECORD_RECORDING_H

#include "record/line.h"
#include "record/report_text.h"
#include "replay/replay.h"

typedef struct Recording Recording;

/* Takes over the text. `path` is not copied, and locates the rules. */
Recording *recording_new(RulesCache *rules_cache, const char *path, ReportText report_text);
/* One with other text, but the same place and encoding, to try something out. */
Recording *recording_like(const Recording *recording, const char *text);
void recording_free(Recording *recording);

/* Brings the game up to date. Call it before each use of those below. False, after adding
 * diagnostics, if some of the report cannot be read. */
bool recording_catch_up(Recording *recording, Diagnostics *problems);
/* The same, but always from the start, and the listener hears of every entry as below. */
bool recording_replay_afresh(Recording *recording, const Listener *listener, Diagnostics *problems);
const Replay *recording_replay(const Recording *recording);
Vocabulary recording_vocabulary(const Recording *recording);

/* The listener hears of the entry alone, through `event`, `order`, `roll` and `finding`. If the
 * entry cannot be read, it is left out, `problems` says why and the result is false. */
bool recording_add(Recording *recording, const Entry *entry, const char *label,
                   const Listener *listener, Diagnostics *problems);

/* It holds for one try. */
typedef struct {
    const Judge *before; /* the game, with any units that the order is the first to name */
    const Judge *judge;  /* a copy of that, after the order */
    const JudgedOrder *judged;
    const XmlTag *written;
    Attempt *attempt;
} TriedOrder;

/* Gives true to have the order tried again, after adding to its attempt. */
typedef bool OrderTrial(void *context, const TriedOrder *tried);
/* Judges an order on a copy of the game. False, as above, if it cannot be read. */
bool recording_try(Recording *recording, const Entry *order, OrderTrial *use, void *context,
                   Diagnostics *problems);

/* After these three, the game must catch up. The first takes the text on trust: see mend.h. */
void recording_mend(Recording *recording, Splice splice, const char *label);
/* As report_text_undo() and report_text_redo(). */
const TextEdit *recording_undo(Recording *recording);
const TextEdit *recording_redo(Recording *recording);

/* Replays what recording_file() gave as `check` would, apart from the game in hand. */
Tally recording_check(const Recording *recording, const XmlInput *file, const Listener *listener);

const ReportText *recording_report_text(const Recording *recording);
/* The report as a file. See xml_document_bytes(). */
bool recording_file(const Recording *recording, XmlInput *file, Diagnostics *problems);

#endif
