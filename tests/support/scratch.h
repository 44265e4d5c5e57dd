/* A fresh current directory for a cmocka test, with an arena and a list for its diagnostics. */
#ifndef UMPIRE_TESTS_SUPPORT_SCRATCH_H
#define UMPIRE_TESTS_SUPPORT_SCRATCH_H

#include "base/diagnostic.h"
#include "base/text.h"
#include "support/unit.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Arena arena;
    Diagnostics problems;
    char folder[32];
} Scratch;

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

static inline int scratch_enter(void **state)
{
    Scratch *scratch = test_malloc(sizeof *scratch);
    *scratch = (Scratch){.problems.arena = &scratch->arena, .folder = "scratch-XXXXXX"};
    *state = scratch;
    return mkdtemp(scratch->folder) != NULL ? chdir(scratch->folder) : -1;
}

/* Counts what the folder holds, hidden files included, and removes it if asked. */
static inline size_t scratch_entries(Scratch *scratch, const char *path, bool removing)
{
    size_t count = 0;
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        const char *inner = arena_format(&scratch->arena, "%s/%s", path, entry->d_name);
        count++;
        if (removing && unlink(inner) != 0) {
            scratch_entries(scratch, inner, true);
            rmdir(inner);
        }
    }
    if (folder != NULL)
        closedir(folder);
    return count;
}

static inline int scratch_leave(void **state)
{
    Scratch *scratch = *state;
    int status = chdir("..");
    scratch_entries(scratch, scratch->folder, true);
    status |= rmdir(scratch->folder);
    arena_free(&scratch->arena);
    test_free(scratch);
    return status;
}

static inline const char *scratch_read(Scratch *scratch, const char *path)
{
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return "(no such file)";
    Text text = text_new(&scratch->arena);
    for (int byte = getc(file); byte != EOF; byte = getc(file))
        text_add_bytes(&text, &(char){(char)byte}, 1);
    fclose(file);
    return text_string(&text);
}

static inline const char *scratch_problem(const Scratch *scratch)
{
    return scratch->problems.last != NULL ? scratch->problems.last->message : "";
}

#endif
