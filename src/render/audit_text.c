#include "base/text.h"
#include "render/audit.h"
#include "rules/harm.h"
#include "write/chance.h"

#include <string.h>

typedef struct {
    Article *article;
    Arena *arena;
    size_t number; /* of the causes written so far */
    const AuditView *view;
    const AuditView *before;
} AuditText;

const char *anomaly_share_text(const Anomaly *anomaly, Arena *arena)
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

/* One that says in full when it shows comes first, then that with the simpler example. Of equals
 * the later one leads, since what happens to the target is the usual question. */
static const Anomaly *lead_of(AnomalyCause cause)
{
    const Anomaly *lead = cause.items[0];
    for (size_t i = 1; i < cause.count; i++) {
        const Anomaly *other = cause.items[i];
        if (other->follows_dip)
            continue;
        if (other->when.is_whole != lead->when.is_whole)
            lead = other->when.is_whole ? other : lead;
        else if (other->example.count < lead->example.count ||
                 (other->example.count == lead->example.count && other->order == lead->order &&
                  other->rank > lead->rank))
            lead = other;
    }
    return lead;
}

static Block *add_point(const AuditText *page, Style style, const char *mark, const char *text)
{
    Block *point = article_add(page->article, BLOCK_POINT, "%s", text);
    point->mark = mark;
    point->style = style;
    return point;
}

/* Only the first few causes get one, since each is a file to upload. */
static void add_chart(const AuditText *page, const Anomaly *anomaly)
{
    enum { MOST_CHARTS = 4 };
    Chart chart;
    if (page->view->has_charts && page->number <= MOST_CHARTS &&
        audit_chart(anomaly, page->view, page->before, &chart, page->arena))
        article_chart(page->article, arena_format(page->arena, "anomaly%zu", page->number), chart);
}

static bool same_subject(const Anomaly *a, const Anomaly *b)
{
    return a->order == b->order && a->result == b->result;
}

static void add_other_subjects(Text *text, AnomalyCause cause, const Anomaly *lead)
{
    for (size_t i = 0, others = 0; i < cause.count; i++) {
        const Anomaly *other = cause.items[i];
        bool is_said = same_subject(other, lead) || other->kind != lead->kind;
        for (size_t k = 0; k < i; k++)
            is_said = is_said || same_subject(other, cause.items[k]);
        if (!is_said)
            text_format(text, "%s%s", others++ == 0 ? "; likewise " : ", ",
                        subject_of(other->order, other->result, text->arena));
    }
}

/* Where the worst harm is out of reach, lesser ones may be too. */
static void add_other_sentences(const AuditText *page, AnomalyCause cause, const Anomaly *lead)
{
    for (size_t i = 0; i < cause.count; i++) {
        const Anomaly *other = cause.items[i];
        bool is_said = !same_subject(other, lead) || other->kind != ANOMALY_IMMUNE ||
                       strcmp(other->sentence, lead->sentence) == 0;
        for (size_t k = 0; k < i; k++)
            is_said = is_said || strcmp(other->sentence, cause.items[k]->sentence) == 0;
        if (!is_said)
            article_line(page->article, "Also, in %s: %s", anomaly_share_text(other, page->arena),
                         other->sentence);
    }
}

static void add_turned_modifiers(const AuditText *page, AnomalyCause cause, const Anomaly *lead)
{
    const char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < cause.count; i++) {
        const Anomaly *other = cause.items[i];
        bool is_said = !other->follows_dip || other == lead;
        for (size_t k = 0; k < count && !is_said; k++)
            is_said = name_equal(names[k], other->modifier);
        if (!is_said)
            *APPEND(page->arena, names, count) = other->modifier;
    }
    Text text = text_new(page->arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " and ");
        text_format(&text, "\"%s\"", name_spoken(page->arena, names[i]));
    }
    if (count > 0)
        article_line(page->article, "For the same reason, the modifier%s %s can work backwards.",
                     plural(count), text_string(&text));
}

void audit_cause_remarks(Article *article, AnomalyCause cause)
{
    const AuditText page = {.article = article, .arena = article->arena};
    add_other_sentences(&page, cause, cause.lead);
    add_turned_modifiers(&page, cause, cause.lead);
}

static void add_cause(AuditText *page, const AuditView *view, AnomalyCause cause,
                      const AuditView *before)
{
    Arena *arena = page->arena;
    const Anomaly *lead = cause.lead;
    Block *point = add_point(page, STYLE_WARNING, anomaly_kind_word(lead->kind), lead->sentence);
    point->number = ++page->number;
    point->diagram = audit_example_command(view, lead, arena);

    const Anomaly *earlier = before ? audit_counterpart(&before->audit, lead) : NULL;
    Text text = text_new(arena);
    text_format(&text, "%s: %s", subject_of(lead->order, lead->result, arena),
                anomaly_share_text(lead, arena));
    if (earlier != NULL && (mpz_cmp(earlier->situations, lead->situations) != 0 ||
                            mpz_cmp(earlier->of, lead->of) != 0))
        text_format(&text, ", and %s before", anomaly_share_text(earlier, arena));
    add_other_subjects(&text, cause, lead);
    if (lead->example.units != NULL)
        text_format(&text, "; for example %s", lead->example.units);
    const Excerpt place = source_excerpt(lead->place, arena);
    if (place.file != NULL)
        text_format(&text, " (%s:%zu)", place.file, place.line);
    article_line(page->article, "%s", text_string(&text));
    audit_cause_remarks(page->article, cause);
    add_chart(page, lead);
}

