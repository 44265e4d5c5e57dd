#include "dialogue/run_line.h"

#include "base/memory.h"
#include "dialogue/task.h"
#include "play/dealing.h"
#include "record/line_help.h"
#include "render/story.h"
#include "replay/read_value.h"
#include "write/finding.h"

#include <string.h>

Writer writer_to(const Task *task, Text *text)
{
    Writer writer = writer_into(text);
    writer.colour = task->runner->colour;
    return writer;
}

static Story story_of(Task *task)
{
    return (Story){&task->out, recording_replay(task->runner->table.recording), task->arena};
}

static Diagnostic *refuse(Task *task, const char *message)
{
    return diagnostics_add(&task->problems, SEVERITY_UNREADABLE, "line", task->line, "%s", message);
}

static void tell_event_added(void *context, const Replay *replay, const Event *event)
{
    const Story story = story_of(context);
    if (event->kind == EVENT_TURN)
        text_storyteller.turn(&story, replay_turn(replay));
    else if (event->element != NULL && event->kind != EVENT_NOTE)
        text_storyteller.event(&story, event);
}

static void tell_order_added(void *context, const Replay *replay, const JudgedOrder *judged)
{
    (void)replay;
    const Story story = story_of(context);
    text_storyteller.order(&story, judged);
}

static void tell_roll_added(void *context, const Replay *replay, const LooseRoll *roll)
{
    (void)replay;
    const Story story = story_of(context);
    text_storyteller.roll(&story, roll);
}

static void tell_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    finding_write(story_of(context).out, finding);
}

void remark(Task *task, const char *text)
{
    Writer writer = writer_to(task, &task->remarks);
    writer_text(&writer, STYLE_NOTE, "  note:");
    writer_line(&writer, STYLE_PLAIN, " %s", text);
}

/* Any line that cannot stand inside a side ends it, and nothing at the prompt shows that. */
static bool lacks_side(const Recording *recording, const Entry *entry)
{
    const State *state = replay_judge(recording_replay(recording))->state;
    const char *name = entry_get(entry, entry_get(entry, "id") ? "id" : "name");
    if (entry->kind != ELEMENT_UNIT || name == NULL || state->side_count == 0)
        return false;
    const Owner *unit = state_find(state, OWNER_UNIT, name);
    return unit != NULL && unit->side == NULL;
}

static void add(Task *task, Entry *entry)
{
    LineRunner *runner = task->runner;
    Recording *recording = runner->table.recording;
    const ReportText *report_text = recording_report_text(recording);
    const bool was_in_turn = report_text->ending.open == ELEMENT_TURN;
    const Source *line = task->line.source;
    const Listener listener = {.context = task,
                               .event = tell_event_added,
                               .order = tell_order_added,
                               .roll = tell_roll_added,
                               .finding = tell_finding};
    EntryInHand hand = {.table = &runner->table,
                        .entry = entry,
                        .label = arena_copy(task->arena, line->text, line->length),
                        .arena = task->arena};
    HandState state = hand_go_on(&hand, &listener, &task->problems);
    for (; state == HAND_ASKS; state = hand_go_on(&hand, &listener, &task->problems))
        ask_players(task, &hand);
    task->has_changed = hand.has_changed;
    if (state == HAND_TAKEN_BACK)
        writer_line(&task->out, STYLE_PLAIN, "Took back: %s", hand.label);
    if (state != HAND_PLAYED)
        return;
    for (size_t i = 0; i < hand.remark_count; i++)
        remark(task, hand.remarks[i]);
    if (was_in_turn && report_text->ending.open != ELEMENT_TURN && entry->kind != ELEMENT_OUTCOME)
        remark(task, "this cannot stand inside a turn, so the turn has ended");
    if (lacks_side(recording, entry))
        remark(task, "this unit is on no side; to put it on one, undo it and add side=NAME");
    text_add(&task->reply, text_string(&task->remarks));
    tell_news(task, hand.news);
    if (runner->table.asks && runner->table.dice != NULL &&
        (entry->kind == ELEMENT_TURN || entry->kind == ELEMENT_ORDER))
        (void)deal_what_is_due(&runner->table, &listener, &task->problems);
}

