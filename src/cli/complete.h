/* What a shell may offer when Tab is pressed. It is worked out from the command table and the rule
 * set in hand, so a new command, flag or house rule needs nothing here. */
#ifndef UMPIRE_CLI_COMPLETE_H
#define UMPIRE_CLI_COMPLETE_H

#include "cli/command.h"

/* `line` is a command line up to the cursor. Writes "words", "files" or "folders", for what the
 * shell should add by itself, and then each word that could be the last, one a line. */
void complete_line(Writer *out, const Command *const *commands, const char *line, Arena *arena);

#endif
