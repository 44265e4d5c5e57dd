/* An article as Markdown, with GitHub's tables. */
#include "base/text.h"
#include "render/article.h"
#include "render/finding.h"
#include "render/html.h"
#include "render/image.h"

#include <string.h>

/* Some Markdowns take no backslash before < and &, so those become entities. */
static const char *escaped(const char *plain, Arena *arena)
{
    Text text = text_new(arena);
    for (const char *at = plain; *at != '\0'; at++) {
        if (*at == '<' || *at == '>' || *at == '&') {
            text_add(&text, *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : "&amp;");
            continue;
        }
        text_add(&text, strchr("\\`*_[]|#~$", *at) != NULL ? "\\" : "");
        text_add_bytes(&text, at, 1);
    }
    return text_string(&text);
}

/* At the start of a line, "- ", "1. " and spaces mean something too. */
static const char *escaped_line(const char *plain, Arena *arena)
{
    const char *text = escaped(plain + strspn(plain, " \t\n"), arena);
    const int digits = (int)strspn(text, "0123456789");
    const char *mark = text + digits;
    const bool starts_list = *mark != '\0' && strchr(digits == 0 ? "-+=" : ".)", *mark) != NULL &&
                             (mark[1] < '0' || mark[1] > '9');
    return starts_list ? arena_format(arena, "%.*s\\%s", digits, text, mark) : text;
}

static void write_table(const Block *block, Writer *writer, Arena *arena)
{
    for (size_t r = 0; r < block->row_count; r++) {
        for (size_t c = 0; c < block->rows[r].cell_count; c++)
            writer_format(writer, STYLE_PLAIN, "| %s ", escaped(block->rows[r].cells[c], arena));
        writer_line(writer, STYLE_PLAIN, "|");
        for (size_t c = 0; r == 0 && c < block->rows[r].cell_count; c++)
            writer_text(writer, STYLE_PLAIN, block->alignments[c] == 'r' ? "|--:" : "|---");
        if (r == 0)
            writer_line(writer, STYLE_PLAIN, "|");
    }
}

static void write_note(const Block *block, Writer *writer, Arena *arena)
{
    const char *picture = block->address != NULL ? image_address(block->address, arena) : NULL;
    writer_format(writer, STYLE_PLAIN, "> %s", escaped_line(block->text, arena));
    if (picture != NULL)
        writer_format(writer, STYLE_PLAIN, " ![The writer's picture](%s)", picture);
    writer_end_line(writer);
}

static void write_entry(const Block *block, Writer *writer, Arena *arena)
{
    writer_format(writer, STYLE_PLAIN, "- %s", escaped_line(block->text, arena));
    if (block->mark != NULL)
        writer_format(writer, STYLE_PLAIN, " *(%s)*", block->mark);
    writer_end_line(writer);
    for (size_t i = 0; i < block->line_count; i++)
        writer_line(writer, STYLE_PLAIN, "    - %s", escaped_line(block->lines[i], arena));
    if (block->diagram == NULL)
        return;
    writer_line(writer, STYLE_PLAIN, "  ```");
    picture_write(writer, block->diagram, 2);
    writer_line(writer, STYLE_PLAIN, "  ```");
}

static void write_block(const Block *block, Writer *writer, Arena *arena)
{
    const char *text = escaped_line(block->text, arena);
    switch (block->kind) {
    case BLOCK_TITLE:
    case BLOCK_HEADING:
    case BLOCK_SUBHEADING:
        writer_line(writer, STYLE_PLAIN, "%.*s %s", 1 + (int)block->kind - BLOCK_TITLE, "###",
                    text);
        break;
    case BLOCK_VERDICT:
        writer_line(writer, STYLE_PLAIN, "**%s.**", text);
        for (size_t i = 0; i < block->line_count; i++)
            writer_line(writer, STYLE_PLAIN, "%s", escaped_line(block->lines[i], arena));
        break;
    case BLOCK_PARAGRAPH:
    case BLOCK_ASIDE:
    case BLOCK_WARNING:
        if (block->address != NULL && address_is_on_the_web(block->address))
            writer_line(writer, STYLE_PLAIN, "[%s](%s)", text,
                        image_address(block->address, arena));
        else
            writer_line(writer, STYLE_PLAIN, "%s", text);
        break;
    case BLOCK_TABLE:
    case BLOCK_CARDS:
        write_table(block, writer, arena);
        break;
    case BLOCK_FIGURE:
        writer_line(writer, STYLE_PLAIN, "![%s](%s)", text, block->figure->address);
        break;
    case BLOCK_NOTE:
        write_note(block, writer, arena);
        break;
    case BLOCK_ENTRY:
        write_entry(block, writer, arena);
        break;
    case BLOCK_MAP:
        break;
    }
}

void article_write_markdown(const Article *article, Writer *writer)
{
    const Block *previous = NULL;
    for (size_t i = 0; i < article->count; i++) {
        const Block *block = &article->blocks[i];
        if (block->kind == BLOCK_MAP ||
            (block->kind == BLOCK_FIGURE && block->figure->address == NULL))
            continue;
        if (previous != NULL && (previous->kind != BLOCK_ENTRY || block->kind != BLOCK_ENTRY))
            writer_end_line(writer);
        write_block(block, writer, article->arena);
        previous = block;
    }
}
