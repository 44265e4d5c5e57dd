/* A cursor over markup, for the little that we read without libxml2. It never passes `end`. */
#ifndef UMPIRE_XML_SCAN_H
#define UMPIRE_XML_SCAN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *at;
    const char *end;
} Scan;

static inline bool xml_is_blank(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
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
