/* The text between a report's tags: that of notes, and what has strayed outside them. */
#ifndef UMPIRE_REPORT_PROSE_H
#define UMPIRE_REPORT_PROSE_H

#include "xml/tree.h"

/* The words of a note: each run of blanks is one space, or one "\n" where it parts paragraphs. */
typedef struct {
    Text text;
    bool space_due;
    size_t line_ends; /* since the last word; two part paragraphs */
    uint64_t open;    /* a bit for each open tag, the innermost lowest: is it a paragraph? */
} Prose;

void prose_add(Prose *prose, const char *text, size_t length);
/* Markup is dropped, but a tag such as <br> still parts words, and one such as <p> paragraphs. */
void prose_open_tag(Prose *prose, const char *tag_name);
void prose_close_tag(Prose *prose);

/* The bytes of blanks that `text` starts with. */
size_t prose_blanks(const char *text, size_t length);
/* The first few words, for a message. */
const char *prose_opening(const char *text, size_t length, Arena *arena);
/* Where text stands that follows the tag at, or ending at, `after`; failing that, `after`. */
Position prose_position(Position after, bool at_tag);

#endif
