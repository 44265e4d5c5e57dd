/* An article for a terminal. */
#include "write/article.h"
#include "write/finding.h"
#include "write/text_table.h"

enum { INDENT = 2, GAP = 2, ROW_INDENT = 2 * INDENT, WIDEST_NAME = 24, WIDEST_VALUE = 18 };

static void write_table(const Block *block, Writer *writer, Arena *arena)
{
    TextTable table = table_new(arena, block->alignments);
    for (size_t r = 0; r < block->row_count; r++) {
        table_row(&table, r == 0                      ? STYLE_DIM
                          : block->rows[r].stands_out ? STYLE_BOLD
                                                      : STYLE_PLAIN);
        for (size_t c = 0; c < block->rows[r].cell_count; c++)
            table_cell(&table, "%s", block->rows[r].cells[c]);
    }
    table_write(&table, writer, INDENT);
}

/* For writing at given columns of a line. */
typedef struct {
    Writer *writer;
    Arena *arena;
    size_t column; /* 0 at the start of a line */
} TextCursor;

static void end_line(TextCursor *cursor)
{
    if (cursor->column > 0)
        writer_end_line(cursor->writer);
    cursor->column = 0;
}

/* Takes a new line if this one has come too far, and folds what does not fit. */
static void write_at(TextCursor *cursor, size_t column, Style style, const char *text)
{
    if (text == NULL || *text == '\0')
        return;
    if (cursor->column + GAP > column)
        end_line(cursor);
    writer_spaces(cursor->writer, column - cursor->column);
    cursor->column = column + display_width(text);
    if (cursor->column <= WRAP_WIDTH) {
        writer_text(cursor->writer, style, text);
        return;
    }
    /* Near the margin, further lines are set in, lest they look like rows of their own. */
    const bool hangs = column > 0 && column <= ROW_INDENT + INDENT;
    writer_wrap(cursor->writer, style, text, column, hangs ? column + ROW_INDENT : column);
    cursor->column = 0;
}

/* Small print that goes under words starts at `under`. */
static void write_description(TextCursor *cursor, const Description *description, size_t column,
                              size_t under)
{
    const char *words = description->detail != NULL ? description->detail : description->text;
    Text last = text_new(cursor->arena);
    text_add(&last, words != NULL ? words : "");
    for (size_t i = 0; i < description->label_count; i++) {
        text_separate(&last, " ");
        text_format(&last, "[%s]", description->labels[i].text);
    }
    if (description->text != NULL && description->detail != NULL) {
        write_at(cursor, column, STYLE_PLAIN, description->text);
        write_at(cursor, under, STYLE_DIM, text_string(&last));
    } else {
        write_at(cursor, column, STYLE_PLAIN, text_string(&last));
    }
    end_line(cursor);
}

static const char *cell_at(const ArticleRow *row, size_t column)
{
    return column < row->cell_count ? row->cells[column] : "";
}

/* With the gap after it. A cell over `widest` gets a line to itself, and so does not count. */
static size_t column_width(const Block *block, size_t column, size_t widest)
{
    size_t width = 0;
    for (size_t r = 0; r < block->row_count; r++) {
        const size_t needed = display_width(cell_at(&block->rows[r], column));
        if (needed > width && needed <= widest)
            width = needed;
    }
    return width > 0 ? width + GAP : 0;
}

static void write_grouped_rows(TextCursor *cursor, const Block *block)
{
    const size_t values = ROW_INDENT + column_width(block, 0, WIDEST_NAME);
    const size_t value_width = column_width(block, 1, WIDEST_VALUE);
    for (size_t r = 0; r < block->row_count; r++) {
        const ArticleRow *row = &block->rows[r];
        const char *name = cell_at(row, 0);
        const char *value = cell_at(row, 1);
        if (r > 0 && row_starts_group(block, r))
            write_at(cursor, INDENT, STYLE_NOTE, arena_format(cursor->arena, "%s:", row->group));
        write_at(cursor, ROW_INDENT, r == 0 ? STYLE_DIM : STYLE_PLAIN, name);
        write_at(cursor, values, r == 0 ? STYLE_DIM : STYLE_PLAIN, value);
        const size_t column = values + (display_width(value) > WIDEST_VALUE ? GAP : value_width) +
                              (INDENT * row->depth);
        write_description(cursor, &row->description, column, *name ? column : column + INDENT);
    }
}

