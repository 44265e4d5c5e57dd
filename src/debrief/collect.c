/* A game is kept as happenings, findings, statistics and a map, already in the words of
 * render/narrate.h. From those, story.c chooses the first screen and page.c lays out the page.
 * For a post, chronicle.c listens as well, and post_article.c puts the two together. */
#include "debrief/collect.h"

#include "base/english.h"
#include "base/filename.h"
#include "base/memory.h"
#include "base/text.h"
#include "render/describe.h"
#include "replay/subjects.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SETTINGS = 500 }; /* bytes in one paragraph of them */

static size_t colour_of(void *context, const Owner *side)
{
    Collector *collector = context;
    if (side == NULL || side->id == NULL)
        return NO_COLOUR;
    return side_colour(stats_side(&collector->stats, side->id, side->name));
}

Collector *collector_new(int only_turn)
{
    Collector *collector = memory_new(1, sizeof *collector);
    Arena *arena = &collector->arena;
    collector->only_turn = only_turn;
    collector->game_count = game_count_new(&collector->stats, false);
    collector->counting = game_count_listener(collector->game_count);
    collector->problems.arena = collector->arrivals.arena = collector->map.arena = arena;
    collector->heading.arena = collector->notes.arena = collector->settings.arena = arena;
    collector->roster.arena = collector->happenings.arena = arena;
    collector->findings.happenings = &collector->happenings;
    collector->closing_note = NOT_FOUND;
    collector->map.palette = (Palette){colour_of, collector};
    return collector;
}

void collector_free(Collector *collector)
{
    game_count_free(collector->game_count);
    stats_free(&collector->stats);
    arena_free(&collector->scratch);
    arena_free(&collector->arena);
    free(collector);
}

static const char *keep(Collector *collector, const char *text)
{
    return arena_optional_string(&collector->arena, text);
}

static bool is_told(const Collector *collector, const Replay *replay)
{
    return collector->only_turn == WHOLE_GAME || (collector->turn_found && !collector->closed &&
                                                  replay_turn(replay) == collector->only_turn);
}

static void on_begin(void *context, const Replay *replay)
{
    Collector *collector = context;
    const ReportHeading *heading = replay_heading(replay);
    const Rules *rules = replay_judge(replay)->state->rules;
    collector->counting.begin(collector->game_count, replay);
    const char *title = heading->title ? heading->title : filename_of(heading->file);
    if (collector->only_turn == WHOLE_GAME)
        article_add(&collector->heading, BLOCK_TITLE, "%s", title);
    else
        article_add(&collector->heading, BLOCK_TITLE, "%s, turn %d", title, collector->only_turn);
    Text byline = text_new(&collector->scratch);
    if (heading->author != NULL)
        text_format(&byline, "By %s", heading->author);
    const char *const rest[] = {heading->date, rules->title ? rules->title : rules->heading.id};
    for (size_t i = rest[0] != NULL ? 0 : 1; i < COUNT_OF(rest); i++) {
        text_separate(&byline, " \u00b7 ");
        text_add(&byline, rest[i]);
    }
    article_add(&collector->heading, BLOCK_ASIDE, "%s", text_string(&byline));
    if (heading->source != NULL)
        article_add(&collector->heading, BLOCK_ASIDE, "Source: %s", heading->source)->address =
            keep(collector, heading->source);
}

/* It comes just before the map records the same thing, so the next step of that kind is its own. */
static Happening *add_happening(Collector *collector, const Replay *replay, HappeningKind kind,
                                size_t line, const Owner *side)
{
    const bool is_order = kind == HAPPENING_ORDER;
    const size_t number = collector->map.counts[is_order ? MAP_STEP_ORDER : MAP_STEP_EVENT] + 1;
    collector->has_begun = true;
    collector->latest_moment = replay_judge(replay)->state->now;
    return happenings_add(&collector->happenings,
                          (Happening){.kind = kind,
                                      .turn = replay_turn(replay),
                                      .line = line,
                                      .id = arena_format(&collector->arena, "%s-%zu",
                                                         is_order ? "step" : "event", number),
                                      .number = number,
                                      .colour = colour_of(collector, side)});
}

static size_t latest_step(const Collector *collector)
{
    return collector->map.step_count > 0 ? collector->map.step_count - 1 : 0;
}

