/* What to say of a program that was asked to draw, once it has ended. */
#ifndef UMPIRE_SYSTEM_COMPLAINT_H
#define UMPIRE_SYSTEM_COMPLAINT_H

#include "base/text.h"

/* NULL if all went well, or words that follow its name. `complaints` is its standard error. */
const char *complaint_at_exit(int status, const Text *output, const Text *complaints);

#endif
