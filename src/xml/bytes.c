#include "xml/bytes.h"

#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { BUFFER_SIZE = 16 * 1024, GZIP_ONLY = 16 + MAX_WBITS, MOST_SEARCHED = 32 * 1024 * 1024 };

struct ByteReader {
    FILE *file; /* NULL when reading memory */
    bool at_end;
    const unsigned char *next; /* read, but not yet used */
    size_t waiting;
    unsigned char *buffer;
    bool gzipped;
    bool in_member; /* a gzip file may be several, end to end */
    z_stream zlib;
    const char *failure;
    Arena arena;
};

static void fail_with_errno(ByteReader *reader)
{
    const int number = errno;
    char reason[128] = "";
    strerror_r(number, reason, sizeof reason);
    if (number == ENOENT)
        reader->failure = "there is no such file; check its name and folder";
    else if (number == EISDIR)
        reader->failure = "this is a folder; name a file inside it";
    else if (number == EACCES)
        reader->failure = "you do not have permission to read this file";
    else
        reader->failure = arena_format(&reader->arena, "this file cannot be read: %s", reason);
    reader->at_end = true;
}

static size_t read_file(ByteReader *reader, void *buffer, size_t size)
{
    if (reader->at_end)
        return 0;
    const size_t done = fread(buffer, 1, size, reader->file);
    reader->at_end = done < size;
    if (ferror(reader->file))
        fail_with_errno(reader);
    return done;
}

static bool has_waiting(ByteReader *reader)
{
    if (reader->waiting == 0 && !reader->at_end) {
        reader->next = reader->buffer;
        reader->waiting = read_file(reader, reader->buffer, BUFFER_SIZE);
    }
    return reader->waiting > 0;
}

static void use(ByteReader *reader, size_t count)
{
    reader->next += count;
    reader->waiting -= count;
}

static ByteReader *look_for_gzip(ByteReader *reader)
{
    reader->gzipped =
        has_waiting(reader) && reader->waiting >= 2 && memcmp(reader->next, "\x1F\x8B", 2) == 0;
    reader->zlib.zalloc = memory_for_zlib;
    if (reader->gzipped && inflateInit2(&reader->zlib, GZIP_ONLY) != Z_OK)
        memory_exhausted();
    return reader;
}

ByteReader *bytes_open(const XmlInput *input)
{
    ByteReader *reader = memory_new(1, sizeof *reader);
    if (input->bytes != NULL) {
        reader->at_end = true;
        reader->next = (const unsigned char *)input->bytes;
        reader->waiting = input->length;
    } else if ((reader->file = file_open(input->path)) != NULL) {
        reader->buffer = memory_malloc(BUFFER_SIZE);
    } else {
        fail_with_errno(reader);
    }
    return look_for_gzip(reader);
}

ByteReader *bytes_continue(FILE *file, const char *head, size_t length)
{
    ByteReader *reader = memory_new(1, sizeof *reader);
    reader->file = file;
    reader->buffer = memory_resize(NULL, BUFFER_SIZE + length, 1);
    reader->next = memcpy(reader->buffer, head, length);
    reader->waiting = length;
    return look_for_gzip(reader);
}

bool bytes_are_gzipped(const ByteReader *reader)
{
    return reader->gzipped;
}

/* Padding and line ends between members or after the last are harmless. */
static bool find_member(ByteReader *reader)
{
    while (!reader->in_member && has_waiting(reader)) {
        if (*reader->next == '\0' || *reader->next == '\n' || *reader->next == '\r')
            use(reader, 1);
        else
            reader->in_member = inflateReset(&reader->zlib) == Z_OK;
    }
    return reader->in_member;
}

static void inflate_some(ByteReader *reader)
{
    z_stream *zlib = &reader->zlib;
    const bool more = has_waiting(reader);
    const uInt offered = reader->waiting < BUFFER_SIZE ? (uInt)reader->waiting : BUFFER_SIZE;
    zlib->next_in = reader->next;
    zlib->avail_in = offered;
    const int status = inflate(zlib, Z_NO_FLUSH);
    use(reader, offered - zlib->avail_in);
    if (status == Z_STREAM_END)
        reader->in_member = false;
    else if (status != Z_OK && reader->failure == NULL)
        reader->failure = more ? "this gzip file is damaged; copy or compress it again"
                               : "this gzip file is cut off; copy or download it again";
}

static size_t read_gzip(ByteReader *reader, char *buffer, size_t size)
{
    reader->zlib.next_out = (Bytef *)buffer;
    reader->zlib.avail_out = (uInt)size;
    while (reader->zlib.avail_out > 0 && reader->failure == NULL && find_member(reader))
        inflate_some(reader);
    return size - reader->zlib.avail_out;
}

size_t bytes_read(ByteReader *reader, char *buffer, size_t size)
{
    if (reader->gzipped)
        return read_gzip(reader, buffer, size);
    const size_t ready = reader->waiting < size ? reader->waiting : size;
    if (ready > 0) {
        memcpy(buffer, reader->next, ready);
        use(reader, ready);
    }
    return ready + read_file(reader, buffer + ready, size - ready);
}

void bytes_look_for_damage(ByteReader *reader)
{
    char ignored[BUFFER_SIZE];
    for (size_t searched = 0; reader->gzipped && searched < MOST_SEARCHED; searched += BUFFER_SIZE)
        if (read_gzip(reader, ignored, BUFFER_SIZE) == 0)
            return;
}

const char *bytes_failure(const ByteReader *reader)
{
    return reader->failure;
}

void bytes_close(ByteReader *reader)
{
    if (reader->gzipped)
        inflateEnd(&reader->zlib);
    if (reader->file != NULL)
        file_close(reader->file);
    arena_free(&reader->arena);
    free(reader->buffer);
    free(reader);
}
