/* A piece of writing as a list of blocks, to be laid out as text, HTML or Markdown. Every string is
 * plain text, and may be a user's own. */
#ifndef UMPIRE_WRITE_ARTICLE_H
#define UMPIRE_WRITE_ARTICLE_H

#include "chart/chart.h"
#include "write/image.h"
#include "write/writer.h"

/* For what belongs to no side. */
#define NO_COLOUR CHART_GREY

typedef struct {
    const char *name; /* ours, and fit for a file name or an id */
    Chart chart;
    /* If not NULL, this writes it as SVG, and only the chart's title counts. Not for a page. */
    void (*draw)(const void *drawn, Writer *writer);
    const void *drawn;
    /* Once it has been drawn, one of these. A figure with neither is left out. */
    const char *svg;
    const char *address;
    const char *narrow_svg; /* with `svg`, for small screens */
    size_t width;           /* with `address`, the most that it should take, in pixels; or 0 */
} Figure;

/* How a note's picture is shown. With nothing set, it is only named. */
typedef struct {
    const char *link;   /* an address, ready for use */
    const char *id;     /* if a page takes it in here */
    ImageFile taken_in; /* with `id` */
} Photo;

/* A word or two in a frame, such as "inferred". */
typedef struct {
    const char *text;
    bool stands_out;
} Label;

/* Words, then small print, then labels. Any of them may be missing. */
typedef struct {
    const char *text;
    const char *detail;
    Label *labels;
    size_t label_count;
} Description;

typedef struct {
    size_t colour;
    const char **cells;
    size_t cell_count;
    bool stands_out;
    /* Only in BLOCK_GROUPED_ROWS: */
    const char *group; /* a caption that it shares with its neighbours; may be NULL */
    Description description;
    size_t depth; /* by which the description is indented */
} ArticleRow;

typedef enum {
    BLOCK_TITLE,
    BLOCK_HEADING,
    BLOCK_SUBHEADING,
    BLOCK_VERDICT, /* `text`, then the story in `lines` */
    BLOCK_PARAGRAPH,
    BLOCK_ASIDE, /* small print, and a link if it has an `address` */
    BLOCK_WARNING,
    BLOCK_TABLE,
    BLOCK_FIGURE,
    BLOCK_NOTE,  /* the writer's words, a line for each paragraph, and the picture at `address` */
    BLOCK_ENTRY, /* a finding: `text` and `mark`, then its working in `lines` */
    BLOCK_POINT, /* `mark`, a colon and `text`; under it `lines`, and a command in `diagram` */
    BLOCK_CODE,  /* lines to be copied, such as a house rule or a command; never folded */
    /* These are only for a reference. */
    BLOCK_BYLINE, /* the author in `text`, and the source in `address`; either may be NULL */
    BLOCK_DESCRIPTION,
    BLOCK_GROUPED_ROWS /* a table whose rows have a name, a value, both or neither as cells */
} BlockKind;

typedef struct {
    BlockKind kind;
    const char *text;
    const char *id;      /* for links within a page; may be NULL */
    const char *address; /* may be NULL */
    const Photo *photo;  /* of a note; may be NULL */
    const char *diagram; /* lines of fixed width under a point; may be NULL */
    const char *mark;    /* may be NULL */
    Style style;         /* of the mark */
    size_t colour;
    const char **lines;
    size_t line_count;
    const char *alignments; /* as for table_new() */
    ArticleRow *rows;       /* the first is the head */
    size_t row_count;
    Figure *figure;
    Description description;
    size_t line;   /* of a note, in its report */
    size_t number; /* of a point in a list; 0 if it is only a remark */
} Block;

/* Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    Block *blocks;
    size_t count;
    bool is_reference; /* for looking things up: as text, each level of heading is indented */
} Article;

/* The block holds until the next is added. */
Block *article_add(Article *article, BlockKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
void article_figure(Article *article, Figure *figure);
/* The same, for a chart that has no figure yet. */
void article_chart(Article *article, const char *name, Chart chart);
/* `head` has the columns' names, parted by bars. If it is NULL, add them as cells. */
Block *article_table(Article *article, const char *alignments, const char *head);
/* These add to the newest block. A table's rows are all as long as its head. */
void article_line(Article *article, const char *format, ...) PRINTF_LIKE(2, 3);
ArticleRow *article_row(Article *article, size_t colour);
void article_cell(Article *article, const char *format, ...) PRINTF_LIKE(2, 3);
/* Drops the newest table's columns that are empty below the head. False, and the table goes too, if
 * it has no rows. */
bool article_end_table(Article *article);
void article_append(Article *article, const Block *blocks, size_t count);
/* Is this row of a table the first under its caption? */
bool row_starts_group(const Block *table, size_t row);

/* A copy that starts with a capital, if it starts with a plain letter. */
const char *capitalised(const char *text, Arena *arena);

/* Leaves out figures. */
void article_write_text(const Article *article, Writer *writer);
/* Not for a reference. */
void article_write_markdown(const Article *article, Writer *writer);

#endif
