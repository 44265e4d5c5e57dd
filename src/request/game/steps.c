/* Giving an entry, answering its questions, and mending earlier ones. Each request takes game=KEY,
 * dice=own or dice=umpire, and the seed=N of whatever it throws. */
#include "base/english.h"
#include "base/memory.h"
#include "mend/kept_dice.h"
#include "request/game/game.h"

#include <stdlib.h>

static void take_dice(const Request *request, OpenGame *game)
{
    const char *seed = request_value(request, "seed");
    const char *way = request_value(request, "dice");
    if (seed != NULL)
        game->dice = random_seeded(strtoull(seed, NULL, 10));
    game->table.asks_for_dice = way != NULL && strcmp(way, "own") == 0;
}

/* NULL after adding a problem. */
static Pending *take_in_hand(Request *request, OpenGame *game)
{
    Pending *pending = game->pending = memory_new(1, sizeof *pending);
    Arena *arena = &pending->arena;
    Request lasting = *request;
    lasting.arena = arena;
    pending->problems.arena = arena;
    pending->text_before = game_text(game, arena);
    pending->told_before = game->log.count;
    pending->hand = (EntryInHand){
        .table = &game->table, .entry = request_entries(&lasting), .label = "", .arena = arena};
    const Entry *entry = pending->hand.entry;
    if (entry != NULL && entry->next == NULL)
        return pending;
    if (entry != NULL)
        request_refuse(request, "give one entry at a time");
    game_drop_pending(game);
    return NULL;
}

/* After an answer, the page opens the game again and comes back to the question. */
static bool refuse_pending(Request *request, OpenGame *game, bool is_answer)
{
    const Pending *pending = game->pending;
    diagnostics_copy_all(request->problems, pending->problems.first);
    if (is_answer) {
        game_close(request->session);
        return false;
    }
    if (strcmp(pending->text_before, game_text(game, request->arena)) != 0)
        game_set_text(game, pending->text_before);
    game_reread(game, request->arena);
    game_drop_pending(game);
    return false;
}

static bool reply_and_drop(Request *request, OpenGame *game, StepTaken step)
{
    step.hand = &game->pending->hand;
    if (!step_reply(request, game, step))
        return false;
    if (step.hand->question == NULL)
        game_drop_pending(game);
    return true;
}

/* That of the entry which was given, and not of what was asked or dealt along with it. */
static const char *label_of_step(const OpenGame *game, const Pending *pending)
{
    const Telling *chosen = NULL;
    for (size_t i = game->log.count; i-- > pending->told_before;) {
        const Telling *telling = &game->log.items[i];
        if (chosen == NULL || (telling->kind == pending->hand.entry->kind && !telling->deals))
            chosen = telling;
    }
    return chosen == NULL || chosen->text == NULL ? "The last change."
           : chosen->kind != ELEMENT_NOTE         ? chosen->text
           : chosen->image != NULL                ? "A photo."
                                                  : "A note.";
}

static bool go_on_giving(Request *request, OpenGame *game, bool is_answer)
{
    Pending *pending = game->pending;
    EntryInHand *hand = &pending->hand;
    Table *table = &game->table;
    const Listener listener = game_log_listener(&game->log);
    const ElementKind kind = hand->entry->kind;
    const HandState state = hand_go_on(hand, &listener, &pending->problems);
    if (state == HAND_PLAYED && !table->asks_for_dice &&
        (kind == ELEMENT_TURN || kind == ELEMENT_ORDER))
        (void)deal_what_is_due(table, &listener, &pending->problems);
    if (state == HAND_REFUSED || pending->problems.count > 0)
        return refuse_pending(request, game, is_answer);
    if (state != HAND_ASKS && hand->has_changed)
        history_add(game, pending->text_before, label_of_step(game, pending));
    /* These two go in further up, unheard by the listener. */
    if (kind == ELEMENT_TERRAIN || kind == ELEMENT_REPORT)
        game_reread(game, request->arena);
    return reply_and_drop(request, game,
                          (StepTaken){.state = state == HAND_ASKS     ? "asks"
                                               : state == HAND_PLAYED ? "done"
                                                                      : "taken-back",
                                      .first_told = pending->told_before,
                                      .has_changed = hand->has_changed});
}

