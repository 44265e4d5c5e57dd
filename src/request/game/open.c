/* Opening a game, finding it again, and closing it. */
#include "base/memory.h"
#include "request/game/game.h"

#include <stdlib.h>

OpenGame *game_of(Request *request)
{
    OpenGame *game = request->session->game;
    const char *key = request_value(request, "game");
    if (game != NULL && key != NULL && strcmp(key, game->key) == 0 &&
        recording_catch_up(game->table.recording, request->problems))
        return game;
    diagnostics_add(request->problems, SEVERITY_UNREADABLE, "closed", (Position){0},
                    "that game is not open");
    return NULL;
}

OpenGame *game_at_rest(Request *request)
{
    OpenGame *game = game_of(request);
    if (game == NULL || game->pending == NULL)
        return game;
    request_refuse(request, "answer the question first, or take that order back");
    return NULL;
}

const char *game_text(const OpenGame *game, Arena *arena)
{
    const XmlDocument *document = &recording_report_text(game->table.recording)->document;
    return arena_copy(arena, document->text, document->length);
}

void game_set_text(OpenGame *game, const char *text)
{
    Recording *recording = game->table.recording;
    recording_mend(recording, (Splice){0, recording_report_text(recording)->document.length, text},
                   "");
}

void game_reread(OpenGame *game, Arena *scratch)
{
    (void)game_log_read(&game->log, game->table.recording, &(Diagnostics){.arena = scratch});
}

const Owner *game_unit(Request *request, const OpenGame *game, const char *key)
{
    const char *name = request_need(request, key);
    const Owner *unit =
        name != NULL ? state_find(table_judge(&game->table)->state, OWNER_UNIT, name) : NULL;
    if (unit == NULL && name != NULL)
        request_refuse(request, "there is no unit \"%s\"", name);
    return unit;
}

void game_drop_pending(OpenGame *game)
{
    Pending *pending = game->pending;
    if (pending == NULL)
        return;
    recording_free(pending->table.recording);
    arena_free(&pending->table.arena);
    arena_free(&pending->arena);
    free(pending);
    game->pending = NULL;
}

void game_close(Session *session)
{
    OpenGame *game = session->game;
    if (game == NULL)
        return;
    game_drop_pending(game);
    history_free(game);
    game_log_free(&game->log);
    recording_free(game->table.recording);
    rules_cache_free(game->rules_cache);
    arena_free(&game->table.arena);
    free(game);
    session->game = NULL;
}

/* game-open game=KEY path=PATH */
bool answer_game_open(Request *request)
{
    const char *key = request_need(request, "game");
    const char *path = request_need(request, "path");
    if (key == NULL || path == NULL)
        return false;
    XmlDocument document;
    if (!xml_document_read(&document, &(XmlInput){.path = path}, request->problems)) {
        xml_document_free(&document);
        return false;
    }
    ReportText text = {0};
    report_text_adopt(&text, document);

    game_close(request->session);
    OpenGame *game = request->session->game = memory_new(1, sizeof *game);
    Table *table = &game->table;
    *table =
        (Table){.dice = &game->dice, .asks = true, .asks_for_facts = true, .shows_names = true};
    game->key = arena_string(&table->arena, key);
    game->rules_cache = rules_cache_new();
    table->recording = recording_new(game->rules_cache, arena_string(&table->arena, path), text);
    if (!game_log_read(&game->log, table->recording, request->problems)) {
        game_close(request->session);
        return false;
    }
    view_json(request->json, game, request->arena);
    return true;
}
