/* Files that must not outlast the program, even if it is interrupted or runs out of memory. Only
 * the main thread makes and forgets them, and only while no other thread is running. */
#ifndef UMPIRE_SYSTEM_TEMPORARY_H
#define UMPIRE_SYSTEM_TEMPORARY_H

#include <signal.h>

/* Call once. A signal that was being ignored, as under nohup, stays ignored. */
void temporary_remove_on_signals(void);

/* No signal arrives between these two, so that a file can be made and remembered, or removed and
 * forgotten, as one step. Both keep errno. */
sigset_t temporary_hold_signals(void);
void temporary_release_signals(const sigset_t *before);

/* `path` is not copied, and is forgotten by its address. */
void temporary_remember(const char *path);
void temporary_forget(const char *path);

#endif
