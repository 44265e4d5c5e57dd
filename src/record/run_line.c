#include "record/run_line.h"

#include "base/memory.h"
#include "record/line_help.h"
#include "render/odds.h"
#include "render/story.h"
#include "write/finding.h"

#include <string.h>

typedef struct {
    const LineRunner *runner;
    Position line;
    Arena *arena;
    Diagnostics problems;
    Writer out;
    Text reply;
    Text remarks; /* on the throwing, which follow the order */
} Task;

static void gather(void *context, const char *bytes, size_t length)
{
    text_add_bytes(context, bytes, length);
}

static Writer writer_to(const Task *task, Text *text)
{
    return (Writer){.colour = task->runner->colour, .divert = gather, .context = text};
}

static Story story_of(Task *task)
{
    return (Story){&task->out, recording_replay(task->runner->recording), task->arena};
}

static void refuse(Task *task, const char *message)
{
    diagnostics_add(&task->problems, SEVERITY_UNREADABLE, "line", task->line, "%s", message);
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

static void remark(Task *task, const char *text)
{
    Writer writer = writer_to(task, &task->remarks);
    writer_text(&writer, STYLE_NOTE, "  note:");
    writer_line(&writer, STYLE_PLAIN, " %s", text);
}

static void pass_over(void *context, const char *roll, const char *wanted)
{
    Task *task = context;
    remark(task, arena_format(task->arena, "%s was not thrown, for want of %s",
                              name_spoken(task->arena, roll),
                              *wanted != '\0' ? wanted : "an earlier result"));
}

static const char *question_for(const Choice *choice, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, name_spoken(arena, choice->result));
    if (choice->working != NULL)
        text_format(&text, " (%s)", choice->working);
    text_format(&text, ": %s? Enter alone means %s",
                type_show_set(choice->type, choice->allowed, arena),
                choice->usual == VALUE_UNKNOWN ? "not known"
                                               : type_show(choice->type, choice->usual, arena));
    return text_string(&text);
}

static Value choose(void *context, const Choice *choice)
{
    Task *task = context;
    const LineRunner *runner = task->runner;
    if (runner->ask == NULL && choice->usual != VALUE_UNKNOWN)
        remark(task, arena_format(task->arena, "%s is the players' choice; %s is the usual one",
                                  name_spoken(task->arena, choice->result),
                                  type_show(choice->type, choice->usual, task->arena)));
    if (runner->ask == NULL)
        return choice->usual;
    const char *question = question_for(choice, task->arena);
    for (const char *asked = question;;) {
        const char *answer = runner->ask(runner->context, asked);
        ValueSet set = {0};
        if (answer == NULL || strcmp(answer, "?") == 0)
            return VALUE_UNKNOWN;
        if (answer[strspn(answer, " \t")] == '\0')
            return choice->usual;
        if (type_read(choice->type, answer, &set) && set_is_single(set) &&
            set_has(choice->allowed, set_only(set)))
            return set_only(set);
        asked = arena_format(task->arena, "\"%s\" is not one of the choices. %s", answer, question);
    }
}

static bool throw_dice(Task *task, Entry *entry)
{
    const LineRunner *runner = task->runner;
    Thrower thrower = {*runner->dice, choose, pass_over, task};
    const bool readable = thrower_complete(&thrower, runner->recording, entry, &task->problems);
    *runner->dice = thrower.random;
    return readable;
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
    Recording *recording = task->runner->recording;
    const ReportText *report_text = recording_report_text(recording);
    const bool was_in_turn = report_text->ending.open == ELEMENT_TURN;
    const Source *line = task->line.source;
    const Listener listener = {.context = task,
                               .event = tell_event_added,
                               .order = tell_order_added,
                               .roll = tell_roll_added,
                               .finding = tell_finding};
    if ((task->runner->dice != NULL && !throw_dice(task, entry)) ||
        !recording_add(recording, entry, arena_copy(task->arena, line->text, line->length),
                       &listener, &task->problems))
        return;
    if (was_in_turn && report_text->ending.open != ELEMENT_TURN)
        remark(task, "this cannot stand inside a turn, so the turn has ended");
    if (lacks_side(recording, entry))
        remark(task, "this unit is on no side; to put it on one, undo it and add side=NAME");
    text_add(&task->reply, text_string(&task->remarks));
}

static void tell_odds(void *context, const Replay *replay, const JudgedOrder *judged)
{
    Task *task = context;
    if (judged->order == NULL) {
        refuse(task, arena_format(task->arena, "there are no odds for this: %s", judged->remark));
        return;
    }
    const OddsQuestion question = {
        .plan = judged->participants.plan,
        .givens = judged->givens,
        .evidence = evidence_without_dice(judged->order, judged->evidence, task->arena)};
    const Judge *judge = replay_judge(replay);
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        if (judged->verdict == VERDICT_ILLEGAL && finding->severity == SEVERITY_ERROR)
            refuse(task, arena_format(task->arena, "this would be illegal: %s", finding->message));
    const Odds *odds = task->problems.count == 0
                           ? odds_work_out(judge->chances, &question, &task->problems)
                           : NULL;
    if (odds == NULL)
        return;
    writer_line(&task->out, STYLE_BOLD, "Odds of %s",
                tell_order(judge->state, judged, task->arena).headline);
    odds_write(&task->out, odds, task->arena);
}

