#include "cli/progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const double SECONDS_BETWEEN_UPDATES = 0.1;

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Progress progress_start(size_t total, bool output_is_terminal)
{
    const char *terminal = getenv("TERM");
    const bool can_erase = terminal == NULL || strcmp(terminal, "dumb") != 0;
    return (Progress){.wanted = total > 1 && can_erase && isatty(STDERR_FILENO),
                      .in_the_way = output_is_terminal,
                      .total = total};
}

void progress_update(Progress *progress, size_t done)
{
    if (!progress->wanted || seconds_now() < progress->due)
        return;
    progress->due = seconds_now() + SECONDS_BETWEEN_UPDATES;
    progress->showing = true;
    /* The cursor goes back, so that a program further down a pipe writes over the line. */
    fprintf(stderr, "\033[K%zu of %zu files\r", done, progress->total);
}

void progress_make_way(Progress *progress)
{
    if (progress->in_the_way)
        progress_end(progress);
}

void progress_end(Progress *progress)
{
    if (progress->showing)
        fputs("\033[K", stderr);
    progress->showing = false;
}
