/* Does the same for each of many reports, on several cores, with output as if on one. */
#ifndef UMPIRE_CLI_BATCH_H
#define UMPIRE_CLI_BATCH_H

#include "cli/reports.h"

typedef struct {
    void *context;
    /* Runs on any thread, so it must not change the context or use the call's arena and writers.
     * What it writes to `out` appears in the order of the files. */
    void *(*work)(const void *context, const ReportFile *file, RulesCache *rules_cache,
                  Writer *out);
    /* Takes over what `work` returned, for one file at a time and in their order. The cache may
     * have moved on by then, so the result should own all that it needs. */
    void (*collect)(void *context, void *result, Writer *out);
} Batch;

/* Takes the reports that the arguments name. Heeds --jobs, shows progress if standard error is a
 * terminal, and starts no more files once the output has failed. False after failing the call, with
 * nothing read. */
bool batch_run(const Batch *batch, Call *call);

#endif
