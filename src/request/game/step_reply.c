/* What came of a request that can change the game. */
#include "base/english.h"
#include "request/findings.h"
#include "request/game/game.h"
#include "write/image.h"

static void put_news(Json *json, NewsList news, Arena *arena)
{
    static const char *const kinds[] = {[NEWS_DESTROYED] = "destroyed",
                                        [NEWS_WIPED_OUT] = "wiped-out",
                                        [NEWS_DEFEATED] = "defeated",
                                        [NEWS_GAME_OVER] = "game-over"};
    json_begin_array(json, "news");
    for (size_t i = 0; i < news.count; i++) {
        json_begin_object(json, NULL);
        json_put_string(json, "kind", kinds[news.items[i].kind]);
        json_put_string(json, "text", news_text(&news.items[i], arena));
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_edited(Json *json, const OpenGame *game, const Mend *mend, Arena *arena)
{
    json_begin_array(json, "told");
    for (size_t i = mend->first; i < mend->first + mend->count; i++) {
        const Telling telling = telling_of_listed(game, &mend->after, &mend->after.items[i], arena);
        json_begin_object(json, NULL);
        telling_put(json, &telling, arena);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_rejudged(Json *json, const OpenGame *game, const Mend *mend, Arena *arena)
{
    json_begin_array(json, "rejudged");
    for (size_t i = 0; mend != NULL && i < mend->rejudged_count; i++) {
        const Rejudged pair = mend->rejudged[i];
        const Telling telling = telling_of_listed(game, &mend->after, pair.after, arena);
        json_begin_object(json, NULL);
        json_put_string(json, "number", pair.after->number);
        json_put_integer(json, "turn", telling.turn);
        json_put_string(json, "text", telling.text);
        json_put_string(json, "was", listed_standing(pair.before));
        json_put_string(json, "is", listed_standing(pair.after));
        plain_findings_json(json, "findings", &pair.after->findings, arena);
        json_end_object(json);
    }
    json_end_array(json);
}

bool step_reply(Request *request, OpenGame *game, StepTaken step)
{
    Json *json = request->json;
    Arena *arena = request->arena;
    const EntryInHand *hand = step.hand;
    const bool asks = hand != NULL && hand->question != NULL;
    json_put_string(json, "state", step.state);
    if (asks)
        question_json(json, hand, arena);
    if (step.mend != NULL)
        put_edited(json, game, step.mend, arena);
    else
        tellings_json(json, "told", &game->log, step.first_told, arena);
    put_news(json, hand != NULL ? hand->news : (NewsList){0}, arena);
    json_begin_array(json, "remarks");
    for (size_t i = 0; hand != NULL && !asks && !hand->is_taken_back && i < hand->remark_count; i++)
        json_put_string(json, NULL, english_sentence(hand->remarks[i], arena));
    json_put_optional(json, NULL, step.remark);
    json_end_array(json);
    put_rejudged(json, game, step.mend, arena);
    if (step.has_changed)
        view_json(json, game, arena);
    if (!step.has_changed || asks)
        return true;

    /* It is sent as bytes, since a report keeps whatever encoding it came in. */
    XmlInput file;
    if (!recording_file(game->table.recording, &file, request->problems)) {
        game_close(request->session);
        return false;
    }
    json_put_string(json, "report", base64_of(file.bytes, file.length, arena));
    return true;
}
