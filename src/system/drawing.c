/* The two programs that make pictures. */
#include "chart/gnuplot.h"
#include "chart/rasteriser.h"
#include "system/process.h"

/* "-d" skips the user's own settings. Given a file name, gnuplot stops at the first error. */
const char *gnuplot_run(const char *script, Text *output)
{
    return process_run((const char *[]){"gnuplot", "-d", "/dev/stdin", NULL}, script, output);
}

/* A drawing that comes through standard input can make it read no file. */
const char *rasteriser_run(const char *svg, size_t width, size_t height, Text *output)
{
    const char *const words[] = {"rsvg-convert",
                                 arena_format(output->arena, "--width=%zu", width),
                                 arena_format(output->arena, "--height=%zu", height),
                                 "--keep-aspect-ratio",
                                 "--background-color=white",
                                 NULL};
    return process_run(words, svg, output);
}
