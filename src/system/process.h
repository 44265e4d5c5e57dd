/* Running another program as a filter, with no shell between us. */
#ifndef UMPIRE_SYSTEM_PROCESS_H
#define UMPIRE_SYSTEM_PROCESS_H

#include "base/text.h"

/* `words` are its name and arguments, then NULL. Adds to `output` what it prints for `input`. Gives
 * NULL, or what went wrong in words that follow its name. */
const char *process_run(const char *const *words, const char *input, Text *output);

#endif
