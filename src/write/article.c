#include "write/article.h"

#include <string.h>

static Block *new_block(Article *article, BlockKind kind, const char *text)
{
    Block *block = APPEND(article->arena, article->blocks, article->count);
    *block = (Block){.kind = kind, .text = text, .colour = NO_COLOUR};
    return block;
}

static Block *newest(const Article *article)
{
    return &article->blocks[article->count - 1];
}

Block *article_add(Article *article, BlockKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(article->arena, format, arguments);
    va_end(arguments);
    return new_block(article, kind, text);
}

void article_figure(Article *article, Figure *figure)
{
    new_block(article, BLOCK_FIGURE, figure->chart.title)->figure = figure;
}

void article_chart(Article *article, const char *name, Chart chart)
{
    Figure *figure = ARENA_NEW(article->arena, Figure, 1);
    *figure = (Figure){.name = name, .chart = chart};
    article_figure(article, figure);
}

Block *article_table(Article *article, const char *alignments, const char *head)
{
    new_block(article, BLOCK_TABLE, "")->alignments = alignments;
    article_row(article, NO_COLOUR);
    ArticleRow *row = newest(article)->rows;
    while (head != NULL)
        *APPEND(article->arena, row->cells, row->cell_count) =
            text_take_piece(&head, '|', article->arena);
    return newest(article);
}

void article_line(Article *article, const char *format, ...)
{
    Block *block = newest(article);
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(article->arena, format, arguments);
    va_end(arguments);
    *APPEND(article->arena, block->lines, block->line_count) = text;
}

ArticleRow *article_row(Article *article, size_t colour)
{
    Block *block = newest(article);
    ArticleRow *row = APPEND(article->arena, block->rows, block->row_count);
    row->colour = colour;
    return row;
}

void article_cell(Article *article, const char *format, ...)
{
    ArticleRow *row = &newest(article)->rows[newest(article)->row_count - 1];
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(article->arena, format, arguments);
    va_end(arguments);
    *APPEND(article->arena, row->cells, row->cell_count) = text;
}

static bool column_is_empty(const Block *table, size_t column)
{
    for (size_t r = 1; r < table->row_count; r++)
        if (*table->rows[r].cells[column] != '\0')
            return false;
    return true;
}

bool article_end_table(Article *article)
{
    Block *table = newest(article);
    if (table->row_count == 1) {
        *table = (Block){0};
        article->count--;
        return false;
    }
    char *alignments = arena_string(article->arena, table->alignments);
    size_t kept = 0;
    for (size_t column = 0; column < table->rows[0].cell_count; column++) {
        if (column_is_empty(table, column))
            continue;
        for (size_t r = 0; r < table->row_count; r++)
            table->rows[r].cells[kept] = table->rows[r].cells[column];
        alignments[kept++] = table->alignments[column];
    }
    alignments[kept] = '\0';
    table->alignments = alignments;
    for (size_t r = 0; r < table->row_count; r++)
        table->rows[r].cell_count = kept;
    return true;
}

void article_append(Article *article, const Block *blocks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        *APPEND(article->arena, article->blocks, article->count) = blocks[i];
}

bool row_starts_group(const Block *table, size_t row)
{
    const char *group = table->rows[row].group;
    const char *before = table->rows[row - 1].group;
    return group != NULL && (before == NULL || strcmp(group, before) != 0);
}

const char *capitalised(const char *text, Arena *arena)
{
    char *copy = arena_string(arena, text);
    if (*copy >= 'a' && *copy <= 'z')
        *copy = (char)(*copy - 'a' + 'A');
    return copy;
}
