/* All that the core asks of a disk. The front end supplies these functions: system/file_access.c
 * does for POSIX, and tests/unit/test_front_end.c does from memory. Any thread may call them. */
#ifndef UMPIRE_BASE_FILE_ACCESS_H
#define UMPIRE_BASE_FILE_ACCESS_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum { FILE_MISSING, FILE_ORDINARY, FILE_FOLDER, FILE_PIPE_OR_DEVICE } FileKind;

typedef struct {
    FileKind kind;
    uint64_t size;
    uint64_t disk, number; /* the same for one file, by whatever name it is reached */
} FileInfo;

FileInfo file_info(const char *path);
/* From the root, with its links followed. NULL if there is no such file. */
const char *file_resolve(const char *path, Arena *arena);
/* For reading; "-" is standard input. NULL after setting errno. */
FILE *file_open(const char *path);
/* A nameless file to write and then read back, or NULL if there is none to be had. */
FILE *file_open_scratch(void);
void file_close(FILE *file);

static inline bool file_is_same(FileInfo a, FileInfo b)
{
    return a.kind != FILE_MISSING && a.kind == b.kind && a.disk == b.disk && a.number == b.number;
}

#endif
