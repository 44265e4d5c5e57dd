#include "replay/replay.h"

#include "base/memory.h"
#include "replay/replay_parts.h"

#include <stdlib.h>
#include <string.h>

Game *game_new(Shelf *shelf, const char *file, const Overrides *overrides, const Listener *listener)
{
    Game *game = memory_new(1, sizeof *game);
    game->shelf = shelf;
    if (overrides != NULL)
        game->overrides = *overrides;
    if (listener != NULL)
        game->listener = *listener;
    game->findings.arena = &game->scratch;
    game->heading.file = arena_optional_string(&game->arena, file);
    return game;
}

void game_free(Game *game)
{
    if (game == NULL)
        return;
    shelf_return(game->shelf, game->volume);
    arena_free(&game->scratch);
    arena_free(&game->arena);
    free(game);
}

static void tell_findings(Game *game, const Diagnostics *list)
{
    for (const Diagnostic *finding = list ? list->first : NULL; finding; finding = finding->next) {
        game->tally.severities[finding->severity]++;
        game->tally.errors_outside_orders += finding->severity == SEVERITY_ERROR;
        game->tally.warnings_outside_orders += finding->severity == SEVERITY_WARNING;
        if (game->listener.finding != NULL)
            game->listener.finding(game->listener.context, game, finding);
    }
}

static void tell_own_findings(Game *game)
{
    tell_findings(game, &game->findings);
    game->findings = (Diagnostics){.arena = &game->scratch};
}

static void tell_event(Game *game, const Event *event)
{
    if (game->listener.event != NULL)
        game->listener.event(game->listener.context, game, event);
}

static void begin(Game *game, const XmlNode *carried)
{
    game->stopped = !heading_load_rules(game, carried) || !setting_override_options(game);
    tell_own_findings(game);
    if (game->stopped)
        return;
    if (game->listener.begin != NULL)
        game->listener.begin(game->listener.context, game);
    for (size_t i = 0; i < game->early_count; i++)
        tell_event(game, &game->early[i]);
}

/* What could not be read may have changed anything, so the record is no longer unbroken. */
static void admit_gap(Game *game)
{
    if (game->state != NULL && game->state->full_since != UINT64_MAX)
        game->state->full_since = game->state->now + 1;
}

static void play_order(Game *game, const Event *event)
{
    const JudgedOrder *judged =
        judge_order(&game->judge, event->element, event->problems, &game->scratch);
    game->last_order = game->state->now;
    game->tally.verdicts[judged->verdict]++;
    game->tally.admitted += judged->admitted && judged->verdict <= VERDICT_SLIP;
    game->tally.untested += judged->untested_count;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next) {
        game->tally.severities[finding->severity]++;
        game->judge.foregone_noted += strcmp(finding->code, "foregone") == 0;
    }
    if (game->listener.order != NULL)
        game->listener.order(game->listener.context, game, judged);
}

static void refuse_late_rules(Game *game, const XmlTag *tag)
{
    diagnostics_add(&game->findings, SEVERITY_UNREADABLE, "format", tag->position,
                    "<rules> must come first in the report, before the sides, options and orders");
    game->stopped = true;
}

static void take_effect(Game *game, const Event *event)
{
    const XmlNode *element = event->element;
    switch (event->kind) {
    case EVENT_SIDE:
        roster_begin_side(game, &element->tag);
        break;
    case EVENT_SIDE_END:
        roster_end_side(game);
        break;
    case EVENT_TURN:
        turn_begin(game, &element->tag);
        break;
    case EVENT_TURN_END:
        turn_end(game);
        break;
    case EVENT_OPTION:
        setting_read_option(game, &element->tag);
        break;
    case EVENT_MODIFIER:
        setting_read_modifier(game, &element->tag);
        break;
    case EVENT_UNIT:
        roster_read_unit(game, &element->tag);
        break;
    case EVENT_ORDER:
        play_order(game, event);
        break;
    case EVENT_ROLL:
        loose_roll_read(game, &element->tag);
        break;
    case EVENT_STATE:
        statement_read(game, &element->tag, false);
        break;
    case EVENT_CHANGE:
        statement_read(game, &element->tag, true);
        if (diagnostics_have(&game->findings, SEVERITY_UNREADABLE))
            admit_gap(game);
        break;
    case EVENT_BOARD:
        board_read(game, element);
        break;
    case EVENT_REPORT:
    case EVENT_RULES:
    case EVENT_NOTE:
        break;
    }
}

