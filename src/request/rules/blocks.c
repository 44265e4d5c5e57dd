/* An article as data, for the page to lay out in its own style. */
#include "request/rules/question.h"
#include "write/article_html.h"

bool chart_json(Request *request, const char *key, const char *name, Chart chart)
{
    ChartImage image;
    Diagnostics drawing = {.arena = request->arena};
    chart.tight = request_says(request, "narrow");
    if (!chart_draw(&chart, &(ChartOptions){.id = name}, request->arena, &image, &drawing))
        return request_refuse(request, "the chart could not be drawn");
    json_begin_object(request->json, key);
    json_put_string(request->json, "name", name);
    json_put_string(request->json, "title", chart.title);
    json_put_string(request->json, "svg", image.bytes);
    json_put_count(request->json, "width", image.width);
    json_end_object(request->json);
    return true;
}

static const char *kind_word(BlockKind kind)
{
    return kind == BLOCK_HEADING   ? "heading"
           : kind == BLOCK_VERDICT ? "verdict"
           : kind == BLOCK_ASIDE   ? "aside"
           : kind == BLOCK_WARNING ? "warning"
           : kind == BLOCK_TABLE   ? "table"
           : kind == BLOCK_FIGURE  ? "chart"
                                   : "paragraph";
}

static void put_rows(Json *json, const Block *table)
{
    json_put_string(json, "alignments", table->alignments);
    json_begin_array(json, "rows");
    for (const ArticleRow *row = table->rows; row < END_OF(table->rows, table->row_count); row++) {
        json_begin_object(json, NULL);
        json_put_bool(json, "caption", row->stands_out);
        json_begin_array(json, "cells");
        for (size_t c = 0; c < row->cell_count; c++)
            json_put_string(json, NULL, row->cells[c]);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

bool answer_article_json(Request *request, const Article *article)
{
    Json *json = request->json;
    json_put_string(json, "title", article->blocks[0].text);
    json_begin_array(json, "blocks");
    for (size_t i = 2; i < article->count; i++) {
        const Block *block = &article->blocks[i];
        json_begin_object(json, NULL);
        json_put_string(json, "kind", kind_word(block->kind));
        if (block->kind == BLOCK_TABLE)
            put_rows(json, block);
        else if (block->kind != BLOCK_FIGURE)
            json_put_string(json, "text", block->text);
        else if (!chart_json(request, "chart", block->figure->name, block->figure->chart))
            return false;
        json_end_object(json);
    }
    json_end_array(json);
    for (size_t i = 0; i < article->count; i++)
        if (article->blocks[i].kind == BLOCK_FIGURE)
            article->blocks[i].figure->address = article->blocks[i].figure->name;
    request_put_article(request, "html", article, article_write_fragment);
    request_put_article(request, "text", article, article_write_text);
    return true;
}
