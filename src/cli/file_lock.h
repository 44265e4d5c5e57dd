/* The sole right to write a file that is saved again and again. The lock is on a file beside it,
 * since each save replaces the file itself. The system lets go of the lock however the program
 * ends. */
#ifndef UMPIRE_CLI_FILE_LOCK_H
#define UMPIRE_CLI_FILE_LOCK_H

#include "base/diagnostic.h"

#include <sys/stat.h>

typedef struct {
    const char *path;
    const char *lock_path; /* NULL unless the lock is held */
    int lock;
    bool exists;
    struct stat seen; /* the file, as it was last read or saved */
} FileLock;

/* The lock's name lives in the arena of `problems`. False after adding a diagnostic. */
bool file_lock_take(FileLock *file_lock, const char *path, Diagnostics *problems);
/* Call it just before reading the file. */
void file_lock_look(FileLock *file_lock);
/* Has another program, such as an editor, changed it since? */
bool file_lock_sees_change(const FileLock *file_lock);
/* With `durably`, it waits for the disk. It never replaces another program's changes. */
bool file_lock_save(FileLock *file_lock, const char *bytes, size_t length, bool durably,
                    Diagnostics *problems);
void file_lock_release(FileLock *file_lock);

#endif
