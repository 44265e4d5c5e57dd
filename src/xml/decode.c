#include "xml/decode.h"

#include "base/memory.h"
#include "base/text.h"
#include "xml/sniff.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_CHARACTER = 4 };

struct Decoder {
    ByteReader *bytes;
    char *raw;
    size_t raw_length;
    bool at_end;
    bool after_return; /* a "\n" that comes next is part of the same line end */
    Sniffed sniffed;
    iconv_t converter; /* NULL if sniff() named no encoding */
    const char *failure;
    Arena arena;
};

/* Reads on after the `raw_length` bytes that are at `chunk`. Gives how many there are then. */
static size_t fill(Decoder *decoder, char *chunk)
{
    size_t length = decoder->raw_length;
    if (!decoder->at_end)
        length += bytes_read(decoder->bytes, chunk + length, DECODER_CHUNK - length);
    decoder->at_end = decoder->at_end || length < DECODER_CHUNK;
    return length;
}

Decoder *decoder_open(ByteReader *bytes)
{
    Decoder *decoder = memory_new(1, sizeof *decoder);
    decoder->bytes = bytes;
    decoder->raw = memory_resize(NULL, DECODER_CHUNK, 1);
    decoder->raw_length = fill(decoder, decoder->raw);
    decoder->sniffed = sniff((Scan){decoder->raw, decoder->raw + decoder->raw_length});
    decoder->failure = decoder->sniffed.refusal;
    if (decoder->failure != NULL || decoder->sniffed.encoding[0] == '\0')
        return decoder;
    iconv_t converter = iconv_open("UTF-8", decoder->sniffed.encoding);
    if (converter != (iconv_t)-1)
        decoder->converter = converter;
    else
        decoder->failure = arena_format(
            &decoder->arena,
            "the encoding \"%s\" is not known; save the file as UTF-8 and make it say so",
            decoder->sniffed.encoding);
    return decoder;
}

/* In place, so `to` is no longer than `from`. Gives the new length. */
static size_t replace(char *text, size_t length, const char *from, const char *to)
{
    const char *end = text + length;
    char *out = memchr(text, *from, length);
    for (const char *at = out; at != NULL && at < end;) {
        const bool found = scan_sees((Scan){at, end}, from);
        const size_t put = found ? strlen(to) : 1;
        memmove(out, found ? to : at, put);
        at += found ? strlen(from) : 1;
        const char *next = memchr(at, *from, (size_t)(end - at));
        const size_t kept = (size_t)((next ? next : end) - at);
        out = (char *)memmove(out + put, at, kept) + kept;
        at += kept;
    }
    return out ? (size_t)(out - text) : length;
}

static size_t tidy(char *text, size_t length)
{
    length = replace(text, replace(text, length, "\r\n", "\n"), "\r", "\n");
    length = replace(text, length, "\x1A", "");         /* the end of a DOS file */
    length = replace(text, length, "\xEF\xBB\xBF", ""); /* a byte-order mark */
    return replace(text, length, "\xC2\xA0", " ");      /* a no-break space */
}

size_t decode_plain(Scan bytes, char *text)
{
    memcpy(text, bytes.at, scan_left(bytes));
    const size_t untidy = western_to_utf8(text, scan_left(bytes), &(Western){WESTERN_UNDECLARED});
    const size_t length = tidy(text, untidy);
    memset(text + length, '\0', untidy - length);
    return length;
}

/* Both of these leave in `raw` a last character that may be incomplete. */
static size_t read_western(Decoder *decoder, char *text)
{
    memcpy(text, decoder->raw, decoder->raw_length);
    const size_t length = fill(decoder, text);
    size_t left = decoder->at_end ? 0 : 1;
    while (left > 0 && left < LONGEST_CHARACTER && continues_character(text[length - left]))
        left++;
    memcpy(decoder->raw, text + length - left, left);
    decoder->raw_length = left;
    return western_to_utf8(text, length - left, &decoder->sniffed.western);
}

static size_t read_converted(Decoder *decoder, char *text)
{
    char *in = decoder->raw;
    size_t room = DECODER_ROOM;
    decoder->raw_length = fill(decoder, decoder->raw);
    if (iconv(decoder->converter, &in, &decoder->raw_length, &text, &room) == (size_t)-1 &&
        (errno == EILSEQ || (errno == EINVAL && decoder->at_end)))
        decoder->failure = arena_format(
            &decoder->arena, "the text stops being %s here; open the file and save it as UTF-8",
            decoder->sniffed.encoding);
    memmove(decoder->raw, in, decoder->raw_length);
    return DECODER_ROOM - room;
}

size_t decoder_read(Decoder *decoder, char *text)
{
    size_t length = 0;
    while (length == 0 && decoder->failure == NULL &&
           (!decoder->at_end || decoder->raw_length > 0)) {
        length = decoder->converter ? read_converted(decoder, text) : read_western(decoder, text);
        if (decoder->after_return && length > 0 && *text == '\n')
            memmove(text, text + 1, --length);
        decoder->after_return = length > 0 && text[length - 1] == '\r';
        length = tidy(text, length);
    }
    return length;
}

const char *decoder_failure(const Decoder *decoder)
{
    return decoder->failure;
}

void decoder_close(Decoder *decoder)
{
    if (decoder->converter != NULL)
        iconv_close(decoder->converter);
    arena_free(&decoder->arena);
    free(decoder->raw);
    free(decoder);
}

const char *decode_file(const char *path, size_t most, Arena *arena)
{
    ByteReader *bytes = bytes_open(&(XmlInput){.path = path});
    Decoder *decoder = decoder_open(bytes);
    char *chunk = memory_malloc(DECODER_ROOM);
    Text text = text_new(arena);
    for (size_t length = 1; length > 0 && text.length <= most;) {
        length = decoder_read(decoder, chunk);
        text_add_bytes(&text, chunk, length);
    }
    const bool is_text = bytes_failure(bytes) == NULL && decoder_failure(decoder) == NULL &&
                         strlen(text_string(&text)) == text.length;
    free(chunk);
    decoder_close(decoder);
    bytes_close(bytes);
    return is_text ? text_string(&text) : NULL;
}
