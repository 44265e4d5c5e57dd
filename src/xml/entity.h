/* Characters written as &name; or &#number;. Text from a blog brings HTML's names with it. */
#ifndef UMPIRE_XML_ENTITY_H
#define UMPIRE_XML_ENTITY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char bytes[5]; /* one character of UTF-8, and a NUL */
    size_t length;
} EntityText;

bool entity_named(const char *name, EntityText *text);
/* Reads the reference whose '&' is at `at`, and gives its length; 0 if it is none that we know. */
size_t entity_read(const char *at, const char *end, EntityText *text);

#endif