static void show(Task *task, const char *name)
{
    const Story story = story_of(task);
    const State *state = replay_judge(story.replay)->state;
    const Owner *who = name ? state_find(state, OWNER_UNIT, name) : NULL;
    if (name != NULL && who == NULL)
        who = state_find(state, OWNER_SIDE, name);
    if (name != NULL && who == NULL)
        refuse(task, arena_format(task->arena, "there is no unit \"%s\"%s", name,
                                  state_suggest(state, OWNER_UNIT, name, task->arena)));
    else if (state->unit_count == 0)
        writer_line(story.out, STYLE_PLAIN, "No unit has been named yet.");
    else
        text_storyteller.standing(&story, who);
}

static void undo(Task *task)
{
    const char *label = recording_undo(task->runner->recording);
    if (label == NULL)
        refuse(task, "there is nothing to undo; lines from an earlier sitting are changed in the "
                     "report itself");
    else
        writer_line(&task->out, STYLE_PLAIN, "Took back: %s", label);
}

static ReplyKind carry_out(Task *task, const TypedLine *typed, const Rules *rules)
{
    const Listener for_odds = {.context = task, .order = tell_odds};
    switch (typed->request) {
    case REQUEST_ENTRY:
        add(task, typed->entry);
        return REPLY_CHANGED;
    case REQUEST_UNDO:
        undo(task);
        return REPLY_CHANGED;
    case REQUEST_ODDS:
        recording_try(task->runner->recording, typed->entry, &for_odds, &task->problems);
        break;
    case REQUEST_SHOW:
        show(task, typed->topic);
        break;
    case REQUEST_HELP:
        if (!line_help_write(&task->out, rules, typed->topic, task->arena))
            refuse(task, arena_format(task->arena, "no line starts with \"%s\"; type help alone",
                                      typed->topic));
        break;
    case REQUEST_QUIT:
        return REPLY_QUIT;
    case REQUEST_NOTHING:
        break;
    }
    return REPLY_ANSWERED;
}

/* Where the line has the first thing that the message quotes, or else its start. */
static uint64_t offset_of_culprit(const Task *task, const char *message)
{
    const char *quote = strchr(message, '"');
    if (quote == NULL)
        return 0;
    const Source *source = task->line.source;
    const char *line = arena_copy(task->arena, source->text, source->length);
    const char *culprit = arena_copy(task->arena, quote + 1, strcspn(quote + 1, "\""));
    for (const char *found = line; (found = strstr(found, culprit)) != NULL && *found; found++)
        if (found > line && strchr(" \t=:,.\"", found[-1]) != NULL)
            return (uint64_t)(found - line);
    return 0;
}

/* The replay's advice is in XML: <unit id="a"/> is typed as unit "a". A test of record fails if
 * the advice is reworded so that XML gets through. */
static const char *as_typed(const char *advice, Arena *arena)
{
    static const struct {
        const char *before; /* the XML on either side of the name */
        const char *after;
        const char *typed_before;
        const char *typed_after;
    } lines[] = {{"as <unit id=", "/>", "unit ", ""},
                 {"as <side id=", "/>", "side ", ""},
                 {"as <option name=\"", "\" value=\"...\"/>", "option ", "=..."}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *start = strstr(advice, lines[i].before);
        const char *name = start != NULL ? start + strlen(lines[i].before) : NULL;
        const char *end = name != NULL ? strstr(name, lines[i].after) : NULL;
        if (end != NULL)
            return arena_format(arena, "%.*swith the line %s%.*s%s%s", (int)(start - advice),
                                advice, lines[i].typed_before, (int)(end - name), name,
                                lines[i].typed_after, end + strlen(lines[i].after));
    }
    return advice;
}

/* The XML that the replay complains of has been taken out again, so the typed line is blamed. */
static const char *word_refusal(const Task *task, bool blame_line)
{
    Text text = text_new(task->arena);
    Writer writer = writer_to(task, &text);
    for (Diagnostic *problem = task->problems.first; problem; problem = problem->next) {
        Position place = task->line;
        place.offset = offset_of_culprit(task, problem->message);
        if (blame_line)
            problem->place = source_excerpt(place, task->arena);
        problem->message = as_typed(problem->message, task->arena);
        for (size_t i = 0; i < problem->note_count; i++)
            problem->notes[i] = as_typed(problem->notes[i], task->arena);
        finding_write(&writer, problem);
    }
    return text_string(&text);
}

Reply run_line(const LineRunner *runner, Position line, Arena *arena)
{
    Task task = {runner, line, arena, {.arena = arena}, {0}, text_new(arena), text_new(arena)};
    task.out = writer_to(&task, &task.reply);
    const Vocabulary vocabulary = recording_vocabulary(runner->recording);
    TypedLine typed;
    if (!line_read(line, &vocabulary, &typed, &task.problems))
        return (Reply){REPLY_REFUSED, word_refusal(&task, false)};
    const ReplyKind kind = carry_out(&task, &typed, vocabulary.rules);
    if (task.problems.count > 0)
        return (Reply){REPLY_REFUSED, word_refusal(&task, true)};
    return (Reply){kind, text_string(&task.reply)};
}
