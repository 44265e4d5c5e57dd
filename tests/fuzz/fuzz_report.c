/* Any bytes as a report: read, judged and told. */
#include "fuzz/fuzz.h"

#include "render/story.h"
#include "write/finding.h"

typedef struct {
    Writer out;
    Arena arena;
} Audience;

static Story story_of(Audience *audience, const Game *game)
{
    arena_reset(&audience->arena);
    return (Story){&audience->out, game, &audience->arena};
}

static void on_event(void *context, const Game *game, const Event *event)
{
    const Story story = story_of(context, game);
    if (event->kind != EVENT_RULES && event->kind != EVENT_TURN_END)
        text_storyteller.event(&story, event);
}

static void on_order(void *context, const Game *game, const JudgedOrder *judged)
{
    const Story story = story_of(context, game);
    text_storyteller.order(&story, judged);
    json_storyteller.order(&story, judged);
}

static void on_roll(void *context, const Game *game, const LooseRoll *roll)
{
    const Story story = story_of(context, game);
    text_storyteller.roll(&story, roll);
}

static void on_finding(void *context, const Game *game, const Diagnostic *finding)
{
    finding_write(story_of(context, game).out, finding);
}

static void on_end(void *context, const Game *game)
{
    const Story story = story_of(context, game);
    if (game_judge(game) != NULL)
        text_storyteller.muster(&story, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Shelf *shelf; /* loading the same rules each time would take most of the run */
    if (shelf == NULL) {
        xml_prepare();
        shelf = shelf_new();
    }
    Audience audience = {.out = silent_writer()};
    const Listener listener = {.context = &audience,
                               .event = on_event,
                               .order = on_order,
                               .roll = on_roll,
                               .finding = on_finding,
                               .end = on_end};
    const XmlInput input = {.path = "report.xml", .bytes = (const char *)data, .length = size};
    game_replay(shelf, &input, NULL, &listener);
    arena_free(&audience.arena);
    return 0;
}
