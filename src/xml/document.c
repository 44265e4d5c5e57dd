#include "xml/document.h"

#include "base/memory.h"
#include "xml/decode.h"
#include "xml/limits.h"
#include "xml/saved_page.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { MOST_GROWTH = 4, GZIP_FORMAT = 16 + MAX_WBITS, ZLIB_USUAL_MEMORY = 8 };

static bool refuse(const char *path, const char *code, const char *message, Diagnostics *problems)
{
    const Source source = {.name = path};
    diagnostics_add(problems, SEVERITY_UNREADABLE, code, (Position){.source = &source}, "%s",
                    message);
    return false;
}

static Scan text_of(const XmlDocument *document)
{
    return (Scan){document->text, document->text + document->length};
}

static bool read_bytes(XmlDocument *document, const XmlInput *input, Diagnostics *problems)
{
    ByteReader *reader = bytes_open(input);
    document->gzipped = bytes_are_gzipped(reader);
    for (size_t count = 1; count > 0 && document->length <= XML_LARGEST_DOCUMENT;) {
        document->text = memory_reserve(document->text, &document->capacity,
                                        document->length + DECODER_CHUNK, 1);
        count = bytes_read(reader, document->text + document->length, DECODER_CHUNK);
        document->length += count;
    }
    bool whole = true;
    if (bytes_failure(reader) != NULL)
        whole = refuse(input->path, "file", bytes_failure(reader), problems);
    else if (document->length > XML_LARGEST_DOCUMENT)
        whole = refuse(input->path, "limit",
                       arena_format(problems->arena,
                                    "this file is too long to add to: the limit is %d bytes",
                                    XML_LARGEST_DOCUMENT),
                       problems);
    bytes_close(reader);
    return whole;
}

/* False if something would be lost. */
static bool convert(Scan *text, const char *from, const char *to, Arena *arena)
{
    iconv_t converter = iconv_open(to, from);
    if (converter == (iconv_t)-1)
        return false;
    size_t in_left = scan_left(*text);
    size_t out_left = MOST_GROWTH * (in_left + 1);
    char *in = arena_copy(arena, text->at, in_left);
    char *out = ARENA_NEW(arena, char, out_left);
    text->at = out;
    const bool exact = iconv(converter, &in, &in_left, &out, &out_left) == 0;
    text->end = out;
    iconv_close(converter);
    return exact;
}

/* Only if saving it again would give the very same bytes. */
static bool decode(XmlDocument *document)
{
    Arena arena = {0};
    Scan text = text_of(document);
    bool safe = convert(&text, document->form.encoding, "UTF-8", &arena);
    Scan again = text;
    safe = safe && convert(&again, "UTF-8", document->form.encoding, &arena) &&
           scan_left(again) == document->length &&
           memcmp(again.at, document->text, document->length) == 0;
    if (safe) {
        document->length = scan_left(text);
        document->text = memory_reserve(document->text, &document->capacity, document->length, 1);
        memcpy(document->text, text.at, document->length);
    }
    arena_free(&arena);
    return safe;
}

bool xml_document_read(XmlDocument *document, const XmlInput *input, Diagnostics *problems)
{
    *document = (XmlDocument){0};
    if (!read_bytes(document, input, problems))
        return false;
    document->form = sniff(text_of(document));
    if (document->form.refusal != NULL)
        return refuse(input->path, "file", document->form.refusal, problems);
    if (document->form.encoding[0] != '\0' && !decode(document))
        return refuse(input->path, "file",
                      "this file's encoding cannot be kept safely; open it and save it as UTF-8",
                      problems);
    Scan text = text_of(document);
    scan_take(&text, "\xEF\xBB\xBF");
    if (page_recognise(text))
        return refuse(input->path, "file",
                      "a saved web page cannot be added to; copy the XML from it into a file of "
                      "its own",
                      problems);
    document->narrow = document->form.narrow || !western_is_utf8(text);
    return true;
}

void xml_document_splice(XmlDocument *document, size_t offset, size_t removed, const char *added)
{
    const size_t length = strlen(added);
    document->text =
        memory_reserve(document->text, &document->capacity, document->length + length + 1, 1);
    char *at = document->text + offset;
    memmove(at + length, at + removed, document->length - offset - removed);
    memcpy(at, added, length); /* NOLINT(bugprone-not-null-terminated-result) */
    document->length = document->length - removed + length;
}

static bool compress_text(Scan *text, Arena *arena)
{
    z_stream zlib = {.next_in = (const Bytef *)text->at, .avail_in = (uInt)scan_left(*text)};
    if (deflateInit2(&zlib, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_FORMAT, ZLIB_USUAL_MEMORY,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return false;
    zlib.avail_out = (uInt)deflateBound(&zlib, zlib.avail_in);
    char *packed = ARENA_NEW(arena, char, zlib.avail_out);
    zlib.next_out = (Bytef *)packed;
    const bool done = deflate(&zlib, Z_FINISH) == Z_STREAM_END;
    *text = (Scan){packed, packed + zlib.total_out};
    deflateEnd(&zlib);
    return done;
}

bool xml_document_bytes(const XmlDocument *document, XmlInput *file, Diagnostics *problems)
{
    Scan text = text_of(document);
    const char *encoding = document->form.encoding;
    if (encoding[0] != '\0' && !convert(&text, "UTF-8", encoding, problems->arena))
        return refuse(file->path, "file",
                      "this cannot be written in the file's encoding; save the file as UTF-8",
                      problems);
    if (document->gzipped && !compress_text(&text, problems->arena))
        return refuse(file->path, "file", "there is not enough memory to gzip this file", problems);
    file->bytes = text.at;
    file->length = scan_left(text);
    return true;
}

void xml_document_free(XmlDocument *document)
{
    free(document->text);
    *document = (XmlDocument){0};
}
