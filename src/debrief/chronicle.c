#include "debrief/chronicle.h"

#include "render/describe.h"

Chronicle *chronicle_new(Collector *collector)
{
    Chronicle *chronicle = ARENA_NEW(&collector->arena, Chronicle, 1);
    chronicle->collector = collector;
    chronicle->collecting = collector_listener(collector);
    chronicle->opening.arena = chronicle->turns.arena = &collector->arena;
    return chronicle;
}

static bool tells_whole_game(const Chronicle *chronicle)
{
    return chronicle->collector->only_turn == WHOLE_GAME;
}

/* `last` is a sentence that must not be left out, or NULL. */
static void end_paragraph(Chronicle *chronicle, const char *last)
{
    Text text = text_new(&chronicle->passage);
    text_add(&text, narrate_passage(chronicle->untold, chronicle->untold_count, false, text.arena));
    if (last != NULL) {
        text_separate(&text, " ");
        text_add(&text, last);
    }
    if (text.length > 0)
        article_add(&chronicle->turns, BLOCK_PARAGRAPH, "%s", text_string(&text));
    chronicle->untold = NULL;
    chronicle->untold_count = 0;
    arena_reset(&chronicle->passage);
}

/* What the writer remarks on is always told, just before his words. `deed` may have no sentence. */
static void add_deed(Chronicle *chronicle, Narration deed, const XmlNode *element)
{
    Article *article = chronicle->stage == BEFORE_PLAY ? &chronicle->opening : &chronicle->turns;
    const ToldNotes notes = tell_notes(element, article->arena);
    if (notes.count > 0)
        end_paragraph(chronicle, deed.sentence);
    else if (deed.sentence != NULL)
        *APPEND(&chronicle->passage, chronicle->untold, chronicle->untold_count) = deed;
    for (size_t i = 0; i < notes.count; i++) {
        Block *note = article_add(article, BLOCK_NOTE, "%s", notes.items[i].text);
        note->address = arena_optional_string(article->arena, notes.items[i].image);
        note->line = notes.items[i].line;
    }
}

/* How things stand, with the arrows since the last picture. After the deployment, empty ground is
 * left off, so that the names are larger in a narrow column. */
static void add_map(Chronicle *chronicle, Article *article, const char *name, const char *title)
{
    const BattleMap *map = &chronicle->collector->map;
    const size_t latest = map->step_count - 1;
    const BattleView view = {.shown = latest,
                             .first = chronicle->first_step,
                             .last = latest,
                             .is_trimmed = article == &chronicle->turns,
                             .has_key = true,
                             .title = title};
    battle_map_add_figure(map, view, name, title, article);
}

static void begin_play(Chronicle *chronicle)
{
    if (chronicle->stage != BEFORE_PLAY)
        return;
    chronicle->stage = tells_whole_game(chronicle) ? TELLING : PASSING_OVER;
    chronicle->first_step = chronicle->collector->map.step_count;
    if (chronicle->stage == TELLING && battle_map_has_units(&chronicle->collector->map))
        add_map(chronicle, &chronicle->opening, "deployment", "Map of the deployment");
}

/* A note between two turns goes with the earlier, so a turn is told until the next begins. */
static void begin_turn(Chronicle *chronicle, int turn)
{
    const Collector *collector = chronicle->collector;
    end_paragraph(chronicle, NULL);
    chronicle->turn = turn;
    if (tells_whole_game(chronicle))
        article_add(&chronicle->turns, BLOCK_HEADING, "Turn %d", turn);
    else
        chronicle->stage =
            turn == collector->only_turn && !collector->closed ? TELLING : PASSING_OVER;
}

static void end_turn(Chronicle *chronicle)
{
    const int turn = chronicle->turn;
    Arena *arena = chronicle->turns.arena;
    const BattleMap *map = &chronicle->collector->map;
    end_paragraph(chronicle, NULL);
    if (battle_map_has_units(map) && ++chronicle->map_count <= MOST_POSTED_MAPS)
        add_map(chronicle, &chronicle->turns, arena_format(arena, "map-%d", turn),
                arena_format(arena, "Map of turn %d, and how it ended", turn));
    chronicle->has_loose_orders = false;
    chronicle->first_step = map->step_count;
}

static void on_begin(void *context, const Replay *replay)
{
    const Chronicle *chronicle = context;
    chronicle->collecting.begin(chronicle->collector, replay);
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    Chronicle *chronicle = context;
    if (event->kind == EVENT_TURN)
        begin_play(chronicle);
    chronicle->collecting.event(chronicle->collector, replay, event);
    if (event->kind == EVENT_TURN)
        begin_turn(chronicle, replay_turn(replay));
    if (chronicle->stage == PASSING_OVER)
        chronicle->first_step = chronicle->collector->map.step_count;
    if (chronicle->stage == PASSING_OVER || event->kind == EVENT_RULES)
        return;
    if (event->kind == EVENT_TURN_END)
        end_turn(chronicle);
    Narration deed = {.kind = DEED_OTHER,
                      .weight = event->kind == EVENT_UNIT ? WEIGHT_OF_ARRIVAL : 0};
    /* A <state> only says how things stand, which is for the map to show. */
    if (chronicle->stage == TELLING && event->kind != EVENT_STATE)
        deed.sentence = narrate_event(replay, event, &chronicle->passage);
    add_deed(chronicle, deed, event->element);
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    Chronicle *chronicle = context;
    begin_play(chronicle);
    chronicle->collecting.order(chronicle->collector, replay, judged);
    chronicle->has_loose_orders = true;
    if (chronicle->stage == TELLING)
        add_deed(chronicle, narrate_order(replay, judged, &chronicle->passage),
                 replay_order(replay));
}

static void on_roll(void *context, const Replay *replay, const LooseRoll *roll)
{
    const Chronicle *chronicle = context;
    chronicle->collecting.roll(chronicle->collector, replay, roll);
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    const Chronicle *chronicle = context;
    chronicle->collecting.finding(chronicle->collector, replay, finding);
}

static void on_end(void *context, const Replay *replay)
{
    Chronicle *chronicle = context;
    const BattleMap *map = &chronicle->collector->map;
    begin_play(chronicle);
    end_paragraph(chronicle, NULL);
    if (tells_whole_game(chronicle) && chronicle->has_loose_orders && battle_map_has_units(map))
        add_map(chronicle, &chronicle->turns, "map", "Map of how the game ended");
    arena_free(&chronicle->passage);
    chronicle->collecting.end(chronicle->collector, replay);
}

Listener chronicle_listener(Chronicle *chronicle)
{
    return (Listener){.context = chronicle,
                      .begin = on_begin,
                      .event = on_event,
                      .order = on_order,
                      .roll = on_roll,
                      .finding = on_finding,
                      .end = on_end};
}
