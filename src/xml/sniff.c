#include "xml/sniff.h"

#include "base/memory.h"
#include "xml/saved_page.h"

#include <stdio.h>
#include <string.h>

enum { SEARCHED = 1024 };

typedef struct {
    const char *bytes;
    size_t length;
    const char *meaning;
} Signature;

#define SIGNATURE(bytes, meaning)                                                                  \
    {                                                                                              \
        bytes, sizeof(bytes) - 1, meaning                                                          \
    }
#define UNPACK "; unpack it and use the file inside (only gzip is read as it is)"
#define SAVE_AS_TEXT "; save the XML as plain text"

static const Signature refusals[] = {
    SIGNATURE("PK\3\4", "this is a zip file, or a Word or OpenOffice document; unzip it and use "
                        "the file inside, or save the document as plain text"),
    SIGNATURE("PK\5\6", "this is a zip file with nothing in it"),
    SIGNATURE("\x1F\x8B", "this file was gzipped twice; unpack it once with gunzip"),
    SIGNATURE("BZh", "this is a bzip2 file" UNPACK),
    SIGNATURE("\3757zXZ", "this is an xz file" UNPACK),
    SIGNATURE("\x28\xB5\x2F\xFD", "this is a zstd file" UNPACK),
    SIGNATURE("7z\xBC\xAF", "this is a 7-Zip archive" UNPACK),
    SIGNATURE("Rar!", "this is a RAR archive" UNPACK),
    SIGNATURE("%PDF-", "this is a PDF document" SAVE_AS_TEXT),
    SIGNATURE("{\\rtf", "this is a rich text (RTF) document" SAVE_AS_TEXT),
    SIGNATURE("\xD0\xCF\x11\xE0", "this is a Word or Excel document" SAVE_AS_TEXT),
    SIGNATURE("bplist", "this is a Safari web archive; save the page as \"Page Source\""),
    SIGNATURE("\x89PNG", "this is a picture, not an XML file"),
    SIGNATURE("\xFF\xD8\xFF", "this is a picture, not an XML file"),
};

/* The byte-order marks. UTF-32's come first, since one of them begins like UTF-16's. */
static const Signature marks[] = {
    SIGNATURE("\xFF\xFE\0\0", "UTF-32LE"), SIGNATURE("\0\0\xFE\xFF", "UTF-32BE"),
    SIGNATURE("\xFF\xFE", "UTF-16LE"),     SIGNATURE("\xFE\xFF", "UTF-16BE"),
    SIGNATURE("\xEF\xBB\xBF", ""),
};

static const char *match(Scan head, const Signature *signatures, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (scan_left(head) >= signatures[i].length &&
            memcmp(head.at, signatures[i].bytes, signatures[i].length) == 0)
            return signatures[i].meaning;
    return NULL;
}

static const char *unmarked_utf16(Scan head)
{
    if (scan_left(head) < 4)
        return NULL;
    const bool big = head.at[0] == '\0';
    const bool starts_document = head.at[big] == '<' || xml_is_blank(head.at[big]);
    if (!starts_document || head.at[!big] || !head.at[2 + big] || head.at[2 + !big])
        return NULL;
    return big ? "UTF-16BE" : "UTF-16LE";
}

/* Takes the rest of a tag, and gives the word after `name=` in it. */
static Scan take_setting(Scan *scan, const char *name)
{
    Scan tag = *scan;
    scan_to(scan, ">");
    tag.end = scan->at;
    do {
        scan_past(&tag, name);
        scan_blanks(&tag);
    } while (scan_left(tag) > 0 && !scan_take(&tag, "="));
    while (scan_blanks(&tag) || scan_take(&tag, "\"") || scan_take(&tag, "'"))
        continue;
    return scan_name(&tag);
}

static Scan declared_encoding(Scan head)
{
    scan_blanks(&head);
    if (scan_sees(head, "<?xml") && !scan_sees(head, "<?xml-"))
        return take_setting(&head, "encoding");
    Scan name = {head.at, head.at};
    for (const bool is_page = page_recognise(head);
         is_page && scan_left(name) == 0 && scan_past(&head, "<meta");)
        name = take_setting(&head, "charset");
    return name;
}

Sniffed sniff(Scan head)
{
    static const char *const western[] = {"windows-1252", "cp1252",  "iso-8859-1", "iso8859-1",
                                          "latin1",       "latin-1", "ansi"};
    if (scan_left(head) > SEARCHED)
        head.end = head.at + SEARCHED;
    Sniffed sniffed = {.refusal = match(head, refusals, COUNT_OF(refusals))};
    const char *evident = match(head, marks, COUNT_OF(marks));
    if (evident != NULL || (evident = unmarked_utf16(head)) != NULL) {
        snprintf(sniffed.encoding, sizeof sniffed.encoding, "%s", evident);
        return sniffed;
    }
    if (sniffed.refusal == NULL && scan_peek(head) != '<' &&
        memchr(head.at, '\0', scan_left(head)) != NULL)
        sniffed.refusal = "this is not a text file; if it is an archive, unpack it, and if it "
                          "comes from a word processor, save it as plain text";
    const Scan name = declared_encoding(head);
    for (size_t i = 0; i < COUNT_OF(western); i++)
        if (scan_is(name, western[i]))
            sniffed.western = WESTERN_DECLARED;
    /* A declaration of UTF-16 that could be read as ASCII is false, and counts as none. */
    sniffed.narrow = scan_left(name) > 0 && !scan_sees(name, "utf");
    if (sniffed.narrow && sniffed.western == WESTERN_UNDECLARED && !scan_sees(name, "ucs") &&
        !scan_is(name, "unicode") && !scan_is(name, "ascii") && !scan_is(name, "us-ascii"))
        snprintf(sniffed.encoding, sizeof sniffed.encoding, "%.*s", (int)scan_left(name), name.at);
    return sniffed;
}
