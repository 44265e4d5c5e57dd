/* What other rules would have changed, as text or JSON. */
#ifndef UMPIRE_RENDER_COMPARISON_H
#define UMPIRE_RENDER_COMPARISON_H

#include "compare/compare.h"
#include "write/writer.h"

void change_write(Writer *writer, const char *file, const OrderChange *change, Arena *arena);
/* `other` names the rules and options that were tried. */
void comparison_write(Writer *writer, const char *file, const char *other,
                      const Comparison *comparison, Arena *arena);

/* Lines of the kinds "change", and "total" then "comparison". */
void change_json(Writer *writer, const char *file, const OrderChange *change, Arena *arena);
void comparison_json(Writer *writer, const char *file, const Comparison *comparison, Arena *arena);

#endif
