/* The moments that decided a game, each with the close-up that its debrief opens with. */
#include "debrief/story.h"
#include "request/request.h"

RequestHandler answer_moments;

static void put_moment(Request *request, const BattleMap *map, const Moment *moment)
{
    json_begin_object(request->json, NULL);
    json_put_string(request->json, "when", moment->when);
    json_put_string(request->json, "headline", moment->headline);
    MapWindow window;
    BattleView view;
    if (battle_map_has_units(map) && story_view_moment(map, moment, &window, &view)) {
        Text svg = text_new(request->arena);
        Writer writer = writer_into(&svg);
        battle_map_write_svg(map, &view, &writer);
        json_put_string(request->json, "svg", text_string(&svg));
    }
    json_end_object(request->json);
}

/* moments file=PATH gives {"moments": [{"when", "headline", "svg"?}]}. */
bool answer_moments(Request *request)
{
    const char *path = request_need(request, "file");
    if (path == NULL)
        return false;
    Collector *collector = collector_new(WHOLE_GAME);
    const Listener listener = collector_listener(collector);
    const Tally tally =
        replay_file(request->file_rules, &(XmlInput){.path = path}, NULL, &listener);
    if (tally.read_to_end) {
        const GameStory story = story_of_game(collector, request->arena);
        json_begin_array(request->json, "moments");
        for (size_t i = 0; i < story.moment_count; i++)
            put_moment(request, &collector->map, &story.moments[i]);
        json_end_array(request->json);
    } else
        diagnostics_copy_all(request->problems, collector->problems.first);
    collector_free(collector);
    return tally.read_to_end;
}
