/* What odds and fight have in common: RULES ORDER [FACT=VALUE...] with --option, --by and
 * --against, and a table of chances shown as the flags ask. */
#ifndef UMPIRE_CLI_QUERY_H
#define UMPIRE_CLI_QUERY_H

#include "cli/against.h"
#include "cli/post.h"
#include "odds/version.h"
#include "render/chance_table.h"

/* How the command line asked for a version. The first has no settings of its own. */
typedef struct {
    Against against;
    Rules *rules;
    XmlAttribute *options; /* all that are in force */
    size_t option_count;
} AskedVersion;

typedef struct {
    Call *call;
    Diagnostics problems;
    OutputForm form;
    XmlAttribute *facts; /* as typed */
    size_t fact_count;
    Versions versions;   /* the call's own rules, then one for each --against */
    AskedVersion *asked; /* one for each of those */
} Query;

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

/* Loads and names the versions, and leaves their situations to the caller. False after adding to
 * its problems. Either way, finish with query_close(). */
bool query_open(Query *query, Call *call);
/* Reports its problems unless it was `answered`. */
Status query_close(Query *query, bool answered);

/* All that was given for a flag, with commas between; NULL if nothing was. */
const char *query_list(const Query *query, const char *flag);
/* Does any --against set this option or fact? */
bool query_changes(const Query *query, const char *name);
/* For JSON: NULL if there is only one version. */
const char *query_version_name(const Query *query, size_t version);
/* Into the file of --chart, which must have been given. False after adding to the problems. */
bool query_draw(Query *query, const Chart *chart);
Medium query_medium(const Query *query);
/* Starts an answer with what was asked. Only a post has the `title`. */
Article query_article(const Query *query, const char *title, const char *description);

/* query_words.c */
/* Names each version as a player would: "strict" for morale=strict, "club" for club.xml. */
void query_name_versions(Query *query);
/* The rules, the order and the facts: as they are typed, or for a post as they are spoken. */
const char *query_describe(const Query *query, bool spoken);
/* What each column stands for, if there are several. */
void query_tell_versions(const Query *query, Article *article, bool spoken);

#endif