static void weigh_fight(Task *task, Entry *order)
{
    Recording *recording = task->runner->table.recording;
    const Listener listener = {.context = task, .event = tell_event_added, .finding = tell_finding};
    for (;;) {
        task->lacking = NULL;
        recording_try(recording, order, tell_fight, task, &task->problems);
        const Entry *option = task->lacking != NULL ? ask_for_option(task, task->lacking) : NULL;
        if (option == NULL)
            return;
        task->problems = (Diagnostics){.arena = task->arena};
        const char *label = arena_format(task->arena, "option %s=%s", entry_get(option, "name"),
                                         entry_get(option, "value"));
        if (!recording_add(recording, option, label, &listener, &task->problems))
            return;
        task->has_changed = true;
    }
}

static void refuse_unit(Task *task, const State *state, const char *name)
{
    refuse(task, arena_format(task->arena, "there is no unit \"%s\"", name))->word = name;
    advise_on_owner(&task->problems, state, OWNER_UNIT, name);
}

static void show(Task *task, const char *name)
{
    const Story story = story_of(task);
    const State *state = replay_judge(story.replay)->state;
    const Owner *who = name ? state_find(state, OWNER_UNIT, name) : NULL;
    if (name != NULL && who == NULL)
        who = state_find(state, OWNER_SIDE, name);
    if (name != NULL && who == NULL) {
        refuse_unit(task, state, name);
    } else if (state->unit_count == 0) {
        writer_line(story.out, STYLE_PLAIN, "No unit has been named yet.");
    } else {
        text_storyteller.standing(&story, who);
    }
}

static void tell_next(Task *task, const char *name)
{
    const State *state = table_judge(&task->runner->table)->state;
    const Owner *unit = name != NULL ? state_find(state, OWNER_UNIT, name) : NULL;
    if (name == NULL) {
        tell_whose_go(task);
    } else if (unit != NULL) {
        tell_offers(task, unit);
    } else {
        refuse_unit(task, state, name);
    }
}

static void draw_map(Task *task)
{
    const char *map = map_text(task);
    if (map != NULL)
        text_add(&task->reply, map);
    else
        refuse(task, "there is no board to draw; lay one out, as in: board square 8 8");
}

static ReplyKind carry_out(Task *task, TypedLine *typed, const Rules *rules)
{
    switch (typed->request) {
    case REQUEST_ENTRY:
        for (size_t i = 0; i < typed->remark_count; i++)
            remark(task, typed->remarks[i]);
        add(task, typed->entry);
        return task->has_changed ? REPLY_CHANGED : REPLY_ANSWERED;
    case REQUEST_UNDO:
        undo_or_redo(task, true);
        return REPLY_CHANGED;
    case REQUEST_LIST:
    case REQUEST_EDIT:
    case REQUEST_DELETE:
    case REQUEST_RENAME:
    case REQUEST_REDO:
        mend_report(task, &typed->trace);
        return task->has_changed ? REPLY_CHANGED : REPLY_ANSWERED;
    case REQUEST_ODDS:
        recording_try(task->runner->table.recording, typed->entry, tell_odds, task,
                      &task->problems);
        break;
    case REQUEST_FIGHT:
        weigh_fight(task, typed->entry);
        return task->has_changed ? REPLY_CHANGED : REPLY_ANSWERED;
    case REQUEST_MAP:
        draw_map(task);
        break;
    case REQUEST_NEXT:
        tell_next(task, typed->topic);
        break;
    case REQUEST_SHOW:
        show(task, typed->topic);
        break;
    case REQUEST_HELP:
        if (!line_help_write(&task->out, rules, typed->topic, task->arena))
            refuse(task, arena_format(task->arena, "no line starts with \"%s\"; type help alone",
                                      typed->topic))
                ->word = typed->topic;
        break;
    case REQUEST_QUIT:
        return REPLY_QUIT;
    case REQUEST_NOTHING:
        break;
    }
    return REPLY_ANSWERED;
}

