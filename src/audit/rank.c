/* Puts anomalies in the order in which a designer should read them, and matches those of two
 * audits. */
#include "audit/auditor.h"

#include <stdlib.h>

bool anomaly_is_alarming(const Anomaly *anomaly)
{
    return anomaly->intended == NULL && !anomaly->holds;
}

const char *anomaly_kind_word(AnomalyKind kind)
{
    static const char *const words[] = {[ANOMALY_IMMUNE] = "immune",
                                        [ANOMALY_CERTAIN] = "certain",
                                        [ANOMALY_GAP] = "gap",
                                        [ANOMALY_OVERLAP] = "overlap",
                                        [ANOMALY_DEAD] = "dead",
                                        [ANOMALY_PROMISE] = "promise",
                                        [ANOMALY_BACKWARDS] = "backwards"};
    return words[kind];
}

/* Lower is graver: first what stops play, then what is not as meant, then what is merely odd. */
static int gravity_of(const Anomaly *anomaly)
{
    static const int gravities[] = {
        [ANOMALY_GAP] = 0,    [ANOMALY_OVERLAP] = 1, [ANOMALY_PROMISE] = 2, [ANOMALY_BACKWARDS] = 3,
        [ANOMALY_IMMUNE] = 4, [ANOMALY_CERTAIN] = 5, [ANOMALY_DEAD] = 6};
    return (anomaly->intended != NULL ? 20 : anomaly->holds ? 10 : 0) + gravities[anomaly->kind];
}

static double share_of(const Anomaly *anomaly)
{
    return mpz_sgn(anomaly->of) == 0 ? 0 : mpz_get_d(anomaly->situations) / mpz_get_d(anomaly->of);
}

static int compare_anomalies(const void *left, const void *right)
{
    const Anomaly *a = left;
    const Anomaly *b = right;
    if (gravity_of(a) != gravity_of(b))
        return gravity_of(a) - gravity_of(b);
    if (share_of(a) > share_of(b) || share_of(a) < share_of(b))
        return share_of(a) > share_of(b) ? -1 : 1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

static bool same_name(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : name_equal(a, b);
}

static bool same_cause(const Anomaly *a, const Anomaly *b)
{
    return gravity_of(a) == gravity_of(b) && position_equal(a->place, b->place) &&
           same_name(a->value, b->value);
}

void audit_rank(Audit *audit, Arena *arena)
{
    const size_t count = audit->anomaly_count;
    for (size_t i = 0; i < count; i++)
        audit->anomalies[i].rank = i;
    if (count > 0)
        qsort(audit->anomalies, count, sizeof(Anomaly), compare_anomalies);
    Anomaly *ranked = ARENA_NEW(arena, Anomaly, count);
    bool *placed = ARENA_NEW(arena, bool, count);
    for (size_t first = 0, cause = 0, next = 0; first < count; first++) {
        if (placed[first])
            continue;
        cause++;
        for (size_t i = first; i < count; i++)
            if (same_cause(&audit->anomalies[first], &audit->anomalies[i])) {
                placed[i] = true;
                ranked[next] = audit->anomalies[i];
                ranked[next++].cause = cause;
            }
    }
    audit->anomalies = ranked;
}

bool anomaly_is_like(const Anomaly *a, const Anomaly *b)
{
    return a->kind == b->kind && same_name(a->order->heading.id, b->order->heading.id) &&
           same_name(a->result, b->result) && same_name(a->value, b->value) &&
           same_name(a->modifier, b->modifier);
}

const Anomaly *audit_counterpart(const Audit *audit, const Anomaly *anomaly)
{
    for (size_t i = 0; i < audit->anomaly_count; i++) {
        const Anomaly *other = &audit->anomalies[i];
        if (anomaly_is_alarming(other) && anomaly_is_like(other, anomaly))
            return other;
    }
    return NULL;
}

bool audit_covers(const Audit *audit, const Anomaly *anomaly)
{
    const char *name = anomaly->result != NULL ? anomaly->result : anomaly->modifier;
    for (size_t i = 0; i < audit->omission_count; i++) {
        const Omission *omission = &audit->omissions[i];
        const bool matters =
            omission->kind == OMISSION_HARMLESS
                ? anomaly->kind == ANOMALY_IMMUNE || anomaly->kind == ANOMALY_CERTAIN
                : omission->kind != OMISSION_PARTIES;
        if (matters && same_name(omission->order->heading.id, anomaly->order->heading.id) &&
            (omission->result == NULL || same_name(omission->result, name)))
            return false;
    }
    return true;
}

bool audit_is_cut_short(const Audit *audit)
{
    for (size_t i = 0; i < audit->omission_count; i++)
        if (audit->omissions[i].kind == OMISSION_TOO_LARGE)
            return true;
    return false;
}
