#include "request/game/log.h"

#include "base/english.h"
#include "chart/chart.h"
#include "debrief/happenings.h"
#include "judge/wording.h"
#include "play/dealing.h"
#include "play/news.h"
#include "render/board_story.h"
#include "render/describe.h"
#include "replay/subjects.h"
#include "request/board.h"
#include "request/findings.h"
#include "xml/tag.h"

static Telling *add_telling(GameLog *log, const Replay *replay, ElementKind kind, size_t line)
{
    const bool is_play = kind == ELEMENT_TURN || kind == ELEMENT_ORDER ||
                         (log->count > 0 && log->items[log->count - 1].is_play);
    arena_reset(&log->scratch);
    Telling *telling = APPEND(&log->arena, log->items, log->count);
    *telling = (Telling){.kind = kind,
                         .line = line,
                         .turn = replay_judge(replay)->state->turn_number,
                         .colour = CHART_GREY,
                         .verdict = VERDICT_COUNT,
                         .findings = {.arena = &log->arena},
                         .is_play = is_play};
    return telling;
}

DrawnRolls rolls_of_order(const JudgedOrder *judged, Arena *arena)
{
    DrawnRolls rolls = {0};
    const Participants *participants = &judged->participants;
    for (size_t i = 0; judged->order != NULL && i < judged->order->roll_count; i++) {
        const Party *by = &participants->parties[judged->order->rolls[i].by];
        drawn_rolls_add(&rolls, judged, i,
                        colour_of_side(by->count > 0 ? by->units[0]->side : participants->side),
                        arena);
    }
    return rolls;
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    GameLog *log = context;
    Arena *arena = &log->arena;
    Telling *telling = add_telling(log, replay, ELEMENT_ORDER, judged->position.line);
    Happening told = {.turn = telling->turn};
    happenings_tell_order(&(Happenings){.arena = arena}, &told, replay, judged, &log->scratch);
    telling->deals = judged->order != NULL && order_deals(judged->order);
    told = telling->deals ? (Happening){.told = told.told} : told;
    telling->text = told.told.sentence;
    telling->details = told.details;
    telling->detail_count = told.detail_count;
    telling->colour = colour_of_side(judged->participants.side);
    telling->rolls = rolls_of_order(judged, arena);
    telling->verdict = judged->verdict;
    if (judged->verdict == VERDICT_UNCHECKED && judged->remark != NULL)
        *APPEND(arena, telling->details, telling->detail_count) =
            english_sentence(arena_format(&log->scratch, "not checked: %s",
                                          name_spoken(&log->scratch, judged->remark)),
                             arena);
    diagnostics_copy_all(&telling->findings, judged->findings.first);
    battle_map_record_order(&log->map, replay, judged, NULL, &log->scratch);
}

static void on_roll(void *context, const Replay *replay, const LooseRoll *roll)
{
    GameLog *log = context;
    Telling *telling = add_telling(log, replay, ELEMENT_LOOSE_ROLL, roll->line);
    telling->text = narrate_loose_roll(roll, &log->arena);
    telling->colour = colour_of_side(roll->side);
    drawn_rolls_add_loose(&telling->rolls, roll, telling->colour, &log->arena);
}

static const char *tell_listing(const State *state, const Owner *unit, Arena *arena)
{
    const char *place = tell_place(state, unit, arena);
    Text text = text_new(arena);
    text_add(&text, unit->name);
    if (unit->side != NULL)
        text_format(&text, ", of %s", english_side(unit->side->name, arena));
    if (place != NULL)
        text_format(&text, ", %s", place);
    return text_string(&text);
}

/* NULL if there are no words for it. */
static const char *tell(GameLog *log, const Replay *replay, const Event *event, Subjects subjects)
{
    Arena *scratch = &log->scratch;
    const State *state = replay_judge(replay)->state;
    if (event->kind == EVENT_TURN)
        return arena_format(scratch, "Turn %d begins", replay_turn(replay));
    if (event->kind == EVENT_OUTCOME)
        return game_over_text(state->winner >= 0 ? state->sides[state->winner] : NULL, scratch);
    const char *sentence = narrate_event(replay, event, scratch);
    if (sentence != NULL)
        return sentence;
    if (event->kind == EVENT_UNIT && subjects.count > 0)
        return tell_listing(state, subjects.units[0], scratch);
    const char *line = tell_event(replay, event, scratch).line;
    return line != NULL && event->kind == EVENT_OPTION ? name_spoken(scratch, line) : line;
}

