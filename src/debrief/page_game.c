/* The game turn by turn, and the findings. Only what is wrong is marked. */
#include "debrief/page_parts.h"

#include "base/text.h"
#include "debrief/stepper.h"
#include "write/html.h"

enum {
    MOST_CLOSE_UPS = 100,
    FEW_ORDERS = 4 /* a report with no more is shown in full, with nothing folded away */
};

static const char *const BLAME_CLASSES[] = {
    [BLAME_NONE] = "remark", [BLAME_SLIGHT] = "slight", [BLAME_GRAVE] = "grave"};

static const Happening *happening_at(const Page *page, size_t index)
{
    return &page->collector->happenings.items[index];
}

static FaultMark mark_of(const Page *page, const Happening *happening)
{
    return findings_mark(&page->collector->findings, happening);
}

/* A note's own id leads to the map, so the closing one has a second, for reading on. */
static void write_note(const Page *page, const Happening *happening)
{
    const Block *note = &page->collector->notes.blocks[happening->note];
    if (happening->note == page->collector->closing_note)
        html_format(page->markup.writer, "<div id=\"closing-%s\"></div>", note->id);
    markup_block(&page->markup, note);
}

/* One line for each mistake, which leads to the whole finding. */
static void write_faults(const Page *page, const Happening *happening, bool with_deed)
{
    const char *deed = with_deed && happening->told.deed != NULL ? happening->told.deed : "";
    const FaultMark mark = mark_of(page, happening);
    for (size_t i = 0; i < happening->finding_count && mark.blame != BLAME_NONE; i++)
        html_format(page->markup.writer,
                    "<p class=\"fault %s\"><a href=\"#finding-%zu\">%s</a> %s%s%s</p>",
                    BLAME_CLASSES[mark.blame], happening->first_finding + 1, mark.label, deed,
                    *deed != '\0' ? ". " : "",
                    page->collector->findings.items[happening->first_finding + i].message);
}

static bool is_listed(const Happening *happening)
{
    return happening->id != NULL;
}

/* The map copies these for its captions. */
static void write_entry(const Page *page, const Happening *happening)
{
    Writer *writer = page->markup.writer;
    html_format(writer, "<div class=\"entry\" id=\"%s\" style=\"border-color:%s\"><p>%s</p>",
                happening->id, chart_colour(happening->colour), happening->told.sentence);
    for (size_t i = 0; i < happening->detail_count; i++)
        html_format(writer, "<p class=\"working\">%s</p>", happening->details[i]);
    write_faults(page, happening, false);
    html_format(writer, "</div>\n");
}

/* The happenings from `first` up to `end` in a few sentences, with the notes in their places. */
static void write_passages(const Page *page, size_t first, size_t end)
{
    Arena scratch = {0};
    Narration *untold = NULL;
    size_t count = 0;
    for (size_t i = first; i <= end; i++) {
        const Happening *happening = i < end ? happening_at(page, i) : NULL;
        if (happening != NULL && happening->kind != HAPPENING_NOTE) {
            if (happening->kind >= HAPPENING_ORDER && happening->kind <= HAPPENING_CHANGE)
                *APPEND(&scratch, untold, count) = happening->told;
            continue;
        }
        /* A note straight after an attack is likely to be about it. */
        const bool needs_last =
            happening != NULL && count > 0 && untold[count - 1].kind != DEED_MOVE;
        if (count > 0)
            html_format(page->markup.writer, "<p>%s</p>\n",
                        narrate_passage(untold, count, needs_last, &scratch));
        untold = NULL;
        count = 0;
        if (happening != NULL)
            write_note(page, happening);
    }
    arena_free(&scratch);
}

static void write_folded(const Page *page, size_t first, size_t end)
{
    Writer *writer = page->markup.writer;
    size_t orders = 0;
    size_t listed = 0;
    write_passages(page, first, end);
    for (size_t i = first; i < end; i++) {
        write_faults(page, happening_at(page, i), true);
        orders += happening_at(page, i)->kind == HAPPENING_ORDER;
        listed += is_listed(happening_at(page, i));
    }
    if (listed == 0)
        return;
    html_format(writer, "<details class=\"orders\"><summary>%s</summary>\n",
                orders > 1 ? arena_format(page->markup.arena, "All %zu orders", orders)
                           : "In full");
    for (size_t i = first; i < end; i++)
        if (is_listed(happening_at(page, i)))
            write_entry(page, happening_at(page, i));
    html_format(writer, "</details>\n");
}

static void write_in_full(const Page *page, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const Happening *happening = happening_at(page, i);
        if (happening->kind == HAPPENING_NOTE)
            write_note(page, happening);
        else if (is_listed(happening))
            write_entry(page, happening);
        else
            write_faults(page, happening, false);
    }
}

size_t page_write_preface(const Page *page)
{
    size_t end = 0;
    while (end < page->collector->happenings.count &&
           happening_at(page, end)->kind >= HAPPENING_NOTE)
        end++;
    write_in_full(page, 0, end);
    return end;
}