static void write_point(const Block *block, Writer *writer)
{
    const bool is_listed = block->number > 0;
    if (is_listed)
        writer_format(writer, STYLE_PLAIN, "%2zu. ", block->number);
    writer_format(writer, block->style, "%s: ", block->mark);
    writer_wrap(writer, is_listed ? STYLE_BOLD : STYLE_PLAIN, block->text,
                (is_listed ? ROW_INDENT : 0) + display_width(block->mark) + 2, ROW_INDENT);
    for (size_t i = 0; i < block->line_count; i++)
        writer_paragraph(writer, STYLE_PLAIN, block->lines[i], ROW_INDENT, ROW_INDENT);
    if (block->diagram != NULL) {
        writer_spaces(writer, ROW_INDENT);
        writer_line(writer, STYLE_NOTE, "%s", block->diagram);
    }
}

/* `margin` is where what stands under the latest heading starts. */
static void write_block(const Article *article, const Block *block, size_t margin, Writer *writer)
{
    TextCursor cursor = {.writer = writer, .arena = article->arena};
    switch (block->kind) {
    case BLOCK_TITLE:
    case BLOCK_VERDICT:
        writer_wrap(writer, STYLE_BOLD, block->text, 0, 0);
        break;
    case BLOCK_HEADING:
        writer_wrap(writer, STYLE_BOLD, block->text, 0, 0);
        for (; article->is_reference && cursor.column < display_width(block->text); cursor.column++)
            writer_text(writer, STYLE_DIM, "=");
        break;
    case BLOCK_SUBHEADING:
        writer_paragraph(writer, STYLE_BOLD, block->text, margin - INDENT, margin - INDENT);
        break;
    case BLOCK_PARAGRAPH:
    case BLOCK_NOTE:
    case BLOCK_ENTRY:
        writer_paragraph(writer, STYLE_PLAIN, block->text, margin, margin);
        break;
    case BLOCK_ASIDE:
    case BLOCK_WARNING:
        writer_paragraph(writer, block->kind == BLOCK_ASIDE ? STYLE_DIM : STYLE_WARNING,
                         block->text, margin, margin);
        break;
    case BLOCK_TABLE:
        write_table(block, writer, article->arena);
        break;
    case BLOCK_CODE:
        picture_write(writer, block->text, margin + INDENT);
        break;
    case BLOCK_BYLINE:
        write_at(&cursor, 0, STYLE_PLAIN, block->text);
        write_at(&cursor, 0, STYLE_DIM, block->address);
        break;
    case BLOCK_DESCRIPTION:
        write_description(&cursor, &block->description, margin, margin);
        break;
    case BLOCK_GROUPED_ROWS:
        write_grouped_rows(&cursor, block);
        break;
    case BLOCK_POINT:
        write_point(block, writer);
        return;
    case BLOCK_FIGURE:
        break;
    }
    end_line(&cursor);
    for (size_t i = 0; i < block->line_count; i++)
        writer_paragraph(writer, STYLE_PLAIN, block->lines[i], margin, margin);
}

static bool needs_blank_line(const Article *article, const Block *block, size_t margin)
{
    const BlockKind before = block[-1].kind;
    const BlockKind kind = block->kind;
    if (kind == BLOCK_POINT)
        return before != BLOCK_POINT || block->number > 0 || block[-1].number > 0;
    if (kind == BLOCK_HEADING || kind == BLOCK_VERDICT)
        return true;
    if (!article->is_reference)
        return kind == BLOCK_SUBHEADING;
    /* A block keeps close to its heading, and so does a table to the words under a subheading. */
    return kind != BLOCK_BYLINE && before != BLOCK_HEADING &&
           (kind == BLOCK_SUBHEADING || margin < ROW_INDENT || before == BLOCK_GROUPED_ROWS);
}

void article_write_text(const Article *article, Writer *writer)
{
    size_t margin = article->is_reference ? 0 : INDENT;
    for (size_t i = 0; i < article->count; i++) {
        const Block *block = &article->blocks[i];
        if (article->is_reference && block->kind == BLOCK_HEADING)
            margin = INDENT;
        if (article->is_reference && block->kind == BLOCK_SUBHEADING)
            margin = ROW_INDENT;
        if (i > 0 && needs_blank_line(article, block, margin))
            writer_end_line(writer);
        write_block(article, block, margin, writer);
    }
}
