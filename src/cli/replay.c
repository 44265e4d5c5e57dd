/* umpire replay: chooses what to tell of a game, and leaves the telling to render/story.h. */
#include "base/memory.h"
#include "cli/command.h"
#include "render/board_story.h"
#include "render/story.h"
#include "render/summary.h"
#include "render/verdict.h"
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
    const char *unit_advice; /* not NULL if the report turned out to have no such unit */
    Summary summary;
    Spool findings;
    Arena scratch;
} Replay;

static Story story_of(Replay *replay, const Game *game)
{
    arena_reset(&replay->scratch);
    return (Story){replay->call->out, game, &replay->scratch};
}

/* NULL without --unit, or until that unit has come on. */
static const Owner *chosen_unit(const Replay *replay, const Game *game)
{
    if (replay->only_unit == NULL || game_judge(game) == NULL)
        return NULL;
    return state_find(game_judge(game)->state, OWNER_UNIT, replay->only_unit);
}

/* Decides whether to tell something, and if so heads it with its turn. */
static bool admit(Replay *replay, const Story *story, bool concerns_unit)
{
    const bool in_chosen_turn = replay->in_turn && replay->turn == replay->only_turn;
    if ((replay->only_turn != EVERY_TURN && !in_chosen_turn) ||
        (replay->only_unit != NULL && !concerns_unit))
        return false;
    if (replay->in_turn && !replay->turn_announced)
        replay->teller->turn(story, replay->turn);
    replay->turn_announced = true;
    return true;
}

static bool takes_part(const JudgedOrder *judged, const Owner *unit)
{
    for (size_t role = 0; role < judged->cast.party_count; role++)
        for (size_t i = 0; i < judged->cast.parties[role].count; i++)
            if (judged->cast.parties[role].units[i] == unit)
                return true;
    for (size_t i = 0; i < judged->change_count; i++)
        if (judged->changes[i].owner == unit)
            return true;
    return false;
}

static bool is_about(const Story *story, const Event *event, const Owner *unit)
{
    const Subjects subjects = subjects_of(story->game, event, story->arena);
    for (size_t i = 0; i < subjects.count; i++)
        if (subjects.units[i] == unit)
            return true;
    return false;
}

static void on_begin(void *context, const Game *game)
{
    Replay *replay = context;
    const Story story = story_of(replay, game);
    replay->teller->heading(&story);
}

/* What could not be read is shown whatever was chosen, since it may bear on anything. */
static void on_order(void *context, const Game *game, const JudgedOrder *judged)
{
    Replay *replay = context;
    const Story story = story_of(replay, game);
    const Owner *unit = chosen_unit(replay, game);
    summary_add_order(&replay->summary, judged);
    if (admit(replay, &story, unit != NULL && takes_part(judged, unit)) ||
        diagnostics_have(&judged->findings, SEVERITY_UNREADABLE))
        replay->teller->order(&story, judged);
}

static void on_roll(void *context, const Game *game, const LooseRoll *roll)
{
    Replay *replay = context;
    const Story story = story_of(replay, game);
    if (admit(replay, &story, false))
        replay->teller->roll(&story, roll);
}

static void tell_muster(Replay *replay, const Story *story)
{
    const Owner *unit = chosen_unit(replay, story->game);
    if (replay->only_unit == NULL || unit != NULL)
        replay->teller->muster(story, unit);
}

static void draw_board(const Replay *replay, const Story *story, const char *title)
{
    const State *state = game_judge(story->game)->state;
    if (state->board != NULL && !replay->call->json)
        board_write(story->out, state, title, chosen_unit(replay, story->game), story->arena);
}

static void on_event(void *context, const Game *game, const Event *event)
{
    Replay *replay = context;
    const Story story = story_of(replay, game);
    const Owner *unit = chosen_unit(replay, game);
    if (event->kind == EVENT_TURN) {
        if (!replay->any_turn && replay->only_turn == EVERY_TURN && replay->only_unit == NULL)
            draw_board(replay, &story, "The board at the start");
        replay->any_turn = replay->in_turn = true;
        replay->turn = game_turn(game);
        replay->turn_announced = false;
        replay->turn_found |= replay->turn == replay->only_turn;
    }
    if (event->kind == EVENT_TURN_END) {
        if (replay->turn_announced)
            draw_board(replay, &story,
                       arena_format(story.arena, "The board after turn %d", replay->turn));
        if (replay->turn == replay->only_turn)
            tell_muster(replay, &story);
        replay->in_turn = false;
    } else if (event->kind != EVENT_RULES &&
               admit(replay, &story, unit != NULL && is_about(&story, event, unit))) {
        replay->teller->event(&story, event);
    }
}

static void on_finding(void *context, const Game *game, const Diagnostic *finding)
{
    Replay *replay = context;
    const Story story = story_of(replay, game);
    const Owner *unit = chosen_unit(replay, game);
    if (replay->call->json)
        spool_add(&replay->findings, finding, game_heading(game)->file);
    else if (admit(replay, &story, unit != NULL && strstr(finding->message, unit->name) != NULL) ||
             diagnostic_is_always_shown(finding))
        finding_write(story.out, finding);
}

static void on_end(void *context, const Game *game)
{
    Replay *replay = context;
    const Story story = story_of(replay, game);
    if (game_judge(game) == NULL)
        return;
    if (replay->only_unit != NULL && chosen_unit(replay, game) == NULL)
        replay->unit_advice = state_suggest(game_judge(game)->state, OWNER_UNIT, replay->only_unit,
                                            replay->call->arena);
    if (replay->only_turn == EVERY_TURN && !replay->any_turn && replay->unit_advice == NULL)
        draw_board(replay, &story, "The board");
    if (replay->only_turn == EVERY_TURN)
        tell_muster(replay, &story);
}

static Status conclude(Replay *replay, const char *file, const Tally *tally)
{
    Call *call = replay->call;
    if (tally->read_to_end && replay->unit_advice != NULL)
        return call_refuse(call, "%s has no unit \"%s\"%s", file, replay->only_unit,
                           replay->unit_advice);
    if (tally->read_to_end && replay->only_turn != EVERY_TURN && !replay->turn_found)
        return call_refuse(call, "%s has no turn %d", file, replay->only_turn);
    if (call->json) {
        tally_json(call->out, file, tally, &replay->findings);
    } else {
        const bool partial = replay->only_turn != EVERY_TURN || replay->only_unit != NULL;
        summary_end_report(&replay->summary, tally);
        writer_end_line(call->out);
        summary_write(&replay->summary, call->out, partial ? "In the whole report" : file, false);
    }
    return call_status(call, tally);
}

static Status run(Call *call)
{
    Replay replay = {.call = call,
                     .teller = call->json ? &json_storyteller : &text_storyteller,
                     .only_turn = EVERY_TURN,
                     .only_unit = call_flag(call, "unit")};
    if (!call_number(call, "turn", 0, VALUE_LIMIT, &replay.only_turn))
        return STATUS_TROUBLE;
    const Listener listener = {.context = &replay,
                               .begin = on_begin,
                               .event = on_event,
                               .order = on_order,
                               .roll = on_roll,
                               .finding = on_finding,
                               .end = on_end};
    const Tally tally = call_replay(call, &listener);
    const Status status = conclude(&replay, call->arguments[0], &tally);
    summary_free(&replay.summary);
    spool_free(&replay.findings);
    arena_free(&replay.scratch);
    return status;
}

static const Flag FLAGS[] = {
    {"turn", 0, "N", NULL, "Tell only this turn, and how things stood after it"},
    {"unit", 0, "ID", NULL, "Tell only what this unit took part in"},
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
