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
    const char *label;  /* what a chart calls it, if not audit_view_name() */
    const char *report; /* may be NULL */
    bool has_charts;    /* its article is for a post */
} AuditView;

/* The anomalies of one cause, which are one entry. */
typedef struct {
    const Anomaly **items;
    size_t count;
    const Anomaly *lead; /* the one by which it is told */
} AnomalyCause;

typedef struct {
    AnomalyCause *items;
    size_t count;
} AnomalyCauses;

/* SECTION_GONE is those that another audit does not have. */
typedef enum { SECTION_ALL, SECTION_GONE, SECTION_SHARED } AuditSection;

/* Those that are alarming. `other` may be NULL for SECTION_ALL. */
AnomalyCauses audit_causes(const AuditView *view, AuditSection section, const AuditView *other,
                           Arena *arena);
/* Adds lines to the newest block, for what the lead's sentence leaves unsaid. */
void audit_cause_remarks(Article *article, AnomalyCause cause);
/* "18 of 30 situations". */
const char *anomaly_share_text(const Anomaly *anomaly, Arena *arena);
/* "audited in part". */
const char *omission_mark(const Omission *omission);
/* "2 anomalies in 85,002 situations". */
const char *audit_summary(const AuditView *view, Arena *arena);

/* `before` is the audit to set it against, or NULL. */
void audit_article(Article *article, const AuditView *view, const AuditView *before);
void audit_json(Writer *writer, const AuditView *view, const AuditView *before, Arena *arena);

/* For an anomaly of either audit. False if no chart would show it. */
bool audit_chart(const Anomaly *anomaly, const AuditView *view, const AuditView *before,
                 Chart *chart, Arena *arena);

/* The name of the rules, then " with NAME=VALUE" for the options that are set. */
const char *audit_view_name(const AuditView *view, Arena *arena);
/* The value of one of its settings, and then those of the role's other units, as a list. */
const char *example_values(const Example *example, size_t first, Arena *arena);
/* The `odds` command that shows an anomaly's example, quoted for a shell; NULL if it has none. */
const char *audit_example_command(const AuditView *view, const Anomaly *anomaly, Arena *arena);
/* Whether `view` is known to be free of an alarming anomaly of another audit. */
bool audit_cures(const AuditView *view, const Anomaly *earlier);

#endif
