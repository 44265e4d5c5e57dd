/* A sheet for a terminal, and as Markdown. */
#include "sheet/panel.h"

#include "base/memory.h"
#include "write/article.h"

#include <string.h>

enum { INDENT = 2, GAP = 2, NARROWEST = 8 };

/* Takes as many words as fit, and at least one. */
static const char *take_line(const char **rest, size_t width, Arena *arena)
{
    const char *start = *rest;
    const char *end = start + strcspn(start, " ");
    while (*end != '\0') {
        const char *further = end + 1 + strcspn(end + 1, " ");
        if (display_width(arena_copy(arena, start, (size_t)(further - start))) > width)
            break;
        end = further;
    }
    *rest = end + (*end == ' ');
    return arena_copy(arena, start, (size_t)(end - start));
}

/* The widest columns give way until the table fits. */
static size_t *column_widths(const Part *table, size_t room, Arena *arena)
{
    const size_t count = table->rows[0].count;
    size_t *widths = ARENA_NEW(arena, size_t, count);
    size_t total = GAP * (count - 1);
    for (size_t c = 0; c < count; c++) {
        for (size_t r = 0; r < table->row_count; r++) {
            const size_t width = display_width(passage_plain(table->rows[r].items[c], arena));
            widths[c] = width > widths[c] ? (width < room ? width : room) : widths[c];
        }
        total += widths[c];
    }
    for (; total > room; total--) {
        size_t widest = 0;
        for (size_t c = 0; c < count; c++)
            widest = widths[c] > widths[widest] ? c : widest;
        if (widths[widest] <= NARROWEST)
            break;
        widths[widest]--;
    }
    return widths;
}

static void write_row(Writer *writer, Passages row, const size_t *widths, Style style, Arena *arena)
{
    const char **rests = ARENA_NEW(arena, const char *, row.count);
    for (size_t c = 0; c < row.count; c++)
        rests[c] = passage_plain(row.items[c], arena);
    for (bool is_first = true, has_more = true; has_more; is_first = false) {
        has_more = false;
        size_t column = 0;
        size_t start = 2 * (size_t)INDENT;
        for (size_t c = 0; c < row.count; start += widths[c++] + GAP) {
            const size_t hang = !is_first && widths[c] > NARROWEST ? INDENT : 0;
            const char *line = take_line(&rests[c], widths[c] - hang, arena);
            has_more |= *rests[c] != '\0';
            if (*line == '\0')
                continue;
            const size_t gap = start + hang > column ? start + hang - column : 1;
            writer_spaces(writer, gap);
            writer_text(writer, style, line);
            column += gap + display_width(line);
        }
        writer_end_line(writer);
    }
}

static const char *step_words(Passage step, Arena *arena)
{
    return arena_format(arena, "%s%s%s%s%s", step.lead, step.text ? ": " : "",
                        step.text ? step.text : "", step.note ? ", " : "",
                        step.note ? step.note : "");
}

static void write_part(Writer *writer, const Part *part, Arena *arena)
{
    const size_t inner = 2 * (size_t)INDENT;
    const char *words = passage_plain(part->words, arena);
    if (part->kind == PART_TABLE) {
        const size_t *widths = column_widths(part, WRAP_WIDTH - inner, arena);
        for (size_t r = 0; r < part->row_count; r++)
            write_row(writer, part->rows[r], widths, r == 0 ? STYLE_DIM : STYLE_PLAIN, arena);
        return;
    }
    if (part->kind == PART_STEP || part->kind == PART_ALTERNATIVE)
        writer_paragraph(writer, part->kind == PART_STEP ? STYLE_BOLD : STYLE_NOTE,
                         step_words(part->words, arena), INDENT, inner);
    else if (part->kind == PART_LIST)
        writer_paragraph(writer, STYLE_BOLD, arena_format(arena, "%s:", words), INDENT, inner);
    else if (*words != '\0')
        writer_paragraph(writer, STYLE_PLAIN, words, INDENT, inner);
    for (size_t r = 0; r < part->row_count; r++) {
        const char *bullet =
            part->kind == PART_LIST ? "  - " : arena_format(arena, "  %zu. ", r + 1);
        writer_text(writer, STYLE_PLAIN, bullet);
        writer_wrap(writer, STYLE_PLAIN, passage_plain(part->rows[r].items[0], arena),
                    strlen(bullet), strlen(bullet));
    }
}

