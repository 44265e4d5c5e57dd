/* What `help` prints while a game is being recorded. */
#ifndef UMPIRE_RECORD_LINE_HELP_H
#define UMPIRE_RECORD_LINE_HELP_H

#include "rules/rules.h"
#include "write/writer.h"

/* `topic` is a keyword, an order or NULL. False, with nothing written, if it is none of them. */
bool line_help_write(Writer *writer, const Rules *rules, const char *topic, Arena *arena);

#endif
