#include "system/temporary.h"

#include "base/memory.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_AT_ONCE = 4 }; /* the file of -o and a chart, or a report and its lock */

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU, SIGXFSZ};

/* Global, since a signal handler can reach nothing else. */
static const char *_Atomic remembered[MOST_AT_ONCE];

static void replace_entry(const char *old, const char *new)
{
    size_t i = 0;
    while (i < MOST_AT_ONCE - 1 && remembered[i] != old)
        i++;
    assert(remembered[i] == old);
    remembered[i] = new;
}

void temporary_remember(const char *path)
{
    replace_entry(NULL, path);
}

void temporary_forget(const char *path)
{
    replace_entry(path, NULL);
}

/* Safe in a signal handler, and on any thread. */
static void remove_all(void)
{
    for (size_t i = 0; i < MOST_AT_ONCE; i++) {
        const char *path = remembered[i];
        if (path != NULL)
            (void)unlink(path);
    }
}

/* Not exit(), which would take the libraries apart under the other threads. */
_Noreturn void memory_exhausted(void)
{
    remove_all();
    fflush(stdout);
    flockfile(stderr); /* for good, so that only one thread says it */
    fputs("umpire: out of memory\n", stderr);
    _exit(2);
}

static sigset_t ending_signals(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        sigaddset(&set, ENDING_SIGNALS[i]);
    return set;
}

/* The program still dies of the signal, so that a shell's loop stops at Ctrl-C. */
static void remove_and_die(int number)
{
    remove_all();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

void temporary_remove_on_signals(void)
{
    const struct sigaction action = {.sa_handler = remove_and_die, .sa_mask = ending_signals()};
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        struct sigaction before;
        if (sigaction(ENDING_SIGNALS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            (void)sigaction(ENDING_SIGNALS[i], &action, NULL);
    }
}

static sigset_t change_mask(int how, const sigset_t *set)
{
    const int error = errno;
    sigset_t before;
    (void)pthread_sigmask(how, set, &before);
    errno = error;
    return before;
}

sigset_t temporary_hold_signals(void)
{
    const sigset_t ending = ending_signals();
    return change_mask(SIG_BLOCK, &ending);
}

void temporary_release_signals(const sigset_t *before)
{
    change_mask(SIG_SETMASK, before);
}
