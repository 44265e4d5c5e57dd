/* The XML files of this folder, embedded in the program at build time. */
#ifndef UMPIRE_RULESETS_BUILTIN_H
#define UMPIRE_RULESETS_BUILTIN_H

#include <stddef.h>

typedef struct {
    const char *path;  /* below this folder, such as "some-game.xml" or "some-game/orders.xml" */
    const char *bytes; /* ends with a NUL that `length` leaves out */
    size_t length;
} BuiltinFile;

/* Sorted by path. A file in a subfolder is a part of a rule set, not one itself. */
extern const BuiltinFile builtin_files[];
extern const size_t builtin_file_count;

#endif
