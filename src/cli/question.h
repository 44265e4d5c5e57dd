/* What `odds` and `fight` share: the facts on the command line, --by and --chart. */
#ifndef UMPIRE_CLI_QUESTION_H
#define UMPIRE_CLI_QUESTION_H

#include "chart/chart.h"
#include "cli/command.h"
#include "odds/situation.h"

/* All that was given for a flag, with commas between; NULL if nothing was. */
const char *question_list(const Call *call, const char *name);
/* States the facts that follow RULES ORDER, and lets those of --by vary. */
bool question_read(const Call *call, Situation *situation, Slots *by, Diagnostics *problems);
/* "club, attack: unit.size=3". */
const char *question_describe(const Situation *situation, Slots by, Arena *arena);
/* Into the file of --chart, which must have been given. */
bool question_draw(Call *call, const Chart *chart, Diagnostics *problems);

#endif
