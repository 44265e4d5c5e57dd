#include "system/output.h"

#include "base/filename.h"
#include "system/file_access.h"
#include "system/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40, /* as many as Linux follows */
    LONGEST_LINK = 4096,
    TEMPORARY_NAME_TRIES = 1000
};

const char *output_reason(int error)
{
    switch (error) {
    case ENOENT:
        return "its folder does not exist";
    case EISDIR:
        return "it is a folder";
    case ENOTDIR:
        return "there is a file where a folder should be";
    case ENOSPC:
        return "the disk is full";
    case EACCES:
        return "you do not have permission";
    default:
        return strerror(error);
    }
}

static bool cannot_write(const char *path, int error, Diagnostics *problems)
{
    if (path == NULL)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "output", (Position){0},
                        "cannot write to standard output: %s", output_reason(error));
    else
        diagnostics_add(problems, SEVERITY_UNREADABLE, "output", (Position){0},
                        "cannot write \"%s\": %s", path, output_reason(error));
    return false;
}

const char *output_target(const char *path, Arena *arena)
{
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[LONGEST_LINK];
        const ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0)
            break;
        link[length] = '\0';
        path = filename_beside(path, link, arena);
    }
    return path;
}

/* Not mkstemp(), whose files ignore the user's umask. */
static int create_temporary(Output *output, mode_t mode)
{
    for (int attempt = 0; attempt < TEMPORARY_NAME_TRIES; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".umpire-%lld-%d.tmp", (long long)getpid(), attempt);
        const char *path = filename_beside(output->target, name, &output->arena);
        const sigset_t signals = temporary_hold_signals();
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0)
            temporary_remember(path);
        temporary_release_signals(&signals);
        if (descriptor >= 0) {
            output->temporary = path;
            return descriptor;
        }
        if (errno != EEXIST)
            break;
    }
    return -1;
}

/* `old` is NULL if there is no such file yet. */
static int open_descriptor(Output *output, const struct stat *old)
{
    if (old != NULL && !S_ISREG(old->st_mode))
        return open(output->path, O_WRONLY | O_CLOEXEC);
    /* Renaming would succeed over a file that its owner has made read-only. */
    if (old != NULL && access(output->path, W_OK) != 0)
        return -1;
    output->target = output_target(output->path, &output->arena);
    int descriptor = create_temporary(output, old != NULL ? 0600 : 0666);
    if (descriptor >= 0 && old != NULL)
        (void)fchmod(descriptor, old->st_mode & 0777); /* some disks have no modes */
    return descriptor;
}

bool output_open(Output *output, const char *path, Diagnostics *problems)
{
    *output = (Output){.file = stdout};
    /* /dev/stdout may lead to a file that the shell is appending to, which must not be replaced. */
    if (path == NULL || strcmp(path, "-") == 0 ||
        file_is_same(file_info(path), file_info_of_descriptor(STDOUT_FILENO)))
        return true;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    *output = (Output){.path = path};
    if (!exists && errno != ENOENT)
        return cannot_write(path, errno, problems);
    int descriptor = open_descriptor(output, exists ? &old : NULL);
    if (descriptor >= 0)
        output->file = fdopen(descriptor, "w");
    if (output->file != NULL)
        return true;

    int error = errno;
    if (descriptor >= 0)
        (void)close(descriptor);
    output_abandon(output);
    return cannot_write(path, error, problems);
}

void output_abandon(Output *output)
{
    if (output->file != NULL && output->file != stdout)
        (void)fclose(output->file);
    if (output->temporary != NULL) {
        (void)unlink(output->temporary);
        temporary_forget(output->temporary);
    }
    arena_free(&output->arena);
    *output = (Output){0};
}

/* A stream remembers that a write failed but not why; trying another brings the reason back. */
static int earlier_error(const Output *output)
{
    bool fails_again = output->temporary != NULL && write(fileno(output->file), "\n", 1) < 0;
    return fails_again || errno == ENOSPC || errno == EPIPE ? errno : EIO;
}

/* These two give an errno value, or 0. */
static int flush(const Output *output)
{
    if (fflush(output->file) != 0)
        return errno;
    return ferror(output->file) ? earlier_error(output) : 0;
}

static int put_in_place(Output *output)
{
    FILE *file = output->file;
    output->file = NULL;
    if (file != stdout && fclose(file) != 0)
        return errno;
    if (output->temporary == NULL)
        return 0;
    if (rename(output->temporary, output->target) != 0)
        return errno;
    temporary_forget(output->temporary);
    output->temporary = NULL;
    return 0;
}

bool output_close(Output *output, Diagnostics *problems)
{
    const char *path = output->path;
    int error = flush(output);
    if (error == 0)
        error = put_in_place(output);
    output_abandon(output);
    return error == 0 || cannot_write(path, error, problems);
}

bool output_save(const char *path, const void *bytes, size_t length, Diagnostics *problems)
{
    Output output;
    if (!output_open(&output, path, problems))
        return false;
    if (length > 0)
        (void)fwrite(bytes, 1, length, output.file);
    return output_close(&output, problems);
}

bool output_save_chart(const char *path, const Chart *chart, ChartFormat format,
                       Diagnostics *problems)
{
    Arena arena = {0};
    ChartImage image;
    const bool done =
        chart_draw(chart, &(ChartOptions){.format = format}, &arena, &image, problems) &&
        output_save(path, image.bytes, image.length, problems);
    arena_free(&arena);
    return done;
}

/* Gives an errno value, or 0. */
static int make_one_directory(const char *path)
{
    if (mkdir(path, 0777) == 0)
        return 0;
    int error = errno;
    const FileKind kind = file_info(path).kind;
    return kind == FILE_MISSING ? error : kind == FILE_FOLDER ? 0 : ENOTDIR;
}

bool output_make_directory(const char *path, Diagnostics *problems)
{
    char *partial = arena_string(problems->arena, path);
    int error = 0;
    for (size_t i = 0; partial[i] != '\0' && error == 0; i++) {
        if (i > 0 && partial[i] == '/') {
            partial[i] = '\0';
            error = make_one_directory(partial);
            partial[i] = '/';
        }
    }
    if (error == 0)
        error = make_one_directory(path);
    if (error != 0)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "output", (Position){0},
                        "cannot make the folder \"%s\": %s", path, output_reason(error));
    return error == 0;
}
