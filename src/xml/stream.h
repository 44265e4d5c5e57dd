/* Bytes to elements, one event at a time, in memory that does not grow with the file. */
#ifndef UMPIRE_XML_STREAM_H
#define UMPIRE_XML_STREAM_H

#include "base/diagnostic.h"

typedef struct {
    const char *name;
    const char *value; /* UTF-8, with entities replaced. It does not end in NUL */
    size_t length;
} XmlRawAttribute;

/* A start tag as the parser meets it, with nothing copied. Names have no namespace prefix; xmlns
 * and foreign attributes are left out. A name is foreign if its prefix stands for a namespace other
 * than the document's own. */
typedef struct {
    const char *name;
    const XmlRawAttribute *attributes;
    size_t attribute_count;
    size_t value_bytes; /* the sum of their lengths */
    Position position;  /* of its '<' */
    bool is_foreign;
} XmlRawTag;

/* Strings hold only during the call, but one address never stands for two names in a document.
 * A position holds until the next tag. The source's window keeps at least the last 256 KB, so that
 * a copy of one can still be shown when its element ends. Returning false stops the reading. */
typedef struct {
    bool (*start)(void *context, const XmlRawTag *tag);
    bool (*text)(void *context, const char *text, size_t length); /* in pieces, blanks included */
    bool (*end)(void *context, const Position *end); /* just past the element's last '>' */
    void *context;
} XmlHandler;

typedef struct {
    const char *path;  /* "-" is standard input; with `bytes`, only a name for messages */
    const char *bytes; /* if not NULL, read in place of the file */
    size_t length;
    const char *root;    /* the outermost element to look for in a saved web page; NULL for any */
    size_t lines_before; /* for a piece of a file, so that it has the file's line numbers */
} XmlInput;

/* Call once, before any thread reads XML. */
void xml_prepare(void);

/* Takes plain or gzipped text in any usual encoding, or a saved web page with the document pasted
 * in it. Offsets count the text as Source describes it, with no-break spaces as plain ones.
 * True if the whole document was read. Otherwise the handler stopped it, or `problems` has gained
 * exactly one SEVERITY_UNREADABLE diagnostic. */
bool xml_stream(const XmlInput *input, const XmlHandler *handler, Diagnostics *problems);

#endif
