/* umpire replay: chooses what to tell of a game, and leaves the telling to render/story.h. */
#include "base/memory.h"
#include "cli/command.h"
#include "render/board_story.h"
#include "render/story.h"
#include "render/summary.h"
#include "render/verdict.h"
#include "replay/read_value.h"
#include "replay/subjects.h"

#include <limits.h>
#include <string.h>

enum { EVERY_TURN = INT_MIN }; /* no report can give a turn this number */

typedef struct {
    Call *call;
    const Storyteller *teller;
    int only_turn;
    const char *only_unit; /* may be NULL */

    bool in_turn;
    int turn;
    bool turn_announced;
    bool turn_found;
    bool any_turn;
    const char *unit_refusal; /* not NULL if the report turned out to have no such unit */
    Summary summary;
    Spool findings;
    Arena scratch;
} Selection;

static Story story_of(Selection *selection, const Replay *replay)
{
    arena_reset(&selection->scratch);
    return (Story){selection->call->out, replay, &selection->scratch};
}

/* NULL without --unit, or until that unit has come on. */
static const Owner *chosen_unit(const Selection *selection, const Replay *replay)
{
    if (selection->only_unit == NULL || replay_judge(replay) == NULL)
        return NULL;
    return state_find(replay_judge(replay)->state, OWNER_UNIT, selection->only_unit);
}

/* Decides whether to tell something, and if so heads it with its turn. */
static bool admit(Selection *selection, const Story *story, bool concerns_unit)
{
    const bool in_chosen_turn = selection->in_turn && selection->turn == selection->only_turn;
    if ((selection->only_turn != EVERY_TURN && !in_chosen_turn) ||
        (selection->only_unit != NULL && !concerns_unit))
        return false;
    if (selection->in_turn && !selection->turn_announced)
        selection->teller->turn(story, selection->turn);
    selection->turn_announced = true;
    return true;
}

static bool takes_part(const JudgedOrder *judged, const Owner *unit)
{
    for (size_t role = 0; role < judged->participants.party_count; role++)
        for (size_t i = 0; i < judged->participants.parties[role].count; i++)
            if (judged->participants.parties[role].units[i] == unit)
                return true;
    for (size_t i = 0; i < judged->change_count; i++)
        if (judged->changes[i].owner == unit)
            return true;
    return false;
}

static bool is_about(const Story *story, const Event *event, const Owner *unit)
{
    const Subjects subjects = subjects_of(story->replay, event, story->arena);
    for (size_t i = 0; i < subjects.count; i++)
        if (subjects.units[i] == unit)
            return true;
    return false;
}

static void on_begin(void *context, const Replay *replay)
{
    Selection *selection = context;
    const Story story = story_of(selection, replay);
    selection->teller->heading(&story);
}

/* What could not be read is shown whatever was chosen, since it may bear on anything. */
static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    Selection *selection = context;
    const Story story = story_of(selection, replay);
    const Owner *unit = chosen_unit(selection, replay);
    summary_add_order(&selection->summary, judged);
    if (admit(selection, &story, unit != NULL && takes_part(judged, unit)) ||
        diagnostics_have(&judged->findings, SEVERITY_UNREADABLE))
        selection->teller->order(&story, judged);
}

static void on_roll(void *context, const Replay *replay, const LooseRoll *roll)
{
    Selection *selection = context;
    const Story story = story_of(selection, replay);
    if (admit(selection, &story, false))
        selection->teller->roll(&story, roll);
}

static void tell_standing(Selection *selection, const Story *story)
{
    const Owner *unit = chosen_unit(selection, story->replay);
    if (selection->only_unit == NULL || unit != NULL)
        selection->teller->standing(story, unit);
}

