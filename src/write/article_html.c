#include "write/article_html.h"

#include "base/memory.h"
#include "base/text.h"
#include "write/html.h"
#include "write/image.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *style;
} ClassStyle;

/* Blogs strip style sheets, so a fragment repeats these on each element. A blog may be light or
 * dark, so a colour of text always comes with its background. WordPress strips overflow-x and
 * white-space, so nothing may depend on them. */
static const ClassStyle CLASS_STYLES[] = {
    {"verdict", "margin:1.2em 0;padding:1em 1.2em;border-left:6px solid #8a2b1e;"
                "background:#f7f3e8;color:#1f2328"},
    {"headline", "margin:0 0 .35em;font:bold 1.6em/1.2 Georgia,serif;color:#8a2b1e"},
    {"story", "margin:0;font:1.1em/1.55 Georgia,serif"},
    {"aside", "margin:.4em 0;font-size:.88em;opacity:.8;overflow-wrap:break-word"},
    {"caveat", "margin:.6em 0;padding:.5em .8em;border:1px solid #e3c87a;border-radius:4px;"
               "background:#fff9e6;color:#1f2328;font-size:.92em"},
    {"scroll", "margin:.8em 0;overflow:auto"},
    {"table", "width:100%;margin:0;border-collapse:collapse;font-size:.93em"},
    {"head", "padding:.35em .6em;border-bottom:2px solid #d1d9e0;background:#f4f2ec;"
             "color:#1f2328;vertical-align:bottom"},
    {"cell", "padding:.35em .6em;border-bottom:1px solid #d1d9e0;vertical-align:top"},
    {"figure", "margin:1em 0;text-align:center"},
    {"picture", "max-width:100%;height:auto"},
    {"note", "margin:.8em 0;padding:0;border:0;font:italic 1.08em/1.55 "
             "Georgia,serif;overflow-wrap:break-word"},
    {"entry", "margin:.45em 0;padding:.1em 0 .1em .7em;border-left:4px solid #d1d9e0"},
    {"line", "margin:0"},
    {"working", "font-size:.88em;opacity:.8"},
    {"code", "margin:.6em 0;padding:.6em .8em;border-radius:4px;background:#f4f2ec;color:#1f2328;"
             "font-size:.82em;overflow:auto;white-space:pre-wrap"},
    {"tag", "padding:0 .4em;border:1px solid;border-radius:.3em;font-size:.75em;"
            "background:#fff;display:inline-block"},
};

/* For any page but a reference. */
static const char ARTICLE_STYLE[] =
    "body{max-width:50rem;font-size:16px}td{font-variant-numeric:tabular-nums}\n"
    "@media screen and (max-width:36rem){h1{font-size:1.6em}.head,.cell{padding:.3em "
    ".35em}.table{font-size:.85em}}\n";

/* On paper it is in two columns, to need few sheets. */
static const char REFERENCE_STYLE[] =
    ".scroll{margin:.4em 0}table{width:100%;margin:0}\n"
    "thead th:not(:last-child){width:22%}\n"
    "tbody th{font-weight:600}\n"
    ".group th{color:var(--accent);font-weight:400;font-style:italic}\n"
    ".detail{color:var(--faint)}.detail:first-child{color:inherit}\n"
    ".words+.detail{display:block;font-size:.9em}\n"
    ".stands-out{color:var(--accent);font-weight:600}\n"
    "@media screen and (max-width:36rem){th,td{padding:.2em .3em}.mark{white-space:normal}}\n"
    "@media print{main{columns:2;column-gap:7mm;font-size:7.5pt}.scroll{overflow:visible}"
    "thead th:not(:last-child){width:auto}th,td{padding:.1em .4em}h2{margin-top:.8em}"
    "h3+p{break-after:avoid}}\n"
    "@page{margin:12mm}\n";

const char *markup_style(Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < COUNT_OF(CLASS_STYLES); i++)
        text_format(&text, ".%s{%s}\n", CLASS_STYLES[i].name, CLASS_STYLES[i].style);
    text_add(&text,
             ".narrow{display:none}\n"
             "@media screen and (max-width:36rem){.wide{display:none}.narrow{display:block}}\n");
    return text_string(&text);
}

static const char *style_of(const char *name)
{
    size_t i = 0;
    while (strcmp(CLASS_STYLES[i].name, name) != 0)
        i++;
    return CLASS_STYLES[i].style;
}

/* Leaves the tag open. `extra` is further CSS, or "". */
static void begin_tag(const Markup *markup, const char *tag, const char *name, const char *extra)
{
    if (markup->is_fragment)
        html_format(markup->writer, "<%s style=\"%s;%s\"", tag, style_of(name), extra);
    else if (*extra != '\0')
        html_format(markup->writer, "<%s class=\"%s\" style=\"%s\"", tag, name, extra);
    else
        html_format(markup->writer, "<%s class=\"%s\"", tag, name);
}

