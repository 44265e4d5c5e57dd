#include "dialogue/run_line.h"

#include "base/memory.h"
#include "record/line_help.h"
#include "render/odds.h"
#include "render/story.h"
#include "replay/read_value.h"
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

static Writer writer_to(const Task *task, Text *text)
{
    Writer writer = writer_into(text);
    writer.colour = task->runner->colour;
    return writer;
}

static Story story_of(Task *task)
{
    return (Story){&task->out, recording_replay(task->runner->recording), task->arena};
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

static void overrule(void *context, const char *choice, const char *typed)
{
    Task *task = context;
    remark(task, arena_format(task->arena, "the dice do not allow %s=%s, so it is left out", choice,
                              typed));
}

static Value choose(void *context, const Choice *choice)
{
    Task *task = context;
    const LineRunner *runner = task->runner;
    if (runner->ask == NULL && choice->usual != VALUE_UNKNOWN)
        remark(task,
               arena_format(task->arena, "%s is %s; %s is %s",
                            name_spoken(task->arena, choice->result),
                            choice->chooser != NULL
                                ? arena_format(task->arena, "for %s to choose", choice->chooser)
                                : "the players' choice",
                            type_show(choice->type, choice->usual, task->arena), choice->why));
    if (runner->ask == NULL)
        return choice->usual;
    Text text = text_new(task->arena);
    text_add(&text, name_spoken(task->arena, choice->result));
    if (choice->chooser != NULL)
        text_format(&text, ", for %s to choose", choice->chooser);
    if (choice->working != NULL)
        text_format(&text, " (%s)", choice->working);
    text_format(&text, ": %s? Enter alone means %s",
                type_show_set(choice->type, choice->allowed, task->arena),
                choice->usual == VALUE_UNKNOWN
                    ? "not known"
                    : type_show(choice->type, choice->usual, task->arena));
    const char *question = text_string(&text);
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
    const LineRunner *runner = task->runner;
    Recording *recording = runner->recording;
    const ReportText *report_text = recording_report_text(recording);
    const bool was_in_turn = report_text->ending.open == ELEMENT_TURN;
    const Source *line = task->line.source;
    const Listener listener = {.context = task,
                               .event = tell_event_added,
                               .order = tell_order_added,
                               .roll = tell_roll_added,
                               .finding = tell_finding};
    if (runner->dice != NULL) {
        Thrower thrower = {*runner->dice, choose, pass_over, overrule, task};
        const bool readable = thrower_complete(&thrower, recording, entry, &task->problems);
        *runner->dice = thrower.random;
        if (!readable)
            return;
    }
    if (!recording_add(recording, entry, arena_copy(task->arena, line->text, line->length),
                       &listener, &task->problems))
        return;
    if (was_in_turn && report_text->ending.open != ELEMENT_TURN && entry->kind != ELEMENT_OUTCOME)
        remark(task, "this cannot stand inside a turn, so the turn has ended");
    if (lacks_side(recording, entry))
        remark(task, "this unit is on no side; to put it on one, undo it and add side=NAME");
    text_add(&task->reply, text_string(&task->remarks));
}

static bool tell_odds(void *context, const TriedOrder *tried)
{
    Task *task = context;
    const Judge *judge = tried->judge;
    const JudgedOrder *judged = tried->judged;
    if (judged->order == NULL) {
        refuse(task, arena_format(task->arena, "there are no odds for this: %s", judged->remark));
        return false;
    }
    const OddsQuestion question = {
        .plan = judged->participants.plan,
        .givens = judged->givens,
        .evidence = evidence_without_dice(judged->order, judged->evidence, task->arena)};
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        if (judged->verdict == VERDICT_ILLEGAL && finding->severity == SEVERITY_ERROR)
            refuse(task, arena_format(task->arena, "this would be illegal: %s", finding->message));
    const Odds *odds = task->problems.count == 0
                           ? odds_work_out(judge->chances, &question, &task->problems)
                           : NULL;
    if (odds == NULL)
        return false;
    writer_line(&task->out, STYLE_BOLD, "Odds of %s",
                tell_order(judge->state, judged, tried->written, "->", task->arena).headline);
    odds_write(&task->out, odds, task->arena);
    return false;
}

static void show(Task *task, const char *name)
{
    const Story story = story_of(task);
    const State *state = replay_judge(story.replay)->state;
    const Owner *who = name ? state_find(state, OWNER_UNIT, name) : NULL;
    if (name != NULL && who == NULL)
        who = state_find(state, OWNER_SIDE, name);
    if (name != NULL && who == NULL) {
        refuse(task, arena_format(task->arena, "there is no unit \"%s\"", name))->word = name;
        advise_on_owner(&task->problems, state, OWNER_UNIT, name);
    } else if (state->unit_count == 0) {
        writer_line(story.out, STYLE_PLAIN, "No unit has been named yet.");
    } else {
        text_storyteller.standing(&story, who);
    }
}

static ReplyKind carry_out(Task *task, const TypedLine *typed, const Rules *rules)
{
    switch (typed->request) {
    case REQUEST_ENTRY:
        add(task, typed->entry);
        return REPLY_CHANGED;
    case REQUEST_UNDO: {
        const char *label = recording_undo(task->runner->recording);
        if (label == NULL)
            refuse(task,
                   "there is nothing to undo; lines from an earlier sitting are changed in the "
                   "report itself");
        else
            writer_line(&task->out, STYLE_PLAIN, "Took back: %s", label);
        return REPLY_CHANGED;
    }
    case REQUEST_ODDS:
        recording_try(task->runner->recording, typed->entry, tell_odds, task, &task->problems);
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

/* Where the line has that word, which may be NULL, or else its start. */
static Position find_word(const Task *task, const char *word)
{
    Position place = task->line;
    const char *line = arena_copy(task->arena, place.source->text, place.source->length);
    place.offset = 0;
    for (const char *found = line; word && (found = strstr(found, word)) != NULL && *found; found++)
        if (found > line && strchr(" \t=:,.\"", found[-1]) != NULL) {
            place.offset = (uint64_t)(found - line);
            break;
        }
    return place;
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

/* The XML that the replay complains of has been taken out again, so the typed line is blamed. */
static const char *word_refusal(const Task *task, bool blame_line)
{
    Text text = text_new(task->arena);
    Writer writer = writer_to(task, &text);
    for (const Diagnostic *problem = task->problems.first; problem; problem = problem->next) {
        Diagnostic typed = diagnostic_reworded(problem, advise_typing, task->arena, task->arena);
        if (blame_line)
            typed.place = source_excerpt(find_word(task, problem->word), task->arena);
        finding_write(&writer, &typed);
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
