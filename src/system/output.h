/* Writing a file so that it appears whole or not at all. Failures have the code "output". */
#ifndef UMPIRE_SYSTEM_OUTPUT_H
#define UMPIRE_SYSTEM_OUTPUT_H

#include "chart/chart.h"

#include <stdio.h>

typedef struct {
    FILE *file;            /* write here; errors need no checking until output_close */
    const char *path;      /* as the user gave it; NULL for standard output */
    const char *target;    /* where the path's symbolic links lead */
    const char *temporary; /* NULL when `file` is written directly */
    Arena arena;
} Output;

/* NULL or "-" is standard output. Devices and pipes are written directly. Anything else is written
   under a temporary name and takes over the mode of the file it replaces. `path` is not copied.
   After success, call one of the next two. */
bool output_open(Output *output, const char *path, Diagnostics *problems);
/* Puts the file in place. If any write failed, says so and leaves the old file as it was. */
bool output_close(Output *output, Diagnostics *problems);
/* Throws away what was written, where that is possible. */
void output_abandon(Output *output);

/* Opens, writes and closes. */
bool output_save(const char *path, const void *bytes, size_t length, Diagnostics *problems);
bool output_save_chart(const char *path, const Chart *chart, ChartFormat format,
                       Diagnostics *problems);
/* Makes missing parents too. A directory that is already there is no failure. */
bool output_make_directory(const char *path, Diagnostics *problems);

/* Where a path's links lead, even if that file does not exist yet. */
const char *output_target(const char *path, Arena *arena);
/* An errno value in plain words, to follow "cannot write FILE: ". */
const char *output_reason(int error);

#endif
