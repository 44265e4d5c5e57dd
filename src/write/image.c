#include "write/image.h"

#include "base/file_access.h"
#include "base/filename.h"
#include "base/text.h"
#include "write/html.h"

#include <string.h>

enum { LARGEST_PICTURE = 8 * 1024 * 1024, SIGNATURE_LENGTH = 12 };

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const char *image_address(const char *address, Arena *arena)
{
    const bool on_web = address_is_on_the_web(address);
    if (!on_web && address[strcspn(address, ":/")] == ':')
        return NULL;
    const char *marks = on_web ? "-._~:?#@!$&,;=%" : "-._~";
    Text text = text_new(arena);
    for (const char *at = address; *at != '\0'; at++) {
        if (strchr(LETTERS, *at) != NULL || strchr(marks, *at) != NULL)
            text_add_bytes(&text, at, 1);
        else
            text_format(&text, "%%%02X", (unsigned char)*at);
    }
    return text_string(&text);
}

static const char *find_beside(const char *address, const char *report, Arena *arena)
{
    const char *folder = file_resolve(filename_beside(report, ".", arena), arena);
    const char *path =
        folder ? file_resolve(arena_format(arena, "%s/%s", folder, address), arena) : NULL;
    const bool is_below =
        path != NULL && strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
    return is_below ? path : NULL;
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

/* `bytes` is followed by two zeroes. */
static void add_base64(Text *text, const unsigned char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i += 3) {
        const unsigned group =
            (unsigned)bytes[i] << 16U | (unsigned)bytes[i + 1] << 8U | bytes[i + 2];
        for (unsigned part = 0; part < 4; part++)
            text_add_bytes(
                text, i + part <= length ? &LETTERS[(group >> (18 - 6 * part)) & 63U] : "=", 1);
    }
}

EmbeddedImage image_embed(const char *address, const char *report, Arena *arena)
{
    const char *path = find_beside(address, report, arena);
    const FileInfo info = path != NULL ? file_info(path) : (FileInfo){.kind = FILE_MISSING};
    if (info.kind != FILE_ORDINARY || info.size < SIGNATURE_LENGTH || info.size > LARGEST_PICTURE)
        return (EmbeddedImage){0};
    FILE *file = file_open(path);
    if (file == NULL)
        return (EmbeddedImage){0};
    const size_t length = (size_t)info.size;
    unsigned char *bytes = ARENA_NEW(arena, unsigned char, length + 2);
    const bool whole = fread(bytes, 1, length, file) == length;
    file_close(file);
    if (!whole || format_of(bytes) == NULL)
        return (EmbeddedImage){0};
    Text text = text_new(arena);
    text_format(&text, "data:image/%s;base64,", format_of(bytes));
    add_base64(&text, bytes, length);
    return (EmbeddedImage){text_string(&text), path};
}