/* The rules wait for the first event that needs them, since the report may carry its own. */
static bool is_ready_for(Game *game, const Event *event)
{
    if (game->state != NULL) {
        if (event->kind == EVENT_RULES)
            refuse_late_rules(game, &event->element->tag);
        return !game->stopped;
    }
    if (event->kind == EVENT_REPORT)
        heading_read(game, &event->element->tag);
    if ((event->kind == EVENT_REPORT || event->kind == EVENT_NOTE) && heading_put_by(game, event))
        return false;
    begin(game, event->kind == EVENT_RULES ? event->element : NULL);
    return !game->stopped;
}

bool game_event(Game *game, const Event *event)
{
    if (game->stopped)
        return false;
    const bool is_order = event->kind == EVENT_ORDER;
    if (!is_order)
        tell_findings(game, event->problems);
    if (is_ready_for(game, event)) {
        game->state->now++;
        take_effect(game, event);
        if (!is_order && !game->stopped)
            tell_event(game, event);
        planner_trim(game->volume.planner);
    }
    tell_own_findings(game);
    arena_reset(&game->scratch);
    return !game->stopped;
}

void game_problems(Game *game, const Diagnostics *problems)
{
    tell_findings(game, problems);
    /* Stray text, whose code is "format", is the one thing left out that cannot be an order. */
    for (const Diagnostic *problem = problems->first; problem; problem = problem->next)
        if (strcmp(problem->code, "format") != 0)
            admit_gap(game);
}

bool game_begin(Game *game)
{
    if (!game->stopped && game->state == NULL)
        begin(game, NULL);
    return !game->stopped;
}

void game_end(Game *game, bool read_to_end)
{
    if (read_to_end)
        game_begin(game);
    game->tally.read_to_end = read_to_end && !game->stopped;
    if (game->tally.read_to_end)
        mention_check_all(game);
    tell_own_findings(game);
    if (game->listener.end != NULL)
        game->listener.end(game->listener.context, game);
}

typedef struct {
    Game *game;
    Diagnostics problems; /* the reader's, which belong to no event */
} Replay;

static void pass_on_problems(Replay *replay)
{
    if (replay->problems.count == 0)
        return;
    game_problems(replay->game, &replay->problems);
    arena_reset(replay->problems.arena);
    replay->problems = (Diagnostics){.arena = replay->problems.arena};
}

static bool on_event(void *context, const Event *event)
{
    Replay *replay = context;
    if (!event->is_apart)
        pass_on_problems(replay);
    return game_event(replay->game, event);
}

Tally game_replay(Shelf *shelf, const XmlInput *input, const Overrides *overrides,
                  const Listener *listener)
{
    Arena carried_rules = {0};
    Arena messages = {0};
    Replay replay = {game_new(shelf, input->path, overrides, listener), {.arena = &messages}};
    const EventHandler handler = {on_event, &replay, replay.game->overrides.spare_core};
    const bool whole = report_read(input, &handler, &carried_rules, &replay.problems);
    pass_on_problems(&replay);
    game_end(replay.game, whole);
    const Tally tally = replay.game->tally;
    game_free(replay.game);
    arena_free(&messages);
    arena_free(&carried_rules);
    return tally;
}

const ReportHeading *game_heading(const Game *game)
{
    return &game->heading;
}

const Tally *game_tally(const Game *game)
{
    return &game->tally;
}

const Judge *game_judge(const Game *game)
{
    return game->state ? &game->judge : NULL;
}

int game_turn(const Game *game)
{
    return game->state != NULL && game->state->in_turn ? game->state->turn_number : 0;
}
