/* The picture files of a post, under names that take nothing from the user or from another post. */
#ifndef UMPIRE_CLI_POST_FILES_H
#define UMPIRE_CLI_POST_FILES_H

#include "base/name.h"
#include "cli/command.h"

/* Start one as `{.call = ...}`. */
typedef struct {
    Call *call;
    NameTable written; /* the addresses of this post's pictures */
    /* Found out when first needed: */
    bool has_looked;
    bool is_here;    /* the post itself lies with its pictures */
    NameTable shown; /* the addresses that other posts there show */
} PostFiles;

/* Saves it as "STEM-name.ending", and tells the user to upload it. Gives its address as seen from
 * the post, or NULL after adding a diagnostic. */
const char *post_files_save(PostFiles *files, const char *name, const char *ending,
                            const char *bytes, size_t length, Diagnostics *problems);

#endif
