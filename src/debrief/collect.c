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

Chronicle *chronicle_new(int only_turn)
{
    Chronicle *chronicle = memory_new(1, sizeof *chronicle);
    Arena *arena = &chronicle->arena;
    chronicle->only_turn = only_turn;
    chronicle->census = census_new(&chronicle->stats, false);
    chronicle->counting = census_listener(chronicle->census);
    chronicle->problems.arena = chronicle->arrivals.arena = chronicle->map.arena = arena;
    chronicle->heading.arena = chronicle->preface.arena = chronicle->findings.arena = arena;
    chronicle->roster.arena = chronicle->turns.arena = arena;
    return chronicle;
}

void chronicle_free(Chronicle *chronicle)
{
    census_free(chronicle->census);
    stats_free(&chronicle->stats);
    arena_free(&chronicle->scratch);
    arena_free(&chronicle->arena);
    free(chronicle);
}

static const char *keep(Chronicle *chronicle, const char *text)
{
    return arena_optional_string(&chronicle->arena, text);
}

static size_t colour_of(void *context, const Owner *side)
{
    Chronicle *chronicle = context;
    if (side == NULL || side->id == NULL)
        return NO_COLOUR;
    return side_colour(stats_side(&chronicle->stats, side->id, side->name));
}

static bool is_told(const Chronicle *chronicle, const Game *game)
{
    return chronicle->only_turn == WHOLE_GAME ||
           (chronicle->turn_found && !chronicle->closed && game_turn(game) == chronicle->only_turn);
}

static void on_begin(void *context, const Game *game)
{
    Chronicle *chronicle = context;
    const ReportHeading *heading = game_heading(game);
    const Rules *rules = game_judge(game)->state->rules;
    chronicle->counting.begin(chronicle->census, game);
    const char *title = heading->title ? heading->title : filename_of(heading->file);
    if (chronicle->only_turn == WHOLE_GAME)
        article_add(&chronicle->heading, BLOCK_TITLE, "%s", title);
    else
        article_add(&chronicle->heading, BLOCK_TITLE, "%s, turn %d", title, chronicle->only_turn);
    Text byline = text_new(&chronicle->scratch);
    if (heading->author != NULL)
        text_format(&byline, "By %s", heading->author);
    const char *const rest[] = {heading->date, rules->title ? rules->title : rules->heading.id};
    for (size_t i = rest[0] != NULL ? 0 : 1; i < COUNT_OF(rest); i++) {
        text_separate(&byline, " \u00b7 ");
        text_add(&byline, rest[i]);
    }
    article_add(&chronicle->heading, BLOCK_ASIDE, "%s", text_string(&byline));
    if (heading->source != NULL)
        article_add(&chronicle->heading, BLOCK_ASIDE, "Source: %s", heading->source)->address =
            keep(chronicle, heading->source);
}

static void add_notes(Chronicle *chronicle, const XmlNode *element)
{
    const ToldNotes notes = tell_notes(element, &chronicle->scratch);
    Article *article = chronicle->has_begun ? &chronicle->turns : &chronicle->preface;
    for (size_t i = 0; i < notes.count; i++)
        article_add(article, BLOCK_NOTE, "%s", notes.items[i].text)->address =
            keep(chronicle, notes.items[i].image);
}

/* `entry` is the id of its order, or NULL. */
static void add_finding(Chronicle *chronicle, const Game *game, const Diagnostic *finding,
                        const char *entry)
{
    Article *article = &chronicle->findings;
    if (diagnostic_is_always_shown(finding))
        diagnostics_copy(&chronicle->problems, finding);
    if (!is_told(chronicle, game))
        return;
    Block *block =
        article_add(article, BLOCK_ENTRY, "%s", capitalised(finding->message, article->arena));
    block->diagram = keep(chronicle, finding->picture);
    block->mark = severity_name(finding->severity);
    block->style = severity_style(finding->severity);
    block->address = entry != NULL ? arena_format(article->arena, "#%s", entry) : NULL;
    if (finding->working != NULL)
        article_line(article, "%s", finding->working);
    for (size_t i = 0; i < finding->note_count; i++)
        article_line(article, "Note: %s", finding->notes[i]);
    if (game_turn(game) > 0)
        article_line(article, "Turn %d, line %zu of the report", game_turn(game),
                     finding->place.line);
    else if (finding->place.line > 0)
        article_line(article, "Line %zu of the report", finding->place.line);
}

