/* list, edit, delete, rename, undo and redo. */
#include "dialogue/task.h"
#include "mend/kept_dice.h"
#include "mend/mend.h"
#include "mend/typed_line.h"
#include "write/finding.h"

#include <string.h>

enum { NUMBER_WIDTH = 5, INDENT = NUMBER_WIDTH + 2, MOST_CHANGES_TOLD = 20 };

static Recording *recording_of(const Task *task)
{
    return task->runner->table.recording;
}

static const char *label_of(const Task *task)
{
    return arena_copy(task->arena, task->line.source->text, task->line.source->length);
}

static const char *line_of(const Task *task, const Listed *listed)
{
    const Vocabulary vocabulary = recording_vocabulary(recording_of(task));
    const char *line = typed_line_of(&listed->written->entry, &vocabulary, task->arena);
    return line != NULL ? line : "report";
}

/* The line is left unfinished. */
static void write_entry(Task *task, const Listed *listed)
{
    writer_format(&task->out, STYLE_DIM, "%*s", NUMBER_WIDTH, listed->number);
    writer_format(&task->out,
                  listed->written->entry.kind == ELEMENT_TURN ? STYLE_BOLD : STYLE_PLAIN, "  %s",
                  line_of(task, listed));
}

static void write_under(Task *task, const char *text)
{
    writer_line(&task->out, STYLE_PLAIN, "%*s%s", INDENT, "", text);
}

static void list(Task *task, const char *from)
{
    Listing listing;
    if (!listing_read(recording_of(task), &listing, &task->problems))
        return;
    const bool has_heading = strcmp(line_of(task, listing.items), "report") != 0;
    const Listed *first =
        from != NULL ? listing_find(&listing, from, &task->problems) : listing.items + !has_heading;
    if (first == NULL)
        return;
    if (first == listing.items + listing.count)
        writer_line(&task->out, STYLE_PLAIN, "Nothing has been recorded yet.");
    for (const Listed *listed = first; listed < END_OF(listing.items, listing.count); listed++) {
        write_entry(task, listed);
        if (listed->verdict <= VERDICT_SLIP)
            writer_format(&task->out, STYLE_ERROR, "  # %s", listed_standing(listed));
        writer_end_line(&task->out);
    }
}

static void tell_rejudged(Task *task, Rejudged pair)
{
    const char *was = listed_standing(pair.before);
    const char *is = listed_standing(pair.after);
    write_entry(task, pair.after);
    if (strcmp(was, is) != 0)
        writer_line(&task->out, STYLE_BOLD, "  [was %s, is %s]", was, is);
    else
        writer_line(&task->out, STYLE_BOLD, "  [still %s, with another result]", is);
    if (pair.after->findings.count > 0)
        write_under(task, reworded_for_typist(task, pair.after->findings.first).message);
    else if (pair.before->results != pair.after->results && pair.after->outcome != NULL)
        write_under(task, pair.after->outcome);
}

static void tell_consequences(Task *task, const Mend *mend)
{
    const size_t count = mend->rejudged_count;
    if (count == 0)
        writer_line(&task->out, STYLE_PLAIN, "No %sverdict changes.", mend->count ? "other " : "");
    else
        writer_line(&task->out, STYLE_PLAIN, "This changes %zu %sentr%s:", count,
                    mend->count ? "other " : "", count == 1 ? "y" : "ies");
    for (size_t i = 0; i < count && i < MOST_CHANGES_TOLD; i++)
        tell_rejudged(task, mend->rejudged[i]);
    if (count > MOST_CHANGES_TOLD)
        write_under(task, arena_format(task->arena, "and %zu more", count - MOST_CHANGES_TOLD));
    if (mend->renumbered.after != NULL)
        writer_line(&task->out, STYLE_NOTE, "The numbers have moved: what was %s is %s, and so on.",
                    mend->renumbered.before->number, mend->renumbered.after->number);
}

