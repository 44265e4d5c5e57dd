#include "xml/scan.h"

#include <string.h>

static int lower(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

size_t scan_left(Scan scan)
{
    return (size_t)(scan.end - scan.at);
}

char scan_peek(Scan scan)
{
    if (scan.at == scan.end)
        return '\0';
    return *scan.at;
}

bool scan_sees(Scan scan, const char *word)
{
    for (; *word != '\0'; word++, scan.at++)
        if (scan.at == scan.end || lower(*scan.at) != lower(*word))
            return false;
    return true;
}

bool scan_is(Scan scan, const char *word)
{
    return scan_sees(scan, word) && scan_left(scan) == strlen(word);
}

bool scan_take(Scan *scan, const char *word)
{
    if (!scan_sees(*scan, word))
        return false;
    scan->at += strlen(word);
    return true;
}

bool scan_to(Scan *scan, const char *word)
{
    for (; scan->at < scan->end; scan->at++)
        if (scan_sees(*scan, word))
            return true;
    return false;
}

bool scan_past(Scan *scan, const char *word)
{
    return scan_to(scan, word) && scan_take(scan, word);
}

bool scan_blanks(Scan *scan)
{
    const char *from = scan->at;
    while (xml_is_blank(scan_peek(*scan)))
        scan->at++;
    return scan->at > from;
}

/* 0xE2 starts the typographic quotes and dashes, and hardly any letter. */
static bool starts_name(char byte)
{
    return (lower(byte) >= 'a' && lower(byte) <= 'z') || byte == '_' || byte == ':' ||
           ((unsigned char)byte >= 0x80 && (unsigned char)byte != 0xE2);
}

static bool continues_name(char byte)
{
    return starts_name(byte) || (byte >= '0' && byte <= '9') || byte == '-' || byte == '.';
}

Scan scan_name(Scan *scan)
{
    const char *from = scan->at;
    if (starts_name(scan_peek(*scan)))
        while (continues_name(scan_peek(*scan)))
            scan->at++;
    return (Scan){from, scan->at};
}

void scan_prolog(Scan *scan)
{
    for (;;) {
        scan_blanks(scan);
        if (scan_take(scan, "<!--"))
            scan_past(scan, "-->");
        else if (scan_take(scan, "<?") || scan_take(scan, "<!"))
            scan_past(scan, ">");
        else
            return;
    }
}