static void on_finding(void *context, const Game *game, const Diagnostic *finding)
{
    Chronicle *chronicle = context;
    add_finding(chronicle, game, finding, NULL);
}

static Block *add_entry(Chronicle *chronicle, const char *text, const Owner *side)
{
    Text arrowed = text_new(&chronicle->scratch);
    const char *arrow = strstr(text, " -> ");
    text_add_bytes(&arrowed, text, arrow != NULL ? (size_t)(arrow - text) : strlen(text));
    if (arrow != NULL)
        text_format(&arrowed, " \u2192 %s", arrow + strlen(" -> "));
    chronicle->has_begun = true;
    Block *block = article_add(&chronicle->turns, BLOCK_ENTRY, "%s",
                               capitalised(text_string(&arrowed), &chronicle->scratch));
    block->id = arena_format(&chronicle->arena, "entry-%zu", ++chronicle->entry_count);
    block->colour = colour_of(chronicle, side);
    return block;
}

static void add_working(Chronicle *chronicle, const ToldOrder *told)
{
    Arena *scratch = &chronicle->scratch;
    for (size_t i = 0; i < told->step_count; i++) {
        const ToldStep *step = &told->steps[i];
        article_line(
            &chronicle->turns, "%s: %s%s%s", capitalised(name_spoken(scratch, step->id), scratch),
            step->working ? step->working : "", step->working && step->outcome ? " \u2192 " : "",
            step->outcome ? step->outcome : "");
    }
    Text changes = text_new(scratch);
    for (size_t i = 0; i < told->change_count; i++) {
        const char *of_one = tell_changes(told, i, scratch);
        if (of_one == NULL)
            continue;
        text_separate(&changes, "; ");
        text_add(&changes, of_one);
    }
    if (changes.length > 0)
        article_line(&chronicle->turns, "%s", capitalised(text_string(&changes), scratch));
}

static void tell_judged(Chronicle *chronicle, const Game *game, const JudgedOrder *judged)
{
    const ToldOrder told = tell_order(game_judge(game)->state, judged, &chronicle->scratch);
    const Owner *side = judged->cast.side;
    const double luck = census_latest_luck(chronicle->census);
    Block *block = add_entry(chronicle, told.headline, side);
    const char *id = block->id;
    block->mark = verdict_name(judged->verdict);
    block->style = verdict_style(judged->verdict);
    add_working(chronicle, &told);
    for (size_t i = 0; i < judged->journey_count; i++)
        if (judged->journeys[i].kind != JOURNEY_MOVE)
            article_line(&chronicle->turns, "%s %s", judged->journeys[i].unit->name,
                         tell_journey(&judged->journeys[i], &chronicle->scratch));
    if (fabs(luck) >= NOTABLE_LUCK && side != NULL && side->id != NULL)
        article_line(&chronicle->turns, "Luck: %+.1f for %s", luck, side->name);
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next) {
        article_line(&chronicle->turns, "%s: %s",
                     capitalised(severity_name(finding->severity), &chronicle->scratch),
                     finding->message);
        add_finding(chronicle, game, finding, id);
    }
    add_notes(chronicle, judged->element);
    battle_map_record_order(&chronicle->map, game, judged, id, (Palette){colour_of, chronicle},
                            &chronicle->scratch);
}

static void on_order(void *context, const Game *game, const JudgedOrder *judged)
{
    Chronicle *chronicle = context;
    arena_reset(&chronicle->scratch);
    if (!chronicle->closed)
        chronicle->counting.order(chronicle->census, game, judged);
    if (is_told(chronicle, game))
        tell_judged(chronicle, game, judged);
    else
        for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
            add_finding(chronicle, game, finding, NULL);
}

