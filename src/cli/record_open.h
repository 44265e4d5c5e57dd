/* Finding the report that `record` is to write: a new one, or the one on the disk. */
#ifndef UMPIRE_CLI_RECORD_OPEN_H
#define UMPIRE_CLI_RECORD_OPEN_H

#include "cli/file_lock.h"
#include "record/recording.h"

/* `rules` is the value of --rules, or NULL. The recording has caught up. NULL after adding
 * diagnostics. */
Recording *record_open(FileLock *file_lock, RulesCache *rules_cache, const char *rules,
                       Diagnostics *problems);

#endif