static void open_tag(const Markup *markup, const char *tag, const char *name, const char *extra)
{
    begin_tag(markup, tag, name, extra);
    html_format(markup->writer, ">");
}

static void write_element(const Markup *markup, const char *tag, const char *name,
                          const char *extra, const char *text)
{
    open_tag(markup, tag, name, extra);
    html_format(markup->writer, "%s</%s>", text, tag);
}

static void end_with_id(const Markup *markup, const char *id)
{
    if (id != NULL && !markup->is_fragment)
        html_format(markup->writer, " id=\"%s\"", id);
    html_format(markup->writer, ">");
}

/* A blog has its own title, so a fragment's headings are a level down. */
static void write_heading(const Markup *markup, const Block *block, int level)
{
    level += markup->is_fragment;
    html_format(markup->writer, "<h%d", level);
    end_with_id(markup, block->id);
    html_format(markup->writer, "%s</h%d>", block->text, level);
}

static void write_verdict(const Markup *markup, const Block *block)
{
    open_tag(markup, "div", "verdict", "");
    const bool is_long = display_width(block->text) > WRAP_WIDTH / 2;
    write_element(markup, "p", "headline", is_long ? "font-size:1.2em" : "", block->text);
    open_tag(markup, "p", "story", "");
    for (size_t i = 0; i < block->line_count; i++)
        html_format(markup->writer, "%s%s", i > 0 ? " " : "", block->lines[i]);
    html_format(markup->writer, "</p></div>");
}

static const char *stripe(const Markup *markup, size_t colour)
{
    if (colour == NO_COLOUR)
        return "";
    return arena_format(markup->arena, "border-left:4px solid %s;", chart_colour(colour));
}

/* A short figure such as "2 of 6" stays on one line, however narrow the screen. */
static const char *unbroken(const char *cell, Arena *arena)
{
    if (strlen(cell) > strlen("99 of 99"))
        return cell;
    Text text = text_new(arena);
    while (cell != NULL) {
        text_separate(&text, u8"\u00A0");
        text_add(&text, text_take_piece(&cell, ' ', arena));
    }
    return text_string(&text);
}

/* A row that stands out and has only its first cell is a caption. */
static bool is_caption(const ArticleRow *row)
{
    for (size_t c = 1; c < row->cell_count; c++)
        if (*row->cells[c] != '\0')
            return false;
    return row->stands_out;
}

static void write_caption(const Markup *markup, const ArticleRow *row)
{
    html_format(markup->writer, "<tr>");
    begin_tag(markup, "th", "cell", "text-align:left;padding:.7em .3em .3em");
    html_format(markup->writer, " colspan=\"%zu\">%s</th></tr>", row->cell_count, row->cells[0]);
}

static void write_row(const Markup *markup, const Block *block, size_t index)
{
    const ArticleRow *row = &block->rows[index];
    html_format(markup->writer, "<tr>");
    for (size_t c = 0; c < row->cell_count; c++) {
        const bool is_figure = block->alignments[c] == 'r';
        const char *alignment = is_figure             ? "text-align:right"
                                : markup->is_fragment ? "text-align:left"
                                                      : "";
        const char *squeeze =
            markup->is_fragment && row->cell_count > 4 ? "padding:.3em;font-size:.92em;" : "";
        const char *extra = arena_format(markup->arena, "%s%s%s%s", squeeze,
                                         c == 0 ? stripe(markup, row->colour) : "",
                                         row->stands_out ? "font-weight:bold;" : "", alignment);
        write_element(markup, index == 0 ? "th" : "td", index == 0 ? "head" : "cell", extra,
                      is_figure && index > 0 ? unbroken(row->cells[c], markup->arena)
                                             : row->cells[c]);
    }
    html_format(markup->writer, "</tr>");
}

static void write_table(const Markup *markup, const Block *block)
{
    open_tag(markup, "div", "scroll", "");
    open_tag(markup, "table", "table", "");
    html_format(markup->writer, "<thead>");
    write_row(markup, block, 0);
    html_format(markup->writer, "</thead><tbody>");
    for (size_t r = 1; r < block->row_count; r++)
        if (is_caption(&block->rows[r]))
            write_caption(markup, &block->rows[r]);
        else
            write_row(markup, block, r);
    html_format(markup->writer, "</tbody></table></div>");
}

static void write_description(Writer *writer, const Description *description)
{
    if (description->text != NULL)
        html_format(writer, "<span class=\"words\">%s</span>", description->text);
    if (description->detail != NULL)
        html_format(writer, " <span class=\"detail\">%s", description->detail);
    for (size_t i = 0; i < description->label_count; i++)
        html_format(writer, " <span class=\"mark%s\">%s</span>",
                    description->labels[i].stands_out ? " stands-out" : "",
                    description->labels[i].text);
    if (description->detail != NULL)
        html_format(writer, "</span>");
}

