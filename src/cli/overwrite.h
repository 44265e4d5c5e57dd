/* Which files an output may replace: never a report, a rule set or a picture of the user's. */
#ifndef UMPIRE_CLI_OVERWRITE_H
#define UMPIRE_CLI_OVERWRITE_H

#include "cli/command.h"

/* How the title of an audit's post starts. The house rules that it quotes do not make it a rule
 * set. */
#define AUDIT_TITLE "An audit of "
/* What a map starts with, when it is kept as SVG. */
#define SVG_OUR_MARK "<!-- A map drawn by umpire -->"

/* What writing to `path` would destroy, such as "a report"; NULL if it may be written. */
const char *overwrite_loss(Call *call, const char *path);
/* False after adding a diagnostic, if there would be such a loss. */
bool overwrite_allowed(Call *call, const char *path, Diagnostics *problems);
/* Keeps outputs off the picture that `address` names, as seen from the file `beside`. Those of the
 * call's reports are found unasked, unless they come through standard input or a pipe. */
void overwrite_keep_picture(Call *call, const char *address, const char *beside);

#endif
