#include "render/story.h"

#include "judge/wording.h"
#include "render/board_story.h"
#include "render/verdict.h"

#include <string.h>

static void put_turn(Json *json, const Story *story)
{
    if (replay_judge(story->replay)->state->in_turn)
        json_put_integer(json, "turn", replay_turn(story->replay));
}

static void begin_entry(Json *json, const Story *story, const char *kind, size_t line)
{
    json_begin_line(json, story->out, kind);
    json_put_count(json, "line", line);
    put_turn(json, story);
}

static void write_heading(const Story *story)
{
    const ReportHeading *heading = replay_heading(story->replay);
    Json json;
    json_begin_line(&json, story->out, "game");
    json_put_string(&json, "file", heading->file);
    json_put_optional(&json, "title", heading->title);
    json_put_optional(&json, "author", heading->author);
    json_put_optional(&json, "date", heading->date);
    json_put_optional(&json, "source", heading->source);
    json_put_optional(&json, "rules", heading->rules_name);
    json_put_string(&json, "record", heading->full ? "full" : "excerpt");
    json_end_line(&json);
}

static void write_turn(const Story *story, int number)
{
    Json json;
    json_begin_line(&json, story->out, "turn");
    json_put_integer(&json, "turn", number);
    json_end_line(&json);
}

static void write_notes(const Story *story, const XmlNode *element)
{
    const ToldNotes notes = tell_notes(element, story->arena);
    for (size_t i = 0; i < notes.count; i++) {
        Json json;
        begin_entry(&json, story, "note", element->tag.position.line);
        char *one_line = arena_string(story->arena, notes.items[i].text);
        for (char *at = one_line; (at = strchr(at, '\n')) != NULL;)
            *at = ' ';
        json_put_string(&json, "text", one_line);
        json_put_optional(&json, "image", notes.items[i].image);
        json_end_line(&json);
    }
}

/* A number that is known is a number, and all else is words. */
static void put_value(Json *json, const char *key, bool is_number, ValueSet set, const char *text)
{
    if (is_number && value_is_plain(set_only(set)))
        json_put_integer(json, key, set_only(set));
    else
        json_put_string(json, key, text);
}

static const char *owner_key(const Owner *owner)
{
    return owner->kind == OWNER_UNIT ? "unit" : owner->kind == OWNER_SIDE ? "side" : "turn";
}

static void write_order(const Story *story, const JudgedOrder *judged)
{
    const ToldOrder told = tell_order(replay_judge(story->replay)->state, judged,
                                      &replay_order(story->replay)->tag, "->", story->arena);
    Json json;
    verdict_begin_json(&json, story->out, replay_heading(story->replay)->file, judged,
                       story->arena);
    put_turn(&json, story);
    json_put_optional(&json, "side",
                      judged->participants.side ? judged->participants.side->id : NULL);
    roles_json(&json, judged);
    json_put_string(&json, "text", told.headline);

    json_begin_array(&json, "steps");
    for (size_t i = 0; i < told.step_count; i++) {
        json_begin_object(&json, NULL);
        json_put_string(&json, "name", told.steps[i].id);
        json_put_optional(&json, "working", told.steps[i].working);
        json_put_optional(&json, "outcome", told.steps[i].outcome);
        json_end_object(&json);
    }
    json_end_array(&json);

    json_begin_array(&json, "changes");
    for (size_t i = 0; i < told.change_count; i++) {
        const ToldChange *change = &told.changes[i];
        json_begin_object(&json, NULL);
        const char *kind = owner_key(change->owner);
        const bool is_number = change->attribute->type->kind == TYPE_NUMBER;
        json_put_string(&json, "owner", kind);
        if (change->owner->kind != OWNER_TURN)
            json_put_optional(&json, kind, change->owner->id);
        json_put_string(&json, "attribute", change->attribute->heading.id);
        put_value(&json, "before", is_number, change->was, change->before);
        put_value(&json, "after", is_number, change->is, change->after);
        json_end_object(&json);
    }
    json_end_array(&json);

    journeys_json(&json, judged);
    json_end_line(&json);
    write_notes(story, replay_order(story->replay));
}

static void write_roll(const Story *story, const LooseRoll *roll)
{
    Json json;
    begin_entry(&json, story, "roll", roll->line);
    json_put_optional(&json, "name", roll->name);
    json_put_optional(&json, "side", roll->side ? roll->side->id : NULL);
    json_put_string(&json, "die", roll->die->heading.id);
    json_begin_array(&json, "dice");
    for (size_t i = 0; i < roll->dice_count; i++) {
        if (roll->dice[i].low == roll->dice[i].high)
            json_put_integer(&json, NULL, roll->dice[i].low);
        else
            json_put_string(&json, NULL, wording_face(roll->die, roll->dice[i], story->arena));
    }
    json_end_array(&json);
    json_end_line(&json);
}

static void write_event(const Story *story, const Event *event)
{
    const char *text = tell_event(story->replay, event, story->arena).line;
    if (text != NULL) {
        const XmlTag *tag = &event->element->tag;
        Json json;
        begin_entry(&json, story, "event", tag->position.line);
        json_put_string(&json, "element", tag->name);
        json_begin_object(&json, "attributes");
        for (size_t i = 0; i < tag->attribute_count; i++)
            json_put_string(&json, tag->attributes[i].name, tag->attributes[i].value);
        json_end_object(&json);
        json_put_string(&json, "text", text);
        json_end_line(&json);
    }
    write_notes(story, event->element);
}

static void write_owner(const Story *story, Owner *owner)
{
    const ToldOwner told = tell_owner(replay_judge(story->replay), owner, story->arena);
    Json json;
    json_begin_line(&json, story->out, owner_key(owner));
    json_put_string(&json, owner_key(owner), owner->id);
    json_put_string(&json, "name", owner->name);
    json_put_optional(&json, "side", owner->side ? owner->side->id : NULL);
    if (!set_is_empty(told.strength))
        put_value(&json, "strength", true, told.strength, told.strength_text);
    place_json(&json, replay_judge(story->replay)->state, owner);
    json_begin_object(&json, "state");
    for (size_t i = 0; i < told.value_count; i++) {
        const ToldValue *value = &told.values[i];
        put_value(&json, value->attribute->heading.id, value->attribute->type->kind == TYPE_NUMBER,
                  value->set, value->text);
    }
    json_end_object(&json);
    json_end_line(&json);
}

static void write_standing(const Story *story, const Owner *only)
{
    const State *state = replay_judge(story->replay)->state;
    for (size_t i = 0; i < state->side_count && only == NULL; i++)
        if (state->sides[i]->declared)
            write_owner(story, state->sides[i]);
    for (size_t i = 0; i < state->unit_count; i++)
        if (state->units[i]->declared && (only == NULL || only == state->units[i]))
            write_owner(story, state->units[i]);
}

const Storyteller json_storyteller = {write_heading, write_turn,  write_order,
                                      write_roll,    write_event, write_standing};
