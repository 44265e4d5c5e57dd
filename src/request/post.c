/* A game or one turn of it for a blog, as `debrief` writes it. Its pictures come as SVG, under the
 * names of the PNG files that the page is to make of them. */
#include "base/memory.h"
#include "base/number.h"
#include "debrief/chronicle.h"
#include "request/request.h"
#include "write/article_html.h"
#include "write/html.h"
#include "write/post_figure.h"

RequestHandler answer_post;

static bool put_figure(Request *request, Figure *figure, const char *stem)
{
    Json *json = request->json;
    Arena scratch = {0};
    Text map = text_new(&scratch);
    ChartImage chart = {0};
    if (figure->draw != NULL)
        post_figure_map(figure, &map);
    else if (!post_figure_chart(figure, CHART_SVG, &scratch, &chart, request->problems)) {
        arena_free(&scratch);
        return false;
    }
    const char *name = arena_format(request->arena, "%s-%s.png", stem, figure->name);
    figure->address = image_path_address(name, request->arena);
    json_begin_object(json, NULL);
    json_put_string(json, "name", name);
    json_put_string(json, "address", figure->address);
    json_put_string(json, "title", figure->chart.title);
    json_put_string(json, "svg", figure->draw != NULL ? text_string(&map) : chart.bytes);
    json_put_count(json, "pixels", POST_SHARPNESS * figure->width);
    json_end_object(json);
    arena_free(&scratch);
    return true;
}

static void put_photo(Request *request, Block *note)
{
    Photo *photo = ARENA_NEW(request->arena, Photo, 1);
    photo->link = image_address(note->address, request->arena);
    note->photo = photo;
    if (photo->link == NULL || address_is_on_the_web(note->address))
        return;
    json_begin_object(request->json, NULL);
    json_put_string(request->json, "name", note->address);
    json_put_string(request->json, "address", photo->link);
    json_end_object(request->json);
}

static bool put_post(Request *request, const Chronicle *chronicle, const char *stem)
{
    Json *json = request->json;
    const Article article =
        chronicle_article(chronicle, stats_figures(&chronicle->collector->stats, request->arena));
    json_begin_array(json, "pictures");
    for (size_t i = 0; i < article.count; i++) {
        Figure *figure = article.blocks[i].figure;
        if (figure != NULL && !put_figure(request, figure, stem))
            return false;
    }
    json_end_array(json);
    json_begin_array(json, "photos");
    for (size_t i = 0; i < article.count; i++)
        if (article.blocks[i].kind == BLOCK_NOTE && article.blocks[i].address != NULL)
            put_photo(request, &article.blocks[i]);
    json_end_array(json);
    request_put_article(request, "html", &article, article_write_fragment);
    request_put_article(request, "markdown", &article, article_write_markdown);
    json_put_count(json, "unmapped",
                   chronicle->map_count > MOST_POSTED_MAPS ? chronicle->map_count - MOST_POSTED_MAPS
                                                           : 0);
    return true;
}

/* post file=PATH stem=WORD [turn=N]. Its reply is a Post of src/page/debrief/post.ts. */
bool answer_post(Request *request)
{
    const char *path = request_need(request, "file");
    const char *stem = request_need(request, "stem");
    const char *turn = request_value(request, "turn");
    int only_turn = WHOLE_GAME;
    if (path == NULL || stem == NULL)
        return false;
    if (turn != NULL && (!number_parse(turn, &only_turn) || only_turn < 0))
        return request_refuse(request, "this game has no turn \"%s\"", turn);
    Collector *collector = collector_new(only_turn);
    Chronicle *chronicle = chronicle_new(collector);
    const Listener listener = chronicle_listener(chronicle);
    const Tally tally =
        replay_file(request->file_rules, &(XmlInput){.path = path}, NULL, &listener);
    bool is_written = false;
    if (!tally.read_to_end)
        diagnostics_copy_all(request->problems, collector->problems.first);
    else if (turn != NULL && !collector->turn_found)
        request_refuse(request, "this game has no turn %d", only_turn);
    else
        is_written = put_post(request, chronicle, stem);
    collector_free(collector);
    return is_written;
}
