/* In place of system/drawing.c, since a page can start no process. */
#include "chart/gnuplot.h"
#include "chart/rasteriser.h"
#include "system/complaint.h"
#include "web/host.h"

#include <string.h>

static void add_printed(Text *text, HostStream stream)
{
    Arena scratch = {0};
    char *bytes = ARENA_NEW(&scratch, char, host_printed(stream, NULL) + 1);
    text_add_bytes(text, bytes, host_printed(stream, bytes));
    arena_free(&scratch);
}

const char *gnuplot_run(const char *script, Text *output)
{
    const int status = host_gnuplot(script, strlen(script));
    Text complaints = text_new(output->arena);
    add_printed(output, HOST_OUTPUT);
    add_printed(&complaints, HOST_COMPLAINTS);
    return complaint_at_exit(status, output, &complaints);
}

/* A browser draws only while no C is waiting for it, so the page asks for SVG and converts that. */
const char *rasteriser_run(const char *svg, size_t width, size_t height, Text *output)
{
    (void)svg, (void)width, (void)height, (void)output;
    return "is not installed";
}
