/* A table of chances as part of an article, as CSV or as a chart. */
#ifndef UMPIRE_RENDER_CHANCE_TABLE_H
#define UMPIRE_RENDER_CHANCE_TABLE_H

#include "odds/chance_table.h"
#include "write/article.h"

typedef enum { FOR_TERMINAL, FOR_MARKDOWN, FOR_HTML } Medium;

/* Its heading, the table and what its marks mean, then any table of legal throws. Facts are named
 * as they are typed for a terminal, and otherwise as they are spoken. A post of which it
 * `is_subject` has the heading for a title, and does not get it again. */
void chance_table_tell(Article *article, const ChanceTable *table, Medium medium, bool is_subject);
/* A line for each cell, so that nothing exact is lost. */
void chance_table_csv(Writer *writer, const ChanceTable *table, Arena *arena);
/* Does any cell hold one number? */
bool chance_table_can_be_drawn(const ChanceTable *table);
Chart chance_table_chart(const ChanceTable *whole, const char *subtitle, Arena *arena);

#endif
