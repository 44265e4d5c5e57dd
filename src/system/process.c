#include "system/process.h"

#include "base/memory.h"
#include "system/complaint.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    STREAMS = 3, /* standard input, output and error, by their descriptors */
    PATIENCE_MS = 60 * 1000
};

typedef struct {
    int ours[STREAMS];
    int theirs[STREAMS];
    pid_t pid;
    const char *unsent;
    size_t unsent_length;
    Text *output;
    Text complaints;
} Child;

static void close_end(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Moves it clear of the standard three, which may have been closed when we were started. */
static int private_copy(int descriptor)
{
    int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, STREAMS);
    close(descriptor);
    return copy;
}

/* These two give an errno value, or 0. */
static int open_pipes(Child *child)
{
    for (int i = 0; i < STREAMS; i++) {
        int ends[2];
        if (pipe(ends) != 0)
            return errno;
        child->ours[i] = private_copy(ends[i == STDIN_FILENO ? 1 : 0]);
        child->theirs[i] = private_copy(ends[i == STDIN_FILENO ? 0 : 1]);
        if (child->ours[i] < 0 || child->theirs[i] < 0)
            return EMFILE;
    }
    return fcntl(child->ours[STDIN_FILENO], F_SETFL, O_NONBLOCK) == 0 ? 0 : errno;
}

/* Only what finds the program, its libraries and fonts. Other settings can crash gnuplot: GNUTERM
   with a terminal that it lacks, or a locale that is not installed. */
static char **clean_environment(Arena *arena)
{
    static const char *const kept[] = {
        "PATH=", "HOME=", "TMPDIR=", "LD_LIBRARY_PATH=", "DYLD_", "FONTCONFIG_", "XDG_"};
    char **settings = NULL;
    size_t count = 0;
    for (char **setting = environ; *setting != NULL; setting++)
        for (size_t i = 0; i < COUNT_OF(kept); i++)
            if (strncmp(*setting, kept[i], strlen(kept[i])) == 0)
                *APPEND(arena, settings, count) = *setting;
    *APPEND(arena, settings, count) = NULL;
    return settings;
}

static int spawn(Child *child, const char *const *words, Arena *arena)
{
    char **arguments = NULL;
    size_t count = 0;
    do
        *APPEND(arena, arguments, count) = arena_string(arena, *words);
    while (*++words != NULL);
    *APPEND(arena, arguments, count) = NULL;
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0)
        return error;
    for (int i = 0; i < STREAMS && error == 0; i++)
        error = posix_spawn_file_actions_adddup2(&actions, child->theirs[i], i);
    if (error == 0)
        error = posix_spawnp(&child->pid, arguments[0], &actions, NULL, arguments,
                             clean_environment(arena));
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static void send_some(Child *child)
{
    ssize_t sent = write(child->ours[STDIN_FILENO], child->unsent, child->unsent_length);
    if (sent > 0) {
        child->unsent += sent;
        child->unsent_length -= (size_t)sent;
    }
    if (child->unsent_length == 0 || (sent < 0 && errno != EAGAIN && errno != EINTR))
        close_end(&child->ours[STDIN_FILENO]);
}

static void receive_some(int *descriptor, Text *text)
{
    char buffer[16384];
    ssize_t length = read(*descriptor, buffer, sizeof buffer);
    if (length > 0)
        text_add_bytes(text, buffer, (size_t)length);
    else if (length == 0 || errno != EINTR)
        close_end(descriptor);
}

/* Serves all three pipes at once, lest each side wait for the other. We hold on to the reading
   end of its input, so that writing to a program that has died raises no SIGPIPE. */
static bool exchange(Child *child)
{
    close_end(&child->theirs[STDOUT_FILENO]);
    close_end(&child->theirs[STDERR_FILENO]);
    while (child->ours[STDOUT_FILENO] >= 0 || child->ours[STDERR_FILENO] >= 0) {
        struct pollfd watched[STREAMS];
        for (int i = 0; i < STREAMS; i++)
            watched[i] = (struct pollfd){.fd = child->ours[i],
                                         .events = i == STDIN_FILENO ? POLLOUT : POLLIN};
        int ready = poll(watched, STREAMS, PATIENCE_MS);
        if (ready == 0 || (ready < 0 && errno != EINTR))
            return false;
        if (watched[STDIN_FILENO].revents != 0)
            send_some(child);
        if (watched[STDOUT_FILENO].revents != 0)
            receive_some(&child->ours[STDOUT_FILENO], child->output);
        if (watched[STDERR_FILENO].revents != 0)
            receive_some(&child->ours[STDERR_FILENO], &child->complaints);
    }
    return true;
}

/* Says what went wrong, or gives NULL. */
static const char *wait_for(const Child *child, bool answered)
{
    Arena *arena = child->complaints.arena;
    if (!answered)
        kill(child->pid, SIGKILL);
    int status = 0;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    if (!answered)
        return "did not answer for a minute";
    if (WIFSIGNALED(status))
        return arena_format(arena, "died (%s)", strsignal(WTERMSIG(status)));
    return complaint_at_exit(WEXITSTATUS(status), child->output, &child->complaints);
}

const char *process_run(const char *const *words, const char *input, Text *output)
{
    Child child = {.ours = {-1, -1, -1},
                   .theirs = {-1, -1, -1},
                   .unsent = input,
                   .unsent_length = strlen(input),
                   .output = output,
                   .complaints = text_new(output->arena)};
    int error = open_pipes(&child);
    if (error == 0)
        error = spawn(&child, words, output->arena);
    bool answered = error == 0 && exchange(&child);
    for (int i = 0; i < STREAMS; i++) {
        close_end(&child.ours[i]);
        close_end(&child.theirs[i]);
    }
    if (error == ENOENT)
        return "is not installed";
    if (error != 0)
        return arena_format(output->arena, "could not be started (%s)", strerror(error));
    return wait_for(&child, answered);
}
