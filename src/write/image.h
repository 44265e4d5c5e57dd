/* The photos that a report's notes name. */
#ifndef UMPIRE_WRITE_IMAGE_H
#define UMPIRE_WRITE_IMAGE_H

#include "base/file_access.h"
#include "write/writer.h"

/* A path or a web address, made fit for a link in HTML or Markdown. NULL for any other scheme. */
const char *image_address(const char *address, Arena *arena);
/* The same for what is known to be a path. */
const char *image_path_address(const char *path, Arena *arena);

typedef enum {
    IMAGE_FOUND,
    IMAGE_MISSING,
    IMAGE_ELSEWHERE, /* not in or below the report's folder */
    IMAGE_UNREADABLE,
    IMAGE_NO_PICTURE /* not a PNG, JPEG, GIF or WebP file */
} ImageStatus;

typedef struct {
    ImageStatus status;
    /* Once it is found: */
    const char *path; /* from the root, with any links followed */
    const char *format;
    FileInfo info;
} ImageFile;

/* Looks only in and below the report's folder: someone else's report must not publish our other
 * files. */
ImageFile image_find(const char *name, const char *report, Arena *arena);
/* A data: address that holds it, written a piece at a time. */
void image_write_data(const ImageFile *image, Writer *writer);
const char *base64_of(const char *bytes, size_t length, Arena *arena);

#endif
