/* Self-contained HTML pages, and XML. Whatever a user wrote stays text. */
#ifndef UMPIRE_WRITE_HTML_H
#define UMPIRE_WRITE_HTML_H

#include "write/writer.h"

/* `markup` is ours, and is written as it is. Each %s is filtered and escaped. The only other
 * conversions are %d, %zu and %%. */
void html_format(Writer *writer, const char *markup, ...) PRINTF_LIKE(2, 3);
/* Is it http or https? */
bool address_is_on_the_web(const char *address);
/* A link if `address` is on the web, and otherwise just the text. */
void html_link(Writer *writer, const char *address, const char *text);

#define HTML_UP_TO_TITLE                                                                           \
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"                      \
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>"

/* Everything up to and including <body>. `style` is our own CSS, or NULL. It follows a common
 * style for screen and print, which has the colours --ink, --faint, --rule, --shade and --accent,
 * and the classes "faint" and "mark" (a small label). */
void html_begin_page(Writer *writer, const char *title, const char *style);
void html_end_page(Writer *writer);

#endif
