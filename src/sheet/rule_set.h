/* A rule set in the forms that programs and authors need. */
#ifndef UMPIRE_SHEET_RULE_SET_H
#define UMPIRE_SHEET_RULE_SET_H

#include "rules/rules.h"
#include "write/writer.h"

/* One line of JSON, of kind "rules". Without `in_full` it has only the heading. */
void rule_set_json(const Rules *rules, bool in_full, Writer *writer, Arena *arena);
/* One XML file that loads alone, with its parts included and its amendments made. */
void rule_set_source(const Rules *rules, Writer *writer);
/* An XSD for reports that use its words. */
void rule_set_schema(const Rules *rules, Writer *writer, Arena *arena);

#endif
