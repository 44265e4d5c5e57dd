/* What other rules would have changed, as text, a post or JSON. */
#ifndef UMPIRE_RENDER_COMPARISON_H
#define UMPIRE_RENDER_COMPARISON_H

#include "compare/compare.h"
#include "write/article.h"

void change_write(Writer *writer, const char *file, const OrderChange *change, Arena *arena);
/* `other` names the rules and options that were tried. */
void comparison_write(Writer *writer, const char *file, const char *other,
                      const Comparison *comparison, Arena *arena);

/* A post leads with the totals, so its changes are gathered in an article of their own. */
void change_tell(Article *changes, const OrderChange *change, Arena *scratch);
void comparison_tell(Article *article, const char *other, const Comparison *comparison,
                     const Article *changes);

/* Lines of the kinds "change", and "total" then "comparison". */
void change_json(Writer *writer, const char *file, const OrderChange *change, Arena *arena);
void comparison_json(Writer *writer, const char *file, const Comparison *comparison, Arena *arena);

#endif
