/* The pictures that a report's notes name. */
#ifndef UMPIRE_WRITE_IMAGE_H
#define UMPIRE_WRITE_IMAGE_H

#include "base/arena.h"

/* A path or a web address, made fit for a link in HTML or Markdown. NULL for any other scheme. */
const char *image_address(const char *address, Arena *arena);

typedef struct {
    const char *address; /* a data: address that holds the picture */
    const char *path;    /* the file that it came from, with any links followed */
} EmbeddedImage;

/* Both are NULL unless it is a PNG, JPEG, GIF or WebP file of at most 8 MB, in or below the
 * report's folder: someone else's report must not publish our other files. */
EmbeddedImage image_embed(const char *address, const char *report, Arena *arena);

#endif
