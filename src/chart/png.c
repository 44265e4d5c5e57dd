#include "chart/png.h"

#include "chart/rasteriser.h"

#include <string.h>

bool png_is_complete(const Text *png)
{
    enum { ENDING = 8 }; /* the last chunk's name and its checksum */
    return png->length > PNG_HEADER_LENGTH &&
           memcmp(png->bytes + png->length - ENDING, "IEND", 4) == 0;
}

size_t png_width(const Text *png)
{
    enum { START = 16, END = 20 };
    size_t width = 0;
    for (size_t at = START; at < END; at++)
        width = width << 8U | (unsigned char)png->bytes[at];
    return width;
}

bool png_from_svg(const char *svg, size_t width, Text *png, Diagnostics *problems)
{
    Text drawn = text_new(png->arena);
    const char *fault = rasteriser_run(svg, width, 2 * width, &drawn);
    if (fault == NULL && !png_is_complete(&drawn))
        fault = "stopped before the picture was finished";
    if (fault != NULL) {
        diagnostics_add(problems, SEVERITY_WARNING, "rsvg-convert", (Position){0},
                        "the maps are kept as SVG, which many blogs refuse: rsvg-convert %s",
                        fault);
        diagnostics_note(problems, "for PNG files: \"sudo apt install librsvg2-bin\" on Debian or "
                                   "Ubuntu, \"brew install librsvg\" on a Mac");
        return false;
    }
    text_add_bytes(png, drawn.bytes, PNG_HEADER_LENGTH);
    text_add_bytes(png, PNG_OUR_MARK, sizeof PNG_OUR_MARK - 1);
    text_add_bytes(png, drawn.bytes + PNG_HEADER_LENGTH, drawn.length - PNG_HEADER_LENGTH);
    return true;
}
