/* Bytes to text: valid UTF-8 with "\n" line ends, no byte-order mark and no no-break spaces. */
#ifndef UMPIRE_XML_DECODE_H
#define UMPIRE_XML_DECODE_H

#include "xml/bytes.h"
#include "xml/scan.h"

enum {
    DECODER_CHUNK = 64 * 1024,
    DECODER_ROOM = 3 * DECODER_CHUNK /* a byte of Windows-1252 can become three */
};

typedef struct Decoder Decoder;

Decoder *decoder_open(ByteReader *bytes);
/* `text` must have DECODER_ROOM bytes free. Gives 0 at the end or at a failure. */
size_t decoder_read(Decoder *decoder, char *text);
/* A message for the user, or NULL. It holds until the decoder is closed. */
const char *decoder_failure(const Decoder *decoder);
void decoder_close(Decoder *decoder);

/* The text of a file, cut off soon after `most` bytes. NULL if it is not text. */
const char *decode_file(const char *path, size_t most, Arena *arena);

/* For UTF-8 or Windows-1252 that is at hand. `text` must have room for three times as much, and
 * if it is all zeroes, then it ends up a string. */
size_t decode_plain(Scan bytes, char *text);

#endif