/* game-give ENTRY */
bool answer_game_give(Request *request)
{
    OpenGame *game = game_at_rest(request);
    if (game == NULL || take_in_hand(request, game) == NULL)
        return false;
    take_dice(request, game);
    return go_on_giving(request, game, false);
}

static StepTaken finish_mend(OpenGame *game, const Mend *mend, const char *text_before,
                             const char *label, Arena *arena)
{
    if (mend->has_changed) {
        history_add(game, text_before, label);
        game_reread(game, arena);
    }
    return (StepTaken){.state = "done", .mend = mend, .has_changed = mend->has_changed};
}

static bool go_on_editing(Request *request, OpenGame *game, bool is_answer)
{
    Pending *pending = game->pending;
    Recording *then = pending->table.recording;
    pending->table.asks_for_dice = game->table.asks_for_dice;
    const HandState state =
        then != NULL ? hand_go_on(&pending->hand, NULL, &pending->problems) : HAND_PLAYED;
    if (state == HAND_ASKS || state == HAND_TAKEN_BACK)
        return reply_and_drop(request, game,
                              (StepTaken){.state = state == HAND_ASKS ? "asks" : "taken-back",
                                          .first_told = game->log.count});
    if (state == HAND_REFUSED ||
        !mend_edit(&pending->mend, pending->old, then, pending->hand.entry, ""))
        return refuse_pending(request, game, is_answer);
    pending->hand.news = (NewsList){0};
    return reply_and_drop(request, game,
                          finish_mend(game, &pending->mend, pending->text_before,
                                      "The mending of an entry.", request->arena));
}

static const Listed *find_entry(Request *request, const Mend *mend)
{
    const char *number = request_need(request, "number");
    const Listed *listed = number != NULL ? listing_find(&mend->before, number,
                                                         &(Diagnostics){.arena = request->arena})
                                          : NULL;
    if (listed == NULL && number != NULL)
        request_refuse(request, "that entry is no longer in the game");
    return listed;
}

/* An order is played as if it had been given then. */
static bool prepare_edit(OpenGame *game, Pending *pending)
{
    EntryInHand *hand = &pending->hand;
    if (!mend_may_become(&pending->mend, pending->old, hand->entry))
        return false;
    if (hand->entry->kind != ELEMENT_ORDER)
        return true;
    pending->table = (Table){.recording = mend_game_before(&pending->mend, pending->old),
                             .dice = &game->dice,
                             .asks = true,
                             .shows_names = true};
    if (pending->table.recording == NULL)
        return false;
    hand->table = &pending->table;
    hand->has_begun = true;
    const OldDiceList dice = keep_fitting_dice(
        pending->table.recording, &pending->old->written->entry, hand->entry, hand->arena);
    for (size_t i = 0; i < dice.count; i++)
        if (!dice.items[i].is_kept)
            *APPEND(hand->arena, hand->remarks, hand->remark_count) =
                arena_format(hand->arena, "the old %s roll of %s no longer fits, and is left out",
                             name_spoken(hand->arena, dice.items[i].roll), dice.items[i].dice);
    return true;
}

/* game-edit number=N ENTRY */
bool answer_game_edit(Request *request)
{
    OpenGame *game = game_at_rest(request);
    Pending *pending = game != NULL ? take_in_hand(request, game) : NULL;
    if (pending == NULL)
        return false;
    take_dice(request, game);
    if (mend_begin(&pending->mend, game->table.recording, &pending->problems))
        pending->old = find_entry(request, &pending->mend);
    return pending->old != NULL && prepare_edit(game, pending)
               ? go_on_editing(request, game, false)
               : refuse_pending(request, game, false);
}

