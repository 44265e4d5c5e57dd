#include "debrief/collect.h"

#include "base/filename.h"
#include "base/memory.h"
#include "base/text.h"
#include "render/board_story.h"
#include "render/describe.h"
#include "render/verdict.h"
#include "replay/subjects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SETTINGS = 500 }; /* bytes in one paragraph of them */

/* Less luck than this, in points of strength, is not worth a line. */
static const double NOTABLE_LUCK = 0.5;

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
    collector->heading.arena = collector->preface.arena = collector->findings.arena = arena;
    collector->roster.arena = collector->turns.arena = collector->earlier.arena = arena;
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

static void add_notes(Collector *collector, const Replay *replay, const XmlNode *element)
{
    const ToldNotes notes = tell_notes(element, &collector->scratch);
    Article *article = collector->has_begun ? &collector->turns : &collector->preface;
    for (size_t i = 0; i < notes.count; i++) {
        Block *note = article_add(article, BLOCK_NOTE, "%s", notes.items[i].text);
        note->address = keep(collector, notes.items[i].image);
        note->id = battle_map_record_note(&collector->map, replay);
        note->line = notes.items[i].line;
    }
}

/* `entry` is the id of its order, or NULL. */
static void add_finding(Collector *collector, const Replay *replay, const Diagnostic *original,
                        const char *entry)
{
    Article *article = &collector->findings;
    if (diagnostic_is_always_shown(original))
        diagnostics_copy(&collector->problems, original);
    if (!is_told(collector, replay))
        return;
    const Diagnostic finding = earlier_orders_reword(&collector->earlier, original,
                                                     replay_turn(replay), &collector->scratch);
    Block *block =
        article_add(article, BLOCK_ENTRY, "%s", capitalised(finding.message, article->arena));
    block->diagram = keep(collector, finding.picture);
    block->mark = severity_name(finding.severity);
    block->style = severity_style(finding.severity);
    block->address = entry != NULL ? arena_format(article->arena, "#%s", entry) : NULL;
    const EarlierOrder *cause = earlier_orders_cited(&collector->earlier, original);
    if (cause != NULL && cause->entry != NULL) {
        block->see_also = cause->headline;
        block->see_also_address = arena_format(article->arena, "#%s", cause->entry);
    }
    if (finding.working != NULL)
        article_line(article, "%s", finding.working);
    for (size_t i = 0; i < finding.note_count; i++)
        article_line(article, "Note: %s", finding.notes[i]);
    if (replay_turn(replay) > 0)
        article_line(article, "Turn %d, line %zu of the report", replay_turn(replay),
                     finding.place.line);
    else if (finding.place.line > 0)
        article_line(article, "Line %zu of the report", finding.place.line);
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    Collector *collector = context;
    add_finding(collector, replay, finding, NULL);
}

static Block *add_entry(Collector *collector, const char *text, const Owner *side)
{
    collector->has_begun = true;
    Block *block =
        article_add(&collector->turns, BLOCK_ENTRY, "%s", capitalised(text, &collector->scratch));
    block->id = arena_format(&collector->arena, "entry-%zu", ++collector->entry_count);
    block->colour = colour_of(collector, side);
    return block;
}

