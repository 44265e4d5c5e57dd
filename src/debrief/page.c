/* Everything on the page can be read without its script, which only works the maps. */
#include "debrief/page.h"

#include "write/article_html.h"
#include "write/html.h"

enum { MOST_STILLS = 60 };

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
    ".key .tap{display:none}\n"
    ".entry:target{background:#fff9e6}\n"
    ".ground{position:absolute;width:0;height:0}\n"
    ".map{display:block;width:100%;max-width:var(--width);max-height:72vh;margin:auto;"
    "font-family:system-ui,sans-serif}\n"
    ".still{margin:.8em 0}.still .map{max-height:38rem}\n"
    "figcaption,.key{text-align:center;font-size:.82em;color:var(--faint)}\n"
    ".key span{display:inline-block;margin:0 .4em}\n"
    ".key i{display:inline-block;width:.9em;height:.9em;margin-right:.3em;vertical-align:-.1em;"
    "border:1px solid #8d8468;print-color-adjust:exact}\n"
    ".counter{text-anchor:middle}.counter.gone{opacity:0;pointer-events:none}\n"
    ".counter circle,.counter path{stroke:#fff;stroke-width:2.5}\n"
    ".strength{fill:#fff;font-size:26px;font-weight:700}\n"
    ".name{fill:#1f2328;font-size:14px;font-weight:600;stroke:#fff;stroke-width:4;"
    "stroke-linejoin:round;paint-order:stroke}\n"
    ".move,.retreat,.attack,.removal{fill:none;stroke-width:8;stroke-linecap:round;"
    "stroke-linejoin:round}\n"
    ".retreat{stroke-dasharray:1 13}\n"
    ".step{display:none}.step.now{display:inline}\n"
    ".controls{display:flex;gap:.4em;align-items:center;margin:.6em 0}\n"
    ".controls input{flex:1;min-width:0;accent-color:var(--accent)}\n"
    "button{padding:.5em .9em;border:0;border-radius:4px;background:var(--accent);color:#fff;"
    "font:inherit;white-space:nowrap;cursor:pointer}\n"
    "button:disabled{opacity:.35;cursor:default}\n"
    "#caption{min-height:8em;padding:.4em .8em;background:var(--shade);border-radius:4px}\n"
    "footer{margin-top:3em}\n"
    "@media screen{.stepping #deployment{display:none}}\n"
    "@media(prefers-reduced-motion:no-preference){"
    "#stepper .counter{transition:transform .35s,opacity .35s}}\n"
    "@media screen and (max-width:36rem){body{margin-top:1rem;font-size:15px}h1{font-size:1.8em}"
    ".headline{font-size:1.3em}.verdict{padding:.8em}.head,.cell{padding:.3em .35em}"
    ".table{font-size:.85em}button{padding:.6em}"
    ".pane{max-height:55vh;overflow:auto}.name{font-size:15px}"
    ".pane:not(.whole) .map{min-width:calc(.72*var(--width));max-height:none}"
    ".whole .map{max-height:55vh}.stepping .key .tap{display:inline-block}}\n"
    "@media print{body{max-width:none;font-size:10pt}nav,#stepper{display:none}"
    ".verdict,.card,.entry,.figure{break-inside:avoid}.scroll{overflow:visible}"
    ".figure svg{max-height:10cm}.still .map{max-height:9cm}}\n";

