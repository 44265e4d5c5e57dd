#include "cli/file_lock.h"

#include "base/filename.h"
#include "system/file_access.h"
#include "system/output.h"
#include "system/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static bool refuse(const FileLock *file_lock, const char *reason, Diagnostics *problems)
{
    diagnostics_add(problems, SEVERITY_UNREADABLE, "output", (Position){0},
                    "cannot write \"%s\": %s", file_lock->path, reason);
    return false;
}

static const char *lock_path_for(const char *path, Arena *arena)
{
    const char *target = output_target(path, arena);
    return filename_beside(target, arena_format(arena, ".%s.lock", filename_of(target)), arena);
}

/* Whoever held the lock before may have removed its file after we opened it. */
static bool is_still_named(int file, const char *path)
{
    const FileInfo opened = file_info_of_descriptor(file);
    return opened.kind == FILE_MISSING || file_is_same(opened, file_info(path));
}

/* Anyone may open it, lest one that a kill leaves behind keep the next user out. One that we may
 * only read will do too. */
static int open_lock(const char *path)
{
    const int how = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    for (;;) {
        int file = open(path, O_RDWR | O_CREAT | O_EXCL | how, 0666);
        if (file >= 0)
            (void)fchmod(file, 0666); /* whatever the umask */
        if (file >= 0 || errno != EEXIST)
            return file;
        file = open(path, O_RDWR | how);
        if (file < 0 && errno == EACCES)
            file = open(path, O_RDONLY | how);
        if (file >= 0 || errno != ENOENT)
            return file;
    }
}

/* Gives why the report cannot be had, or NULL. Where there is no locking, because the disk has none
 * or the lock is another user's private file, file_lock_sees_change() still keeps all work safe. */
static const char *take_lock(FileLock *file_lock, const char *path)
{
    for (;;) {
        const int file = open_lock(path);
        if (file < 0) {
            const int error = errno;
            return error == EACCES && access(path, F_OK) == 0 ? NULL : output_reason(error);
        }
        const bool may_write = (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDWR;
        struct flock whole = {.l_type = may_write ? F_WRLCK : F_RDLCK, .l_whence = SEEK_SET};
        const bool taken =
            fcntl(file, F_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES);
        if (!taken && is_still_named(file, path)) {
            file_lock->lock = file;
            file_lock->lock_path = path;
            temporary_remember(path);
            return NULL;
        }
        close(file);
        if (taken)
            return "another \"umpire record\" is writing it; finish that one first";
    }
}

bool file_lock_take(FileLock *file_lock, const char *path, Diagnostics *problems)
{
    *file_lock = (FileLock){.path = path};
    file_lock_look(file_lock);
    if (file_lock->exists && !S_ISREG(file_lock->seen.st_mode))
        return refuse(file_lock, "it is not an ordinary file", problems);
    if (file_lock->exists && access(path, W_OK) != 0)
        return refuse(file_lock, output_reason(errno), problems);
    const char *lock_path = lock_path_for(path, problems->arena);
    const sigset_t signals = temporary_hold_signals();
    const char *obstacle = take_lock(file_lock, lock_path);
    temporary_release_signals(&signals);
    return obstacle == NULL || refuse(file_lock, obstacle, problems);
}

void file_lock_look(FileLock *file_lock)
{
    file_lock->exists = stat(file_lock->path, &file_lock->seen) == 0;
}

bool file_lock_sees_change(const FileLock *file_lock)
{
    const struct stat *seen = &file_lock->seen;
    struct stat now;
    if (stat(file_lock->path, &now) != 0)
        return false;
    return !file_lock->exists || now.st_dev != seen->st_dev || now.st_ino != seen->st_ino ||
           now.st_size != seen->st_size || now.st_mtim.tv_sec != seen->st_mtim.tv_sec ||
           now.st_mtim.tv_nsec != seen->st_mtim.tv_nsec;
}

bool file_lock_save(FileLock *file_lock, const char *bytes, size_t length, bool durably,
                    Diagnostics *problems)
{
    Output output;
    if (!output_open(&output, file_lock->path, problems))
        return false;
    if (output.temporary == NULL)
        return refuse(file_lock, "it is also the standard output", problems);
    (void)fwrite(bytes, 1, length, output.file);
    if (durably && fflush(output.file) == 0)
        (void)fsync(fileno(output.file));
    if (file_lock_sees_change(file_lock)) {
        output_abandon(&output);
        return refuse(file_lock, "another program has just changed it", problems);
    }
    if (!output_close(&output, problems))
        return false;
    file_lock_look(file_lock);
    return true;
}

void file_lock_release(FileLock *file_lock)
{
    if (file_lock->lock_path == NULL)
        return;
    const sigset_t signals = temporary_hold_signals();
    unlink(file_lock->lock_path);
    temporary_forget(file_lock->lock_path);
    temporary_release_signals(&signals);
    close(file_lock->lock);
    file_lock->lock_path = NULL;
}
