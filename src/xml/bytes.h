/* The bytes of a file, of standard input or of a block of memory, gunzipped if they need it. */
#ifndef UMPIRE_XML_BYTES_H
#define UMPIRE_XML_BYTES_H

#include "base/file_access.h"
#include "xml/stream.h"

typedef struct ByteReader ByteReader;

/* Never fails by itself: a file that cannot be opened gives no bytes, and a failure. */
ByteReader *bytes_open(const XmlInput *input);
/* For an open file of which `head` has been read already. bytes_close() closes it. */
ByteReader *bytes_continue(FILE *file, const char *head, size_t length);
bool bytes_are_gzipped(const ByteReader *reader);
/* Gives fewer than `size` only at the end or at a failure. */
size_t bytes_read(ByteReader *reader, char *buffer, size_t size);
/* Reads on through gzip data, whose damage may show only in the checksum at its end. */
void bytes_look_for_damage(ByteReader *reader);
/* A message for the user, or NULL. It holds until the reader is closed. */
const char *bytes_failure(const ByteReader *reader);
void bytes_close(ByteReader *reader);

#endif
