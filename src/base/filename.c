#include "base/filename.h"

#include <string.h>

const char *filename_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *filename_beside(const char *neighbour, const char *name, Arena *arena)
{
    if (neighbour == NULL || name[0] == '/')
        return arena_string(arena, name);
    return arena_format(arena, "%.*s%s", (int)(filename_of(neighbour) - neighbour), neighbour,
                        name);
}
