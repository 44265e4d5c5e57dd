/* The page's way into src/request. Its way into the commands is main(). */
#ifndef UMPIRE_WEB_ASK_H
#define UMPIRE_WEB_ASK_H

#include <stddef.h>

/* `words` follow one another, each ended by NUL. The reply goes to standard output. */
void web_ask(const char *words, size_t count);

#endif