static const char *advise_typing(void *arena, const Citation *citation)
{
    if (citation->kind == CITED_OPTION)
        return arena_format(arena, "with the line option %s=...", citation->name);
    if (citation->kind != CITED_NEW_UNIT && citation->kind != CITED_NEW_SIDE)
        return NULL;
    return arena_format(arena, "with the line %s \"%s\"",
                        citation->kind == CITED_NEW_UNIT ? "unit" : "side", citation->name);
}

Diagnostic reworded_for_typist(const Task *task, const Diagnostic *finding)
{
    return diagnostic_reworded(finding, advise_typing, task->arena, task->arena);
}

static const char *word_refusal(const Task *task)
{
    Text text = text_new(task->arena);
    Writer writer = writer_to(task, &text);
    for (const Diagnostic *problem = task->problems.first; problem; problem = problem->next) {
        Diagnostic typed = reworded_for_typist(task, problem);
        /* At a prompt, the only numbers are those of entries, and this line did not become one. */
        if (typed.place.file == NULL)
            typed.place.line = 0;
        finding_write(&writer, &typed);
    }
    return text_string(&text);
}

static bool is_under_way(const State *state)
{
    return state->unit_count > 0 && (state->in_turn || state->outcome_line != 0);
}

/* The map goes first, so that on a small screen it is the map that scrolls away. */
static const char *with_the_table(Task *task, const char *old_map)
{
    const Table *table = &task->runner->table;
    if (!recording_catch_up(table->recording, &(Diagnostics){.arena = task->arena}))
        return text_string(&task->reply);
    task->has_changed = true;
    if (is_under_way(table_judge(table)->state))
        tell_whose_go(task);
    const char *map = map_text(task);
    const bool is_new = map != NULL && (old_map == NULL || strcmp(map, old_map) != 0);
    return arena_format(task->arena, "%s%s", is_new ? map : "", text_string(&task->reply));
}

static void start_task(Task *task, LineRunner *runner, Position line, Arena *arena)
{
    *task = (Task){.runner = runner,
                   .line = line,
                   .arena = arena,
                   .problems = {.arena = arena},
                   .reply = text_new(arena),
                   .remarks = text_new(arena)};
    task->out = writer_to(task, &task->reply);
}

const char *run_greeting(LineRunner *runner, Arena *arena)
{
    Task task;
    start_task(&task, runner, (Position){0}, arena);
    return with_the_table(&task, NULL);
}

Reply run_line(LineRunner *runner, Position line, Arena *arena)
{
    Task task;
    start_task(&task, runner, line, arena);
    const Vocabulary vocabulary = recording_vocabulary(runner->table.recording);
    TypedLine typed;
    if (!line_read(line, &vocabulary, &typed, &task.problems))
        return (Reply){REPLY_REFUSED, word_refusal(&task), task.problems.first};
    const bool is_order = typed.request == REQUEST_ENTRY && typed.entry->kind == ELEMENT_ORDER;
    const char *old_map = runner->table.asks && !is_order ? map_text(&task) : NULL;
    const ReplyKind kind = carry_out(&task, &typed, vocabulary.rules);
    /* The XML that the replay complains of has been taken out again, so the typed line is blamed.
     */
    if (!task.is_blamed)
        trace_blame(&typed.trace, line, &task.problems);
    if (task.problems.count > 0)
        return (Reply){task.has_changed ? REPLY_CHANGED : REPLY_REFUSED,
                       arena_format(arena, "%s%s", task.has_changed ? text_string(&task.reply) : "",
                                    word_refusal(&task)),
                       task.problems.first};
    return (Reply){kind,
                   kind == REPLY_CHANGED && runner->table.asks ? with_the_table(&task, old_map)
                                                               : text_string(&task.reply),
                   NULL};
}
