/* Taking the paths of files apart, and putting them together. */
#ifndef UMPIRE_BASE_FILENAME_H
#define UMPIRE_BASE_FILENAME_H

#include "base/arena.h"

/* What follows the last "/", as a pointer into `path`. */
const char *filename_of(const char *path);
/* Where `name` leads from the folder that holds `neighbour`, which may be NULL. */
const char *filename_beside(const char *neighbour, const char *name, Arena *arena);
/* From /a/b to /a/c/d.jpg is "../c/d.jpg". Both start at the root, and have no links or dots. */
const char *filename_from(const char *folder, const char *path, Arena *arena);

#endif