static void tell_edited(Task *task, const Mend *mend, const Listed *old)
{
    const char *was = listed_standing(old);
    writer_line(&task->out, STYLE_PLAIN, "Changed: %s", line_of(task, old));
    for (size_t i = mend->first; i < mend->first + mend->count; i++) {
        const Listed *listed = &mend->after.items[i];
        const char *is = listed_standing(listed);
        const bool is_order = listed->verdict != VERDICT_COUNT;
        const bool is_like = listed->written->entry.kind == old->written->entry.kind;
        write_entry(task, listed);
        if (is_like && strcmp(was, is) != 0)
            writer_format(&task->out, STYLE_BOLD, "  [was %s, is %s]", was, is);
        else if (is_order)
            writer_format(&task->out, STYLE_BOLD, "  [%s]", is);
        writer_end_line(&task->out);
        if (listed->outcome != NULL)
            write_under(task, listed->outcome);
        findings_write(&task->out, &listed->findings);
    }
    text_add(&task->reply, text_string(&task->remarks));
}

/* The order is played as if it had been given then. False if it was not. */
static bool replay_order_in(Task *task, Recording *game, const Listed *old, Entry *order)
{
    const OldDiceList dice = keep_dice(game, &old->written->entry, order, task->arena);
    Text kept = text_new(task->arena);
    for (size_t i = 0; i < dice.count; i++) {
        const char *said =
            arena_format(task->arena, "%s=%s", dice.items[i].roll, dice.items[i].dice);
        if (dice.items[i].is_kept)
            text_format(&kept, "%s %s", kept.length == 0 ? "kept" : ",", said);
        else
            remark(task, arena_format(task->arena, "%s does not fit, and is left out", said));
    }
    if (kept.length > 0)
        remark(task, text_string(&kept));
    Table table = {
        .recording = game, .dice = task->runner->table.dice, .asks = task->runner->table.asks};
    /* The initiative and chits of that turn have been seen to already. */
    EntryInHand hand = {
        .table = &table, .entry = order, .label = "", .arena = task->arena, .has_begun = true};
    HandState state = hand_go_on(&hand, NULL, &task->problems);
    for (; state == HAND_ASKS; state = hand_go_on(&hand, NULL, &task->problems))
        ask_players(task, &hand);
    arena_free(&table.arena);
    for (size_t i = 0; i < hand.remark_count; i++)
        remark(task, hand.remarks[i]);
    if (state == HAND_TAKEN_BACK)
        writer_line(&task->out, STYLE_PLAIN, "Entry %s stays as it was.", old->number);
    return state == HAND_PLAYED;
}

static Entry *read_new_line(Task *task, const Listed *old, Position line, LineTrace *trace)
{
    Vocabulary vocabulary = recording_vocabulary(recording_of(task));
    const Entry *entry = &old->written->entry;
    TypedLine typed;
    /* A turn keeps its number, unless the line gives another. */
    vocabulary.last_turn = -1;
    if (!line_read(line, &vocabulary, &typed, &task->problems))
        return NULL;
    if (typed.request != REQUEST_ENTRY) {
        words_refuse(&(LineWords){.start = line, .problems = &task->problems}, (size_t)line.offset,
                     "the whole new entry must follow, as in: edit %s %s", old->number,
                     line_of(task, old));
        return NULL;
    }
    if (typed.entry->kind == ELEMENT_TURN && strcmp(entry_get(typed.entry, "number"), "0") == 0) {
        entry_unset(typed.entry, "number");
        if (entry_get(entry, "number") != NULL)
            entry_set(typed.entry, "number", entry_get(entry, "number"), task->arena);
    }
    *trace = typed.trace;
    return typed.entry;
}

static void advise_renaming(Task *task, const Entry *old, const Entry *entry)
{
    const char *was = entry_get(old, "id");
    const char *is = entry_get(entry, "id");
    if (old->kind == ELEMENT_UNIT && entry->kind == ELEMENT_UNIT && was != NULL && is != NULL &&
        !name_equal(was, is))
        diagnostics_note(&task->problems, "to rename it everywhere: rename \"%s\" \"%s\"", was, is);
}

