/* Text that may be UTF-8, Windows-1252 or both, whatever it says that it is. The first release
 * opened such files, so they must go on opening: tests/released/test_forms.py has them all. Add no
 * further guess. */
#ifndef UMPIRE_XML_WESTERN_H
#define UMPIRE_XML_WESTERN_H

#include "xml/scan.h"

typedef enum {
    WESTERN_UNDECLARED,
    WESTERN_DECLARED, /* as Latin-1 or Windows-1252; the first accents will settle whether truly */
    WESTERN_BELIEVED
} Western;

/* Takes a file piece by piece, and converts each in place, for which `text` must have room for
 * three times as much. Gives the new length. */
size_t western_to_utf8(char *text, size_t length, Western *western);
bool western_is_utf8(Scan bytes);

#endif
