/* listing.c pairs each entry with its bytes and its verdict, and patch.c turns a changed entry into
 * the least change to those bytes. A copy of the text is listed again with that change, before the
 * report is touched, and the two listings show which other verdicts it alters. */
#include "mend/mend.h"

#include "mend/typed_line.h"
#include "xml/limits.h"

#include <string.h>

static bool refuse(const Mend *mend, const char *message)
{
    diagnostics_add(mend->problems, SEVERITY_UNREADABLE, "line", (Position){0}, "%s", message);
    return false;
}

bool mend_begin(Mend *mend, Recording *recording, Diagnostics *problems)
{
    *mend = (Mend){.recording = recording, .problems = problems};
    return listing_read(recording, &mend->before, problems) &&
           (mend->before.has_spans ||
            refuse(mend, "this report's text cannot be changed safely; mend it in an editor"));
}

Patch mend_patch(const Mend *mend)
{
    return (Patch){.report_text = recording_report_text(mend->recording),
                   .listing = &mend->before,
                   .arena = mend->problems->arena};
}

Recording *mend_game_before(const Mend *mend, const Listed *listed)
{
    const char *whole = recording_report_text(mend->recording)->document.text;
    Text text = text_new(mend->problems->arena);
    text_add_bytes(&text, whole, listed->written->span.name - 1);
    /* Otherwise the order would go into a turn that had ended. */
    if (listed->parent == 0)
        text_add(&text, "<note/>");
    while (listed != mend->before.items) {
        listed = &mend->before.items[listed->parent];
        const XmlSpan *span = &listed->written->span;
        text_format(&text, "</%.*s>", (int)span->name_length, whole + span->name);
    }
    Recording *game = recording_like(mend->recording, text_string(&text));
    if (recording_catch_up(game, mend->problems))
        return game;
    recording_free(game);
    return NULL;
}

/* What an entry of `after` was before; NULL if it is new. The first `same` keep their places, and
 * the rest are counted from the end. */
static const Listed *counterpart(const Mend *mend, size_t same, size_t index)
{
    if (index < same)
        return &mend->before.items[index];
    const size_t from_end = mend->after.count - index;
    return from_end + same <= mend->before.count
               ? &mend->before.items[mend->before.count - from_end]
               : NULL;
}

static size_t count_same(const Mend *mend, size_t offset)
{
    const size_t before = listing_count_before(&mend->before, offset);
    const size_t after = listing_count_before(&mend->after, offset);
    return before < after ? before : after;
}

static bool is_own(const Mend *mend, size_t index)
{
    return index >= mend->first && index < mend->first + mend->count;
}

static void find_changes(Mend *mend, size_t same)
{
    for (size_t i = 0; i < mend->after.count; i++) {
        const Rejudged pair = {counterpart(mend, same, i), &mend->after.items[i]};
        if (pair.before == NULL || is_own(mend, i))
            continue;
        if (mend->renumbered.after == NULL && strcmp(pair.before->number, pair.after->number) != 0)
            mend->renumbered = pair;
        if (strcmp(listed_standing(pair.before), listed_standing(pair.after)) != 0 ||
            pair.before->results != pair.after->results)
            *APPEND(mend->problems->arena, mend->rejudged, mend->rejudged_count) = pair;
    }
}

bool mend_compare(Mend *mend, const TextEdit *edit)
{
    mend->has_changed = true;
    if (!recording_catch_up(mend->recording, mend->problems) ||
        !listing_read(mend->recording, &mend->after, mend->problems))
        return false;
    find_changes(mend, count_same(mend, edit->offset));
    return true;
}

/* A unit may be referred to before it is listed, and that much may have been amiss already. */
static const Diagnostic *new_problem(const Listed *before, const Listed *after)
{
    size_t old = 0;
    for (const Diagnostic *at = before ? before->findings.first : NULL; at != NULL; at = at->next)
        old += at->severity == SEVERITY_UNREADABLE;
    for (const Diagnostic *at = after->findings.first; at != NULL; at = at->next)
        if (at->severity == SEVERITY_UNREADABLE && old-- == 0)
            return at;
    return NULL;
}

static bool stays_readable(const Mend *mend, size_t same)
{
    size_t count = 0;
    for (size_t i = 0; i < mend->after.count; i++) {
        const Listed *before = counterpart(mend, same, i);
        const Diagnostic *problem = new_problem(before, &mend->after.items[i]);
        if (problem == NULL || count++ > 0)
            continue;
        if (before == NULL || is_own(mend, i)) {
            diagnostics_copy(mend->problems, problem);
            return false;
        }
        const Vocabulary vocabulary = recording_vocabulary(mend->recording);
        const char *line =
            typed_line_of(&before->written->entry, &vocabulary, mend->problems->arena);
        Arena *arena = mend->problems->arena;
        refuse(mend, "");
        diagnostics_gloss(mend->problems, arena_format(arena, "entry %s", before->number),
                          "another entry");
        diagnostics_continue(mend->problems, " could then not be read: %s", problem->message);
        if (line != NULL)
            diagnostics_note_for_writer(mend->problems,
                                        arena_format(arena, "%s is %s", before->number, line));
    }
    if (count > 1)
        diagnostics_note(mend->problems, "nor could %zu more", count - 1);
    if (count > 0)
        diagnostics_note(mend->problems, "nothing was changed");
    return count == 0;
}