static void write_grouped_rows(const Markup *markup, const Block *block)
{
    Writer *writer = markup->writer;
    const ArticleRow *head = &block->rows[0];
    open_tag(markup, "div", "scroll", "");
    html_format(writer, "<table>\n");
    if (head->cell_count == 2)
        html_format(writer, "<thead><tr><th>%s</th><th>%s</th><th></th></tr></thead>\n",
                    head->cells[0], head->cells[1]);
    html_format(writer, "<tbody>\n");
    for (size_t r = 1; r < block->row_count; r++) {
        const ArticleRow *row = &block->rows[r];
        if (row_starts_group(block, r))
            html_format(writer, "<tr class=\"group\"><th colspan=\"%zu\">%s</th></tr>\n",
                        row->cell_count + 1, row->group);
        html_format(writer, "<tr>");
        for (size_t c = 0; c < row->cell_count; c++)
            html_format(writer, c == 0 ? "<th>%s</th>" : "<td>%s</td>", row->cells[c]);
        html_format(writer, row->depth > 0 ? "<td style=\"padding-left:%zuem\">" : "<td>",
                    2 * row->depth);
        write_description(writer, &row->description);
        html_format(writer, "</td></tr>\n");
    }
    html_format(writer, "</tbody>\n</table></div>");
}

static void write_byline(Writer *writer, const char *author, const char *source)
{
    html_format(writer, "<p class=\"faint\">%s", author != NULL ? author : "");
    if (author != NULL && source != NULL)
        html_format(writer, "<br>");
    if (source != NULL)
        html_link(writer, source, source);
    html_format(writer, "</p>");
}

static void write_image(const Markup *markup, const char *address, const char *description,
                        size_t width)
{
    begin_tag(markup, "img", "picture", "");
    if (width > 0)
        html_format(markup->writer, " width=\"%zu\"", width);
    html_format(markup->writer, " alt=\"%s\" src=\"%s\">", description, address);
}

static void write_svg(const Markup *markup, const char *screen, const char *svg)
{
    html_format(markup->writer, "<div class=\"%s\">", screen);
    writer_raw(markup->writer, svg);
    html_format(markup->writer, "</div>");
}

static void write_figure(const Markup *markup, const Figure *figure)
{
    if (figure->svg == NULL && figure->address == NULL)
        return;
    open_tag(markup, "div", "figure", "");
    if (figure->svg != NULL) {
        write_svg(markup, "wide", figure->svg);
        write_svg(markup, "narrow", figure->narrow_svg);
    } else {
        write_image(markup, figure->address, figure->chart.title, figure->width);
    }
    html_format(markup->writer, "</div>");
}

static void write_aside(const Markup *markup, const char *text, const char *address)
{
    open_tag(markup, "p", "aside", "");
    html_link(markup->writer, address != NULL ? address : "", text);
    html_format(markup->writer, "</p>");
}

/* What a page has not taken in is a link: showing a picture on the web would call on that site. */
static void write_picture(const Markup *markup, const Block *note)
{
    Writer *writer = markup->writer;
    const Photo *photo = note->photo != NULL ? note->photo : &(const Photo){0};
    if (photo->id != NULL) {
        begin_tag(markup, "div", "figure", "");
        end_with_id(markup, photo->id);
        begin_tag(markup, "img", "picture", "");
        html_format(writer, " alt=\"The writer's picture\" src=\"");
        image_write_data(&photo->taken_in, writer);
        html_format(writer, "\"></div>");
    } else if (photo->link != NULL && markup->is_fragment) {
        open_tag(markup, "div", "figure", "");
        write_image(markup, photo->link, "The writer's picture", 0);
        html_format(writer, "</div>");
    } else {
        open_tag(markup, "p", "aside", "");
        if (photo->link != NULL)
            html_format(writer, "<a href=\"%s\">Picture: %s</a></p>", photo->link, note->address);
        else
            html_format(writer, "Picture: %s</p>", note->address);
    }
}

static void write_note(const Markup *markup, const Block *note)
{
    const bool has_id = note->id != NULL && !markup->is_fragment;
    if (has_id)
        html_format(markup->writer, "<div id=\"%s\">", note->id);
    if (*note->text != '\0') {
        open_tag(markup, "blockquote", "note", "");
        for (const char *rest = note->text; rest != NULL;)
            html_format(markup->writer, "<p>%s</p>", text_take_piece(&rest, '\n', markup->arena));
        html_format(markup->writer, "</blockquote>");
    }
    if (note->address != NULL)
        write_picture(markup, note);
    if (has_id)
        html_format(markup->writer, "</div>");
}