static bool needs_blank_line(const Part *part)
{
    const PartKind before = part[-1].kind;
    if (before == PART_STEP || before == PART_ALTERNATIVE)
        return false;
    return part->kind != PART_SENTENCE || before != PART_SENTENCE || part->stands_apart;
}

static const char *panel_heading(const Panel *panel)
{
    return passage_plain((Passage){.lead = panel->title, .note = panel->note}, panel->arena);
}

void sheet_write_text(const Sheet *sheet, Writer *writer)
{
    writer_wrap(writer, STYLE_BOLD, sheet->title, 0, 0);
    const char *const byline[] = {sheet->author, sheet->source, sheet->key};
    for (size_t i = 0; i < COUNT_OF(byline); i++)
        if (byline[i] != NULL)
            writer_wrap(writer, i == 0 ? STYLE_PLAIN : STYLE_DIM, byline[i], 0, 0);
    for (size_t i = 0; i < sheet->panel_count; i++) {
        const Panel *panel = &sheet->panels[i];
        const char *heading = panel_heading(panel);
        writer_end_line(writer);
        writer_wrap(writer, STYLE_BOLD, heading, 0, 0);
        for (size_t c = 0; c < display_width(heading) && c < WRAP_WIDTH; c++)
            writer_text(writer, STYLE_DIM, "=");
        writer_end_line(writer);
        for (size_t p = 0; p < panel->part_count; p++) {
            if (p > 0 && needs_blank_line(&panel->parts[p]))
                writer_end_line(writer);
            write_part(writer, &panel->parts[p], sheet->arena);
        }
    }
}

static void add_to_article(Article *article, const Part *part)
{
    Arena *arena = article->arena;
    const char *words = passage_plain(part->words, arena);
    if (part->kind == PART_TABLE) {
        article_table(
            article, memset(arena_new(arena, part->rows[0].count + 1, 1), 'l', part->rows[0].count),
            NULL);
        for (size_t r = 0; r < part->row_count; r++) {
            if (r > 0)
                article_row(article, NO_COLOUR);
            for (size_t c = 0; c < part->rows[r].count; c++)
                article_cell(article, "%s", passage_plain(part->rows[r].items[c], arena));
        }
        return;
    }
    if (part->kind == PART_STEP || part->kind == PART_ALTERNATIVE)
        article_add(article, BLOCK_SUBHEADING, "%s", step_words(part->words, arena));
    else if (*words != '\0')
        article_add(article, BLOCK_PARAGRAPH, "%s%s", words, part->kind == PART_LIST ? ":" : "");
    for (size_t r = 0; r < part->row_count; r++)
        article_add(article, BLOCK_ENTRY, "%s%s",
                    part->kind == PART_LIST ? "" : arena_format(arena, "Phase %zu, ", r + 1),
                    passage_plain(part->rows[r].items[0], arena));
}

void sheet_write_markdown(const Sheet *sheet, Writer *writer)
{
    Article article = {.arena = sheet->arena};
    article_add(&article, BLOCK_TITLE, "%s", sheet->title);
    const char *const byline[] = {sheet->author, sheet->source, sheet->key};
    for (size_t i = 0; i < COUNT_OF(byline); i++)
        if (byline[i] != NULL)
            article_add(&article, BLOCK_PARAGRAPH, "%s", byline[i]);
    for (size_t i = 0; i < sheet->panel_count; i++) {
        article_add(&article, BLOCK_HEADING, "%s", panel_heading(&sheet->panels[i]));
        for (size_t p = 0; p < sheet->panels[i].part_count; p++)
            add_to_article(&article, &sheet->panels[i].parts[p]);
    }
    article_write_markdown(&article, writer);
}
