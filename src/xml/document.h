/* A file held whole so that it can be added to, and then saved in the form that it had. */
#ifndef UMPIRE_XML_DOCUMENT_H
#define UMPIRE_XML_DOCUMENT_H

#include "xml/sniff.h"
#include "xml/stream.h"

/* All zeroes is an empty file of UTF-8. */
typedef struct {
    /* Its markup is ASCII. Line ends, a byte-order mark and Windows-1252 are as in the file. */
    char *text;
    size_t length;
    size_t capacity;
    Sniffed form;
    bool gzipped;
    bool narrow; /* its encoding lacks some characters, so write them as references */
} XmlDocument;

/* False after adding a diagnostic. Free the document either way. */
bool xml_document_read(XmlDocument *document, const XmlInput *input, Diagnostics *problems);
/* Puts `added` in place of the `removed` bytes at `offset`. */
void xml_document_splice(XmlDocument *document, size_t offset, size_t removed, const char *added);
/* The bytes of the file, which hold until the next splice and as long as the arena of `problems`.
 * False after adding a diagnostic. */
bool xml_document_bytes(const XmlDocument *document, XmlInput *file, Diagnostics *problems);
void xml_document_free(XmlDocument *document);

#endif
