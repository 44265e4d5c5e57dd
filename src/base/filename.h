/* Taking the paths of files apart, and putting them together. */
#ifndef UMPIRE_BASE_FILENAME_H
#define UMPIRE_BASE_FILENAME_H

#include "base/arena.h"

#include <stdbool.h>
#include <sys/stat.h>

/* What follows the last "/", as a pointer into `path`. */
const char *filename_of(const char *path);
/* Where `name` leads from the folder that holds `neighbour`, which may be NULL. */
const char *filename_beside(const char *neighbour, const char *name, Arena *arena);
/* From the root, with its links followed. NULL if there is no such file. */
const char *filename_resolve(const char *path, Arena *arena);

/* Do these describe one file, by whatever names it was reached? */
static inline bool file_is_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

#endif
