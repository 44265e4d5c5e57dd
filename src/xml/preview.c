#include "xml/preview.h"

#include "base/memory.h"
#include "base/text.h"
#include "xml/bytes.h"
#include "xml/limits.h"
#include "xml/saved_page.h"
#include "xml/sniff.h"

#include <stdlib.h>

enum { CHUNK = 16 * 1024 };

static void add_without_zeroes(Text *text, char *bytes, size_t length)
{
    size_t kept = 0;
    for (size_t i = 0; i < length; i++)
        if (bytes[i] != '\0')
            bytes[kept++] = bytes[i];
    text_add_bytes(text, bytes, kept);
}

XmlPreview xml_preview(const char *path, Arena *arena)
{
    ByteReader *reader = bytes_open(&(XmlInput){.path = path});
    XmlPreview preview = {.gzipped = bytes_are_gzipped(reader)};
    Text text = text_new(arena);
    char chunk[CHUNK];
    size_t length = bytes_read(reader, chunk, sizeof chunk);
    preview.refusal = length == 0 ? arena_optional_string(arena, bytes_failure(reader))
                                  : sniff((Scan){chunk, chunk + length}).refusal;
    for (size_t seen = 0; length > 0 && seen <= XML_LARGEST_PAGE; seen += CHUNK) {
        add_without_zeroes(&text, chunk, length);
        length = bytes_read(reader, chunk, sizeof chunk);
    }
    bytes_close(reader);
    const char *start = text_string(&text);
    preview.text = (Scan){start + strspn(start, "\xEF\xBB\xBF\xFE\xFF"), start + text.length};
    return preview;
}

/* `opening` is "<" or "</". The name may have a namespace prefix. */
static bool sees_tag(Scan text, const char *opening, const char *root)
{
    if (!scan_take(&text, opening))
        return false;
    Scan name = scan_name(&text);
    Scan local = name;
    return scan_is(scan_past(&local, ":") ? local : name, root);
}

bool xml_preview_starts_with(const XmlPreview *preview, const char *root)
{
    Scan text = preview->text;
    if (page_recognise(text)) {
        char *pasted = memory_malloc(scan_left(text));
        const bool found = page_extract(text, root, pasted) > 0;
        free(pasted);
        return found;
    }
    scan_prolog(&text);
    return sees_tag(text, "<", root);
}

static bool starts_a_line(Scan text, const char *root)
{
    for (const char *line = text.at; line != NULL; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (sees_tag((Scan){line, text.end}, "<", root))
            return true;
    }
    return false;
}

/* Only after a tag or on a line of its own: a message may end with an end tag too. */
static bool ends_the_file(Scan text, const char *root)
{
    const char *tag = strrchr(text.at, '<');
    if (tag == NULL || !sees_tag((Scan){tag, text.end}, "</", root))
        return false;
    Scan after = {tag, text.end};
    scan_past(&after, ">");
    scan_blanks(&after);
    while (tag > text.at && (tag[-1] == ' ' || tag[-1] == '\t'))
        tag--;
    return scan_left(after) == 0 && tag > text.at && strchr(">\r\n", tag[-1]) != NULL;
}

bool xml_preview_holds(const XmlPreview *preview, const char *root)
{
    return xml_preview_starts_with(preview, root) || starts_a_line(preview->text, root) ||
           ends_the_file(preview->text, root);
}