static bool belongs(const Anomaly *anomaly, AuditSection section, const AuditView *other)
{
    return anomaly_is_alarming(anomaly) &&
           (section == SECTION_ALL || audit_cures(other, anomaly) == (section == SECTION_GONE));
}

AnomalyCauses audit_causes(const AuditView *view, AuditSection section, const AuditView *other,
                           Arena *arena)
{
    const Audit *audit = &view->audit;
    AnomalyCauses causes = {0};
    for (size_t i = 0; i < audit->anomaly_count;) {
        AnomalyCause cause = {0};
        const size_t number = audit->anomalies[i].cause;
        for (; i < audit->anomaly_count && audit->anomalies[i].cause == number; i++)
            if (belongs(&audit->anomalies[i], section, other))
                *APPEND(arena, cause.items, cause.count) = &audit->anomalies[i];
        if (cause.count == 0)
            continue;
        cause.lead = lead_of(cause);
        *APPEND(arena, causes.items, causes.count) = cause;
    }
    return causes;
}

/* Gives how many causes it added. */
static size_t add_section(AuditText *page, const char *heading, const AuditView *view,
                          AuditSection section, const AuditView *other)
{
    const AnomalyCauses causes = audit_causes(view, section, other, page->arena);
    if (causes.count > 0 && heading != NULL)
        article_add(page->article, BLOCK_HEADING, "%s", heading);
    for (size_t i = 0; i < causes.count; i++)
        add_cause(page, view, causes.items[i], section == SECTION_SHARED ? other : NULL);
    return causes.count;
}

const char *omission_mark(const Omission *omission)
{
    const bool is_partial = omission->kind == OMISSION_PARTIES ||
                            omission->kind == OMISSION_IN_PART ||
                            omission->kind == OMISSION_HARMLESS;
    return omission->kind == OMISSION_TOO_LARGE ? "too large to search"
           : is_partial                         ? "audited in part"
                                                : "not auditable";
}

static void add_omissions(const AuditText *page, const Audit *audit)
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
        add_point(page, omission->kind == OMISSION_TOO_LARGE ? STYLE_ERROR : STYLE_DIM,
                  omission_mark(omission), text_string(&text));
    }
}

static bool has_bands_or_harm(const Rules *rules)
{
    for (const OrderType *order = rules->orders; order < END_OF(rules->orders, rules->order_count);
         order++)
        for (size_t r = 0; r < order->result_count; r++)
            if (order->results[r].band_count > 0 || result_is_harmful(order, &order->results[r]))
                return true;
    return false;
}

static size_t count_causes(const Audit *audit)
{
    size_t causes = 0;
    for (size_t i = 0; i < audit->anomaly_count; i++)
        causes = anomaly_is_alarming(&audit->anomalies[i]) ? audit->anomalies[i].cause : causes;
    return causes;
}

const char *audit_summary(const AuditView *view, Arena *arena)
{
    const Audit *audit = &view->audit;
    const size_t causes = count_causes(audit);
    Text text = text_new(arena);
    const bool is_bare = audit->anomaly_count == 0 && !has_bands_or_harm(audit->rules);
    if (causes > 0)
        text_format(&text, "%zu anomal%s", causes, causes == 1 ? "y" : "ies");
    else if (audit->omission_count == 0 && is_bare)
        text_add(&text, "nothing to search, as no result has bands or says whom it harms");
    else if (audit->omission_count == 0)
        text_add(&text, "no anomalies");
    else
        text_add(&text,
                 audit->results_searched > 0 ? "nothing found" : "nothing could be searched");
    if (causes > 0 || (audit->omission_count == 0 && !is_bare) || audit->results_searched > 0)
        text_format(&text, " in %s situation%s", count_text(audit->situations_searched, arena),
                    mpz_cmp_ui(audit->situations_searched, 1) == 0 ? "" : "s");
    if (view->report != NULL)
        text_format(&text, ", for the forces of %s", view->report);
    if (audit->omission_count > 0)
        text_add(&text, audit_is_cut_short(audit) ? "; the search is incomplete"
                                                  : "; not everything could be audited");
    return text_string(&text);
}

void audit_article(Article *article, const AuditView *view, const AuditView *before)
{
    Arena *arena = article->arena;
    AuditText page = {article, arena, 0, view, before};
    const Audit *audit = &view->audit;
    article_add(article, BLOCK_VERDICT, "%s: %s", audit_view_name(view, arena),
                audit_summary(view, arena));
    if (before == NULL) {
        add_section(&page, NULL, view, SECTION_ALL, NULL);
    } else {
        article_line(article, "against %s: %s", audit_view_name(before, arena),
                     audit_summary(before, arena));
        const size_t cured = add_section(&page, "Cured", before, SECTION_GONE, view);
        const size_t broken = add_section(&page, "New", view, SECTION_GONE, before);
        add_section(&page, "Still there", view, SECTION_SHARED, before);
        article_add(article, BLOCK_VERDICT, "%zu cured, %zu new", cured, broken);
    }
    for (size_t i = 0; i < audit->anomaly_count; i++) {
        const Anomaly *anomaly = &audit->anomalies[i];
        if (anomaly_is_alarming(anomaly) || (i > 0 && anomaly[-1].cause == anomaly->cause))
            continue;
        const char *why = anomaly->intended != NULL ? anomaly->intended->heading.text : NULL;
        add_point(&page, STYLE_GOOD, anomaly->holds ? "proved" : "intended",
                  arena_format(arena, "%s (%s, %s)%s%s", anomaly->sentence,
                               subject_of(anomaly->order, anomaly->result, arena),
                               anomaly_share_text(anomaly, arena), why != NULL ? " " : "",
                               why != NULL ? why : ""));
    }
    add_omissions(&page, audit);
}
