#include "replay/replay.h"

#include "base/memory.h"
#include "replay/read_order.h"
#include "replay/replay_parts.h"

#include <stdlib.h>
#include <string.h>

Replay *replay_new(RulesCache *rules_cache, const char *file, const Overrides *overrides,
                   const Listener *listener)
{
    Replay *replay = memory_new(1, sizeof *replay);
    replay->rules_cache = rules_cache;
    if (overrides != NULL)
        replay->overrides = *overrides;
    if (listener != NULL)
        replay->listener = *listener;
    replay->findings.arena = &replay->scratch;
    replay->heading.file = arena_optional_string(&replay->arena, file);
    return replay;
}

void replay_free(Replay *replay)
{
    if (replay == NULL)
        return;
    rules_cache_release(replay->rules_cache, replay->loaded);
    arena_free(&replay->scratch);
    arena_free(&replay->arena);
    free(replay);
}

static void tell_findings(Replay *replay, const Diagnostics *list)
{
    for (const Diagnostic *finding = list ? list->first : NULL; finding; finding = finding->next) {
        replay->tally.severities[finding->severity]++;
        replay->tally.errors_outside_orders += finding->severity == SEVERITY_ERROR;
        replay->tally.warnings_outside_orders += finding->severity == SEVERITY_WARNING;
        if (replay->listener.finding != NULL)
            replay->listener.finding(replay->listener.context, replay, finding);
    }
}

static void tell_own_findings(Replay *replay)
{
    tell_findings(replay, &replay->findings);
    replay->findings = (Diagnostics){.arena = &replay->scratch};
}

static void tell_event(Replay *replay, const Event *event)
{
    if (replay->listener.event != NULL)
        replay->listener.event(replay->listener.context, replay, event);
}

static void begin(Replay *replay, const XmlNode *carried)
{
    replay->stopped = !heading_load_rules(replay, carried) || !setting_override_options(replay);
    tell_own_findings(replay);
    if (replay->stopped)
        return;
    if (replay->listener.begin != NULL)
        replay->listener.begin(replay->listener.context, replay);
    for (size_t i = 0; i < replay->early_count; i++)
        tell_event(replay, &replay->early[i]);
}

/* What could not be read may have changed anything, so the record is no longer unbroken. */
static void admit_gap(Replay *replay)
{
    if (replay->state != NULL && replay->state->full_since != UINT64_MAX)
        replay->state->full_since = replay->state->now + 1;
}

static void play_order(Replay *replay, const Event *event)
{
    const Attempt attempt =
        attempt_read(replay->state, event->element, event->problems ? event->problems->first : NULL,
                     &replay->scratch);
    const JudgedOrder *judged = judge_order(&replay->judge, &attempt, &replay->scratch);
    replay->order = event->element;
    replay->tally.verdicts[judged->verdict]++;
    replay->tally.admitted += judged->admitted && judged->verdict <= VERDICT_SLIP;
    replay->tally.untested += judged->untested_count;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        replay->tally.severities[finding->severity]++;
    if (replay->listener.order != NULL)
        replay->listener.order(replay->listener.context, replay, judged);
}

static void refuse_late_rules(Replay *replay, const XmlTag *tag)
{
    diagnostics_add(&replay->findings, SEVERITY_UNREADABLE, "format", tag->position,
                    "<rules> must come first in the report, before the sides, options and orders");
    replay->stopped = true;
}

static void take_effect(Replay *replay, const Event *event)
{
    const XmlNode *element = event->element;
    switch (event->kind) {
    case EVENT_SIDE:
        roster_begin_side(replay, &element->tag);
        break;
    case EVENT_SIDE_END:
        roster_end_side(replay);
        break;
    case EVENT_TURN:
        turn_begin(replay, &element->tag);
        outcome_warn_of_later_play(replay, &element->tag);
        break;
    case EVENT_TURN_END:
        turn_end(replay);
        break;
    case EVENT_OPTION:
        setting_read_option(replay, &element->tag);
        break;
    case EVENT_MODIFIER:
        setting_read_modifier(replay, &element->tag);
        break;
    case EVENT_UNIT:
        roster_read_unit(replay, &element->tag);
        break;
    case EVENT_ORDER:
        play_order(replay, event);
        outcome_warn_of_later_play(replay, &element->tag);
        break;
    case EVENT_ROLL:
        loose_roll_read(replay, &element->tag);
        break;
    case EVENT_STATE:
        statement_read(replay, &element->tag, false);
        break;
    case EVENT_CHANGE:
        statement_read(replay, &element->tag, true);
        if (diagnostics_have(&replay->findings, SEVERITY_UNREADABLE))
            admit_gap(replay);
        break;
    case EVENT_OUTCOME:
        outcome_read(replay, &element->tag);
        break;
    case EVENT_BOARD:
        board_read(replay, element);
        break;
    case EVENT_REPORT:
    case EVENT_RULES:
    case EVENT_NOTE:
        break;
    }
}

