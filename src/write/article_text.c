/* An article for a terminal. */
#include "write/article.h"
#include "write/text_table.h"

enum { INDENT = 2 };

static void write_table(const Block *block, Writer *writer, Arena *arena)
{
    TextTable table = table_new(arena, block->alignments);
    for (size_t r = 0; r < block->row_count; r++) {
        table_row(&table, r == 0 ? STYLE_DIM : STYLE_PLAIN);
        for (size_t c = 0; c < block->rows[r].cell_count; c++)
            table_cell(&table, "%s", block->rows[r].cells[c]);
    }
    table_write(&table, writer, INDENT);
}

static void write_block(const Block *block, Writer *writer, Arena *arena)
{
    switch (block->kind) {
    case BLOCK_TITLE:
    case BLOCK_HEADING:
    case BLOCK_SUBHEADING:
    case BLOCK_VERDICT:
        writer_wrap(writer, STYLE_BOLD, block->text, 0, 0);
        break;
    case BLOCK_PARAGRAPH:
    case BLOCK_NOTE:
    case BLOCK_ENTRY:
        writer_paragraph(writer, STYLE_PLAIN, block->text, INDENT, INDENT);
        break;
    case BLOCK_ASIDE:
    case BLOCK_WARNING:
        writer_paragraph(writer, block->kind == BLOCK_ASIDE ? STYLE_DIM : STYLE_WARNING,
                         block->text, INDENT, INDENT);
        break;
    case BLOCK_TABLE:
    case BLOCK_CARDS:
        write_table(block, writer, arena);
        break;
    case BLOCK_FIGURE:
    case BLOCK_MAP:
        break;
    }
    for (size_t i = 0; i < block->line_count; i++)
        writer_paragraph(writer, STYLE_PLAIN, block->lines[i], INDENT, INDENT);
}

void article_write_text(const Article *article, Writer *writer)
{
    for (size_t i = 0; i < article->count; i++) {
        const Block *block = &article->blocks[i];
        if (i > 0 && (block->kind == BLOCK_HEADING || block->kind == BLOCK_SUBHEADING ||
                      block->kind == BLOCK_VERDICT))
            writer_end_line(writer);
        write_block(block, writer, article->arena);
    }
}