static void note_strength(GameLog *log, const Judge *judge, Owner *unit)
{
    while (log->unit_count <= (size_t)unit->number)
        *APPEND(&log->arena, log->first_strengths, log->unit_count) = VALUE_UNKNOWN;
    log->first_strengths[unit->number] =
        set_only(unit_values_of(judge, unit, &log->scratch).strength);
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    GameLog *log = context;
    Arena *arena = &log->arena;
    if (event->element == NULL || event->kind == EVENT_RULES || event->kind == EVENT_ROLL ||
        replay_judge(replay) == NULL)
        return;
    ElementKind kind = ELEMENT_REPORT;
    while (grammar_form(kind)->event != event->kind)
        kind++;
    const XmlNode *element = event->element;
    Telling *telling = add_telling(log, replay, kind, element->tag.position.line);
    const Subjects subjects = subjects_of(replay, event, &log->scratch);
    const char *text = tell(log, replay, event, subjects);
    telling->text = text != NULL ? english_sentence(text, arena) : NULL;
    if (kind == ELEMENT_NOTE) {
        telling->text = arena_string(arena, element->text);
        telling->image = arena_optional_string(arena, xml_attribute(&element->tag, "image"));
    } else if (kind == ELEMENT_OUTCOME && *element->text != '\0') {
        *APPEND(arena, telling->details, telling->detail_count) =
            arena_string(arena, element->text);
    }
    if (subjects.count > 0)
        telling->colour = colour_of_side(subjects.units[0]->side);
    if (kind == ELEMENT_UNIT && subjects.count > 0)
        note_strength(log, replay_judge(replay), subjects.units[0]);
    battle_map_record_event(&log->map, replay, event, NULL, &log->scratch);
}

/* The findings of an event come straight after it. */
static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    const GameLog *log = context;
    size_t place = log->count;
    while (place > 1 && log->items[place - 1].line > finding->place.line)
        place--;
    if (place > 0)
        diagnostics_copy(&log->items[place - 1].findings, finding);
}

Listener game_log_listener(GameLog *log)
{
    return (Listener){.context = log,
                      .event = on_event,
                      .order = on_order,
                      .roll = on_roll,
                      .finding = on_finding};
}

void game_log_free(GameLog *log)
{
    arena_free(&log->arena);
    arena_free(&log->scratch);
}

bool game_log_read(GameLog *log, Recording *recording, Diagnostics *problems)
{
    game_log_free(log);
    *log = (GameLog){.map = board_map_new(&log->arena)};
    const Listener listener = game_log_listener(log);
    return recording_replay_afresh(recording, &listener, problems);
}

void rolls_json(Json *json, const DrawnRolls *rolls)
{
    json_begin_array(json, "rolls");
    for (const DrawnRoll *roll = rolls->items; roll < END_OF(rolls->items, rolls->count); roll++) {
        json_begin_object(json, NULL);
        json_put_string(json, "label", roll->name);
        json_put_string(json, "colour", chart_colour(roll->colour));
        json_begin_array(json, "faces");
        for (size_t i = 0; i < roll->face_count; i++) {
            const DrawnFace *face = &roll->faces[i];
            json_begin_object(json, NULL);
            json_put_string(json, "label", face->text);
            json_put_optional(json, "before", face->before);
            if (face->pips > 0)
                json_put_integer(json, "pips", face->pips);
            if (face->is_replaced)
                json_put_bool(json, "replaced", true);
            if (face->is_card)
                json_put_bool(json, "card", true);
            json_end_object(json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

void telling_put(Json *json, const Telling *telling, Arena *arena)
{
    json_put_string(json, "kind", grammar_form(telling->kind)->name);
    json_put_integer(json, "turn", telling->turn);
    json_put_string(json, "text", telling->text != NULL ? telling->text : "");
    if (telling->colour != CHART_GREY)
        json_put_string(json, "colour", chart_colour(telling->colour));
    rolls_json(json, &telling->rolls);
    json_begin_array(json, "details");
    for (size_t i = 0; i < telling->detail_count; i++)
        json_put_string(json, NULL, telling->details[i]);
    json_end_array(json);
    if (telling->verdict != VERDICT_COUNT)
        json_put_string(json, "verdict", verdict_name(telling->verdict));
    plain_findings_json(json, "findings", &telling->findings, arena);
    json_put_optional(json, "image", telling->image);
}

void tellings_json(Json *json, const char *key, const GameLog *log, size_t first, Arena *arena)
{
    json_begin_array(json, key);
    for (size_t i = first; i < log->count; i++) {
        if (log->items[i].text == NULL)
            continue;
        json_begin_object(json, NULL);
        telling_put(json, &log->items[i], arena);
        json_end_object(json);
    }
    json_end_array(json);
}