/* Of two turns with one number, the first has the link. */
static void write_turn_heading(const Page *page, int turn, NameTable *seen)
{
    Writer *writer = page->markup.writer;
    const char *id = arena_format(page->markup.arena, "turn-%d", turn);
    html_format(writer, "<h3");
    if (name_table_find(seen, id) == NOT_FOUND)
        html_format(writer, " id=\"%s\"", id);
    name_table_add(seen, page->markup.arena, id, 0);
    html_format(writer, ">Turn %d", turn);
    if (page->has_map)
        html_format(writer, " <a class=\"to-map\" href=\"#%s\">On the map</a>", id);
    html_format(writer, "</h3>");
}

void page_write_game(const Page *page, size_t first)
{
    const Collector *collector = page->collector;
    Writer *writer = page->markup.writer;
    const size_t count = collector->happenings.count;
    NameTable seen = {0};
    if (first < count)
        html_format(writer, "<h2 id=\"game\">How it went</h2>\n");
    while (first < count) {
        const Happening *start = happening_at(page, first);
        const bool is_turn = start->kind == HAPPENING_TURN;
        first += is_turn;
        size_t end = first;
        while (end < count && happening_at(page, end)->kind != HAPPENING_TURN &&
               happening_at(page, end)->turn == start->turn)
            end++;
        html_format(writer, "<section class=\"turn\">");
        if (is_turn)
            write_turn_heading(page, start->turn, &seen);
        html_format(writer, "<div>\n");
        /* Orders outside turns are mostly separate incidents, which no summary would serve. */
        if (is_turn && collector->stats.orders > FEW_ORDERS)
            write_folded(page, first, end);
        else
            write_in_full(page, first, end);
        if (is_turn && page->has_map)
            stepper_write_turn(
                &collector->map, start->turn,
                arena_format(page->markup.arena, "Turn %d, and how it ended", start->turn), writer);
        html_format(writer, "</div></section>\n");
        first = end;
    }
}

static void write_earlier(const Page *page, const Happening *earlier, int turn)
{
    Writer *writer = page->markup.writer;
    html_format(writer, "<p class=\"working\">Earlier");
    if (earlier->turn > 0 && earlier->turn != turn)
        html_format(writer, ", in turn %d", earlier->turn);
    html_format(writer, ": <a href=\"#%s\">%s</a></p>", earlier->id, earlier->told.sentence);
}

static void write_finding(const Page *page, const Happening *happening, size_t *close_ups)
{
    const Findings *findings = &page->collector->findings;
    Writer *writer = page->markup.writer;
    const FaultMark mark = mark_of(page, happening);
    html_format(writer,
                "<article class=\"finding %s\" id=\"finding-%zu\"><div><p class=\"label\">%s",
                BLAME_CLASSES[mark.blame], happening->first_finding + 1, mark.label);
    if (happening->turn > 0)
        html_format(writer, " <span>&middot; Turn %d</span>", happening->turn);
    html_format(writer, "</p>");
    for (size_t f = 0; f < happening->finding_count; f++) {
        const Finding *finding = &findings->items[happening->first_finding + f];
        html_format(writer, "<p class=\"what\">%s</p>", finding->message);
        for (size_t i = 0; i < finding->line_count; i++)
            html_format(writer, "<p class=\"working\">%s</p>", finding->lines[i]);
        /* Only the writer can mend it, and he has the file. */
        if (finding->severity == SEVERITY_UNREADABLE && happening->line > 0)
            html_format(writer, "<p class=\"working\">It is at line %zu of the report.</p>",
                        happening->line);
        if (finding->cited != NOT_FOUND)
            write_earlier(page, happening_at(page, finding->cited), happening->turn);
    }
    if (is_listed(happening))
        html_format(writer, "<p class=\"working\">As played: <a href=\"#%s\">%s</a></p>",
                    happening->id, happening->told.sentence);
    html_format(writer, "</div>");
    BattleView view;
    if (*close_ups < MOST_CLOSE_UPS &&
        findings_view(findings, happening, &page->collector->map, &view, page->markup.arena)) {
        ++*close_ups;
        page_write_close_up(page, view, "Where it happened");
    }
    html_format(writer, "</article>\n");
}

void page_write_findings(const Page *page)
{
    const Collector *collector = page->collector;
    size_t close_ups = 0;
    if (collector->findings.count > 0)
        html_format(page->markup.writer, "<h2 id=\"findings\">The umpire's findings</h2>\n");
    /* The mistakes first, and then mere remarks. */
    for (int remarks = 0; remarks <= 1; remarks++) {
        for (size_t i = 0; i < collector->happenings.count; i++) {
            const Happening *happening = happening_at(page, i);
            if (happening->finding_count > 0 &&
                (mark_of(page, happening).blame == BLAME_NONE) == (remarks == 1))
                write_finding(page, happening, &close_ups);
        }
    }
}
