/* What the files that write the page share. */
#ifndef UMPIRE_DEBRIEF_PAGE_PARTS_H
#define UMPIRE_DEBRIEF_PAGE_PARTS_H

#include "debrief/story.h"
#include "write/article_html.h"

/* page.css and page.js, embedded by the build. */
extern const char *const PAGE_STYLE;
extern const char *const PAGE_SCRIPT;

typedef struct {
    const Collector *collector;
    Markup markup;
    bool has_map;
} Page;

/* page.c */
void page_write_close_up(const Page *page, BattleView view, const char *title);

/* page_top.c: the first screen. */
void page_write_top(const Page *page);

/* page_game.c. The notes before the game, and then the rest, from the happening that it gives. */
size_t page_write_preface(const Page *page);
void page_write_game(const Page *page, size_t first);
void page_write_findings(const Page *page);

#endif
