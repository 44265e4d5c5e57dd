/* Undo and redo, a whole step at a time. */
#include "base/memory.h"
#include "request/game/game.h"

#include <stdlib.h>

enum { MOST_KEPT_BYTES = 16 * 1024 * 1024 };

static void push(Snapshots *snapshots, const char *text, const char *label)
{
    snapshots->items = memory_reserve(snapshots->items, &snapshots->capacity, snapshots->count + 1,
                                      sizeof *snapshots->items);
    snapshots->items[snapshots->count++] = (Snapshot){memory_strdup(text), memory_strdup(label)};
}

static void drop(Snapshots *snapshots, size_t index)
{
    Snapshot *item = &snapshots->items[index];
    free(item->text);
    free(item->label);
    memmove(item, item + 1, (--snapshots->count - index) * sizeof *item);
}

static void clear(Snapshots *snapshots)
{
    while (snapshots->count > 0)
        drop(snapshots, snapshots->count - 1);
}

void history_add(OpenGame *game, const char *text, const char *label)
{
    clear(&game->undone);
    while (game->done.count > MOST_KEPT_BYTES / (strlen(text) + 1))
        drop(&game->done, 0);
    push(&game->done, text, label);
}

void history_free(OpenGame *game)
{
    clear(&game->done);
    clear(&game->undone);
    free(game->done.items);
    free(game->undone.items);
}

const char *history_undo_label(const OpenGame *game)
{
    const GameLog *log = &game->log;
    if (game->done.count > 0)
        return game->done.items[game->done.count - 1].label;
    if (log->count == 0 || !log->items[log->count - 1].is_play)
        return NULL;
    const Telling *last = &log->items[log->count - 1];
    return last->kind != ELEMENT_NOTE && last->text != NULL ? last->text : "The last entry.";
}

static void swap(const Request *request, OpenGame *game, Snapshots *from, Snapshots *to)
{
    const Snapshot *snapshot = &from->items[from->count - 1];
    push(to, game_text(game, request->arena), snapshot->label);
    game_set_text(game, snapshot->text);
    drop(from, from->count - 1);
}

/* A note inside an order is not what came last. */
static const Listed *last_entry(const Listing *listing)
{
    const Listed *last = &listing->items[listing->count - 1];
    while (!grammar_form(listing->items[last->parent].written->entry.kind)->streams)
        last = &listing->items[last->parent];
    return last;
}

/* Both sides' throws for the initiative are one step. */
static bool is_second_throw(const Listed *listed)
{
    const Entry *entry = &listed->written->entry;
    const Entry *before = &listed[-1].written->entry;
    return entry->kind == ELEMENT_LOOSE_ROLL && before->kind == ELEMENT_LOOSE_ROLL &&
           *entry_name(entry) != '\0' && name_equal(entry_name(entry), entry_name(before));
}

/* For what was given before the game was last opened. */
static bool delete_last(Request *request, OpenGame *game, const char *label)
{
    const char *text = game_text(game, request->arena);
    Mend mend;
    if (!mend_begin(&mend, game->table.recording, request->problems))
        return false;
    const Listed *last = last_entry(&mend.before);
    Patch patch = mend_patch(&mend);
    if (is_second_throw(last))
        patch_remove(&patch, last - 1);
    patch_remove(&patch, last);
    /* Nothing comes after it that could be left unreadable. */
    recording_mend(game->table.recording, patch_splice(&patch), "");
    push(&game->undone, text, label);
    return true;
}

static bool reply(Request *request, OpenGame *game, const char *verb, const char *label)
{
    if (!game_log_read(&game->log, game->table.recording, request->problems)) {
        game_close(request->session);
        return false;
    }
    return step_reply(request, game,
                      (StepTaken){.state = "done",
                                  .first_told = game->log.count,
                                  .remark = arena_format(request->arena, "%s: %s", verb, label),
                                  .has_changed = true});
}

/* game-undo game=KEY */
bool answer_game_undo(Request *request)
{
    OpenGame *game = game_at_rest(request);
    if (game == NULL)
        return false;
    const char *label = arena_optional_string(request->arena, history_undo_label(game));
    if (label == NULL)
        return request_refuse(request, "there is nothing to undo");
    if (game->done.count > 0)
        swap(request, game, &game->done, &game->undone);
    else if (!delete_last(request, game, label))
        return false;
    return reply(request, game, "Taken back", label);
}

/* game-redo game=KEY */
bool answer_game_redo(Request *request)
{
    OpenGame *game = game_at_rest(request);
    if (game == NULL)
        return false;
    if (game->undone.count == 0)
        return request_refuse(request, "there is nothing to redo");
    const char *label =
        arena_string(request->arena, game->undone.items[game->undone.count - 1].label);
    swap(request, game, &game->undone, &game->done);
    return reply(request, game, "Put back", label);
}
