/* An article as Markdown, with GitHub's tables. */
#include "base/text.h"
#include "write/article.h"
#include "write/finding.h"
#include "write/html.h"
#include "write/image.h"

#include <assert.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

/* Some Markdowns take no backslash before < and &, so those become entities. */
static void add_escaped(Text *text, const char *plain, size_t length)
{
    for (const char *at = plain; at < END_OF(plain, length); at++) {
        if (*at == '<' || *at == '>' || *at == '&') {
            text_add(text, *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : "&amp;");
            continue;
        }
        text_add(text, strchr("\\`*_[]|#~$", *at) != NULL ? "\\" : "");
        text_add_bytes(text, at, 1);
    }
}

/* For between square brackets, where no further link may stand. */
static const char *escaped_label(const char *plain, Arena *arena)
{
    Text text = text_new(arena);
    add_escaped(&text, plain, strlen(plain));
    return text_string(&text);
}

static bool may_be_in_address(utf8proc_int32_t character)
{
    if (character < 0x7F)
        return character > ' ' && strchr("<>\"`\\", (char)character) == NULL;
    /* Letters, accents, digits, and a dash as in Wikipedia's "1813–14". */
    const utf8proc_category_t kind = utf8proc_category(character);
    return kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_PD;
}

/* Of the web address that starts here, less any punctuation of the sentence round it. */
static size_t address_length(const char *start)
{
    size_t length = 0;
    size_t brackets = 0;
    for (const char *at = start;;) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t taken =
            utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character);
        const bool closes = character == ')' || character == ']';
        if (taken < 1 || !may_be_in_address(character) || (closes && brackets == 0))
            return length;
        brackets = closes ? brackets - 1 : brackets + (character == '(' || character == '[');
        const bool may_end = strchr(".,;:!?'*|([", *at) == NULL;
        at += taken;
        length = may_end ? (size_t)(at - start) : length;
    }
}

/* A forum would link a bare address with our backslashes in it, so each is marked as a link. */
static const char *escaped(const char *plain, Arena *arena)
{
    Text text = text_new(arena);
    for (const char *at = plain; *at != '\0';) {
        const bool is_bare = strncasecmp(at, "www.", strlen("www.")) == 0 &&
                             (at == plain || strchr(" (*_~", at[-1]) != NULL);
        const size_t length = is_bare || address_is_on_the_web(at) ? address_length(at) : 0;
        if (length <= strlen("https://")) {
            add_escaped(&text, at++, 1);
            continue;
        }
        if (is_bare)
            text_format(&text, "[%s](", escaped_label(arena_copy(arena, at, length), arena));
        text_add(&text, is_bare ? "<http://" : "<");
        for (const char *end = at + length; at < end; at++)
            text_add_bytes(&text, *at == '|' ? "%7C" : at, *at == '|' ? 3 : 1);
        text_add(&text, is_bare ? ">)" : ">");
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
    for (const char *rest = block->text; rest != NULL && *rest != '\0';) {
        writer_line(writer, STYLE_PLAIN, "> %s",
                    escaped_line(text_take_piece(&rest, '\n', arena), arena));
        if (rest != NULL)
            writer_line(writer, STYLE_PLAIN, ">");
    }
    if (block->photo == NULL || block->photo->link == NULL)
        return;
    if (*block->text != '\0')
        writer_end_line(writer);
    writer_line(writer, STYLE_PLAIN, "![The writer's picture](%s)", block->photo->link);
}

/* The fence is longer than any run of backticks inside it. */
static void write_code(const char *code, size_t indent, Writer *writer, Arena *arena)
{
    Text fence = text_new(arena);
    for (text_add(&fence, "```"); strstr(code, text_string(&fence)) != NULL;)
        text_add(&fence, "`");
    picture_write(writer, text_string(&fence), indent);
    picture_write(writer, code, indent);
    picture_write(writer, text_string(&fence), indent);
}

static void write_entry(const Block *block, Writer *writer, Arena *arena)
{
    writer_format(writer, STYLE_PLAIN, "- %s", escaped_line(block->text, arena));
    if (block->mark != NULL)
        writer_format(writer, STYLE_PLAIN, " *(%s)*", block->mark);
    writer_end_line(writer);
    for (size_t i = 0; i < block->line_count; i++)
        writer_line(writer, STYLE_PLAIN, "    - %s", escaped_line(block->lines[i], arena));
}

static void write_point(const Block *block, Writer *writer, Arena *arena)
{
    if (block->number > 0)
        writer_format(writer, STYLE_PLAIN, "%zu. ", block->number);
    writer_line(writer, STYLE_PLAIN, "**%s:** %s", block->mark, escaped(block->text, arena));
    const char *indent = block->number > 0 ? "    " : "";
    for (size_t i = 0; i < block->line_count; i++) {
        writer_end_line(writer);
        writer_line(writer, STYLE_PLAIN, "%s%s", indent, escaped_line(block->lines[i], arena));
    }
    if (block->diagram == NULL)
        return;
    writer_end_line(writer);
    write_code(block->diagram, strlen(indent), writer, arena);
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
        writer_line(writer, STYLE_PLAIN, "**%s%s**", text,
                    *text != '\0' && text[strlen(text) - 1] == '.' ? "" : ".");
        for (size_t i = 0; i < block->line_count; i++)
            writer_line(writer, STYLE_PLAIN, "%s", escaped_line(block->lines[i], arena));
        break;
    case BLOCK_PARAGRAPH:
    case BLOCK_ASIDE:
    case BLOCK_WARNING:
        if (block->address != NULL && address_is_on_the_web(block->address))
            writer_line(writer, STYLE_PLAIN, "[%s](%s)", escaped_label(block->text, arena),
                        image_address(block->address, arena));
        else
            writer_line(writer, STYLE_PLAIN, "%s", text);
        break;
    case BLOCK_TABLE:
        write_table(block, writer, arena);
        break;
    case BLOCK_FIGURE:
        writer_line(writer, STYLE_PLAIN, "![%s](%s)", escaped_label(block->text, arena),
                    block->figure->address);
        break;
    case BLOCK_NOTE:
        write_note(block, writer, arena);
        break;
    case BLOCK_ENTRY:
        write_entry(block, writer, arena);
        break;
    case BLOCK_POINT:
        write_point(block, writer, arena);
        break;
    case BLOCK_CODE:
        write_code(block->text, 0, writer, arena);
        break;
    case BLOCK_BYLINE:
    case BLOCK_DESCRIPTION:
    case BLOCK_GROUPED_ROWS:
        break;
    }
}

void article_write_markdown(const Article *article, Writer *writer)
{
    assert(!article->is_reference);
    const Block *previous = NULL;
    for (size_t i = 0; i < article->count; i++) {
        const Block *block = &article->blocks[i];
        if (block->kind == BLOCK_FIGURE && block->figure->address == NULL)
            continue;
        if (previous != NULL && (previous->kind != BLOCK_ENTRY || block->kind != BLOCK_ENTRY))
            writer_end_line(writer);
        write_block(block, writer, article->arena);
        previous = block;
    }
}
