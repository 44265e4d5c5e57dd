/* A line on standard error that says how far a long job has come, if that is a terminal. */
#ifndef UMPIRE_CLI_PROGRESS_H
#define UMPIRE_CLI_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool wanted;
    bool in_the_way; /* the output goes to a terminal too */
    bool showing;
    size_t total;
    double due; /* in seconds */
} Progress;

Progress progress_start(size_t total, bool output_is_terminal);
void progress_update(Progress *progress, size_t done);
/* Call before writing any output. */
void progress_make_way(Progress *progress);
void progress_end(Progress *progress);

#endif
