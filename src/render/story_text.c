#include "render/story.h"

#include "base/text.h"
#include "render/board_story.h"
#include "render/verdict.h"
#include "write/text_table.h"

/* Each entry starts with its line number, and what belongs to it is indented beneath. */
enum { NUMBER_WIDTH = 5, ENTRY_INDENT = NUMBER_WIDTH + 2, DETAIL_INDENT = ENTRY_INDENT + 2 };

static void write_heading(const Story *story)
{
    const ReportHeading *heading = replay_heading(story->replay);
    const Rules *rules = replay_judge(story->replay)->state->rules;
    writer_line(story->out, STYLE_BOLD, "%s", heading->title ? heading->title : heading->file);
    if (heading->author != NULL || heading->date != NULL)
        writer_line(story->out, STYLE_PLAIN, "%s%s%s", heading->author ? heading->author : "",
                    heading->author && heading->date ? ", " : "",
                    heading->date ? heading->date : "");
    if (heading->source != NULL)
        writer_line(story->out, STYLE_DIM, "%s", heading->source);
    writer_line(story->out, STYLE_PLAIN, "Rules: %s",
                rules->title ? rules->title : rules->heading.id);
    writer_end_line(story->out);
}

static void write_turn(const Story *story, int number)
{
    writer_line(story->out, STYLE_BOLD, "Turn %d", number);
}

static void write_line_number(const Story *story, size_t line)
{
    writer_format(story->out, STYLE_DIM, "%*zu", NUMBER_WIDTH, line);
    writer_spaces(story->out, ENTRY_INDENT - NUMBER_WIDTH);
}

static void write_entry(const Story *story, size_t line, const char *text)
{
    write_line_number(story, line);
    writer_wrap(story->out, STYLE_PLAIN, text, ENTRY_INDENT, DETAIL_INDENT);
}

static void write_notes(const Story *story, const XmlNode *element, size_t indent)
{
    const ToldNotes notes = tell_notes(element, story->arena);
    for (size_t i = 0; i < notes.count; i++) {
        const ToldNote *note = &notes.items[i];
        const char *rest =
            *note->text != '\0' ? arena_format(story->arena, "\"%s\"", note->text) : NULL;
        while (rest != NULL)
            writer_paragraph(story->out, STYLE_DIM, text_take_piece(&rest, '\n', story->arena),
                             indent, indent);
        if (note->image != NULL)
            writer_paragraph(story->out, STYLE_DIM,
                             arena_format(story->arena, "(picture: %s)", note->image), indent,
                             indent);
    }
}

static void write_detail(const Story *story, const char *name, const char *text)
{
    writer_paragraph(story->out, STYLE_PLAIN, arena_format(story->arena, "%s: %s", name, text),
                     DETAIL_INDENT, DETAIL_INDENT + 2);
}

static void write_order(const Story *story, const JudgedOrder *judged)
{
    Writer *out = story->out;
    const ToldOrder told = tell_order(replay_judge(story->replay)->state, judged,
                                      &replay_order(story->replay)->tag, "->", story->arena);
    write_line_number(story, judged->position.line);
    writer_text(out, STYLE_BOLD, told.headline);
    writer_spaces(out, 2);
    writer_line(out, verdict_style(judged->verdict), "[%s%s]", verdict_name(judged->verdict),
                judged->admitted ? ", admitted" : "");
    write_notes(story, replay_order(story->replay), DETAIL_INDENT);

    for (size_t i = 0; i < told.step_count; i++) {
        const ToldStep *step = &told.steps[i];
        const char *text = step->outcome != NULL ? step->outcome : step->working;
        if (step->outcome != NULL && step->working != NULL)
            text = arena_format(story->arena, "%s (%s)", step->outcome, step->working);
        write_detail(story, name_spoken(story->arena, step->id), text);
    }

    for (size_t i = 0; i < told.change_count; i++) {
        const char *changes = tell_changes(&told, i, story->arena);
        if (changes != NULL)
            writer_paragraph(out, STYLE_PLAIN, changes, DETAIL_INDENT, DETAIL_INDENT + 2);
    }
    for (size_t i = 0; i < judged->journey_count; i++)
        write_detail(story, judged->journeys[i].unit->name,
                     tell_journey(&judged->journeys[i], story->arena));
    if (judged->remark != NULL)
        write_detail(story, verdict_name(judged->verdict), judged->remark);
    findings_write(out, &judged->findings);
}

static void write_roll(const Story *story, const LooseRoll *roll)
{
    write_entry(story, roll->line, tell_loose_roll(roll, story->arena));
}

static void write_event(const Story *story, const Event *event)
{
    const char *text = tell_event(story->replay, event, story->arena).line;
    if (text != NULL)
        write_entry(story, event->element->tag.position.line, text);
    write_notes(story, event->element, text != NULL ? DETAIL_INDENT : ENTRY_INDENT);
}

static void add_owner(const Story *story, TextTable *table, Owner *owner, const char *indent)
{
    const ToldOwner told = tell_owner(replay_judge(story->replay), owner, story->arena);
    table_row(table, STYLE_PLAIN);
    table_cell(table, "%s%s", indent, owner->name);
    table_style(table, owner->kind == OWNER_SIDE ? STYLE_BOLD : STYLE_PLAIN);
    table_cell(table, "%s%s", *told.strength_text ? "strength " : "", told.strength_text);
    Text text = text_new(story->arena);
    for (size_t i = 0; i < told.value_count; i++) {
        const ToldValue *value = &told.values[i];
        if (value->vague)
            continue;
        text_separate(&text, ", ");
        text_add(&text, value->phrase);
    }
    const char *values = text_string(&text);
    const char *place = tell_place(replay_judge(story->replay)->state, owner, story->arena);
    table_cell(table, "%s%s%s", place ? place : "", place && *values ? "; " : "", values);
}

/* `side` is NULL for the units that have none. */
static void add_side(const Story *story, TextTable *table, Owner *side, const Owner *only)
{
    const State *state = replay_judge(story->replay)->state;
    if (only == side)
        only = NULL;
    bool headed = side == NULL || only != NULL;
    for (size_t i = 0; i < state->unit_count; i++) {
        Owner *unit = state->units[i];
        if (!unit->declared || unit->side != side || (only != NULL && unit != only))
            continue;
        if (!headed)
            add_owner(story, table, side, "");
        headed = true;
        add_owner(story, table, unit, side != NULL && only == NULL ? "  " : "");
    }
}

static void write_standing(const Story *story, const Owner *only)
{
    const State *state = replay_judge(story->replay)->state;
    TextTable table = table_new(story->arena, "llw");
    for (size_t i = 0; i < state->side_count; i++)
        add_side(story, &table, state->sides[i], only);
    add_side(story, &table, NULL, only);
    if (table.row_count == 0)
        return;
    writer_end_line(story->out);
    writer_line(story->out, STYLE_BOLD, "How things stand");
    table_write(&table, story->out, 2);
}

const Storyteller text_storyteller = {write_heading, write_turn,  write_order,
                                      write_roll,    write_event, write_standing};
