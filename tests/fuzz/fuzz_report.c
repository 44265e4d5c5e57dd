/* Any bytes as a report: read, judged and told. */
#include "fuzz/fuzz.h"

#include "render/story.h"
#include "write/finding.h"

typedef struct {
    Writer out;
    Arena arena;
} Audience;

static Story story_of(Audience *audience, const Replay *replay)
{
    arena_reset(&audience->arena);
    return (Story){&audience->out, replay, &audience->arena};
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    const Story story = story_of(context, replay);
    if (event->kind != EVENT_RULES && event->kind != EVENT_TURN_END)
        text_storyteller.event(&story, event);
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    const Story story = story_of(context, replay);
    text_storyteller.order(&story, judged);
    json_storyteller.order(&story, judged);
}

static void on_roll(void *context, const Replay *replay, const LooseRoll *roll)
{
    const Story story = story_of(context, replay);
    text_storyteller.roll(&story, roll);
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    finding_write(story_of(context, replay).out, finding);
}

static void on_end(void *context, const Replay *replay)
{
    const Story story = story_of(context, replay);
    if (replay_judge(replay) != NULL)
        text_storyteller.standing(&story, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static RulesCache
        *rules_cache; /* loading the same rules each time would take most of the run */
    if (rules_cache == NULL) {
        xml_prepare();
        rules_cache = rules_cache_new();
    }
    Audience audience = {.out = silent_writer()};
    const Listener listener = {.context = &audience,
                               .event = on_event,
                               .order = on_order,
                               .roll = on_roll,
                               .finding = on_finding,
                               .end = on_end};
    const XmlInput input = {.path = "report.xml", .bytes = (const char *)data, .length = size};
    replay_file(rules_cache, &input, NULL, &listener);
    arena_free(&audience.arena);
    return 0;
}
