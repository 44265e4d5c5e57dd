/* A sheet as a page: framed panels in columns, for A4 or letter paper and for any screen. */
#include "sheet/panel.h"

#include "write/html.h"

#include <string.h>

/* Bars are borders and rules as well as backgrounds, since a printer may leave backgrounds out. */
static const char STYLE[] =
    ":root{--bar:#33414f;--line:#b9c0c7}\n"
    "body{max-width:78rem;margin:1.2rem auto;font:14px/1.32 'Helvetica Neue',Arial,"
    "'DejaVu Sans "
    "Condensed',sans-serif;print-color-adjust:exact;-webkit-print-color-adjust:exact}\n"
    "header{margin-bottom:.8em;padding-bottom:.4em;border-bottom:3px double var(--accent)}\n"
    "h1{margin:0;font-size:1.85em}header p{margin:.15em 0 0;color:var(--faint);font-size:.9em}\n"
    "header a{color:inherit;overflow-wrap:anywhere}\n"
    "main{padding:0 1px;columns:23rem 3;column-gap:1.1em}\n"
    "section{margin:0 0 .8em;padding:0 .5em .35em;border:1px solid var(--bar);border-radius:3px;"
    "-webkit-box-decoration-break:clone;box-decoration-break:clone}\n"
    ".short,.step,table,li,p{break-inside:avoid}h2,h3,h4,.lead{break-after:avoid}\n"
    ".order{--bar:var(--accent)}\n"
    "h2{display:flex;gap:1em;justify-content:space-between;align-items:baseline;"
    "margin:0 -.46em .3em;padding:.18em .5em;border:0;background:var(--bar);color:#fff;"
    "font-family:inherit;font-size:1.1em;letter-spacing:.05em;text-transform:uppercase}\n"
    "h2 small{color:inherit;font-size:.78em;font-weight:400;letter-spacing:0;text-transform:none;"
    "text-align:right}\n"
    "h3,h4{margin:.55em 0 .15em;font-size:1em;font-weight:400}h3 b,.lead{color:var(--bar)}\n"
    "h3{padding-top:.3em;border-top:1px solid var(--line)}h3 b{font-size:1.08em}\n"
    "h2+* h3,h2+h3,h4+* h3{margin-top:0;padding-top:0;border:0}\n"
    "h4{padding:.1em .4em;border-left:3px solid var(--bar);background:var(--shade);"
    "font-style:italic;font-weight:700}\n"
    ".dice{margin:0 .15em;padding:0 .4em;border:1.5px solid var(--ink);border-radius:.3em;"
    "font-weight:700;white-space:nowrap}\n"
    "p{margin:.2em 0}.lead{margin:.4em 0 "
    "0;font-weight:700}small{color:var(--faint);font-size:.9em}\n"
    "ul,ol{margin:.1em 0 .2em;padding-left:1.15em}ol{padding-left:1.6em}\n"
    ".result{padding-top:.25em;border-top:1px solid var(--line)}.result b{color:var(--bar)}\n"
    "ol li::marker{font-weight:700}\n"
    ".scroll{overflow-x:auto}table{width:100%;margin:.25em 0}\n"
    "th,td{padding:.1em .35em;border-bottom:1px solid var(--rule);vertical-align:baseline}\n"
    "tbody tr:last-child td{border-bottom:0}li::first-letter{text-transform:uppercase}\n"
    "thead th{border-bottom-color:var(--bar);font-size:.9em}\n"
    ".figure{text-align:center}td.figure{font-weight:700;font-variant-numeric:tabular-nums}\n"
    ".tight{white-space:nowrap}.figure:first-child{width:5.6em}\n"
    ".blank{display:inline-block;width:2.4em;height:1.05em;border:1px solid var(--faint);"
    "border-radius:2px;background:#fff;color:transparent;overflow:hidden;vertical-align:-.18em}\n"
    ".house{padding:0 .3em;border:1px solid;border-radius:.3em;background:#fff3c4;color:#6b4700;"
    "font-size:.78em;font-weight:700;white-space:nowrap}\n"
    "@media screen and (max-width:30rem){body{margin:.6rem auto;padding:0 "
    ".5rem}h1{font-size:1.4em}}\n"
    "@page{margin:10mm}\n"
    "@media print{body{max-width:none;margin:0;font-size:8.2pt;line-height:1.24}"
    "main{columns:2;column-gap:4mm}.scroll{overflow:visible}"
    ".long{font-size:7.2pt;line-height:1.2}.long main{columns:3;column-gap:3mm}"
    ".long .short,.long .step,.long table{break-inside:auto}.long "
    ".figure:first-child{width:3em}}\n";

/* In bytes of text: a panel that is kept in one column, and a sheet that is printed smaller. */
enum { SHORT_PANEL = 2200, LONG_SHEET = 14000, SHORT_FIGURE = 12 };

static void write_words(Writer *writer, const char *text, Arena *arena)
{
    for (;;) {
        const char *blank = strstr(text, SHEET_BLANK);
        const char *house = strstr(text, SHEET_HOUSE_RULE);
        const char *next = blank != NULL && (house == NULL || blank < house) ? blank : house;
        html_format(writer, "%s", next ? arena_copy(arena, text, (size_t)(next - text)) : text);
        if (next == NULL)
            return;
        writer_raw(writer, next == blank ? "<span class=\"blank\">" SHEET_BLANK "</span>"
                                         : "<span class=\"house\">house rule</span>");
        text = next + strlen(next == blank ? SHEET_BLANK : SHEET_HOUSE_RULE);
    }
}

static void write_within(Writer *writer, const char *open, const char *text, const char *close,
                         Arena *arena)
{
    if (text == NULL || *text == '\0')
        return;
    writer_raw(writer, open);
    write_words(writer, text, arena);
    writer_raw(writer, close);
}

