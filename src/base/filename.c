#include "base/filename.h"

#include "base/text.h"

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

const char *filename_from(const char *folder, const char *path, Arena *arena)
{
    const char *start = strcmp(folder, "/") == 0 ? folder : arena_format(arena, "%s/", folder);
    size_t shared = 0;
    for (size_t i = 0; start[i] != '\0' && start[i] == path[i]; i++)
        shared = start[i] == '/' ? i + 1 : shared;
    Text way = text_new(arena);
    for (const char *at = start + shared; *at != '\0'; at++)
        text_add(&way, *at == '/' ? "../" : "");
    text_add(&way, path + shared);
    return text_string(&way);
}