bool mend_commit(Mend *mend, Patch *patch, const Listed *own, const char *label)
{
    const Splice splice = patch_splice(patch);
    mend->after = mend->before;
    mend->first = own != NULL ? (size_t)(own - mend->before.items) : 0;
    if (splice.added == NULL)
        return true;
    const XmlDocument *document = &patch->report_text->document;
    const size_t end = splice.offset + splice.removed;
    Text text = text_new(patch->arena);
    text_add_bytes(&text, document->text, splice.offset);
    text_add(&text, splice.added);
    text_add_bytes(&text, document->text + end, document->length - end);
    if (text.length > XML_LARGEST_DOCUMENT && text.length > document->length)
        return refuse(mend, "the report has reached the limit of what can be added to");

    Recording *trial = recording_like(mend->recording, text_string(&text));
    bool is_sound = listing_read(trial, &mend->after, mend->problems);
    const size_t same = own != NULL ? mend->first : count_same(mend, splice.offset);
    is_sound = is_sound && stays_readable(mend, same) && recording_catch_up(trial, mend->problems);
    recording_free(trial);
    if (!is_sound)
        return false;
    find_changes(mend, same);
    recording_mend(mend->recording, splice, label);
    mend->has_changed = true;
    return recording_catch_up(mend->recording, mend->problems);
}

static bool holds_terrain(const Mend *mend, const Listed *listed)
{
    const Listing *listing = &mend->before;
    for (const Listed *next = listed + 1;
         next < listing->items + listing->count && next->written->depth > listed->written->depth;
         next++)
        if (next->written->entry.kind == ELEMENT_TERRAIN)
            return listed->written->entry.kind == ELEMENT_BOARD;
    return false;
}

bool mend_may_become(const Mend *mend, const Listed *listed, const Entry *entry)
{
    const ElementKind kind = listed->written->entry.kind;
    const Form *form = grammar_form(kind);
    const Written *parent = mend->before.items[listed->parent].written;
    if (entry->kind == kind)
        return true;
    if (form->streams || kind == ELEMENT_BOARD)
        return refuse(mend, arena_format(mend->problems->arena,
                                         "%s can be changed only to another %s line",
                                         listed->number, form->name));
    const Form *wanted = grammar_form(entry->kind);
    if (!wanted->streams && parent->depth + 1 == listed->written->depth &&
        grammar_allows(grammar_form(parent->entry.kind), entry->kind))
        return true;
    return refuse(mend, arena_format(mend->problems->arena, "no %s line can stand where %s does",
                                     wanted->name, listed->number));
}

/* The answers that went before the order as entries of their own, such as an option. */
static Entry *leading_entries(const Mend *mend, const Listed *listed, const Recording *game)
{
    Listing listing;
    Entry *first = NULL;
    if (game == NULL || !listing_read(game, &listing, mend->problems))
        return NULL;
    const size_t old_count = (size_t)(listed - mend->before.items) + (listed->parent == 0);
    for (size_t i = listing.count - 1; i-- > old_count;) {
        Entry *entry = entry_copy(&listing.items[i].written->entry, mend->problems->arena);
        entry->next = first;
        first = entry;
    }
    return first;
}

bool mend_edit(Mend *mend, const Listed *listed, const Recording *game, const Entry *entry,
               const char *label)
{
    const Written *old = listed->written;
    const Entry *leading = leading_entries(mend, listed, game);
    if (mend->problems->count > 0 || !mend_may_become(mend, listed, entry))
        return false;
    Patch patch = mend_patch(mend);
    Entry *whole = entry_copy(entry, patch.arena);
    static const char *const unlisted[] = {"format", "rules", NULL};
    for (const char *const *name = unlisted; *name && entry->kind == ELEMENT_REPORT; name++)
        if (entry_get(&old->entry, *name) != NULL)
            entry_set(whole, *name, entry_get(&old->entry, *name), patch.arena);
    if (leading != NULL)
        patch_add_before(&patch, old, leading);
    (entry->kind == old->entry.kind ? patch_change : patch_replace)(&patch, old, whole);
    if (entry->next != NULL)
        patch_add_after(&patch, old, entry->next);
    for (; leading != NULL; leading = leading->next)
        mend->count++;
    for (; entry != NULL; entry = entry->next)
        mend->count++;
    return mend_commit(mend, &patch, listed, label);
}

bool mend_delete(Mend *mend, const Listed *listed, const char *label)
{
    if (listed == mend->before.items)
        return refuse(mend, "the heading cannot be deleted, but it can be edited");
    if (holds_terrain(mend, listed))
        return refuse(mend, "this board has terrain on it; delete that first, or edit the board");
    Patch patch = mend_patch(mend);
    patch_remove(&patch, listed);
    return mend_commit(mend, &patch, NULL, label);
}
