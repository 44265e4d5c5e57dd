/* What the page's script does for the C. imports.js passes these to src/page/engine/instance.ts. */
#ifndef UMPIRE_WEB_HOST_H
#define UMPIRE_WEB_HOST_H

#include <stddef.h>

typedef enum { HOST_OUTPUT, HOST_COMPLAINTS } HostStream;

/* Runs the script in a fresh gnuplot, and gives its exit status. */
int host_gnuplot(const char *script, size_t length);
/* What that printed. Gives its length, and copies it unless `bytes` is NULL. */
size_t host_printed(HostStream stream, char *bytes);

#endif
