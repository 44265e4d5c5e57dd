#include "write/image.h"

#include "base/filename.h"
#include "base/text.h"
#include "write/html.h"

#include <string.h>

enum { SIGNATURE_LENGTH = 12 };

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static const char *percent_encoded(const char *address, const char *marks, Arena *arena)
{
    Text text = text_new(arena);
    for (const char *at = address; *at != '\0'; at++) {
        if (strchr(LETTERS, *at) != NULL || strchr(marks, *at) != NULL)
            text_add_bytes(&text, at, 1);
        else
            text_format(&text, "%%%02X", (unsigned char)*at);
    }
    return text_string(&text);
}

const char *image_path_address(const char *path, Arena *arena)
{
    return percent_encoded(path, "-._~", arena);
}

const char *image_address(const char *address, Arena *arena)
{
    if (address_is_on_the_web(address))
        return percent_encoded(address, "-._~:?#@!$&,;=%", arena);
    return address[strcspn(address, ":/")] == ':' ? NULL : image_path_address(address, arena);
}

static const char *format_of(const unsigned char *bytes)
{
    if (memcmp(bytes, "\x89PNG", 4) == 0)
        return "png";
    if (memcmp(bytes, "\xff\xd8\xff", 3) == 0)
        return "jpeg";
    if (memcmp(bytes, "GIF8", 4) == 0)
        return "gif";
    return memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WEBP", 4) == 0 ? "webp" : NULL;
}

ImageFile image_find(const char *name, const char *report, Arena *arena)
{
    const char *folder = file_resolve(filename_beside(report, ".", arena), arena);
    const char *path =
        folder != NULL && *name != '\0'
            ? file_resolve(filename_beside(arena_format(arena, "%s/", folder), name, arena), arena)
            : NULL;
    if (path == NULL)
        return (ImageFile){.status = IMAGE_MISSING};
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    if (strncmp(path, folder, length) != 0 || path[length] != '/')
        return (ImageFile){.status = IMAGE_ELSEWHERE};
    const FileInfo info = file_info(path);
    if (info.kind != FILE_ORDINARY)
        return (ImageFile){.status = IMAGE_NO_PICTURE};
    FILE *file = file_open(path);
    if (file == NULL)
        return (ImageFile){.status = IMAGE_UNREADABLE};
    unsigned char start[SIGNATURE_LENGTH];
    const char *format = fread(start, sizeof start, 1, file) == 1 ? format_of(start) : NULL;
    file_close(file);
    return format != NULL ? (ImageFile){IMAGE_FOUND, path, format, info}
                          : (ImageFile){.status = IMAGE_NO_PICTURE};
}

/* `bytes` is followed by two zeroes. Gives the number of letters. */
static size_t to_base64(const unsigned char *bytes, size_t length, char *letters)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i += 3) {
        const unsigned group =
            (unsigned)bytes[i] << 16U | (unsigned)bytes[i + 1] << 8U | bytes[i + 2];
        for (unsigned part = 0; part < 4; part++)
            letters[count++] =
                *(i + part <= length ? &LETTERS[(group >> (18 - 6 * part)) & 63U] : "=");
    }
    return count;
}

const char *base64_of(const char *bytes, size_t length, Arena *arena)
{
    unsigned char *padded = memcpy(arena_new(arena, length + 2, 1), bytes, length);
    char *letters = arena_new(arena, length / 3 + 2, 4);
    (void)to_base64(padded, length, letters);
    return letters;
}

void image_write_data(const ImageFile *image, Writer *writer)
{
    enum { GROUPS = 2048, PIECE = 3 * GROUPS };
    writer_format(writer, STYLE_PLAIN, "data:image/%s;base64,", image->format);
    FILE *file = file_open(image->path);
    if (file == NULL)
        return;
    unsigned char bytes[PIECE + 2];
    char letters[4 * GROUPS];
    for (size_t length = PIECE; length == PIECE;) {
        length = fread(bytes, 1, PIECE, file);
        bytes[length] = bytes[length + 1] = 0;
        writer_bytes(writer, letters, to_base64(bytes, length, letters));
    }
    file_close(file);
}