static void add_notes(Collector *collector, const Replay *replay, const XmlNode *element)
{
    const ToldNotes notes = tell_notes(element, &collector->scratch);
    for (size_t i = 0; i < notes.count; i++) {
        Block *note = article_add(&collector->notes, BLOCK_NOTE, "%s", notes.items[i].text);
        note->address = keep(collector, notes.items[i].image);
        note->id = battle_map_record_note(&collector->map, replay);
        note->line = notes.items[i].line;
        happenings_add(&collector->happenings, (Happening){.kind = HAPPENING_NOTE,
                                                           .turn = replay_turn(replay),
                                                           .note = collector->notes.count - 1});
    }
}

static void keep_problem(Collector *collector, const Diagnostic *finding)
{
    if (diagnostic_is_always_shown(finding))
        diagnostics_copy(&collector->problems, finding);
}

/* The findings of an event come straight after it, so they are marked on what tells of that. */
static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    Collector *collector = context;
    const Happenings *happenings = &collector->happenings;
    keep_problem(collector, finding);
    if (!is_told(collector, replay))
        return;
    const Happening *latest =
        happenings->count > 0 ? &happenings->items[happenings->count - 1] : NULL;
    const bool is_of_latest =
        latest != NULL && latest->kind >= HAPPENING_ARRIVAL && latest->kind <= HAPPENING_ASIDE &&
        finding->severity != SEVERITY_UNREADABLE && finding->place.line >= latest->line &&
        collector->latest_moment == replay_judge(replay)->state->now;
    /* Two mistakes in one statement are counted as two, and so are listed apart. */
    if (!is_of_latest || latest->finding_count > 0)
        happenings_add(&collector->happenings, (Happening){.kind = HAPPENING_FINDING,
                                                           .turn = replay_turn(replay),
                                                           .line = finding->place.line,
                                                           .step = latest_step(collector),
                                                           .colour = NO_COLOUR});
    findings_add(&collector->findings, finding, &collector->scratch);
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    Collector *collector = context;
    Arena *scratch = &collector->scratch;
    arena_reset(scratch);
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        keep_problem(collector, finding);
    if (collector->closed) {
        /* So that the map's key is the same in every turn's post. */
        battle_map_record_order(&collector->map, replay, judged, NULL, scratch);
        return;
    }
    if (collector->only_findings)
        summary_add_order(&collector->stats.summary, judged);
    else
        collector->counting.order(collector->game_count, replay, judged);
    Happening *order = add_happening(collector, replay, HAPPENING_ORDER, judged->position.line,
                                     judged->participants.side);
    if (!collector->only_findings || judged->findings.count > 0 || judged->remark != NULL)
        happenings_tell_order(&collector->happenings, order, replay, judged, scratch);
    else
        happenings_tell_briefly(&collector->happenings, order, replay, judged, scratch);
    order->luck = game_count_latest_luck(collector->game_count);
    battle_map_record_order(&collector->map, replay, judged, order->id, scratch);
    order->step = latest_step(collector);
    for (const Diagnostic *finding = judged->findings.first;
         finding != NULL && is_told(collector, replay); finding = finding->next)
        findings_add(&collector->findings, finding, scratch);
    add_notes(collector, replay, replay_order(replay));
    if (!collector->has_outcome_words)
        collector->closing_note = NOT_FOUND;
}

static void on_roll(void *context, const Replay *replay, const LooseRoll *roll)
{
    Collector *collector = context;
    if (collector->closed)
        return;
    collector->counting.roll(collector->game_count, replay, roll);
    Happening *aside = add_happening(collector, replay, HAPPENING_ASIDE, roll->line, roll->side);
    aside->told.sentence = keep(collector, narrate_loose_roll(roll, &collector->scratch));
    battle_map_record_roll(&collector->map, replay, roll, aside->id);
    aside->step = latest_step(collector);
}

/* "option: a is 1" and "option: b is 2" become "Option: a is 1; b is 2". */
static void add_setting(Collector *collector, const Event *event, ToldEvent told)
{
    Article *settings = &collector->settings;
    Block *last = settings->count > 0 ? &settings->blocks[settings->count - 1] : NULL;
    if (last != NULL && last->kind == BLOCK_ASIDE && strlen(last->text) < LONGEST_SETTINGS &&
        collector->last_setting == event->kind)
        last->text = arena_format(settings->arena, "%s; %s", last->text, told.text);
    else
        article_add(settings, BLOCK_ASIDE, "%s", capitalised(told.line, &collector->scratch));
}

