/* An article as HTML: a whole page, or a fragment to paste into someone else's. */
#ifndef UMPIRE_DEBRIEF_ARTICLE_HTML_H
#define UMPIRE_DEBRIEF_ARTICLE_HTML_H

#include "debrief/battle_map.h"
#include "write/article.h"

typedef struct {
    Writer *writer;
    Arena *arena;
    bool is_fragment; /* every element then carries its own style, and has no id */
} Markup;

/* Maps are left to the caller. */
void markup_block(const Markup *markup, const Block *block);
/* The CSS for what markup_block() writes on a page. */
const char *markup_style(Arena *arena);

void article_write_fragment(const Article *article, Writer *writer);
/* page.c. It needs nothing else, and asks the network for nothing. */
void article_write_page(const Article *article, const BattleMap *map, Writer *writer);

#endif
