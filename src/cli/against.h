/* The values of --against: other rules, settings, or both, as in "club.xml,morale=strict". */
#ifndef UMPIRE_CLI_AGAINST_H
#define UMPIRE_CLI_AGAINST_H

#include "cli/command.h"
#include "render/query/query.h"

Against against_read(const Call *call, const char *value);
/* For a command with room for one alternative: all that was given, taken together. Other rules
 * stand at their own defaults. */
Overrides against_as_one(const Call *call);

#endif
