/* A question about one order, for its odds or for a fight: the rules, options and facts, the facts
 * of a table, and other versions to set beside the first. Each face fills one in its own way. */
#ifndef UMPIRE_RENDER_QUERY_QUERY_H
#define UMPIRE_RENDER_QUERY_QUERY_H

#include "odds/version.h"
#include "render/chance_table.h"

enum { MOST_AGAINST = 6 }; /* a chart has no more colours that can be told apart */

/* How a version differs from the first. */
typedef struct {
    const char *rules; /* NULL if the settings amend the query's own rules and options */
    XmlAttribute *settings;
    size_t setting_count;
    const char *name; /* for its column, and for its rules if they are others; may be NULL */
} Against;

/* The first has no settings of its own. */
typedef struct {
    Against against;
    Rules *rules;
    XmlAttribute *options; /* all that are in force */
    size_t option_count;
} AskedVersion;

typedef struct {
    Arena *arena;
    const char *rules;
    const char *title; /* what a player calls them, if not rules_title() */
    const char *order;
    const XmlAttribute *options;
    size_t option_count;
    XmlAttribute *facts; /* as typed */
    size_t fact_count;
    Versions versions;   /* its own rules, then one for each query_add_version() */
    AskedVersion *asked; /* one for each of those */
    Diagnostics problems;
} Query;

Query query_new(const char *rules, const char *order, Arena *arena);
void query_add_version(Query *query, Against against);
/* Loads and names the versions, and leaves their situations to the caller. False after adding to
 * its problems. Either way, finish with query_free(). */
bool query_load(Query *query);
void query_free(Query *query);
/* Does any version set this option or fact? */
bool query_changes(const Query *query, const char *name);

/* words.c */
/* For a post: "club" for "rules/club.xml". */
const char *rules_nickname(const char *typed, Arena *arena);
/* Their title. House rules may keep the original's, so they are named too. */
const char *rules_title(const Rules *rules, const char *typed, Arena *arena);
/* Names each version as a player would: "strict" for morale=strict, "club" for club.xml. */
void query_name_versions(Query *query);
/* The rules, the order and the facts: as they are typed, or for a post as they are spoken. */
const char *query_describe(const Query *query, bool spoken);
/* The same, less the rules. */
const char *query_situation(const Query *query, bool spoken);
/* What each column stands for, if there are several. */
void query_tell_versions(const Query *query, Article *article, bool spoken);

#endif
