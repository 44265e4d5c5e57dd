/* What --help prints. */
#ifndef UMPIRE_CLI_HELP_H
#define UMPIRE_CLI_HELP_H

#include "cli/command.h"

/* `commands` ends with NULL. */
void help_for_program(Writer *out, const Command *const *commands, Arena *arena);
void help_for_command(Writer *out, const Command *command, Arena *arena);

#endif