static void on_roll(void *context, const Game *game, const LooseRoll *roll)
{
    Chronicle *chronicle = context;
    if (!chronicle->closed)
        chronicle->counting.roll(chronicle->census, game, roll);
    if (is_told(chronicle, game))
        add_entry(chronicle, tell_loose_roll(roll, &chronicle->scratch), roll->side);
}

static void begin_turn(Chronicle *chronicle, int turn)
{
    chronicle->has_begun = true;
    chronicle->turn_found |= turn == chronicle->only_turn;
    if (chronicle->only_turn != WHOLE_GAME)
        return;
    article_add(&chronicle->turns, BLOCK_SUBHEADING, "Turn %d", turn)->id =
        arena_format(&chronicle->arena, "turn-%zu", chronicle->turns.count);
    article_add(&chronicle->turns, BLOCK_MAP, "Turn %d, and how it ended", turn)->turn = turn;
}

/* "option: a is 1" and "option: b is 2" become "Option: a is 1; b is 2". */
static void add_setting(Chronicle *chronicle, const char *line)
{
    Article *preface = &chronicle->preface;
    const char *text = capitalised(line, &chronicle->scratch);
    const size_t label = strcspn(text, ":") + 1;
    Block *last = preface->count > 0 ? &preface->blocks[preface->count - 1] : NULL;
    if (last != NULL && last->kind == BLOCK_ASIDE && strlen(last->text) < LONGEST_SETTINGS &&
        text[label - 1] == ':' && strncmp(last->text, text, label) == 0)
        last->text = arena_format(preface->arena, "%s;%s", last->text, text + label);
    else
        article_add(preface, BLOCK_ASIDE, "%s", text);
}

/* NULL unless they are all of one side. */
static const Owner *common_side(Subjects subjects)
{
    for (size_t i = 1; i < subjects.count; i++)
        if (subjects.units[i]->side != subjects.units[0]->side)
            return NULL;
    return subjects.count > 0 ? subjects.units[0]->side : NULL;
}

static void tell_other_event(Chronicle *chronicle, const Game *game, const Event *event,
                             Subjects subjects)
{
    const char *line = tell_event(game, event, &chronicle->scratch);
    const char *id = NULL;
    if (line != NULL && !chronicle->has_begun)
        add_setting(chronicle, line);
    else if (line != NULL)
        id = add_entry(chronicle, line, common_side(subjects))->id;
    add_notes(chronicle, event->element);
    if (subjects.count > 0 || event->kind == EVENT_BOARD)
        battle_map_record_event(&chronicle->map, game,
                                event->kind == EVENT_UNIT ? subjects.units[0] : NULL, id,
                                (Palette){colour_of, chronicle}, &chronicle->scratch);
}

static void on_event(void *context, const Game *game, const Event *event)
{
    Chronicle *chronicle = context;
    arena_reset(&chronicle->scratch);
    if (chronicle->closed || event->kind == EVENT_RULES)
        return;
    chronicle->counting.event(chronicle->census, game, event);
    const Subjects subjects = subjects_of(game, event, &chronicle->scratch);
    if (event->kind == EVENT_UNIT && subjects.count > 0)
        arrivals_note(&chronicle->arrivals, game_judge(game), subjects.units[0],
                      &chronicle->scratch);
    if (event->kind == EVENT_TURN)
        begin_turn(chronicle, game_turn(game));
    if (event->kind == EVENT_TURN_END && chronicle->turn_found) {
        chronicle->counting.end(chronicle->census, game);
        chronicle->closed = true;
    }
    if (event->element != NULL && is_told(chronicle, game))
        tell_other_event(chronicle, game, event, subjects);
}

static void on_end(void *context, const Game *game)
{
    Chronicle *chronicle = context;
    const Judge *judge = game_judge(game);
    if (chronicle->closed || judge == NULL)
        return;
    chronicle->counting.end(chronicle->census, game);
    arrivals_add_roster(&chronicle->arrivals, judge, (Palette){colour_of, chronicle},
                        &chronicle->roster);
}

Listener chronicle_listener(Chronicle *chronicle)
{
    return (Listener){.context = chronicle,
                      .begin = on_begin,
                      .event = on_event,
                      .order = on_order,
                      .roll = on_roll,
                      .finding = on_finding,
                      .end = on_end};
}
