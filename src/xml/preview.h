/* A rough look at a file, to tell what it is meant to be even if it cannot be parsed. */
#ifndef UMPIRE_XML_PREVIEW_H
#define UMPIRE_XML_PREVIEW_H

#include "base/arena.h"
#include "xml/scan.h"

typedef struct {
    /* The first XML_LARGEST_PAGE bytes or so, gunzipped, less zero bytes and any byte-order mark.
     * That leaves ASCII markup readable whatever the encoding. */
    Scan text;
    bool gzipped;
    const char *refusal; /* why no text can be had from it, or NULL. It quotes none of the file */
} XmlPreview;

XmlPreview xml_preview(const char *path, Arena *arena);
/* Is this its first element, or that of a document pasted in a web page? */
bool xml_preview_starts_with(const XmlPreview *preview, const char *root);
/* The same, or does a line start or the file end with this element, as when the start is broken? */
bool xml_preview_holds(const XmlPreview *preview, const char *root);

#endif
