/* Everything on the page can be read without its script, which only works the maps. */
#include "debrief/page.h"

#include "debrief/stepper.h"
#include "write/article_html.h"
#include "write/html.h"

static const char PAGE_STYLE[] =
    "body{max-width:56rem;font-size:16px}\n"
    "h1{font-size:2.4em}h2{margin-top:1.8em;padding-bottom:.15em}\n"
    "h3{margin:1.6em 0 .4em;font:bold 1.2em Georgia,serif}\n"
    "[hidden]{display:none}\n"
    "td{font-variant-numeric:tabular-nums}\n"
    "nav{display:flex;flex-wrap:wrap;gap:.2em 1.2em;margin:1em 0;font-size:.88em}\n"
    ".cards{display:flex;flex-wrap:wrap;gap:1em;margin:1em 0}\n"
    ".card{flex:1 1 17em;min-width:0;padding:.7em 1em;border:1px solid var(--rule);"
    "border-top:6px solid;border-radius:4px}\n"
    ".card b{font:bold 1.25em Georgia,serif}\n"
    ".card dl{display:flex;flex-wrap:wrap;gap:.3em 1.5em;margin:.4em 0 0}\n"
    ".card dt{font-size:.78em;color:var(--faint)}\n"
    ".card dd{margin:0;font-size:1.3em;font-weight:600}\n"
    ".entry:target{background:#fff9e6}\n"
    "footer{margin-top:3em}\n"
    "@media screen and (max-width:36rem){body{margin-top:1rem;font-size:15px}h1{font-size:1.8em}"
    ".headline{font-size:1.3em}.verdict{padding:.8em}.head,.cell{padding:.3em .35em}"
    ".table{font-size:.85em}}\n"
    "@media print{body{max-width:none;font-size:10pt}nav{display:none}"
    ".verdict,.card,.entry,.figure{break-inside:avoid}.scroll{overflow:visible}"
    ".figure svg{max-height:10cm}}\n";

static void write_contents(const Article *article, bool has_map, Writer *writer)
{
    html_format(writer, "<nav>");
    for (size_t i = 0; i < article->count; i++) {
        const Block *block = &article->blocks[i];
        if (block->kind == BLOCK_HEADING && block->id != NULL)
            html_format(writer, "<a href=\"#%s\">%s</a> ", block->id, block->text);
        else if (block->kind == BLOCK_MAP && block->turn == 0 && has_map)
            html_format(writer, "<a href=\"#map\">%s</a> ", block->text);
    }
    html_format(writer, "</nav>\n");
}

/* Words go under the name, and numbers in a row. */
static void write_cards(const Block *block, Writer *writer)
{
    html_format(writer, "<div class=\"cards\">");
    for (size_t r = 1; r < block->row_count; r++) {
        const ArticleRow *row = &block->rows[r];
        html_format(writer, "<div class=\"card\" style=\"border-top-color:%s\"><b>%s</b>",
                    chart_colour(row->colour), row->cells[0]);
        for (size_t c = 1; c < row->cell_count; c++)
            if (block->alignments[c] != 'r' && *row->cells[c] != '\0')
                html_format(writer, " <span class=\"faint\">&middot; %s</span>", row->cells[c]);
        html_format(writer, "<dl>");
        for (size_t c = 1; c < row->cell_count; c++)
            if (block->alignments[c] == 'r' && *row->cells[c] != '\0')
                html_format(writer, "<div><dt>%s</dt><dd>%s</dd></div>", block->rows[0].cells[c],
                            row->cells[c]);
        html_format(writer, "</dl></div>");
    }
    html_format(writer, "</div>\n");
}

static void write_battlefield(const BattleMap *map, const Block *block, Writer *writer)
{
    html_format(writer, "<h2 id=\"map\">%s</h2>\n", block->text);
    stepper_write(map, writer);
}

void debrief_write_page(const Article *article, const BattleMap *map, Writer *writer)
{
    const Markup markup = {.writer = writer, .arena = article->arena};
    const bool has_map = battle_map_has_units(map);
    bool has_contents = false;
    size_t maps = 0;
    html_begin_page(writer, article->blocks[0].text,
                    arena_format(article->arena, "%s%s%s", markup_style(article->arena), PAGE_STYLE,
                                 has_map ? STEPPER_STYLE : ""));
    for (size_t i = 0; i < article->count; i++) {
        const Block *block = &article->blocks[i];
        if (!has_contents && (block->kind == BLOCK_HEADING || block->kind == BLOCK_MAP)) {
            write_contents(article, has_map, writer);
            has_contents = true;
        }
        if (block->kind == BLOCK_CARDS)
            write_cards(block, writer);
        else if (block->kind != BLOCK_MAP)
            markup_block(&markup, block);
        else if (has_map && maps++ == 0)
            write_battlefield(map, block, writer);
        else if (has_map)
            stepper_write_turn(map, block->turn, block->text, writer);
    }
    html_format(writer, "<footer class=\"aside\">Checked and charted by umpire.</footer>\n");
    if (has_map) {
        html_format(writer, "<script>\n");
        writer_raw(writer, STEPPER_SCRIPT);
        html_format(writer, "</script>\n");
    }
    html_end_page(writer);
}