/* NULL unless they are all of one side. */
static const Owner *common_side(Subjects subjects)
{
    for (size_t i = 1; i < subjects.count; i++)
        if (subjects.units[i]->side != subjects.units[0]->side)
            return NULL;
    return subjects.count > 0 ? subjects.units[0]->side : NULL;
}

static void add_event(Collector *collector, const Replay *replay, const Event *event,
                      Subjects subjects)
{
    Arena *scratch = &collector->scratch;
    ToldEvent told =
        event->kind != EVENT_OUTCOME ? tell_event(replay, event, scratch) : (ToldEvent){0};
    if (event->kind == EVENT_OPTION && told.line != NULL)
        told = (ToldEvent){told.label, name_spoken(scratch, told.text),
                           name_spoken(scratch, told.line)};
    const char *sentence = narrate_event(replay, event, scratch);
    const size_t *steps = collector->map.counts;
    /* What comes before the first turn or order is how the game was set up. */
    if (told.line == NULL || steps[MAP_STEP_ORDER] + steps[MAP_STEP_TURN] == 0) {
        if (sentence != NULL)
            article_add(&collector->settings, BLOCK_ASIDE, "%s", sentence);
        else if (told.line != NULL)
            add_setting(collector, event, told);
        if (sentence != NULL || told.line != NULL)
            collector->last_setting = event->kind;
        battle_map_record_event(&collector->map, replay, event, NULL, scratch);
        return;
    }
    const HappeningKind kind = event->kind == EVENT_UNIT     ? HAPPENING_ARRIVAL
                               : event->kind == EVENT_CHANGE ? HAPPENING_CHANGE
                                                             : HAPPENING_ASIDE;
    Happening *happening = add_happening(collector, replay, kind, event->element->tag.position.line,
                                         common_side(subjects));
    happening->told = (Narration){
        .kind = DEED_OTHER,
        .weight = kind == HAPPENING_ARRIVAL ? WEIGHT_OF_ARRIVAL : 0,
        .sentence = english_sentence(sentence != NULL ? sentence : told.line, &collector->arena)};
    battle_map_record_event(&collector->map, replay, event, happening->id, scratch);
    happening->step = latest_step(collector);
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    Collector *collector = context;
    arena_reset(&collector->scratch);
    if (collector->closed || event->kind == EVENT_RULES)
        return;
    collector->counting.event(collector->game_count, replay, event);
    const Subjects subjects = subjects_of(replay, event, &collector->scratch);
    if (event->kind == EVENT_UNIT && subjects.count > 0)
        arrivals_note(&collector->arrivals, replay_judge(replay), subjects.units[0],
                      &collector->scratch);
    if (event->kind == EVENT_TURN) {
        collector->has_begun = true;
        collector->turn_found |= replay_turn(replay) == collector->only_turn;
        happenings_add(&collector->happenings,
                       (Happening){.kind = HAPPENING_TURN, .turn = replay_turn(replay)});
    }
    if (event->kind == EVENT_TURN_END && collector->turn_found) {
        collector->counting.end(collector->game_count, replay);
        collector->closed = true;
    }
    if (event->element == NULL)
        return;
    add_event(collector, replay, event, subjects);
    add_notes(collector, replay, event->element);
    const bool is_outcome = event->kind == EVENT_OUTCOME;
    /* The caption of a photo does not displace the writer's last word. */
    const bool is_caption = collector->closing_note != NOT_FOUND && event->kind == EVENT_NOTE &&
                            xml_attribute(&event->element->tag, "image") != NULL;
    if ((is_outcome || (event->kind == EVENT_NOTE && collector->has_begun && !is_caption)) &&
        *event->element->text != '\0' && !collector->has_outcome_words) {
        collector->closing_note = collector->notes.count - 1;
        collector->has_outcome_words = is_outcome;
    }
}

static void on_end(void *context, const Replay *replay)
{
    Collector *collector = context;
    const Judge *judge = replay_judge(replay);
    if (collector->closed || judge == NULL)
        return;
    collector->counting.end(collector->game_count, replay);
    arrivals_add_roster(&collector->arrivals, judge, (Palette){colour_of, collector},
                        &collector->roster);
}

Listener collector_listener(Collector *collector)
{
    return (Listener){.context = collector,
                      .begin = on_begin,
                      .event = on_event,
                      .order = on_order,
                      .roll = on_roll,
                      .finding = on_finding,
                      .end = on_end};
}
