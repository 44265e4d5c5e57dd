#include "system/file_access.h"

#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

static FileInfo info_from(const struct stat *status)
{
    const FileKind kind = S_ISREG(status->st_mode)   ? FILE_ORDINARY
                          : S_ISDIR(status->st_mode) ? FILE_FOLDER
                                                     : FILE_PIPE_OR_DEVICE;
    return (FileInfo){kind, (uint64_t)status->st_size, (uint64_t)status->st_dev, status->st_ino};
}

FileInfo file_info(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? info_from(&status) : (FileInfo){.kind = FILE_MISSING};
}

FileInfo file_info_of_descriptor(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? info_from(&status) : (FileInfo){.kind = FILE_MISSING};
}

const char *file_resolve(const char *path, Arena *arena)
{
    char *found = realpath(path, NULL);
    if (found == NULL && errno == ENOMEM)
        memory_exhausted();
    const char *copy = arena_optional_string(arena, found);
    free(found);
    return copy;
}

FILE *file_open(const char *path)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file == NULL && errno == ENOMEM)
        memory_exhausted();
    return file;
}

FILE *file_open_scratch(void)
{
    return tmpfile();
}

void file_close(FILE *file)
{
    if (file != stdin)
        (void)fclose(file);
}