static void tell_judged(Collector *collector, const Replay *replay, const JudgedOrder *judged)
{
    Arena *scratch = &collector->scratch;
    const ToldOrder told = tell_order(replay_judge(replay)->state, judged,
                                      &replay_order(replay)->tag, "\u2192", scratch);
    const Owner *side = judged->participants.side;
    const double luck = game_count_latest_luck(collector->game_count);
    Block *block = add_entry(collector, told.headline, side);
    const char *id = block->id;
    const char *headline = block->text;
    block->mark = verdict_name(judged->verdict);
    block->style = verdict_style(judged->verdict);

    for (size_t i = 0; i < told.step_count; i++) {
        const ToldStep *step = &told.steps[i];
        article_line(
            &collector->turns, "%s: %s%s%s", capitalised(name_spoken(scratch, step->id), scratch),
            step->working ? step->working : "", step->working && step->outcome ? " \u2192 " : "",
            step->outcome ? step->outcome : "");
    }
    Text changes = text_new(scratch);
    for (size_t i = 0; i < told.change_count; i++) {
        const char *of_one = tell_changes(&told, i, scratch);
        if (of_one == NULL)
            continue;
        text_separate(&changes, "; ");
        text_add(&changes, of_one);
    }
    if (changes.length > 0)
        article_line(&collector->turns, "%s", capitalised(text_string(&changes), scratch));

    for (size_t i = 0; i < judged->journey_count; i++)
        if (judged->journeys[i].kind != JOURNEY_MOVE)
            article_line(&collector->turns, "%s %s", judged->journeys[i].unit->name,
                         tell_journey(&judged->journeys[i], scratch));
    if (fabs(luck) >= NOTABLE_LUCK && side != NULL && side->id != NULL)
        article_line(&collector->turns, "Luck: %+.1f for %s", luck, side->name);
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next) {
        article_line(
            &collector->turns, "%s: %s", capitalised(severity_name(finding->severity), scratch),
            earlier_orders_reword(&collector->earlier, finding, replay_turn(replay), scratch)
                .message);
        add_finding(collector, replay, finding, id);
    }
    earlier_orders_add(&collector->earlier, judged, replay_turn(replay), id, headline);
    battle_map_record_order(&collector->map, replay, judged, id, scratch);
    add_notes(collector, replay, replay_order(replay));
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    Collector *collector = context;
    arena_reset(&collector->scratch);
    if (!collector->closed)
        collector->counting.order(collector->game_count, replay, judged);
    if (is_told(collector, replay)) {
        tell_judged(collector, replay, judged);
        return;
    }
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        add_finding(collector, replay, finding, NULL);
    earlier_orders_add(&collector->earlier, judged, replay_turn(replay), NULL, NULL);
    battle_map_record_order(&collector->map, replay, judged, NULL, &collector->scratch);
}

static void on_roll(void *context, const Replay *replay, const LooseRoll *roll)
{
    Collector *collector = context;
    if (!collector->closed)
        collector->counting.roll(collector->game_count, replay, roll);
    if (is_told(collector, replay))
        battle_map_record_roll(
            &collector->map, replay, roll,
            add_entry(collector, tell_loose_roll(roll, &collector->scratch), roll->side)->id);
}

static void begin_turn(Collector *collector, int turn)
{
    collector->has_begun = true;
    collector->turn_found |= turn == collector->only_turn;
    if (collector->only_turn != WHOLE_GAME)
        return;
    article_add(&collector->turns, BLOCK_SUBHEADING, "Turn %d", turn)->id =
        arena_format(&collector->arena, "turn-%zu", collector->turns.count);
    article_add(&collector->turns, BLOCK_MAP, "Turn %d, and how it ended", turn)->turn = turn;
}

/* "option: a is 1" and "option: b is 2" become "Option: a is 1; b is 2". */
static void add_setting(Collector *collector, const Event *event, ToldEvent told)
{
    Article *preface = &collector->preface;
    Block *last = preface->count > 0 ? &preface->blocks[preface->count - 1] : NULL;
    if (last != NULL && last->kind == BLOCK_ASIDE && strlen(last->text) < LONGEST_SETTINGS &&
        collector->last_setting == event->kind)
        last->text = arena_format(preface->arena, "%s; %s", last->text, told.text);
    else
        article_add(preface, BLOCK_ASIDE, "%s", capitalised(told.line, &collector->scratch));
    collector->last_setting = event->kind;
}

/* NULL unless they are all of one side. */
static const Owner *common_side(Subjects subjects)
{
    for (size_t i = 1; i < subjects.count; i++)
        if (subjects.units[i]->side != subjects.units[0]->side)
            return NULL;
    return subjects.count > 0 ? subjects.units[0]->side : NULL;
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
    if (event->kind == EVENT_TURN)
        begin_turn(collector, replay_turn(replay));
    if (event->kind == EVENT_TURN_END && collector->turn_found) {
        collector->counting.end(collector->game_count, replay);
        collector->closed = true;
    }
    if (event->element == NULL || !is_told(collector, replay)) {
        battle_map_record_event(&collector->map, replay, event, NULL, &collector->scratch);
        return;
    }

    const ToldEvent told = tell_event(replay, event, &collector->scratch);
    const char *id = NULL;
    if (told.line != NULL && !collector->has_begun)
        add_setting(collector, event, told);
    else if (told.line != NULL)
        id = add_entry(collector, told.line, common_side(subjects))->id;
    battle_map_record_event(&collector->map, replay, event, id, &collector->scratch);
    add_notes(collector, replay, event->element);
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
