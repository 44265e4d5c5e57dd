/* What an audit found. */
#ifndef UMPIRE_RENDER_AUDIT_H
#define UMPIRE_RENDER_AUDIT_H

#include "audit/audit.h"
#include "write/article.h"

/* An audit, and how the command line asked for it. */
typedef struct {
    Audit audit;
    Variant variant;
    const char *rules_name;
    const char *report; /* may be NULL */
    bool has_charts;    /* its article is for a post */
} AuditView;

/* `before` is the audit to set it against, or NULL. */
void audit_article(Article *article, const AuditView *view, const AuditView *before);
void audit_json(Writer *writer, const AuditView *view, const AuditView *before, Arena *arena);

/* For an anomaly of either audit. False if no chart would show it. */
bool audit_chart(const Anomaly *anomaly, const AuditView *view, const AuditView *before,
                 Chart *chart, Arena *arena);

/* The name of the rules, then " with NAME=VALUE" for the options that are set. */
const char *audit_view_name(const AuditView *view, Arena *arena);
/* The `odds` command that shows an anomaly's example, quoted for a shell; NULL if it has none. */
const char *audit_example_command(const AuditView *view, const Anomaly *anomaly, Arena *arena);
/* Whether `view` is known to be free of an alarming anomaly of another audit. */
bool audit_cures(const AuditView *view, const Anomaly *earlier);

#endif
