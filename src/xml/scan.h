/* A cursor over markup, for the little that we read without libxml2. It never passes `end`. */
#ifndef UMPIRE_XML_SCAN_H
#define UMPIRE_XML_SCAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *at;
    const char *end;
} Scan;

static inline bool xml_is_blank(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
}

/* A quick way past what nearly always stands between two tags: a new line, and spaces in pairs. */
static inline size_t xml_indentation(const char *text, size_t length)
{
    size_t at = length > 0 && text[0] == '\n';
    while (at + 4 <= length && memcmp(text + at, "    ", 4) == 0)
        at += 4;
    return at + 2 <= length && memcmp(text + at, "  ", 2) == 0 ? at + 2 : at;
}

size_t scan_left(Scan scan);
/* NUL at the end. */
char scan_peek(Scan scan);
/* Words are matched whatever their ASCII letter case. */
bool scan_sees(Scan scan, const char *word);
bool scan_is(Scan scan, const char *word);
bool scan_take(Scan *scan, const char *word);
/* These go to the end, and give false, if the word is not there. */
bool scan_to(Scan *scan, const char *word);
bool scan_past(Scan *scan, const char *word);
bool scan_blanks(Scan *scan);
/* Takes the name of an element or attribute, which is empty if none starts here. */
Scan scan_name(Scan *scan);
/* Takes what may stand before the outermost element: blanks, comments and declarations. */
void scan_prolog(Scan *scan);

#endif