static void draw_board(const Selection *selection, const Story *story, const char *title)
{
    const State *state = replay_judge(story->replay)->state;
    if (state->board != NULL && !selection->call->json)
        board_write(story->out, state, title, chosen_unit(selection, story->replay), story->arena);
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    Selection *selection = context;
    const Story story = story_of(selection, replay);
    const Owner *unit = chosen_unit(selection, replay);
    if (event->kind == EVENT_TURN) {
        if (!selection->any_turn && selection->only_turn == EVERY_TURN &&
            selection->only_unit == NULL)
            draw_board(selection, &story, "The board at the start");
        selection->any_turn = selection->in_turn = true;
        selection->turn = replay_turn(replay);
        selection->turn_announced = false;
        selection->turn_found |= selection->turn == selection->only_turn;
    }
    if (event->kind == EVENT_TURN_END) {
        if (selection->turn_announced)
            draw_board(selection, &story,
                       arena_format(story.arena, "The board after turn %d", selection->turn));
        if (selection->turn == selection->only_turn)
            tell_standing(selection, &story);
        selection->in_turn = false;
    } else if (event->kind != EVENT_RULES &&
               admit(selection, &story, unit != NULL && is_about(&story, event, unit))) {
        selection->teller->event(&story, event);
    }
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    Selection *selection = context;
    const Story story = story_of(selection, replay);
    const Owner *unit = chosen_unit(selection, replay);
    if (selection->call->json)
        spool_add(&selection->findings, finding, replay_heading(replay)->file);
    else if (admit(selection, &story,
                   unit != NULL && finding->subject != NULL &&
                       strcmp(finding->subject, unit->id) == 0) ||
             diagnostic_is_always_shown(finding))
        finding_write(story.out, finding);
}

static void on_end(void *context, const Replay *replay)
{
    Selection *selection = context;
    const Story story = story_of(selection, replay);
    if (replay_judge(replay) == NULL)
        return;
    if (selection->only_unit != NULL && chosen_unit(selection, replay) == NULL) {
        Diagnostics refusal = {.arena = selection->call->arena};
        diagnostics_add(&refusal, SEVERITY_UNREADABLE, "unknown", (Position){0},
                        "%s has no unit \"%s\"", replay_heading(replay)->file,
                        selection->only_unit);
        advise_on_owner(&refusal, replay_judge(replay)->state, OWNER_UNIT, selection->only_unit);
        selection->unit_refusal = refusal.first->message;
    }
    if (selection->only_turn == EVERY_TURN && !selection->any_turn &&
        selection->unit_refusal == NULL)
        draw_board(selection, &story, "The board");
    if (selection->only_turn == EVERY_TURN)
        tell_standing(selection, &story);
}

static Status conclude(Selection *selection, const char *file, const Tally *tally)
{
    Call *call = selection->call;
    if (tally->read_to_end && selection->unit_refusal != NULL)
        return call_refuse(call, "%s", selection->unit_refusal);
    if (tally->read_to_end && selection->only_turn != EVERY_TURN && !selection->turn_found)
        return call_refuse(call, "%s has no turn %d", file, selection->only_turn);
    if (call->json) {
        tally_json(call->out, file, tally, &selection->findings);
    } else {
        const bool partial = selection->only_turn != EVERY_TURN || selection->only_unit != NULL;
        summary_end_report(&selection->summary, tally);
        writer_end_line(call->out);
        summary_write(&selection->summary, call->out, partial ? "In the whole report" : file,
                      false);
    }
    return call_status(call, tally);
}

static Status run(Call *call)
{
    Selection selection = {.call = call,
                           .teller = call->json ? &json_storyteller : &text_storyteller,
                           .only_turn = EVERY_TURN,
                           .only_unit = call_flag(call, "unit")};
    if (!call_number(call, "turn", 0, VALUE_LIMIT, &selection.only_turn))
        return STATUS_TROUBLE;
    const Listener listener = {.context = &selection,
                               .begin = on_begin,
                               .event = on_event,
                               .order = on_order,
                               .roll = on_roll,
                               .finding = on_finding,
                               .end = on_end};
    const Tally tally = call_replay(call, &listener);
    const Status status = conclude(&selection, call->arguments[0], &tally);
    summary_free(&selection.summary);
    spool_free(&selection.findings);
    arena_free(&selection.scratch);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "turn",
     .value = "N",
     .help = "Tell only this turn, and how things stood after it",
     .if_twice = "For every turn, leave --turn out"},
    {.name = "unit",
     .value = "ID",
     .help = "Tell only what this unit took part in",
     .if_twice = "For several units, run the command once for each"},
};

const Command replay_command = {
    .name = "replay",
    .usage = "REPORT",
    .summary = "Tell a game order by order, with the working",
    .description = "Tells each order with its dice and modifiers, its verdict and what it changed, "
                   "then how the named units stand. The number before an order is its line in the "
                   "report.\n"
                   "The whole report is always checked, and the exit status is that of check.",
    .examples = "umpire replay waterloo.xml\n"
                "umpire replay waterloo.xml --turn 3\n"
                "umpire replay waterloo.xml --unit guards",
    .least_arguments = 1,
    .most_arguments = 1,
    .missing = "a report: a file, or - for standard input",
    .shared = TAKES_OVERRIDES | TAKES_STRICT | TAKES_PRINTING,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
