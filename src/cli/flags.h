/* Reading a command's flags and arguments. */
#ifndef UMPIRE_CLI_FLAGS_H
#define UMPIRE_CLI_FLAGS_H

#include "cli/command.h"

/* The command's own flags, then the shared ones that it takes, then --help. NULL past the last. */
const Flag *command_flag(const Command *command, size_t index);
/* Is --help among `words`? It wins over any mistake in them. */
bool flags_ask_for_help(char *const *words, size_t count);
/* Fills in `call`, whose command, arena and writers are set. False after refusing the call. */
bool flags_read(Call *call, char *const *words, size_t count);
/* Released scripts may repeat any flag, so it is no error, but what has no effect is told. */
void flags_warn_of_repeats(const Call *call);

#endif
