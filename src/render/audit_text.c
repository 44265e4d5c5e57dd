#include "base/text.h"
#include "render/audit.h"
#include "write/chance.h"

#include <string.h>

enum { INDENT = 4 };

typedef struct {
    Writer *writer;
    Arena *arena;
    size_t number; /* of the causes written so far */
} AuditText;

/* The anomalies of one cause. */
typedef struct {
    const Anomaly **items;
    size_t count;
} AnomalyCause;

static const char *share_text(const Anomaly *anomaly, Arena *arena)
{
    const char *of = count_text(anomaly->of, arena);
    if (mpz_cmp_ui(anomaly->of, 1) == 0)
        return "its one situation";
    if (anomaly->holds || mpz_cmp(anomaly->situations, anomaly->of) == 0)
        return arena_format(arena, "all %s situations", of);
    return arena_format(arena, "%s of %s situations", count_text(anomaly->situations, arena), of);
}

static const char *subject_of(const OrderType *order, const char *result, Arena *arena)
{
    return result != NULL ? arena_format(arena, "%s/%s", order->heading.id, result)
                          : order->heading.id;
}

/* Of equals the later one leads, since what happens to the target is the usual question. */
static const Anomaly *lead_of(AnomalyCause cause)
{
    const Anomaly *lead = cause.items[0];
    for (size_t i = 1; i < cause.count; i++) {
        const Anomaly *other = cause.items[i];
        if (other->example.count < lead->example.count ||
            (other->example.count == lead->example.count && other->order == lead->order &&
             other->rank > lead->rank))
            lead = other;
    }
    return lead;
}

static void write_cause(AuditText *page, const AuditView *view, AnomalyCause cause,
                        const AuditView *before)
{
    Arena *arena = page->arena;
    const Anomaly *lead = lead_of(cause);
    const char *kind = anomaly_kind_word(lead->kind);
    writer_end_line(page->writer);
    writer_format(page->writer, STYLE_PLAIN, "%2zu. ", ++page->number);
    writer_format(page->writer, STYLE_WARNING, "%s: ", kind);
    writer_wrap(page->writer, STYLE_BOLD, lead->sentence, INDENT + strlen(kind) + 2, INDENT);

    const Anomaly *earlier = before ? audit_counterpart(&before->audit, lead) : NULL;
    Text text = text_new(arena);
    text_format(&text, "%s: %s", subject_of(lead->order, lead->result, arena),
                share_text(lead, arena));
    if (earlier != NULL && (mpz_cmp(earlier->situations, lead->situations) != 0 ||
                            mpz_cmp(earlier->of, lead->of) != 0))
        text_format(&text, ", and %s before", share_text(earlier, arena));
    for (size_t i = 0, others = 0; i < cause.count; i++)
        if (cause.items[i] != lead)
            text_format(&text, "%s%s", others++ == 0 ? "; likewise " : ", ",
                        subject_of(cause.items[i]->order, cause.items[i]->result, arena));
    if (lead->example.units != NULL)
        text_format(&text, "; for example %s", lead->example.units);
    const Excerpt place = source_excerpt(lead->place, arena);
    if (place.file != NULL)
        text_format(&text, " (%s:%zu)", place.file, place.line);
    writer_paragraph(page->writer, STYLE_PLAIN, text_string(&text), INDENT, INDENT);

    const char *command = audit_example_command(view, lead, arena);
    if (command != NULL) {
        writer_spaces(page->writer, INDENT);
        writer_line(page->writer, STYLE_NOTE, "%s", command);
    }
}

typedef enum { SECTION_ALL, SECTION_GONE, SECTION_SHARED } Section;

static bool belongs(const Anomaly *anomaly, Section section, const AuditView *other)
{
    return anomaly_is_alarming(anomaly) &&
           (section == SECTION_ALL || audit_cures(other, anomaly) == (section == SECTION_GONE));
}

/* Gives how many causes it wrote. SECTION_GONE is those that `other` does not have. */
static size_t write_section(AuditText *page, const char *heading, const AuditView *view,
                            Section section, const AuditView *other)
{
    const Audit *audit = &view->audit;
    const size_t before = page->number;
    for (size_t i = 0; i < audit->anomaly_count;) {
        AnomalyCause cause = {0};
        const size_t number = audit->anomalies[i].cause;
        for (; i < audit->anomaly_count && audit->anomalies[i].cause == number; i++)
            if (belongs(&audit->anomalies[i], section, other))
                *APPEND(page->arena, cause.items, cause.count) = &audit->anomalies[i];
        if (cause.count > 0 && heading != NULL && page->number == before) {
            writer_end_line(page->writer);
            writer_line(page->writer, STYLE_BOLD, "%s", heading);
        }
        if (cause.count > 0)
            write_cause(page, view, cause, section == SECTION_SHARED ? other : NULL);
    }
    return page->number - before;
}

