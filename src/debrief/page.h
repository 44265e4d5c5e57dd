/* The debrief as one page, which needs nothing else and asks the network for nothing. */
#ifndef UMPIRE_DEBRIEF_PAGE_H
#define UMPIRE_DEBRIEF_PAGE_H

#include "debrief/battle_map.h"
#include "write/article.h"

void debrief_write_page(const Article *article, const BattleMap *map, Writer *writer);

#endif
