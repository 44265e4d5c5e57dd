/* A play sheet: a rule set in a player's words, with its numbers worked out under the options in
 * force. It is made from the compiled rules, so it says what the evaluator does. */
#ifndef UMPIRE_SHEET_SHEET_H
#define UMPIRE_SHEET_SHEET_H

#include "odds/situation.h"
#include "write/writer.h"

/* These stand inside the text, and a page draws them in its own way. */
#define SHEET_BLANK "____"
#define SHEET_INFERRED "†"
#define SHEET_HOUSE_RULE "[house rule]"

/* Words in bold, plain words, then small print. Any of them may be NULL. */
typedef struct {
    const char *lead;
    const char *text;
    const char *note;
} Passage;

typedef struct {
    Passage *items;
    size_t count;
} Passages;

typedef enum {
    PART_STEP, /* a heading: the name in `lead`, the dice in `text`, and who throws in `note` */
    PART_ALTERNATIVE, /* a heading over steps that depend on an option that is not set */
    PART_SENTENCE,    /* just its `words` */
    PART_LIST,        /* `words`, then one item a row */
    PART_SEQUENCE,    /* the same, numbered */
    PART_TABLE        /* the first row is the head */
} PartKind;

typedef struct {
    PartKind kind;
    Passage words;
    Passages *rows;
    size_t row_count;
    size_t wordy_column; /* of a table: the others hold figures. NOT_FOUND if all hold words */
    bool stands_apart;   /* it is a result of its own, and not of the step above it */
} Part;

/* A framed section, such as one order. */
typedef struct {
    Arena *arena;
    const char *title;
    const char *note; /* may be NULL */
    bool is_order;
    Part *parts;
    size_t part_count;
} Panel;

typedef struct {
    Arena *arena;
    const char *title;
    const char *author; /* these three may be NULL */
    const char *source;
    const char *key; /* what the marks mean */
    Panel *panels;
    size_t panel_count;
} Sheet;

Sheet sheet_make(const Variant *variant, Arena *arena);

void sheet_write_text(const Sheet *sheet, Writer *writer);
void sheet_write_markdown(const Sheet *sheet, Writer *writer);
void sheet_write_page(const Sheet *sheet, Writer *writer);

#endif
