#include "debrief/findings.h"

#include "base/english.h"

#include <string.h>

/* Each is a file to upload. */
enum { MOST_POSTED_VIEWS = 20 };

void findings_add(Findings *findings, const Diagnostic *finding, Arena *scratch)
{
    Happenings *happenings = findings->happenings;
    Arena *arena = happenings->arena;
    const size_t latest = happenings->count - 1;
    Happening *happening = &happenings->items[latest];
    const Diagnostic plain = happenings_reword(happenings, finding, happening->turn, scratch);
    const size_t cited = happenings_cited(happenings, finding);
    if (happening->finding_count++ == 0)
        happening->first_finding = findings->count;
    Finding *kept = APPEND(arena, findings->items, findings->count);
    *kept = (Finding){.happening = latest,
                      .cited = cited != latest ? cited : NOT_FOUND,
                      .severity = finding->severity,
                      .message = english_agreeing(english_sentence(plain.message, arena), arena),
                      .place = finding->place,
                      .marked = finding->marked,
                      .unit = finding->unit};
    kept->place.file = arena_optional_string(arena, finding->place.file);
    kept->place.text = arena_optional_string(arena, finding->place.text);
    /* What is wrong with its tags means nothing to a reader who was only sent the file. */
    if (strcmp(finding->code, "xml") == 0) {
        *APPEND(arena, kept->lines, kept->line_count) =
            arena_format(arena, "If it was typed by hand: %s.", plain.message);
        kept->message = "The file is damaged or mistyped here, so the rest cannot be read.";
    }
    if (plain.working != NULL)
        *APPEND(arena, kept->lines, kept->line_count) = english_sentence(plain.working, arena);
    for (size_t i = 0; i < plain.note_count; i++)
        *APPEND(arena, kept->lines, kept->line_count) = english_sentence(plain.notes[i], arena);
}

FaultMark findings_mark(const Findings *findings, const Happening *happening)
{
    static const char *const labels[][2] = {
        [VERDICT_ILLEGAL] = {"Illegal", "Illegal, and admitted"},
        [VERDICT_WRONG] = {"Wrong", "Wrong, and admitted"},
        [VERDICT_SLIP] = {"Slip", "A slip, admitted"}};
    static const FaultMark by_severity[] = {[SEVERITY_NOTE] = {BLAME_NONE, "Remark"},
                                            [SEVERITY_WARNING] = {BLAME_SLIGHT, "Slip"},
                                            [SEVERITY_ERROR] = {BLAME_GRAVE, "Mistake"},
                                            [SEVERITY_UNREADABLE] = {BLAME_SLIGHT, "Not read"}};
    if (happening->finding_count == 0)
        return (FaultMark){BLAME_NONE, NULL};
    if (happening->kind == HAPPENING_ORDER && happening->verdict <= VERDICT_SLIP)
        return (FaultMark){happening->verdict == VERDICT_SLIP ? BLAME_SLIGHT : BLAME_GRAVE,
                           labels[happening->verdict][happening->admitted]};
    Severity worst = SEVERITY_NOTE;
    for (size_t i = 0; i < happening->finding_count; i++)
        if (findings->items[happening->first_finding + i].severity > worst)
            worst = findings->items[happening->first_finding + i].severity;
    /* A warning on an order that stands, such as of a gap in the rules, blames nobody. */
    if (happening->kind == HAPPENING_ORDER && worst != SEVERITY_UNREADABLE)
        worst = SEVERITY_NOTE;
    return by_severity[worst];
}

static void mark_cell(BattleView *view, MapMark *marks, MarkKind kind, PicturedCell pictured,
                      const Grid *grid, Arena *arena)
{
    GridCell *cell = ARENA_NEW(arena, GridCell, 1);
    *cell = (GridCell){pictured.column, pictured.row};
    if (pictured.is_given && grid_contains(grid, *cell))
        marks[view->mark_count++] = (MapMark){.kind = kind, .cells = cell, .cell_count = 1};
}

bool findings_view(const Findings *findings, const Happening *happening, const BattleMap *map,
                   BattleView *view, Arena *arena)
{
    if (!battle_map_has_units(map) || findings_mark(findings, happening).blame == BLAME_NONE)
        return false;
    const bool has_step = happening->kind != HAPPENING_FINDING && happening->step > 0;
    *view = has_step ? battle_view_of_step(happening->step)
                     : (BattleView){.shown = happening->step, .first = 1};
    view->shown -= has_step;
    view->is_close_up = true;
    MapMark *marks = ARENA_NEW(arena, MapMark, 2);
    view->marks = marks;
    for (size_t i = 0; i < happening->finding_count && view->mark_count == 0; i++) {
        const Finding *finding = &findings->items[happening->first_finding + i];
        mark_cell(view, marks, MARK_CELL, finding->unit, &map->board.grid, arena);
        mark_cell(view, marks, MARK_FAULT, finding->marked, &map->board.grid, arena);
    }
    for (size_t i = 0; has_step && i < map->steps[happening->step].mark_count; i++)
        if (map->steps[happening->step].marks[i].kind <= MARK_REMOVAL)
            return true;
    return view->mark_count > 0;
}

static void add_entry(const Findings *findings, const Finding *finding, Article *article)
{
    const Happening *happenings = findings->happenings->items;
    const Happening *happening = &happenings[finding->happening];
    const FaultMark mark = findings_mark(findings, happening);
    Block *block = article_add(article, BLOCK_ENTRY, "%s", finding->message);
    block->mark = mark.label;
    block->style = mark.blame == BLAME_GRAVE    ? STYLE_ERROR
                   : mark.blame == BLAME_SLIGHT ? STYLE_WARNING
                                                : STYLE_PLAIN;
    const char *what = happening->told.sentence;
    if (happening->turn > 0)
        article_line(article, "Turn %d. %s", happening->turn, what != NULL ? what : "");
    else if (what != NULL)
        article_line(article, "%s", what);
    for (size_t i = 0; i < finding->line_count; i++)
        article_line(article, "%s", finding->lines[i]);
    if (finding->cited != NOT_FOUND)
        article_line(article, "Earlier: %s", happenings[finding->cited].told.sentence);
}

void findings_tell(const Findings *findings, const BattleMap *map, Article *article)
{
    Arena *arena = article->arena;
    size_t views = 0;
    for (size_t i = 0; i < findings->count; i++) {
        const Happening *happening = &findings->happenings->items[findings->items[i].happening];
        add_entry(findings, &findings->items[i], article);
        const bool is_its_last = i + 1 >= happening->first_finding + happening->finding_count;
        BattleView view;
        if (is_its_last && views < MOST_POSTED_VIEWS &&
            findings_view(findings, happening, map, &view, arena))
            battle_map_add_figure(map, view, arena_format(arena, "mistake-%zu", ++views),
                                  "Where it happened", article);
    }
}
