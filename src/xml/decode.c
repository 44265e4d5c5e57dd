#include "xml/decode.h"

#include "base/memory.h"
#include "xml/sniff.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_CHARACTER = 4, NO_BREAK_SPACE = 0xA0, BYTE_ORDER_MARK = 0xFEFF, DOS_END = 0x1A };
/* How far to look ahead at once. Any more would be looked at again after each accent. */
enum { PLAIN_STRETCH = 1024 };

struct Decoder {
    ByteReader *bytes;
    char *raw;
    size_t raw_length;
    bool at_end;
    bool after_return; /* a "\n" that comes next is part of the same line end */
    Sniffed sniffed;
    iconv_t converter;
    char *converted; /* NULL unless `converter` is open */
    const char *failure;
    Arena arena;
};

static void refill(Decoder *decoder)
{
    const size_t wanted = DECODER_CHUNK - decoder->raw_length;
    const size_t count = bytes_read(decoder->bytes, decoder->raw + decoder->raw_length, wanted);
    decoder->raw_length += count;
    decoder->at_end = count < wanted;
}

static void use_raw(Decoder *decoder, size_t count)
{
    decoder->raw_length -= count;
    memmove(decoder->raw, decoder->raw + count, decoder->raw_length);
}

static void open_converter(Decoder *decoder)
{
    decoder->converter = iconv_open("UTF-8", decoder->sniffed.encoding);
    if (decoder->converter != (iconv_t)-1)
        decoder->converted = memory_resize(NULL, DECODER_ROOM, 1);
    else
        decoder->failure = arena_format(
            &decoder->arena,
            "the encoding \"%s\" is not known; save the file as UTF-8 and make it say so",
            decoder->sniffed.encoding);
}

Decoder *decoder_open(ByteReader *bytes)
{
    Decoder *decoder = memory_new(1, sizeof *decoder);
    decoder->bytes = bytes;
    decoder->raw = memory_resize(NULL, DECODER_CHUNK, 1);
    refill(decoder);
    decoder->sniffed = sniff((Scan){decoder->raw, decoder->raw + decoder->raw_length});
    decoder->failure = decoder->sniffed.refusal;
    if (decoder->failure == NULL && decoder->sniffed.encoding[0] != '\0')
        open_converter(decoder);
    return decoder;
}

static int32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t unlike_latin_1[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? unlike_latin_1[byte - 0x80] : byte;
}

/* A byte that is not UTF-8 is Windows-1252. Deciding afresh each time needs no second pass, and
 * suits a file that was pasted together from both. */
static int32_t take_character(Scan *from)
{
    const uint8_t *at = (const uint8_t *)from->at;
    int32_t character = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(at, (utf8proc_ssize_t)scan_left(*from), &character);
    from->at += length > 0 ? length : 1;
    return length > 0 ? character : from_windows_1252(*at);
}

static bool is_plain(unsigned char byte)
{
    return byte < 0x80U && byte != '\r' && byte != DOS_END;
}

static size_t ascii_length(const char *text, size_t length)
{
    size_t at = 0;
    for (uint64_t words[4]; length - at >= sizeof words; at += sizeof words) {
        memcpy(words, text + at, sizeof words);
        if (((words[0] | words[1] | words[2] | words[3]) & UINT64_C(0x8080808080808080)) != 0)
            break;
    }
    while (at < length && (unsigned char)text[at] < 0x80U)
        at++;
    return at;
}

static size_t length_before(const char *text, size_t length, char byte)
{
    const char *found = memchr(text, byte, length);
    return found ? (size_t)(found - text) : length;
}

/* How far there is nothing to change. */
static size_t plain_length(const char *text, size_t length)
{
    return length_before(text, ascii_length(text, length_before(text, length, '\r')), DOS_END);
}

static size_t copy_plain(const char *from, size_t length, char *to)
{
    const size_t plain = plain_length(from, length < PLAIN_STRETCH ? length : PLAIN_STRETCH);
    memcpy(to, from, plain);
    return plain;
}

static size_t put_character(Decoder *decoder, int32_t character, char *to)
{
    const bool ends_same_line = character == '\n' && decoder->after_return;
    decoder->after_return = character == '\r';
    if (ends_same_line || character == BYTE_ORDER_MARK || character == DOS_END)
        return 0;
    if (character == '\r')
        character = '\n';
    else if (character == NO_BREAK_SPACE)
        character = ' ';
    return (size_t)utf8proc_encode_char(character, (uint8_t *)to);
}

/* Stops within `spared` bytes of the end, where a character may be incomplete. */
static size_t tidy(Decoder *decoder, Scan *from, size_t spared, char *to)
{
    size_t length = 0;
    while (scan_left(*from) > spared) {
        const size_t plain = decoder->after_return || !is_plain((unsigned char)*from->at)
                                 ? 0
                                 : copy_plain(from->at, scan_left(*from), to + length);
        from->at += plain;
        length += plain;
        if (scan_left(*from) > spared)
            length += put_character(decoder, take_character(from), to + length);
    }
    return length;
}

size_t decode_plain(Scan bytes, char *text)
{
    return tidy(&(Decoder){0}, &bytes, 0, text);
}

static size_t decode_directly(Decoder *decoder, char *text)
{
    Scan from = {decoder->raw, decoder->raw + decoder->raw_length};
    const size_t length = tidy(decoder, &from, decoder->at_end ? 0 : LONGEST_CHARACTER - 1, text);
    use_raw(decoder, (size_t)(from.at - decoder->raw));
    return length;
}

static size_t decode_by_iconv(Decoder *decoder, char *text)
{
    char *in = decoder->raw;
    char *out = decoder->converted;
    size_t in_left = decoder->raw_length;
    size_t out_left = DECODER_ROOM;
    if (iconv(decoder->converter, &in, &in_left, &out, &out_left) == (size_t)-1 &&
        (errno == EILSEQ || (errno == EINVAL && decoder->at_end)))
        decoder->failure = arena_format(
            &decoder->arena, "the text stops being %s here; open the file and save it as UTF-8",
            decoder->sniffed.encoding);
    use_raw(decoder, decoder->raw_length - in_left);
    return tidy(decoder, &(Scan){decoder->converted, out}, 0, text);
}

/* Most files need no change, so they are read straight into `text`, up to any byte that does. */
static size_t read_plain(Decoder *decoder, char *text)
{
    const size_t count = bytes_read(decoder->bytes, text, DECODER_CHUNK);
    const size_t plain = plain_length(text, count);
    decoder->at_end = count < DECODER_CHUNK;
    decoder->raw_length = count - plain;
    memcpy(decoder->raw, text + plain, decoder->raw_length);
    return plain;
}

size_t decoder_read(Decoder *decoder, char *text)
{
    const bool is_idle = decoder->raw_length == 0 && !decoder->after_return && !decoder->at_end &&
                         decoder->converted == NULL && decoder->failure == NULL;
    size_t length = is_idle ? read_plain(decoder, text) : 0;
    while (length == 0 && decoder->failure == NULL) {
        if (!decoder->at_end)
            refill(decoder);
        if (decoder->raw_length == 0)
            break;
        length =
            decoder->converted ? decode_by_iconv(decoder, text) : decode_directly(decoder, text);
    }
    return length;
}

const char *decoder_failure(const Decoder *decoder)
{
    return decoder->failure;
}

void decoder_close(Decoder *decoder)
{
    if (decoder->converted != NULL)
        iconv_close(decoder->converter);
    arena_free(&decoder->arena);
    free(decoder->converted);
    free(decoder->raw);
    free(decoder);
}
