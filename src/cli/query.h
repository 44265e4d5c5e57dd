/* What odds and fight have in common: RULES ORDER [FACT=VALUE...] with --option, --by and
 * --against, and a table of chances shown as the flags ask. */
#ifndef UMPIRE_CLI_QUERY_H
#define UMPIRE_CLI_QUERY_H

#include "cli/against.h"
#include "cli/post.h"

/* For a command's list of flags. */
#define QUERY_FLAGS                                                                                \
    {.name = "by",                                                                                 \
     .value = "FACT[,FACT]",                                                                       \
     .help = "Make a table over the values of these facts",                                        \
     .repeats = true},                                                                             \
        {.name = "against",                                                                        \
         .value = "RULES",                                                                         \
         .help = "Add a column for other rules, or for an option's or a fact's NAME=VALUE; may "   \
                 "be repeated",                                                                    \
         .repeats = true},                                                                         \
        {.name = "chart", .value = "FILE", .help = "Also draw it, as .svg, .png or .txt"},         \
    {                                                                                              \
        .name = "format", .value = "text|json|markdown|html|csv", .help = "How to print it"        \
    }

/* query_load(), for what the call's words ask. Either way, finish with query_close(). */
bool query_open(Query *query, const Call *call);
/* Reports its problems unless it was `answered`. */
Status query_close(Query *query, Call *call, bool answered);

/* All that was given for a flag, with commas between; NULL if nothing was. */
const char *query_list(const Call *call, const char *flag);
/* For JSON: NULL if there is only one version. */
const char *query_version_name(const Query *query, size_t version);
/* Into the file of --chart, which must have been given. False after adding to the problems. */
bool query_draw(Query *query, Call *call, const Chart *chart);
Medium query_medium(OutputForm form);
/* Starts an answer with what was asked. Only a post has the `title`. */
Article query_article(const Call *call, OutputForm form, const char *title,
                      const char *description);

#endif