static void write_remark(const AuditText *page, Style style, const char *label, const char *text)
{
    writer_format(page->writer, style, "%s: ", label);
    writer_wrap(page->writer, STYLE_PLAIN, text, strlen(label) + 2, INDENT);
}

static void write_omissions(const AuditText *page, const Audit *audit)
{
    bool *written = ARENA_NEW(page->arena, bool, audit->omission_count);
    for (size_t first = 0; first < audit->omission_count; first++) {
        const Omission *omission = &audit->omissions[first];
        Text text = text_new(page->arena);
        for (size_t i = first; i < audit->omission_count; i++) {
            const Omission *other = &audit->omissions[i];
            if (written[i] || strcmp(other->reason, omission->reason) != 0)
                continue;
            written[i] = true;
            text_separate(&text, ", ");
            text_add(&text, subject_of(other->order, other->result, page->arena));
        }
        if (text.length == 0)
            continue;
        text_format(&text, ": %s.", omission->reason);
        const bool is_grave = omission->kind == OMISSION_TOO_LARGE;
        const bool is_partial =
            omission->kind == OMISSION_PARTIES || omission->kind == OMISSION_HARMLESS;
        write_remark(page, is_grave ? STYLE_ERROR : STYLE_DIM,
                     is_grave     ? "too large to search"
                     : is_partial ? "audited in part"
                                  : "not auditable",
                     text_string(&text));
    }
}

static void write_summary(const AuditText *page, const char *prefix, const AuditView *view,
                          size_t causes)
{
    const Audit *audit = &view->audit;
    Text text = text_new(page->arena);
    text_format(&text, "%s%s: ", prefix, audit_view_name(view, page->arena));
    if (causes > 0)
        text_format(&text, "%zu anomal%s", causes, causes == 1 ? "y" : "ies");
    else if (audit->omission_count == 0)
        text_add(&text, "no anomalies");
    else
        text_add(&text,
                 audit->results_searched > 0 ? "nothing found" : "nothing could be searched");
    if (causes > 0 || audit->omission_count == 0 || audit->results_searched > 0)
        text_format(&text, " in %s situation%s",
                    count_text(audit->situations_searched, page->arena),
                    mpz_cmp_ui(audit->situations_searched, 1) == 0 ? "" : "s");
    if (view->report != NULL)
        text_format(&text, ", for the forces of %s", view->report);
    if (audit->omission_count > 0)
        text_add(&text, audit_is_cut_short(audit) ? "; the search is incomplete"
                                                  : "; not everything could be audited");
    writer_wrap(page->writer, STYLE_BOLD, text_string(&text), 0, INDENT);
}

static size_t count_causes(const Audit *audit)
{
    size_t causes = 0;
    for (size_t i = 0; i < audit->anomaly_count; i++)
        causes = anomaly_is_alarming(&audit->anomalies[i]) ? audit->anomalies[i].cause : causes;
    return causes;
}

void audit_write(Writer *writer, const AuditView *view, const AuditView *before, Arena *arena)
{
    AuditText page = {writer, arena, 0};
    const Audit *audit = &view->audit;
    write_summary(&page, "", view, count_causes(audit));
    if (before == NULL) {
        write_section(&page, NULL, view, SECTION_ALL, NULL);
    } else {
        write_summary(&page, "against ", before, count_causes(&before->audit));
        const size_t cured = write_section(&page, "Cured", before, SECTION_GONE, view);
        const size_t broken = write_section(&page, "New", view, SECTION_GONE, before);
        write_section(&page, "Still there", view, SECTION_SHARED, before);
        writer_end_line(writer);
        writer_line(writer, STYLE_BOLD, "%zu cured, %zu new", cured, broken);
    }
    const bool has_remarks = audit->anomaly_count > 0 &&
                             !anomaly_is_alarming(&audit->anomalies[audit->anomaly_count - 1]);
    if (has_remarks || audit->omission_count > 0)
        writer_end_line(writer);

    for (size_t i = 0; i < audit->anomaly_count; i++) {
        const Anomaly *anomaly = &audit->anomalies[i];
        if (anomaly_is_alarming(anomaly) || (i > 0 && anomaly[-1].cause == anomaly->cause))
            continue;
        const char *why = anomaly->intended != NULL ? anomaly->intended->heading.text : NULL;
        write_remark(&page, STYLE_GOOD, anomaly->holds ? "proved" : "intended",
                     arena_format(arena, "%s (%s, %s)%s%s", anomaly->sentence,
                                  subject_of(anomaly->order, anomaly->result, arena),
                                  share_text(anomaly, arena), why != NULL ? " " : "",
                                  why != NULL ? why : ""));
    }
    write_omissions(&page, audit);
}