/* The rules wait for the first event that needs them, since the report may carry its own. */
static bool is_ready_for(Replay *replay, const Event *event)
{
    if (replay->state != NULL) {
        if (event->kind == EVENT_RULES)
            refuse_late_rules(replay, &event->element->tag);
        return !replay->stopped;
    }
    if (event->kind == EVENT_REPORT)
        heading_read(replay, &event->element->tag);
    if ((event->kind == EVENT_REPORT || event->kind == EVENT_NOTE) &&
        heading_keep_event(replay, event))
        return false;
    begin(replay, event->kind == EVENT_RULES ? event->element : NULL);
    return !replay->stopped;
}

bool replay_event(Replay *replay, const Event *event)
{
    if (replay->stopped)
        return false;
    const bool is_order = event->kind == EVENT_ORDER;
    if (!is_order)
        tell_findings(replay, event->problems);
    if (is_ready_for(replay, event)) {
        replay->state->now += !is_order; /* the judge does it for an order */
        take_effect(replay, event);
        if (!is_order && !replay->stopped)
            tell_event(replay, event);
        planner_trim(replay->loaded.planner);
    }
    tell_own_findings(replay);
    arena_reset(&replay->scratch);
    return !replay->stopped;
}

void replay_problems(Replay *replay, const Diagnostics *problems)
{
    tell_findings(replay, problems);
    /* Stray text, whose code is "format", is the one thing left out that cannot be an order. */
    for (const Diagnostic *problem = problems->first; problem; problem = problem->next)
        if (strcmp(problem->code, "format") != 0)
            admit_gap(replay);
}

bool replay_begin(Replay *replay)
{
    if (!replay->stopped && replay->state == NULL)
        begin(replay, NULL);
    return !replay->stopped;
}

void replay_end(Replay *replay, bool read_to_end)
{
    if (read_to_end)
        replay_begin(replay);
    replay->tally.read_to_end = read_to_end && !replay->stopped;
    if (replay->tally.read_to_end)
        mention_check_all(replay);
    tell_own_findings(replay);
    if (replay->listener.end != NULL)
        replay->listener.end(replay->listener.context, replay);
}

typedef struct {
    Replay *replay;
    Diagnostics problems; /* the reader's, which belong to no event */
} FileReading;

static void pass_on_problems(FileReading *reading)
{
    if (reading->problems.count == 0)
        return;
    replay_problems(reading->replay, &reading->problems);
    arena_reset(reading->problems.arena);
    reading->problems = (Diagnostics){.arena = reading->problems.arena};
}

static bool on_event(void *context, const Event *event)
{
    FileReading *reading = context;
    if (!event->is_apart)
        pass_on_problems(reading);
    return replay_event(reading->replay, event);
}

Tally replay_file(RulesCache *rules_cache, const XmlInput *input, const Overrides *overrides,
                  const Listener *listener)
{
    Arena carried_rules = {0};
    Arena messages = {0};
    FileReading reading = {replay_new(rules_cache, input->path, overrides, listener),
                           {.arena = &messages}};
    const EventHandler handler = {on_event, &reading, reading.replay->overrides.spare_core};
    const bool whole = report_read(input, &handler, &carried_rules, &reading.problems);
    pass_on_problems(&reading);
    replay_end(reading.replay, whole);
    const Tally tally = reading.replay->tally;
    replay_free(reading.replay);
    arena_free(&messages);
    arena_free(&carried_rules);
    return tally;
}

const ReportHeading *replay_heading(const Replay *replay)
{
    return &replay->heading;
}

const Tally *replay_tally(const Replay *replay)
{
    return &replay->tally;
}

const Judge *replay_judge(const Replay *replay)
{
    return replay->state ? &replay->judge : NULL;
}

const XmlNode *replay_order(const Replay *replay)
{
    return replay->order;
}

int replay_turn(const Replay *replay)
{
    return replay->state != NULL && replay->state->in_turn ? replay->state->turn_number : 0;
}
