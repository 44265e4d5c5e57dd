/* The text between a report's tags: that of notes, and what has strayed outside them. */
#ifndef UMPIRE_REPORT_PROSE_H
#define UMPIRE_REPORT_PROSE_H

#include "xml/tree.h"

/* Markup is dropped, but a tag such as <br> or <p> still parts the words around it. */
void prose_add_markup(XmlText *prose, const char *tag_name);

/* The bytes of blanks that `text` starts with. */
size_t prose_blanks(const char *text, size_t length);
/* The first few words, for a message. */
const char *prose_opening(const char *text, size_t length, Arena *arena);
/* Where text stands that follows the tag at, or ending at, `after`; failing that, `after`. */
Position prose_position(Position after, bool at_tag);

#endif