static void write_passage(Writer *writer, Passage passage, Arena *arena)
{
    const bool has_text = passage.text != NULL && *passage.text != '\0';
    const bool is_alone = passage.lead == NULL && !has_text;
    write_within(writer, "<b>", passage.lead, has_text ? ":</b> " : "</b>", arena);
    write_within(writer, "", passage.text, "", arena);
    write_within(writer, is_alone ? "<small>" : " <small>(", passage.note,
                 is_alone ? "</small>" : ")</small>", arena);
}

static void write_table(Writer *writer, const Part *table, Arena *arena)
{
    writer_raw(writer, "<div class=\"scroll\"><table>");
    for (size_t r = 0; r < table->row_count; r++) {
        writer_raw(writer, r == 0 ? "<thead><tr>" : "<tr>");
        for (size_t c = 0; c < table->rows[r].count; c++) {
            const Passage cell = table->rows[r].items[c];
            const bool is_figure = table->wordy_column != NOT_FOUND && c != table->wordy_column;
            const bool is_short = display_width(passage_plain(cell, arena)) <= SHORT_FIGURE;
            writer_raw(writer, r == 0 ? "<th" : "<td");
            writer_raw(writer, !is_figure ? ">"
                               : is_short && (r > 0 || !strchr(passage_plain(cell, arena), ' '))
                                   ? " class=\"figure tight\">"
                                   : " class=\"figure\">");
            write_passage(writer, cell, arena);
            writer_raw(writer, r == 0 ? "</th>" : "</td>");
        }
        writer_raw(writer, r == 0 ? "</tr></thead>\n" : "</tr>\n");
    }
    writer_raw(writer, "</table></div>\n");
}

static void write_list(Writer *writer, const Part *list, Arena *arena)
{
    if (list->kind == PART_LIST && list->row_count == 1) {
        write_within(writer, "<p><b class=\"lead\">", list->words.lead, ":</b> ", arena);
        write_passage(writer, list->rows[0].items[0], arena);
        writer_raw(writer, "</p>\n");
        return;
    }
    write_within(writer, "<p class=\"lead\">", list->words.lead, "</p>", arena);
    writer_raw(writer, list->kind == PART_LIST ? "<ul>\n" : "<ol>\n");
    for (size_t r = 0; r < list->row_count; r++) {
        writer_raw(writer, "<li>");
        write_passage(writer, list->rows[r].items[0], arena);
        writer_raw(writer, "</li>\n");
    }
    writer_raw(writer, list->kind == PART_LIST ? "</ul>\n" : "</ol>\n");
}

static void write_part(Writer *writer, const Part *part, Arena *arena)
{
    switch (part->kind) {
    case PART_STEP:
        write_within(writer, "<h3><b>", part->words.lead, "</b>", arena);
        write_within(writer, " <span class=\"dice\">", part->words.text, "</span>", arena);
        write_within(writer, " ", part->words.note, "", arena);
        writer_raw(writer, "</h3>\n");
        break;
    case PART_ALTERNATIVE:
        write_within(writer, "<h4>", part->words.lead, "</h4>\n", arena);
        break;
    case PART_SENTENCE:
        writer_raw(writer, part->stands_apart ? "<p class=\"result\">" : "<p>");
        write_passage(writer, part->words, arena);
        writer_raw(writer, "</p>\n");
        break;
    case PART_LIST:
    case PART_SEQUENCE:
        write_list(writer, part, arena);
        break;
    case PART_TABLE:
        write_table(writer, part, arena);
        break;
    }
}

/* A roll is kept together with its tables. */
static void write_panel(Writer *writer, const Panel *panel)
{
    Arena *arena = panel->arena;
    html_format(writer, "<section class=\"%s%s\">\n", panel->is_order ? "order" : "general",
                strlen(panel_plain(panel)) <= SHORT_PANEL ? " short" : "");
    write_within(writer, "<h2><span>", panel->title, "</span>", arena);
    write_within(writer, " <small>", panel->note, "</small>", arena);
    writer_raw(writer, "</h2>\n");
    bool is_in_step = false;
    for (size_t i = 0; i < panel->part_count; i++) {
        const PartKind kind = panel->parts[i].kind;
        if ((kind != PART_SENTENCE && kind != PART_TABLE) || panel->parts[i].stands_apart) {
            writer_raw(writer, is_in_step ? "</div>\n" : "");
            is_in_step = kind == PART_STEP && panel->parts[i].words.text != NULL;
            writer_raw(writer, is_in_step ? "<div class=\"step\">\n" : "");
        }
        write_part(writer, &panel->parts[i], arena);
    }
    writer_raw(writer, is_in_step ? "</div>\n</section>\n" : "</section>\n");
}

void sheet_write_page(const Sheet *sheet, Writer *writer)
{
    size_t length = 0;
    for (size_t i = 0; i < sheet->panel_count; i++)
        length += strlen(panel_plain(&sheet->panels[i]));
    html_begin_page(writer, sheet->title, STYLE);
    html_format(writer, "<div class=\"%s\">\n<header>\n<h1>%s</h1>\n<p>%s%s",
                length > LONG_SHEET ? "long" : "brief", sheet->title,
                sheet->author ? sheet->author : "", sheet->author && sheet->source ? ". " : "");
    if (sheet->source != NULL)
        html_link(writer, sheet->source, sheet->source);
    writer_raw(writer, "</p>\n");
    write_within(writer, "<p>", sheet->key, "</p>\n", sheet->arena);
    writer_raw(writer, "</header>\n<main>\n");
    for (size_t i = 0; i < sheet->panel_count; i++)
        write_panel(writer, &sheet->panels[i]);
    writer_raw(writer, "</main>\n</div>\n");
    html_end_page(writer);
}