/* It reads the steps from the map's own elements, so no text of the report is ever in a script. */
static const char PAGE_SCRIPT[] =
    "(function () {\n"
    "  'use strict';\n"
    "  const byId = id => document.getElementById(id);\n"
    "  const stepper = byId('stepper'), slider = byId('step'), caption = byId('caption');\n"
    "  const steps = Array.from(stepper.querySelectorAll('.step'));\n"
    "  const last = steps.length - 1;\n"
    "  let now = 0;\n"
    "  function place(counter, [, transform, bearing, strength] = []) {\n"
    "    counter.classList.toggle('gone', !transform);\n"
    "    if (!transform) return;\n"
    "    const pointer = counter.querySelector('path');\n"
    "    counter.style.transform = transform;\n"
    "    pointer.toggleAttribute('hidden', bearing < 0);\n"
    "    pointer.setAttribute('transform', 'rotate(' + bearing + ')');\n"
    "    counter.querySelector('.strength').textContent = strength;\n"
    "  }\n"
    "  function tell({turn, entry}) {\n"
    "    const title = document.createElement('b');\n"
    "    title.textContent = now === 0 ? 'Deployment. Step with the buttons or the arrow keys.'\n"
    "      : (turn > 0 ? 'Turn ' + turn + ', step ' : 'Step ') + now + ' of ' + last;\n"
    "    caption.replaceChildren(title);\n"
    "    if (entry) caption.appendChild(byId(entry).cloneNode(true)).removeAttribute('id');\n"
    "  }\n"
    "  function centre(pane, parts) {\n"
    "    const boxes = Array.from(parts, part => part.getBoundingClientRect());\n"
    "    const view = pane.getBoundingClientRect();\n"
    "    const off = (edge, size) => boxes.reduce((sum, box) => sum + box[edge] + box[size] / 2, "
    "0)\n"
    "      / boxes.length - view[edge] - view[size] / 2;\n"
    "    if (boxes.length) pane.scrollBy(off('left', 'width'), off('top', 'height'));\n"
    "  }\n"
    "  function follow(pane) {\n"
    "    const arrows = pane.querySelectorAll('.now > path, .map > path');\n"
    "    centre(pane, arrows.length ? arrows : pane.querySelectorAll('.counter:not(.gone)'));\n"
    "  }\n"
    "  function show(wanted) {\n"
    "    steps[now].classList.remove('now');\n"
    "    slider.value = now = Math.max(0, Math.min(last, wanted));\n"
    "    steps[now].classList.add('now');\n"
    "    const poses = {};\n"
    "    for (const step of steps.slice(0, now + 1))\n"
    "      for (const pose of step.dataset.poses.split(';').map(text => text.split('|')))\n"
    "        poses[pose[0]] = pose;\n"
    "    for (const counter of stepper.querySelectorAll('.counter'))\n"
    "      place(counter, poses[counter.dataset.unit]);\n"
    "    tell(steps[now].dataset);\n"
    "    follow(stepper.querySelector('.pane'));\n"
    "    byId('step-back').disabled = byId('turn-back').disabled = now === 0;\n"
    "    byId('step-on').disabled = byId('turn-on').disabled = now === last;\n"
    "  }\n"
    "  function endOfTurn(way) {\n"
    "    let at = now + way;\n"
    "    while (at > 0 && at < last && steps[at].dataset.turn === steps[at + 1].dataset.turn)\n"
    "      at += way;\n"
    "    return at;\n"
    "  }\n"
    "  byId('step-back').onclick = () => show(now - 1);\n"
    "  byId('step-on').onclick = () => show(now + 1);\n"
    "  byId('turn-back').onclick = () => show(endOfTurn(-1));\n"
    "  byId('turn-on').onclick = () => show(endOfTurn(1));\n"
    "  slider.oninput = () => show(Number(slider.value));\n"
    "  document.addEventListener('keydown', event => {\n"
    "    const way = {ArrowLeft: -1, ArrowRight: 1}[event.key];\n"
    "    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;\n"
    "    event.preventDefault();\n"
    "    show(event.shiftKey ? endOfTurn(way) : now + way);\n"
    "  });\n"
    "  stepper.hidden = false;\n"
    "  document.body.classList.add('stepping');\n"
    "  show(0);\n"
    "  for (const pane of document.querySelectorAll('.pane')) {\n"
    "    follow(pane);\n"
    "    pane.onclick = () => { pane.classList.toggle('whole'); follow(pane); };\n"
    "  }\n"
    "})();\n";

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
    battle_map_write_ground(map, writer);
    battle_map_write_stepper(map, writer);
    html_format(writer, "<div id=\"deployment\">");
    battle_map_write_still(map, 0, 0, "Deployment", writer);
    html_format(writer, "</div>\n");
    battle_map_write_key(map, writer);
    if (map->step_count >= MOST_MAP_STEPS)
        html_format(writer, "<p class=\"aside\">The map stops after %zu steps.</p>\n",
                    map->step_count - 1);
}

static void write_turn_map(const BattleMap *map, const Block *block, Writer *writer)
{
    size_t first = 0;
    while (first < map->step_count && map->steps[first].turn != block->turn)
        first++;
    size_t last = first;
    while (last + 1 < map->step_count && map->steps[last + 1].turn == block->turn)
        last++;
    if (first < map->step_count)
        battle_map_write_still(map, first, last, block->text, writer);
}

void debrief_write_page(const Article *article, const BattleMap *map, Writer *writer)
{
    const Markup markup = {.writer = writer, .arena = article->arena};
    const bool has_map = battle_map_has_units(map);
    bool has_contents = false;
    size_t maps = 0;
    html_begin_page(writer, article->blocks[0].text,
                    arena_format(article->arena, "%s%s", markup_style(article->arena), PAGE_STYLE));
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
        else if (has_map && maps <= MOST_STILLS)
            write_turn_map(map, block, writer);
    }
    html_format(writer, "<footer class=\"aside\">Checked and charted by umpire.</footer>\n");
    if (has_map) {
        html_format(writer, "<script>\n");
        writer_raw(writer, PAGE_SCRIPT);
        html_format(writer, "</script>\n");
    }
    html_end_page(writer);
}
