/* An article as HTML: a page of its own, blocks for a page with more in it, or a fragment to paste
 * into someone else's. */
#ifndef UMPIRE_WRITE_ARTICLE_HTML_H
#define UMPIRE_WRITE_ARTICLE_HTML_H

#include "write/article.h"

typedef struct {
    Writer *writer;
    Arena *arena;
    bool is_fragment; /* every element then carries its own style, and has no id */
} Markup;

void markup_block(const Markup *markup, const Block *block);
/* The CSS for what markup_block() writes on a page. */
const char *markup_style(Arena *arena);

void article_write_page(const Article *article, Writer *writer);
void article_write_fragment(const Article *article, Writer *writer);

#endif