static bool answer_dice(Request *request, EntryInHand *hand)
{
    if (request_says(request, "throw")) {
        hand_throw_for_players(hand);
        return true;
    }
    const char **faces = NULL;
    size_t count = 0;
    for (size_t i = 0; i < request->count; i++) {
        const XmlAttribute pair = request_pair(request->words[i], request->arena);
        if (pair.name != NULL && strcmp(pair.name, "face") == 0)
            *APPEND(request->arena, faces, count) = pair.value;
    }
    return hand_answer_dice(hand, faces, count) ||
           request_refuse(request, "give one face for each of the dice that were asked for");
}

static bool take_answer(Request *request, EntryInHand *hand)
{
    const PlayQuestion *question = hand->question;
    const char *value = request_value(request, "value");
    PlayAnswer answer = {0};
    if (request_says(request, "back"))
        answer.word = TAKE_BACK;
    else if (question->kind == ASK_DICE)
        return answer_dice(request, hand);
    else if (value != NULL)
        answer = question_read(question, value, hand->arena);
    if (answer.word == NULL && !(question->may_stay_open && request_says(request, "open")))
        return request_refuse(request, "that is not one of the answers");
    hand_answer(hand, answer);
    return true;
}

/* game-answer value=WORD, or face=FACE..., throw=yes, open=yes or back=yes */
bool answer_game_answer(Request *request)
{
    OpenGame *game = game_of(request);
    if (game == NULL)
        return false;
    if (game->pending == NULL)
        return request_refuse(request, "no question is waiting for an answer");
    if (!take_answer(request, &game->pending->hand))
        return false;
    take_dice(request, game);
    return (game->pending->old != NULL ? go_on_editing : go_on_giving)(request, game, true);
}

/* game-delete number=N */
bool answer_game_delete(Request *request)
{
    OpenGame *game = game_at_rest(request);
    Mend mend;
    if (game == NULL || !mend_begin(&mend, game->table.recording, request->problems))
        return false;
    const char *text = game_text(game, request->arena);
    const Listed *old = find_entry(request, &mend);
    return old != NULL && mend_delete(&mend, old, "") &&
           step_reply(request, game,
                      finish_mend(game, &mend, text, "The deleting of an entry.", request->arena));
}

/* A name that several units share stands for none of them, so only the unit's own entry has it. */
static bool rename_namesake(Mend *mend, const char *id, const char *name, Arena *arena)
{
    const Listing *listing = &mend->before;
    for (const Listed *listed = listing->items; listed < END_OF(listing->items, listing->count);
         listed++) {
        const Entry *old = &listed->written->entry;
        const char *its_id = entry_get(old, "id");
        if (old->kind != ELEMENT_UNIT || its_id == NULL || !name_equal(its_id, id))
            continue;
        Entry *entry = entry_copy(old, arena);
        entry_unset(entry, "name");
        entry_set(entry, "name", name, arena);
        return mend_edit(mend, listed, NULL, entry, "");
    }
    return mend_rename(mend, id, name, "");
}

/* game-rename unit=ID name=NAME */
bool answer_game_rename(Request *request)
{
    Arena *arena = request->arena;
    OpenGame *game = game_at_rest(request);
    const Owner *unit = game != NULL ? game_unit(request, game, "unit") : NULL;
    const char *name = unit != NULL ? request_need(request, "name") : NULL;
    Mend mend;
    if (name == NULL || !mend_begin(&mend, game->table.recording, request->problems))
        return false;
    const char *text = game_text(game, arena);
    const char *old_name = arena_string(arena, unit->name);
    const char *label = arena_format(arena, "The renaming of %s.", english_name(old_name, arena));
    const bool is_shared =
        state_find(table_judge(&game->table)->state, OWNER_UNIT, old_name) != unit;
    return (is_shared ? rename_namesake(&mend, arena_string(arena, unit->id), name, arena)
                      : mend_rename(&mend, old_name, name, "")) &&
           step_reply(request, game, finish_mend(game, &mend, text, label, arena));
}