static void edit(Task *task, Mend *mend, const Listed *old, Position line, LineTrace *trace)
{
    Entry *entry = read_new_line(task, old, line, trace);
    task->is_blamed = entry == NULL;
    if (entry == NULL)
        return;
    const Entry *was = &old->written->entry;
    if (!mend_may_become(mend, old, entry))
        return;
    Recording *game = entry->kind == ELEMENT_ORDER ? mend_game_before(mend, old) : NULL;
    const bool is_ready =
        game != NULL ? replay_order_in(task, game, old, entry) : task->problems.count == 0;
    if (is_ready && !mend_edit(mend, old, game, entry, label_of(task))) {
        advise_renaming(task, was, entry);
    } else if (is_ready && !mend->has_changed) {
        writer_line(&task->out, STYLE_PLAIN, "Entry %s says that already.", old->number);
    } else if (is_ready) {
        tell_edited(task, mend, old);
        tell_consequences(task, mend);
    }
    recording_free(game);
}

static void rename_unit(Task *task, Mend *mend, const char *old_name, const char *new_name)
{
    if (!mend_rename(mend, old_name, new_name, label_of(task)))
        return;
    writer_line(&task->out, STYLE_PLAIN, "Renamed %s as %s, in the roster and in %zu other entr%s.",
                old_name, new_name, mend->mentions, mend->mentions == 1 ? "y" : "ies");
    if (mend->rejudged_count > 0)
        tell_consequences(task, mend);
}

void undo_or_redo(Task *task, bool is_undo)
{
    Recording *recording = recording_of(task);
    const ReportText *report_text = recording_report_text(recording);
    const TextEdit *next = text_edits_last(is_undo ? &report_text->done : &report_text->undone);
    if (next == NULL) {
        diagnostics_add(&task->problems, SEVERITY_UNREADABLE, "line", task->line, "%s",
                        is_undo
                            ? "there is nothing to undo; for lines from an earlier sitting, use "
                              "list, and then edit or delete"
                            : "there is nothing to redo; it puts back what undo has just taken");
        return;
    }
    Mend mend = {0};
    const bool mends = next->mends;
    if (mends && !mend_begin(&mend, recording, &task->problems))
        return;
    const TextEdit *done = (is_undo ? recording_undo : recording_redo)(recording);
    task->has_changed = true;
    writer_line(&task->out, STYLE_PLAIN, "%s back: %s", is_undo ? "Took" : "Put", done->label);
    if (mends && mend_compare(&mend, done))
        tell_consequences(task, &mend);
}

/* Takes just so many bare words. */
static bool take_words(LineWords *words, const Keyword *keyword, size_t least, size_t most,
                       const char **taken)
{
    size_t count = 0;
    LineWord word = {0};
    while (count < most && words_take(words, &word) && word.name == NULL)
        taken[count++] = word.value;
    const bool goes_on = keyword->request == REQUEST_EDIT;
    if (count >= least && word.name == NULL && (goes_on || !words_take(words, &word)))
        return words->problems->count == 0;
    return words->problems->count == 0 &&
           words_refuse(words, word.offset, "this line must be: %s%s%s", keyword->word,
                        *keyword->usage != '\0' ? " " : "", keyword->usage);
}

void mend_report(Task *task, LineTrace *trace)
{
    LineWords words = {.start = task->line, .problems = &task->problems};
    LineWord first;
    words_take(&words, &first);
    const Keyword *keyword = keyword_find(first.value);
    const LineRequest request = keyword->request;
    const char *taken[2] = {NULL, NULL};
    task->is_blamed = !take_words(&words, keyword, keyword->least_words,
                                  request == REQUEST_LIST ? 1 : keyword->least_words, taken);
    if (task->is_blamed)
        return;
    if (request == REQUEST_LIST) {
        list(task, taken[0]);
        return;
    }
    if (request == REQUEST_REDO) {
        undo_or_redo(task, false);
        return;
    }
    Mend mend;
    if (!mend_begin(&mend, recording_of(task), &task->problems))
        return;
    const Listed *old =
        request != REQUEST_RENAME ? listing_find(&mend.before, taken[0], &task->problems) : NULL;
    if (request == REQUEST_RENAME) {
        rename_unit(task, &mend, taken[0], taken[1]);
    } else if (old != NULL && request == REQUEST_EDIT) {
        edit(task, &mend, old, (Position){task->line.source, words.next, task->line.line}, trace);
    } else if (old != NULL && mend_delete(&mend, old, label_of(task))) {
        writer_line(&task->out, STYLE_PLAIN, "Deleted: %s", line_of(task, old));
        tell_consequences(task, &mend);
    }
    task->has_changed = mend.has_changed;
}