static const char *mark_colour(Style style)
{
    switch (style) {
    case STYLE_ERROR:
        return "color:#b3261e;font-weight:bold";
    case STYLE_WARNING:
        return "color:#8a5a00;font-weight:bold";
    case STYLE_GOOD:
        return "color:#2b6e3f";
    default:
        return "color:#59636e";
    }
}

static void write_preformatted(const Markup *markup, const char *name, const char *rest)
{
    open_tag(markup, "pre", name, "");
    while (rest != NULL && *rest != '\0')
        html_format(markup->writer, "%s\n", text_take_piece(&rest, '\n', markup->arena));
    html_format(markup->writer, "</pre>");
}

static void write_entry(const Markup *markup, const Block *block)
{
    Writer *writer = markup->writer;
    begin_tag(markup, "div", "entry", stripe(markup, block->colour));
    end_with_id(markup, block->id);
    open_tag(markup, "div", "line", ""); /* WordPress mangles bare text beside a <div> */
    html_format(writer, "%s ", block->text);
    if (block->mark != NULL)
        write_element(markup, "span", "tag", mark_colour(block->style), block->mark);
    html_format(writer, "</div>");
    for (size_t i = 0; i < block->line_count; i++)
        write_element(markup, "div", "working", "", block->lines[i]);
    html_format(writer, "</div>");
}

static void write_point(const Markup *markup, const Block *block)
{
    open_tag(markup, "div", "entry", "");
    const char *number =
        block->number > 0 ? arena_format(markup->arena, "%zu. ", block->number) : "";
    open_tag(markup, "div", "line", "");
    html_format(markup->writer, "<strong>%s%s:</strong> %s</div>", number, block->mark,
                block->text);
    for (size_t i = 0; i < block->line_count; i++)
        write_element(markup, "div", "working", "", block->lines[i]);
    if (block->diagram != NULL) {
        /* Unlike <pre>, this folds to fit. A blog leaves the dashes inside <code> alone. */
        open_tag(markup, "div", "code", "");
        html_format(markup->writer, "<code>%s</code></div>", block->diagram);
    }
    html_format(markup->writer, "</div>");
}

void markup_block(const Markup *markup, const Block *block)
{
    switch (block->kind) {
    case BLOCK_TITLE:
    case BLOCK_HEADING:
    case BLOCK_SUBHEADING:
        write_heading(markup, block, 1 + (int)block->kind - BLOCK_TITLE);
        break;
    case BLOCK_VERDICT:
        write_verdict(markup, block);
        break;
    case BLOCK_PARAGRAPH:
        html_format(markup->writer, "<p>%s</p>", block->text);
        break;
    case BLOCK_ASIDE:
        write_aside(markup, block->text, block->address);
        break;
    case BLOCK_WARNING:
        write_element(markup, "p", "caveat", "", block->text);
        break;
    case BLOCK_TABLE:
        write_table(markup, block);
        break;
    case BLOCK_FIGURE:
        write_figure(markup, block->figure);
        break;
    case BLOCK_NOTE:
        write_note(markup, block);
        break;
    case BLOCK_ENTRY:
        write_entry(markup, block);
        break;
    case BLOCK_POINT:
        write_point(markup, block);
        break;
    case BLOCK_CODE:
        write_preformatted(markup, "code", block->text);
        break;
    case BLOCK_BYLINE:
        write_byline(markup->writer, block->text, block->address);
        break;
    case BLOCK_DESCRIPTION:
        html_format(markup->writer, "<p>");
        write_description(markup->writer, &block->description);
        html_format(markup->writer, "</p>");
        break;
    case BLOCK_GROUPED_ROWS:
        write_grouped_rows(markup, block);
        break;
    }
    html_format(markup->writer, "\n");
}

void article_write_page(const Article *article, Writer *writer)
{
    const Markup markup = {.writer = writer, .arena = article->arena};
    html_begin_page(writer, article->blocks[0].text,
                    arena_format(article->arena, "%s%s", markup_style(article->arena),
                                 article->is_reference ? REFERENCE_STYLE : ARTICLE_STYLE));
    html_format(writer, "<header>\n");
    size_t i = 0;
    for (; i < article->count &&
           (article->is_reference ? article->blocks[i].kind != BLOCK_HEADING : i == 0);
         i++)
        markup_block(&markup, &article->blocks[i]);
    html_format(writer, "</header>\n<main>\n");
    for (; i < article->count; i++)
        markup_block(&markup, &article->blocks[i]);
    html_format(writer, "</main>\n");
    html_end_page(writer);
}

void article_write_fragment(const Article *article, Writer *writer)
{
    const Markup markup = {.writer = writer, .arena = article->arena, .is_fragment = true};
    html_format(writer, "<div>\n");
    for (size_t i = 0; i < article->count; i++)
        markup_block(&markup, &article->blocks[i]);
    html_format(writer, "</div>\n");
}
